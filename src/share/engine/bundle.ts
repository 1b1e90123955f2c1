import { writeLevel } from '../../formats';
import { channelsOf, colourOf } from '../../level/properties/colour';
import { geometryOf } from '../../level/geometry';
import { DEFAULT_TILE_LAYER, type ImageLayer, type Layer, type TileLayer } from '../../level/layers';
import { type PlacedLayer, placedLayers } from '../../level/layerTree';
import type { Level, TilesetUse } from '../../level/level';
import { parallaxShift } from '../../level/geometry/parallax';
import { fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import { add, ORIGIN, subtract } from '../../level/geometry/plane';
import { blankRgba } from '../../level/pixels/rgba';
import { findProperty, withProperty } from '../../level/properties/properties';
import { withStatedDefaults } from '../../level/properties/statedDefaults';
import { baked } from '../../level/rules/baked';
import { DEFAULT_TILESET } from '../../level/tileset';
import { usedGids } from '../../level/cells/usedGids';
import { counted } from '../../level/wording';
import type { Art } from '../../render/art';
import { collisionCells, wallLayer } from './collision';
import { type EngineGrid, engineGrid, onEngineGrid } from './grid';
import { asUrlName, ImageFolder } from './images';
import { engineObjectLayer, startLayer } from './objects';
import { asPictures } from './pictures';
import { engineTileLayers } from './tileLayers';
import { type Demand, type EngineTilesets, engineTilesets } from './tilesets';

/** Of the layer, and the tileset, that say which cells block. */
const COLLISION = 'tilewalk-collision';
const WALLS = 'tilewalk-walls';
const START = 'tilewalk-start';
/** The class of the pictures of tile layers that Phaser draws and Excalibur does not. */
const PICTURE = 'tilewalk-picture';

/** Excalibur takes a tile layer's parallax of 0 for none. */
const NEARLY_ZERO = 1e-6;

export interface Bundle {
  /** Of the map's file, without `.json`. */
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly notes: readonly string[];
}

/** What the layers of one export share. */
interface Job {
  readonly level: Level;
  readonly grid: EngineGrid;
  readonly images: ImageFolder;
  readonly gidOf: EngineTilesets['gidOf'];
  readonly notes: string[];
}

const pathName = ({ layer, parent }: PlacedLayer): string =>
  parent ? `${pathName(parent)}/${layer.name}` : layer.name;

/** Excalibur skips groups, so each layer takes over what its groups did to it, under the name that Phaser gives it. */
function ungrouped(level: Level): Layer[] {
  return placedLayers(level).flatMap((placed) => {
    const { layer, visible, opacity, tint, offset, parallax } = placed;
    if (layer.kind === 'group') return [];
    return { ...layer, asRead: undefined, name: pathName(placed), visible, opacity, tint, offset, parallax };
  });
}

/** What an earlier export added is worked out afresh. */
const withoutAdded = (level: Level): Level => ({
  ...level,
  tilesets: level.tilesets.filter(({ tileset }) => tileset.name !== COLLISION),
  layers: level.layers.filter(
    ({ name, className }) => ![COLLISION, WALLS, START].includes(name) && className !== PICTURE,
  ),
});

async function picturesOf({ level, images, notes }: Job, layer: TileLayer | ImageLayer): Promise<Layer[]> {
  const pictures = await asPictures(level, layer, images);
  if (!pictures)
    notes.push(`The layer “${layer.name}” is too large for the picture that the engines need of it.`);
  return pictures ?? [];
}

/** The layers that stand for one. Those that are added have id 0. */
async function engineLayers(job: Job, layer: Layer, demand: Demand): Promise<Layer[]> {
  const { level, grid, images, notes } = job;
  const gidOf = (gid: number): number => job.gidOf(demand, gid);
  if (layer.kind === 'objects') return [engineObjectLayer(level, layer, gidOf)];
  if (layer.kind === 'tiles') {
    const parts = engineTileLayers(level, grid, layer, gidOf);
    if (level.orientation === 'orthogonal' || level.orientation === 'isometric') return parts;
    const pictures = await picturesOf(job, layer);
    return level.orientation === 'oblique' && pictures.length > 0
      ? [...parts.map((part) => ({ ...part, visible: false })), ...pictures]
      : [...parts, ...pictures.map((picture) => ({ ...picture, className: PICTURE }))];
  }
  if (layer.kind !== 'image' || !layer.image) return [];
  const image = await images.add(layer.image, { tint: layer.tint });
  if (!image) {
    notes.push(`Left out for want of an image: the layer “${layer.name}”.`);
    return [];
  }
  const pictures = layer.repeatX || layer.repeatY ? await picturesOf(job, layer) : [];
  return [{ ...layer, image, visible: layer.visible && pictures.length === 0 }, ...pictures];
}

/** A layer with the settings that the engines read otherwise than Tiled. `depth` is its place in the list. */
function adapted(level: Level, given: Layer, depth: number): Layer {
  const layer = { ...given, tint: undefined };
  if (layer.kind === 'objects') {
    // Excalibur would put the objects behind every layer.
    const zindex = { name: 'zindex', type: 'int', value: depth } as const;
    return findProperty(layer.properties, 'zindex')
      ? layer
      : { ...layer, properties: withProperty(layer.properties, zindex) };
  }
  const { x, y } = layer.parallax;
  const offset = add(layer.offset, parallaxShift(level, layer.parallax, ORIGIN));
  return layer.kind === 'tiles'
    ? { ...layer, offset, parallax: { x: x || NEARLY_ZERO, y: y || NEARLY_ZERO } }
    : // The engines' world begins at the top corner of an isometric map.
      { ...layer, offset: subtract(offset, geometryOf(level).toWorld(ORIGIN)) };
}

/** Gives ids to the layers and objects that were added. */
function numbered(level: Level): Level {
  let { nextLayerId, nextObjectId } = level;
  const layers = level.layers.map((layer) => ({
    ...layer,
    id: layer.id || nextLayerId++,
    ...(layer.kind === 'objects' && {
      objects: layer.objects.map((object) => (object.id ? object : { ...object, id: nextObjectId++ })),
    }),
  }));
  return { ...level, layers, nextLayerId, nextObjectId };
}

async function collision(job: Job, firstGid: number): Promise<{ use: TilesetUse; layers: Layer[] }> {
  const { level, grid, images, notes } = job;
  const { width: tileWidth, height: tileHeight } = grid.cell;
  const image = await images.addPixels(COLLISION, blankRgba(grid.cell));
  const blocked = collisionCells(level, firstGid);
  const walls = level.orientation === 'orthogonal' ? [] : wallLayer(level, WALLS, blocked);
  if (!walls) notes.push('Too many cells block for Excalibur to get a wall for each, so it gets none.');
  const tiles: TileLayer = {
    ...DEFAULT_TILE_LAYER,
    name: COLLISION,
    properties: [{ name: 'solid', type: 'bool', value: true }],
    cells: onEngineGrid(grid, blocked),
    offset: grid.offset,
  };
  return {
    use: { firstGid, tileset: { ...DEFAULT_TILESET, name: COLLISION, tileWidth, tileHeight, image } },
    layers: [walls ?? [], tiles].flat(),
  };
}

/** The map as JSON that Phaser and Excalibur show as the editor does, and its images. No other file goes along. */
export async function engineBundle(given: Level, source: ProjectPath, art: Art): Promise<Bundle> {
  const name = asUrlName(withoutExtension(fileName(source)));
  const path = resolvePath(source, `${name}.json`);
  const level = withStatedDefaults(withoutAdded(baked(given)), { inherited: true });
  const [images, grid] = [new ImageFolder(art, path), engineGrid(level)];
  const demands = ungrouped(level).map((layer) => ({
    layer,
    inCells: layer.kind === 'tiles',
    tint: layer.tint,
    gids: usedGids({ ...level, layers: [layer] }),
  }));
  const { tilesets, gidOf, nextGid } = await engineTilesets(level, grid, demands, images);
  // Phaser stops at a cell whose tile it cannot find.
  const lost = new Set(demands.flatMap((demand) => [...demand.gids].filter((gid) => !gidOf(demand, gid))));
  const notes = lost.size > 0 ? [`Left out for want of an image: ${counted(lost.size, 'tile')}.`] : [];
  const job = { level, grid, images, gidOf, notes };

  const start = startLayer(level, START);
  const layers: Layer[] = [];
  for (const demand of demands) {
    layers.push(...(await engineLayers(job, demand.layer, demand)));
    if (demand.layer.id === start?.above) layers.push(start.layer);
  }
  const blocking = await collision(job, nextGid);
  const [red, green, blue] = channelsOf(level.backgroundColour ?? '#000000');
  const written = writeLevel(
    numbered({
      ...level,
      ...grid.settings,
      asRead: undefined,
      // Both engines would misread an alpha.
      backgroundColour: level.backgroundColour && colourOf([red, green, blue, 255]),
      parallaxOrigin: ORIGIN,
      tilesets: [...tilesets, blocking.use],
      layers: [...layers.map((layer, depth) => adapted(level, layer, depth)), ...blocking.layers],
    }),
    path,
    { embed: true },
  );
  return {
    name,
    files: new Map([[`${name}.json`, written.bytes], ...images.files]),
    notes: [...notes, ...written.notes],
  };
}
