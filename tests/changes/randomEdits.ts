// Seeded edits of every kind, each of which changes what a level means.
import { insertLayer, moveLayer, replaceLayer } from '../../src/edit/layers/tree';
import { anchoredFrame, reframe } from '../../src/edit/map/resize';
import { renumbered } from '../../src/edit/tilesets/renumber';
import { addTileset, removeTileset } from '../../src/edit/tilesets/tilesets';
import { FLIP_X, withFlips } from '../../src/level/cells/gid';
import { withoutOverlap } from '../../src/level/cells/gidRanges';
import { GridDraft } from '../../src/level/cells/gridDraft';
import {
  DEFAULT_GROUP_LAYER,
  DEFAULT_IMAGE_LAYER,
  DEFAULT_OBJECT_LAYER,
  DEFAULT_TILE_LAYER,
} from '../../src/level/layers';
import { mapLayers, objectLayers, placedLayers, placedObjects, tileLayers } from '../../src/level/layerTree';
import { DEFAULT_LEVEL } from '../../src/level/level';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { chance } from '../../src/level/random';
import { DEFAULT_TILE, tileIds } from '../../src/level/tileset';
import { TILESET } from '../support/levels';

export function dice(seed) {
  let count = 0;
  const below = (limit) => Math.floor(chance(seed, count++) * limit);
  const pick = (items) => items[below(items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, pick, shuffled, fresh: () => seed * 10_000 + count++ };
}

function someGid(level, { pick, below }) {
  const use = pick(level.tilesets);
  const id = use && pick(tileIds(use.tileset));
  return id === undefined ? 0 : withFlips(use.firstGid + id, below(5) ? 0 : FLIP_X);
}

function changedValue(old, d) {
  const int = () => ({ type: 'int', value: d.fresh() });
  if (old?.type === 'class') return { ...old, value: changedProperties(old.value, d) };
  if (old?.type === 'list')
    return {
      ...old,
      value: old.value.toSpliced(d.below(old.value.length), d.below(2), ...[int(), int()].slice(d.below(2))),
    };
  return d.pick([
    int(),
    { type: 'class', propertyType: 'Loot', value: [{ name: 'a', ...int() }] },
    { type: 'list', value: [int(), int()] },
  ]);
}

function changedProperties(properties, d) {
  const name = d.pick(['a', 'b']);
  const [old, rest] = [
    properties.find((each) => each.name === name),
    properties.filter((each) => each.name !== name),
  ];
  return old && !d.below(4) ? rest : [...rest, { ...changedValue(old, d), name }];
}

const propertied = (part, d) => ({ ...part, properties: changedProperties(part.properties, d) });

const onLayer = (among, change) => (level, d) => {
  const layer = d.pick(among(level))?.layer;
  return layer ? replaceLayer(level, layer.id, () => [change(layer, d, level)].flat()) : level;
};

const onObject = (change) => (level, d) => {
  const chosen = d.pick(placedObjects(level));
  if (!chosen) return level;
  const objects = chosen.home.layer.objects.flatMap((each) =>
    each === chosen.object ? change(each, d, level) : each,
  );
  return replaceLayer(level, chosen.home.layer.id, (layer) => [{ ...layer, objects }]);
};

const onTileset = (change) => (level, d) => {
  const use = d.pick(level.tilesets);
  const tileset = use && change(use.tileset, d);
  if (!tileset) return level;
  const tilesets = withoutOverlap(level.tilesets.map((each) => (each === use ? { ...use, tileset } : each)));
  return renumbered(level, tilesets);
};

const onTile = (change) =>
  onTileset((tileset, d) => {
    const id = d.pick(tileIds(tileset));
    const tile = change(tileset.tiles.get(id) ?? { ...DEFAULT_TILE, id }, d);
    return id !== undefined && { ...tileset, tiles: new Map(tileset.tiles).set(id, tile) };
  });

const onTerrainSet = (change) =>
  onTileset((tileset, d) => {
    const set = d.pick(tileset.terrainSets);
    return (
      set && {
        ...tileset,
        terrainSets: tileset.terrainSets.flatMap((each) => (each === set ? change(set, d) : each)),
      }
    );
  });

function someSlot(level, d) {
  const there = d.pick(placedLayers(level));
  return there && { id: there.layer.id, side: d.pick(['above', 'below', 'inside', 'inside']) };
}

const pictured = (id, d) => [
  id,
  { ...DEFAULT_TILE, id, image: { path: `${d.fresh()}.png`, width: 16, height: 16 } },
];
const terrain = (d) => ({
  name: `Terrain ${d.fresh()}`,
  className: '',
  properties: [],
  colour: '#ff0000',
  tileId: -1,
  probability: 1,
});

const withObject = (level, object, d) =>
  onLayer(objectLayers, (layer) => ({
    ...layer,
    objects: layer.objects.toSpliced(d.below(layer.objects.length + 1), 0, object),
  }))(level, d);

export const EDITS = {
  mapField: (level, d) => ({ ...level, className: `Class ${d.fresh()}` }),
  mapProperty: propertied,
  resize(level, d) {
    const size = {
      width: Math.max(8, level.width + d.pick([-3, 2, 33])),
      height: level.height + d.pick([-1, 1, 4]),
    };
    return reframe(level, anchoredFrame(level, size, { x: d.pick([0, 0.5, 1]), y: d.pick([0, 0.5, 1]) }));
  },
  paint: onLayer(tileLayers, (layer, d, level) => {
    const draft = new GridDraft(layer.cells);
    for (let count = 0; count < 12; count++)
      draft.set(d.below(level.width), d.below(level.height), someGid(level, d));
    const cells = draft.finish();
    return cells === layer.cells ? { ...layer, locked: !layer.locked } : { ...layer, cells };
  }),
  addLayer(level, d) {
    const blank = d.pick([
      DEFAULT_TILE_LAYER,
      DEFAULT_OBJECT_LAYER,
      DEFAULT_GROUP_LAYER,
      DEFAULT_GROUP_LAYER,
      DEFAULT_IMAGE_LAYER,
    ]);
    const layer = { ...blank, id: level.nextLayerId, name: `Layer ${d.fresh()}` };
    return insertLayer({ ...level, nextLayerId: layer.id + 1 }, layer, someSlot(level, d));
  },
  removeLayer: onLayer(placedLayers, () => []),
  renameLayer: onLayer(placedLayers, (layer, d) => ({ ...layer, name: `Layer ${d.fresh()}` })),
  layerField: onLayer(placedLayers, (layer) => ({ ...layer, visible: !layer.visible })),
  layerProperty: onLayer(placedLayers, propertied),
  moveLayer: (level, d) =>
    level.layers.length ? moveLayer(level, d.pick(placedLayers(level)).layer.id, someSlot(level, d)) : level,
  addObject(level, d) {
    if (objectLayers(level).length === 0) return level;
    const object = {
      ...DEFAULT_OBJECT,
      id: level.nextObjectId,
      x: d.below(200) / 3,
      y: d.below(200),
      gid: d.below(2) && someGid(level, d),
    };
    return withObject({ ...level, nextObjectId: object.id + 1 }, object, d);
  },
  removeObject: onObject(() => []),
  moveObject: onObject((object, d) => ({ ...object, x: object.x + 1 + d.below(9) })),
  objectTile: onObject((object, d, level) => ({
    ...object,
    rotation: object.rotation + 1,
    gid: someGid(level, d),
  })),
  objectProperty: onObject(propertied),
  restackObject(level, d) {
    const { object } = d.pick(placedObjects(level)) ?? {};
    if (!object) return level;
    const without = mapLayers(level, (layer) =>
      layer.objects ? { ...layer, objects: layer.objects.filter((each) => each !== object) } : layer,
    );
    const order = (each) =>
      placedObjects(each)
        .map((placed) => `${placed.home.layer.id} ${placed.object.id}`)
        .join();
    const after = withObject(without, object, d);
    return order(after) === order(level) ? level : after;
  },
  addTileset(level, d) {
    const name = `Set ${d.fresh()}`;
    const own = d.below(3)
      ? { image: { ...TILESET.image, path: `${name}.png` } }
      : { image: undefined, tiles: new Map([0, 1, 2].map((id) => pictured(id, d))) };
    return addTileset(level, { ...TILESET, name, path: d.below(2) ? `${name}.tsx` : undefined, ...own });
  },
  removeTileset: (level, d) =>
    level.tilesets.length > 1 ? removeTileset(level, d.pick(level.tilesets).firstGid) : level,
  reorderTilesets(level) {
    const [first, ...rest] = level.tilesets;
    return rest.length
      ? renumbered(
          level,
          [...rest, first].map((use, at) => ({ ...use, firstGid: 1 + at * 100 })),
        )
      : level;
  },
  growSheet: onTileset(
    (tileset) =>
      tileset.image && { ...tileset, image: { ...tileset.image, height: tileset.image.height + 16 } },
  ),
  renameTileset: onTileset(
    (tileset, d) => (tileset.image || tileset.path) && { ...tileset, name: `Set ${d.fresh()}` },
  ),
  addImage: onTileset(
    (tileset, d) =>
      !tileset.image && {
        ...tileset,
        tiles: new Map([...tileset.tiles, pictured(Math.max(...tileset.tiles.keys()) + 1, d)]),
      },
  ),
  tileProperty: onTile(propertied),
  animate: onTile((tile, d) => ({ ...tile, animation: [{ tileId: 0, duration: d.fresh() }] })),
  collide: onTile((tile, d) => ({
    ...tile,
    collision: { ...DEFAULT_OBJECT_LAYER, objects: [{ ...DEFAULT_OBJECT, id: 1, width: d.fresh() }] },
  })),
  addTerrainSet: onTileset((tileset, d) => {
    const set = {
      name: `Terrains ${d.fresh()}`,
      className: '',
      properties: [],
      type: 'corner',
      tileId: -1,
      terrains: [terrain(d)],
      tiles: [],
    };
    return { ...tileset, terrainSets: tileset.terrainSets.toSpliced(d.below(3), 0, set) };
  }),
  removeTerrainSet: onTerrainSet(() => []),
  addTerrain: onTerrainSet((set, d) => ({ ...set, terrains: [...set.terrains, terrain(d)] })),
  renameTerrain: onTerrainSet((set, d) => ({ ...set, terrains: set.terrains.with(0, terrain(d)) })),
  mark: onTerrainSet((set) => ({
    ...set,
    tiles: [...set.tiles, { tileId: set.tiles.length, marks: [0, 1, 0, 1, 0, 0, 0, 0] }],
  })),
};

export const edited = (level, d, names) => names.reduce((result, name) => EDITS[name](result, d), level);

export function randomLevel(d) {
  const layers = [
    { ...DEFAULT_TILE_LAYER, id: 1, name: 'Ground' },
    { ...DEFAULT_OBJECT_LAYER, id: 2, name: 'Things' },
  ];
  const shape = d.pick([{}, {}, { orientation: 'isometric', tileWidth: 32 }, { orientation: 'staggered' }]);
  const blank = { ...DEFAULT_LEVEL, ...shape, width: 20, height: 24, layers, nextLayerId: 3 };
  const counts = {
    addTileset: 3,
    addLayer: 6,
    paint: 6,
    addObject: 8,
    objectProperty: 4,
    mapProperty: 2,
    addTerrainSet: 3,
  };
  return edited(
    blank,
    d,
    Object.entries(counts).flatMap(([name, count]) => Array(count).fill(name)),
  );
}
