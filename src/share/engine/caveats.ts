import { flipsOf, type Gid } from '../../level/cells/gid';
import {
  objectLayers,
  type PlacedLayer,
  placedLayers,
  placedObjects,
  tileLayers,
} from '../../level/layerTree';
import type { Level } from '../../level/level';
import { fileName } from '../../level/paths';
import { ORIGIN, samePoint } from '../../level/geometry/plane';
import { missingFiles } from '../../level/references';
import { baked } from '../../level/rules/baked';
import { thingsOf } from '../../level/meaning/things';
import { topologyOf } from '../../level/geometry/wrap';
import { type Look, looksOf } from '../../render/tiles/looks';
import { engineGrid, gidsIn, hasQuarterTurns, needsHexagons } from './grid';
import { placementOf } from './tileLayers';
import { variantOf } from './tilesets';

const anyOf = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

const present = (items: readonly (string | false)[]): string[] => items.filter((item) => item !== false);

/** What of a map no export can make Phaser or Excalibur show as the editor does: a sentence for each. */
export function engineCaveats(level: Level): string[] {
  const { orientation } = level;
  const grid = engineGrid(level);
  const looks = looksOf(level.tilesets);
  const some = (test: (placed: PlacedLayer) => boolean): boolean => placedLayers(level).some(test);
  const objects = placedObjects(level).map(({ object }) => object);
  const cells = [...new Set(tileLayers(level).flatMap(({ layer }) => [...gidsIn(layer.cells)]))];
  const animated = (gid: Gid): Look | undefined => (looks(gid)?.animation ? looks(gid) : undefined);
  const animatedCells = cells.flatMap((gid) => animated(gid) ?? []);
  const animatedObjects = objects.filter(({ gid }) => animated(gid));
  const { wrapX, wrapY } = topologyOf(level);
  const missing = missingFiles(baked(level)).map(fileName);
  const isPictured = orientation !== 'orthogonal' && orientation !== 'isometric';

  const unapplied = present([
    some(({ layer }) => layer.blendMode !== 'normal') && 'blend modes',
    objectLayers(level).some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1) && 'parallax to objects',
    objects.some(({ opacity }) => opacity !== 1) && 'the opacity of single objects',
    (wrapX || wrapY) && 'wrapping',
  ]);
  const stillInPhaser = present([
    animatedObjects.length > 0 && 'tile objects',
    animatedCells.some(
      ({ tileset }) => variantOf(grid, tileset, { inCells: true, tint: undefined }).isCollection,
    ) && 'tiles that are exported as single images',
  ]);
  const overhangs = cells.some((gid) => {
    const { width = 0, height = 0, shift = ORIGIN } = placementOf(level, gid) ?? {};
    return width > grid.cell.width || height > grid.cell.height || !samePoint(shift, ORIGIN);
  });
  const distortsAnimation =
    cells.some((gid) => animated(gid) && flipsOf(gid) !== 0) ||
    animatedObjects.some(({ gid, width, height }) => {
      const { rect, tileset } = looks(gid) ?? {};
      const isEven = width * (rect?.height ?? 0) === height * (rect?.width ?? 0);
      return flipsOf(gid) !== 0 || !isEven || rect?.width !== tileset?.tileWidth;
    });

  return present([
    missing.length > 0 && `The project lacks ${missing.join(', ')}. What depends on that is left out.`,
    orientation === 'oblique' &&
      'Neither engine has oblique maps. Both get pictures of the tile layers; shapes, and Phaser’s walls, are not skewed.',
    isPictured &&
      orientation !== 'oblique' &&
      `Excalibur has no ${orientation} maps. It gets pictures of the tile layers, and polygons for walls, but no tiles.`,
    isPictured && animatedCells.length > 0 && 'Animated tiles stand still in those pictures.',
    needsHexagons(level) &&
      hasQuarterTurns(level) &&
      'Phaser staggers only odd rows in a map with turned tiles, so it lays this one out differently.',
    orientation !== 'orthogonal' && 'Phaser’s arcade physics takes every cell for a rectangle.',
    orientation === 'isometric' &&
      some(({ layer }) => layer.kind === 'image') &&
      'On an isometric map, Excalibur draws image layers behind the tiles.',
    unapplied.length > 0 && `Neither engine applies ${anyOf(unapplied)}.`,
    some(({ layer }) => layer.kind === 'image' && (layer.repeatX || layer.repeatY)) &&
      'Neither engine repeats an image, so it is exported repeated as far as the map goes.',
    overhangs &&
      'Tiles that reach out of their cells can overlap in another order, and vanish when their cell leaves the screen.',
    (objects.some(({ gid }) => gid > 0) || some(({ layer }) => layer.kind === 'image')) &&
      'Phaser draws tile objects and image layers only through code, which the manual’s snippet has.',
    stillInPhaser.length > 0 && `Phaser does not animate ${anyOf(stillInPhaser)}.`,
    distortsAnimation && 'Excalibur neither flips animated tiles nor stretches them as the editor does.',
    objects.some(({ shape }) => shape.kind === 'text') &&
      'Phaser does not draw text objects, and Excalibur sets them in its own way.',
    objects.some(({ shape }) => shape.kind === 'capsule') && 'Both engines take capsules for rectangles.',
    thingsOf(level).length > 0 &&
      'Things arrive as plain objects and tiles. Their rules and built-in sprites are for your code to supply.',
  ]);
}
