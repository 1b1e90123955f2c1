// A map that two people work on, and the editor's own edits, addressed by names since ids differ between them.
import { expect } from 'vitest';
import { changesBetween } from '../../src/edit/changes/changesBetween';
import { takenBack } from '../../src/edit/changes/takenBack';
import { wordsOf } from '../../src/edit/changes/words';
import { changeLayer } from '../../src/edit/layers/change';
import { addLayer, deleteLayer, groupLayer, ungroup } from '../../src/edit/layers/stack';
import { moveLayer } from '../../src/edit/layers/tree';
import { reframe } from '../../src/edit/map/resize';
import { merged } from '../../src/edit/merging/merged';
import { addObjects, changeObjects, deleteObjects } from '../../src/edit/objects/objects';
import { movedToLayer, restacked } from '../../src/edit/objectTools/arrange';
import { renumbered } from '../../src/edit/tilesets/renumber';
import { addTileset } from '../../src/edit/tilesets/tilesets';
import { flipsOf, withFlips } from '../../src/level/cells/gid';
import { withoutOverlap } from '../../src/level/cells/gidRanges';
import { forEachTile } from '../../src/level/cells/grid';
import { DEFAULT_GROUP_LAYER, DEFAULT_OBJECT_LAYER, DEFAULT_TILE_LAYER } from '../../src/level/layers';
import { findObject, placedLayers, placedObjects } from '../../src/level/layerTree';
import { DEFAULT_LEVEL, resolveGid } from '../../src/level/level';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { withProperty } from '../../src/level/properties/properties';
import { hash } from '../../src/level/random';
import { Driver } from '../support/driver';
import { gridOf, TILESET } from '../support/levels';

export const sheet = (name) => ({ ...TILESET, name, image: { path: `${name}.png`, width: 64, height: 64 } });

const rows = (cell) =>
  gridOf(Array.from({ length: 10 }, (_, y) => Array.from({ length: 12 }, (_, x) => cell(x, y))));

const thing = (id) => ({ ...DEFAULT_OBJECT, id, name: `o${id}`, x: id * 16, y: 32, width: 16, height: 16 });

/** 12 by 10 cells. Only the last row has tiles of the tileset "spare". */
export const BASE = {
  ...DEFAULT_LEVEL,
  width: 12,
  height: 10,
  tilesets: ['spare', 'land'].map((name, at) => ({ firstGid: 1 + at * 16, tileset: sheet(name) })),
  layers: [
    {
      ...DEFAULT_TILE_LAYER,
      id: 1,
      name: 'Ground',
      cells: rows((x, y) => (y === 9 ? 3 : 17 + (hash(x, y) % 8))),
    },
    {
      ...DEFAULT_GROUP_LAYER,
      id: 2,
      name: 'Decor',
      layers: ['Plants', 'Rocks'].map((name, at) => ({ ...DEFAULT_TILE_LAYER, id: 3 + at, name })),
    },
    { ...DEFAULT_OBJECT_LAYER, id: 5, name: 'Things', objects: [1, 2, 3, 4, 5, 6].map(thing) },
    { ...DEFAULT_OBJECT_LAYER, id: 6, name: 'Marks', objects: [7, 8].map(thing) },
    { ...DEFAULT_TILE_LAYER, id: 7, name: 'Sky' },
  ],
  nextLayerId: 9,
  nextObjectId: 9,
};

export const layerOf = (level, name) => placedLayers(level).find(({ layer }) => layer.name === name)?.layer;
export const objectOf = (level, name) =>
  placedObjects(level).find(({ object }) => object.name === name)?.object;

const gidOf = (level, [name, id, flips = 0]) =>
  withFlips(level.tilesets.find(({ tileset }) => tileset.name === name).firstGid + id, flips);

const on = (level, layer) =>
  new Driver(level).choose({ layerId: layerOf(level, layer).id, picksLayer: false });

const selecting = (level, name) =>
  new Driver(level).choose({ selectedObjects: [objectOf(level, name).id] }).editor;

