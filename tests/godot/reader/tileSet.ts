// What a TileSet's properties build, after scene/resources/2d/tile_set.cpp. Their order counts, as it does there.
import { get } from './classes';
import { checkPolygon, pointsOf } from './plane';
import { demand, typeOf } from './syntax';

const DIAGONALS = ['top_left', 'top_right', 'bottom_left', 'bottom_right'];
const STRAIGHTS = ['top', 'right', 'bottom', 'left'];
/** The sides and corners of a square tile, and of an isometric one. */
const NEIGHBOURS = [
  { side: STRAIGHTS, corner: DIAGONALS },
  { side: DIAGONALS, corner: STRAIGHTS },
];
const TERRAIN_MODES = [['side', 'corner'], ['corner'], ['side']];
/** By `Variant.Type`. Type 0 is missing: loading converts a value to its layer's type, which leaves null of it. */
const DATA_TYPES = { 1: 'bool', 2: 'int', 3: 'float', 4: 'String', 5: 'Vector2', 20: 'Color' };
Object.assign(DATA_TYPES, { 27: 'Dictionary', 28: 'Array' });

/** The layers, terrain sets or terrains whose properties start with `prefix` and a number. */
function numbered({ values }, prefix) {
  const list = [];
  for (const [name, value] of values) {
    const [, index, rest] = new RegExp(`^${prefix}(\\d+)/(.*)`).exec(name) ?? [];
    if (rest) (list[index] ??= { values: new Map() }).values.set(rest, value);
  }
  demand(Object.keys(list).length === list.length, `the numbers of ${prefix} have a gap`);
  return list;
}

/** The cell of the atlas in which a frame starts. */
function frameCell({ at, size, columns, gap }, frame) {
  const steps = columns > 0 ? [frame % columns, Math.floor(frame / columns)] : [frame, 0];
  return at.map((start, axis) => start + (size[axis] + gap[axis]) * steps[axis]);
}

function setOnTile(tile, name, value) {
  const plain = get({ values: new Map([[name, value]]) }, name);
  const frame = /^animation_frame_(\d+)\/duration$/.exec(name)?.[1];
  if (name === 'size_in_atlas') tile.size = plain;
  if (name === 'animation_columns') tile.columns = plain;
  if (name === 'animation_separation') tile.gap = plain;
  if (name === 'animation_speed') tile.speed = plain;
  if (name === 'animation_frames_count') tile.durations = Array(plain).fill(1);
  if (frame) {
    demand(frame <= tile.durations.length, 'a frame is left out');
    tile.durations[frame] = plain;
  }
  demand(!(frame || name === 'animation_speed') || plain > 0, `${name} must be above 0`);
  const [, id, rest] = /^(\d+)(?:\/(.*))?$/.exec(name) ?? [];
  if (!id) return;
  demand(id < 4096, 'the id of an alternative runs into the bits for flips');
  if (!tile.alternatives.has(+id)) tile.alternatives.set(+id, { values: new Map() });
  if (rest) tile.alternatives.get(+id).values.set(rest, value);
}

function tilesOf(source) {
  const grid = { margins: [0, 0], separation: [0, 0], texture_region_size: [16, 16] };
  const [tiles, owners] = [new Map(), new Map()];
  let texture;
  const claimRoom = (tile) => {
    demand(texture, 'a tile comes before its texture');
    const { margins, separation, texture_region_size: region } = grid;
    demand(Math.min(...margins, ...separation) >= 0 && Math.min(...region) > 0, 'the atlas has a bad grid');
    const size = region.map((side, axis) => (side + separation[axis]) * tile.size[axis] - separation[axis]);
    tile.frames = tile.durations.map((duration, frame) => {
      const cell = frameCell(tile, frame);
      const [x, y] = cell.map((at, axis) => margins[axis] + at * (region[axis] + separation[axis]));
      const isInside = x + size[0] <= texture.width && y + size[1] <= texture.height;
      demand(isInside, `tile ${tile.at} lies outside its texture`);
      for (let index = 0; index < tile.size[0] * tile.size[1]; index++) {
        const key = `${cell[0] + (index % tile.size[0])}:${cell[1] + Math.floor(index / tile.size[0])}`;
        demand((owners.get(key) ?? tile) === tile, `tile ${tile.at} overlaps another at ${key}`);
        owners.set(key, tile);
      }
      return { texture, region: [x, y, ...size], seconds: duration / tile.speed };
    });
  };
  for (const [name, value] of source.values) {
    if (name === 'texture' || name in grid) demand(tiles.size === 0, `${name} comes after the tiles`);
    if (name === 'texture') texture = value;
    if (name in grid) grid[name] = value.args;
    const [, key, rest] = /^(\d+:\d+)\/(.*)$/.exec(name) ?? [];
    if (!key) continue;
    const isNew = !tiles.has(key);
    if (isNew) {
      const alternatives = new Map([[0, { values: new Map() }]]);
      const at = key.split(':').map(Number);
      tiles.set(key, { at, size: [1, 1], columns: 0, gap: [0, 0], speed: 1, durations: [1], alternatives });
    }
    setOnTile(tiles.get(key), rest, value);
    if (isNew || !/^\d/.test(rest)) claimRoom(tiles.get(key));
  }
  return tiles;
}

