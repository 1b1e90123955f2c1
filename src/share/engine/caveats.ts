import { type PlacedLayer, placedLayers, placedObjects } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { missingFiles } from '../../level/references';
import { fileName } from '../../level/paths';
import { thingsOf } from '../../level/things';
import { topologyOf } from '../../level/wrap';

/** What a map has that Phaser reads wrongly or leaves to the game's own code: a sentence for each. */
export function phaserCaveats(level: Level): string[] {
  const layers = placedLayers(level);
  const some = (test: (placed: PlacedLayer) => unknown): boolean => layers.some(test);
  const objects = placedObjects(level).map(({ object }) => object);
  const { wrapX, wrapY } = topologyOf(level);
  const missing = missingFiles(level).map(fileName);
  const unapplied = [
    some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1) && 'parallax',
    some(({ tint }) => tint) && 'tints',
    some(({ layer }) => layer.blendMode !== 'normal') && 'blend modes',
    level.backgroundColour !== undefined && 'the background colour',
    (wrapX || wrapY) && 'wrapping',
  ].filter((feature) => feature !== false);
  const isOddStagger =
    level.orientation === 'staggered' && (level.staggerAxis === 'x' || level.staggerIndex === 'even');
  return [
    missing.length > 0 && `The project lacks ${missing.join(', ')}. What depends on that is left out.`,
    level.orientation === 'oblique' && 'Phaser has no oblique maps, and draws this one without its skew.',
    isOddStagger && 'Phaser staggers odd rows only, so it lays this map out differently.',
    level.orientation !== 'orthogonal' &&
      'Phaser does not project objects onto a map that is not orthogonal.',
    unapplied.length > 0 &&
      `Phaser does not apply ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(unapplied)}.`,
    some(({ layer }) => layer.kind === 'image') &&
      'Phaser lists image layers in map.images, but does not draw them.',
    level.tilesets.some(
      ({ tileset: { image, tileHeight, renderSize } }) =>
        renderSize === 'grid' || (image && tileHeight !== level.tileHeight),
    ) &&
      'Phaser hangs a sheet’s tiles from the top of their cells and does not scale them, so those of another size are displaced.',
    objects.some(({ gid }) => gid > 0) &&
      'Phaser draws tile objects only once your code makes sprites of them, with map.createFromObjects.',
    objects.some(({ shape }) => shape.kind === 'capsule') && 'Phaser takes capsules for rectangles.',
    thingsOf(level).length > 0 &&
      'Things arrive as plain objects and tiles. Their rules and built-in sprites are for your code to supply.',
  ].filter((caveat) => caveat !== false);
}