/** Each gives a function from a level to the edited one. A tile is `[tileset, id, flips]`. */
export const EDITS = {
  paint: (layer, cell, tile) => (level) =>
    on(level, layer).tile(gidOf(level, tile)).use('brush', [cell]).level,
  erase: (layer, cell) => (level) => on(level, layer).use('eraser', [cell]).level,
  add:
    (layer, name, fields = {}, tile = undefined) =>
    (level) =>
      addObjects(level, layerOf(level, layer).id, [
        { ...DEFAULT_OBJECT, name, x: 40, y: 40, gid: tile ? gidOf(level, tile) : 0, ...fields },
      ]),
  change: (name, fields) => (level) =>
    changeObjects(level, [objectOf(level, name).id], (old) => ({ ...old, ...fields })),
  set: (name, property) => (level) =>
    EDITS.change(name, { properties: withProperty(objectOf(level, name).properties, property) })(level),
  link: (name, target) => (level) => {
    const link = { type: 'object', value: objectOf(level, target).id };
    const members = [{ name: 'all', type: 'list', value: [link] }];
    return EDITS.set(name, { name: 'link', type: 'class', propertyType: 'Link', value: members })(level);
  },
  remove: (name) => (level) => deleteObjects(level, [objectOf(level, name).id]),
  rehome: (name, layer) => (level) => movedToLayer(selecting(level, name), layerOf(level, layer).id).level,
  restack: (name, how) => (level) => restacked(selecting(level, name), how).level,
  setting: (name, value) => (level) => ({
    ...level,
    properties: withProperty(level.properties, { name, type: 'string', value }),
  }),
  addLayer: (above, kind, name) => (level) => addLayer(on(level, above).editor, kind, { name }).level,
  changeLayer: (name, fields) => (level) => changeLayer(level, layerOf(level, name).id, fields),
  deleteLayer: (name) => (level) => deleteLayer(on(level, name).editor).level,
  moveLayer: (name, side, other) => (level) =>
    moveLayer(level, layerOf(level, name).id, { id: layerOf(level, other).id, side }),
  group: (layer, name) => (level) => {
    const editor = groupLayer(on(level, layer).editor);
    return changeLayer(editor.level, editor.layerId, { name });
  },
  ungroup: (name) => (level) => ungroup(on(level, name).editor).level,
  addTileset: (name) => (level) => addTileset(level, sheet(name)),
  /** The others close up, as in Tiled. */
  removeTileset: (name) => (level) =>
    renumbered(
      level,
      withoutOverlap(
        level.tilesets.flatMap((use) => (use.tileset.name === name ? [] : { ...use, firstGid: 1 })),
      ).map((use, at) => ({ ...use, firstGid: 1 + at * 32 })),
    ),
  resize: (x, y, width, height) => (level) => reframe(level, { x, y, width, height }),
};

export const edited = (edits, level = BASE) => edits.reduce((next, edit) => edit(next), level);

/** What a level has, as sorted lines without ids or gids. With `inOrder`, the order of layers and objects counts. */
export function factsOf(level, inOrder = false) {
  const tile = (gid) => {
    const found = resolveGid(level.tilesets, gid);
    return found ? `${found.tileset.name} ${found.id} ${flipsOf(gid)}` : gid;
  };
  const text = (part) =>
    JSON.stringify(part, (key, value) => {
      if (['id', 'asRead', 'cells', 'objects', 'layers', 'drawOrder'].includes(key)) return undefined;
      if (value?.type === 'object') return `to ${findObject(level, value.value)?.object.name}`;
      if (key === 'properties') return value.toSorted((a, b) => a.name.localeCompare(b.name));
      return key === 'gid' ? tile(value) : value;
    });
  const facts = [`${level.width} by ${level.height}`, text({ properties: level.properties })];
  facts.push(...level.tilesets.map(({ tileset }) => tileset.name));
  for (const { layer, parent } of placedLayers(level)) {
    facts.push(`${text(layer)} in ${parent?.layer.name}`);
    if (layer.cells)
      forEachTile(layer.cells, (x, y, gid) => facts.push(`${layer.name} ${x},${y}: ${tile(gid)}`));
    facts.push(...(layer.objects ?? []).map((object) => `${text(object)} on ${layer.name}`));
  }
  const order = placedLayers(level).flatMap(({ layer }) => [layer, ...(layer.objects ?? [])]);
  return [...facts.sort(), ...(inOrder ? [order.map(({ name }) => name).join()] : [])];
}

export function expectValid(level) {
  const layers = placedLayers(level).map(({ layer }) => layer.id);
  const objects = placedObjects(level).map(({ object }) => object.id);
  expect(new Set(layers).size).toBe(layers.length);
  expect(new Set(objects).size).toBe(objects.length);
  expect(level.nextLayerId).toBeGreaterThan(Math.max(...layers));
  expect(level.nextObjectId).toBeGreaterThan(Math.max(0, ...objects));
  expect(withoutOverlap(level.tilesets)).toBe(level.tilesets);
}

/** Merges both ways round, which must give one level and no conflict. */
export function mergedCleanly(base, ours, theirs) {
  const [one, other] = [merged(base, ours, theirs), merged(base, theirs, ours)];
  expect(one.conflicts.map(wordsOf)).toEqual([]);
  expect(other.level).toEqual(one.level);
  expectValid(one.level);
  return one.level;
}

/** Taking theirs in each conflict, one by one, must give what the merge gives the other way round. */
export function mergedWithConflicts(base, ours, theirs) {
  const { level, conflicts } = merged(base, ours, theirs);
  expect(conflicts).not.toEqual([]);
  const taken = conflicts.reduce(takenBack, level);
  expect(changesBetween(merged(base, theirs, ours).level, taken).map(wordsOf)).toEqual([]);
  [level, taken].forEach(expectValid);
  return { level, taken, conflicts };
}