function terrainOf(data, { shape, terrainSets }) {
  const names = [...data.values.keys()].filter((name) => /^terrain($|s_peering_bit)/.test(name));
  const index = get(data, 'terrain_set', -1);
  if (names.length === 0 && index < 0) return undefined;
  const set = terrainSets[index];
  demand(set, `terrain set ${index} is not declared`);
  const order = [...data.values.keys()];
  const valid = TERRAIN_MODES[set.mode].flatMap((kind) =>
    NEIGHBOURS[shape]?.[kind].map((place) => `${place}_${kind}`),
  );
  const bits = {};
  for (const name of names) {
    const [bit = 'centre', terrain] = [name.split('/')[1], get(data, name)];
    demand(order.indexOf(name) > order.indexOf('terrain_set'), `${name} comes before terrain_set`);
    demand(terrain === -1 || set.terrains[terrain], `terrain ${terrain} is not declared`);
    demand(name === 'terrain' || shape > 1 || valid.includes(bit), `${bit} does not fit the shape and mode`);
    bits[bit] = terrain;
  }
  return { set, bits };
}

function tileData(data, id, tile, tileSet) {
  const flips = ['flip_h', 'flip_v', 'transpose'].map((name) => get(data, name, false));
  demand(id > 0 || !flips.includes(true), 'only an alternative tile can be flipped');
  const custom = new Map();
  const polygons = [];
  for (const [name, value] of data.values) {
    const [, index] = /^custom_data_(\d+)$/.exec(name) ?? [];
    const [, polygon, physics] = /^(physics_layer_(\d+)\/polygon_\d+)\/points$/.exec(name) ?? [];
    if (index) {
      const layer = tileSet.dataLayers[index];
      demand(layer, `custom data layer ${index} is not declared`);
      demand(layer.type === typeOf(value), `${layer.name} holds ${layer.type}, not ${typeOf(value)}`);
      custom.set(layer.name, value);
    }
    if (polygon) {
      const layer = tileSet.physicsLayers[physics];
      demand(layer, `physics layer ${physics} is not declared`);
      const points = pointsOf(value.args);
      checkPolygon(points);
      const oneWay = get(data, `${polygon}/one_way`, false);
      polygons.push({ points, oneWay, layers: get(layer, 'collision_layer', 1) });
    }
  }
  const terrain = terrainOf(data, tileSet);
  const origin = get(data, 'texture_origin', [0, 0]);
  return { id, values: data.values, frames: tile.frames, flips, origin, custom, polygons, terrain };
}

/** Its grid and layers, and `byKey`: each tile under `source/x:y/alternative`. */
export function tileSetOf(resource) {
  const tileSet = {
    shape: get(resource, 'tile_shape', 0),
    layout: get(resource, 'tile_layout', 0),
    isVertical: get(resource, 'tile_offset_axis', 0) === 1,
    size: get(resource, 'tile_size', [16, 16]),
    physicsLayers: numbered(resource, 'physics_layer_'),
    dataLayers: numbered(resource, 'custom_data_layer_').map((layer) => ({
      name: get(layer, 'name'),
      type: DATA_TYPES[get(layer, 'type')],
    })),
    terrainSets: numbered(resource, 'terrain_set_').map((set) => ({
      mode: get(set, 'mode', 0),
      terrains: numbered(set, 'terrain_').map((terrain) => get(terrain, 'name', '') || ' '),
    })),
    byKey: new Map(),
  };
  const dataNames = tileSet.dataLayers.map(({ name }) => name);
  demand(new Set(dataNames).size === dataNames.length, 'two custom data layers have one name');
  demand(Math.min(...tileSet.size) >= 1, 'the tile size is below 1');
  let hasSources = false;
  for (const [name, source] of resource.values) {
    // Adding a source cuts its tiles' data down to the layers that there are by then.
    demand(!hasSources || !/^(physics_layer|terrain_set|custom_data)/.test(name), `${name} follows a source`);
    if (!name.startsWith('sources/')) continue;
    hasSources = true;
    for (const [key, tile] of tilesOf(source))
      for (const [id, data] of tile.alternatives)
        tileSet.byKey.set(`${name.slice(8)}/${key}/${id}`, tileData(data, id, tile, tileSet));
  }
  return tileSet;
}
