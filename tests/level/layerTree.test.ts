import { expect, test } from 'vitest';
import { DEFAULT_GROUP_LAYER, DEFAULT_OBJECT_LAYER, DEFAULT_TILE_LAYER } from '../../src/level/layers';
import {
  findLayer,
  findObject,
  mapLayers,
  objectLayers,
  objectsInDrawOrder,
  placedLayers,
  tileLayers,
} from '../../src/level/layerTree';
import { DEFAULT_LEVEL } from '../../src/level/level';
import { DEFAULT_OBJECT } from '../../src/level/objects';

const halved = { opacity: 0.5, offset: { x: 1, y: 2 }, parallax: { x: 0.5, y: 2 } };
const objects = [30, 10, 20].map((y, index) => ({ ...DEFAULT_OBJECT, id: index + 1, y }));
const things = { ...DEFAULT_OBJECT_LAYER, ...halved, id: 4, objects, tint: '#80ffff00' };
const inner = { ...DEFAULT_GROUP_LAYER, ...halved, id: 3, layers: [things], locked: true };
const outer = { ...DEFAULT_GROUP_LAYER, ...halved, id: 2, layers: [inner], visible: false, tint: '#00ffff' };
const level = {
  ...DEFAULT_LEVEL,
  layers: [{ ...DEFAULT_TILE_LAYER, id: 1 }, outer, { ...DEFAULT_TILE_LAYER, id: 5 }],
};

const ids = (placed) => placed.map(({ layer }) => layer.id);

test('layers are listed bottom first, a group after its contents', () => {
  expect([placedLayers, tileLayers, objectLayers].map((list) => ids(list(level)))).toEqual([
    [1, 4, 3, 2, 5],
    [1, 5],
    [4],
  ]);
});

test('a layer takes on the settings of the groups round it', () => {
  expect(findLayer(level, 4)).toMatchObject({
    parent: { layer: inner, parent: { layer: outer } },
    visible: false,
    locked: true,
    opacity: 0.125,
    tint: '#8000ff00',
    offset: { x: 3, y: 6 },
    parallax: { x: 0.125, y: 8 },
  });
});

test('objects are found by id, and drawn top down or by index', () => {
  expect(findObject(level, 2)).toMatchObject({ object: { y: 10 }, home: { layer: things } });
  expect(findObject(level, 9)).toBeUndefined();
  expect(objectsInDrawOrder(things).map(({ id }) => id)).toEqual([2, 3, 1]);
  expect(objectsInDrawOrder({ ...things, drawOrder: 'index' })).toBe(objects);
});

test('mapLayers keeps the identity of whatever does not change', () => {
  expect(mapLayers(level, (layer) => layer)).toBe(level);
  const renamed = mapLayers(level, (layer) => (layer.id === 4 ? { ...layer, name: 'New' } : layer));
  expect([findLayer(renamed, 4).layer.name, things.name]).toEqual(['New', '']);
  expect(renamed.layers.map((layer, index) => layer === level.layers[index])).toEqual([true, false, true]);
});
