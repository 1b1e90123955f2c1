import { describe, expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { changeLayer, setSolid } from '../../src/edit/layers/change';
import { mergeDown } from '../../src/edit/layers/merge';
import { addLayer, deleteLayer, duplicateLayer, groupLayer, ungroup } from '../../src/edit/layers/stack';
import { moveLayer, nextSlot } from '../../src/edit/layers/tree';
import { changeObjects } from '../../src/edit/objects/objects';
import { blocks } from '../../src/level/meaning/blocking';
import { findLayer } from '../../src/level/layerTree';
import { Driver } from '../support/driver';
import { asciiLevel, properties, TILESET, WALL } from '../support/levels';

/** Bottom first, with a group's layers in brackets. */
const outline = ({ layers }) =>
  layers.map((layer) => (layer.layers ? `${layer.name}[${outline(layer)}]` : layer.name)).join(', ');

const onLevel = (change) => (editor) => ({ ...editor, level: change(editor.level) });
const set = (id, change) => onLevel((level) => changeLayer(level, id, change));
const add = (kind, name) => (editor) => addLayer(editor, kind, name && { name });
const merge = (editor) => mergeDown(editor).editor;
const start = (...plan) => new Driver(asciiLevel(...(plan.length ? plan : [['@.#', '...']])));

test('a new layer is chosen, turns Smart off and is painted on', () => {
  const driver = start().apply(add('tiles')).apply(add('tiles')).tile(3);
  expect(outline(driver.level)).toBe('Ground, Tile layer, Tile layer 2, Things');
  expect(driver.editor.picksLayer).toBe(false);
  expect(driver.use('brush', [[1, 1]]).rows(4)).toEqual(['...', '.3.']);
});

test('stepping leads through a group and out of it', () => {
  const driver = start().apply(add('tiles', 'A')).apply(groupLayer);
  const seen = [];
  for (let slot; (slot = nextSlot(driver.level, 1, 1));)
    seen.push(outline(driver.apply(onLevel((level) => moveLayer(level, 1, slot))).level));
  expect(seen).toEqual([
    'Group[Ground, A], Things',
    'Group[A, Ground], Things',
    'Group[A], Ground, Things',
    'Group[A], Things, Ground',
  ]);
});

test('a move to where a layer is, or of a group into itself, changes nothing', () => {
  const { level } = start().apply(groupLayer);
  expect(moveLayer(level, 3, { id: 2, side: 'below' })).toBe(level);
  expect(moveLayer(level, 3, { id: 1, side: 'above' })).toBe(level);
  expect(moveLayer(level, 1, { id: 3, side: 'inside' })).toBe(level);
});

test.each([
  [{ visible: false }, '“Group” is hidden'],
  [{ locked: true }, '“Group” is locked'],
])('painting inside a group that is %o names the group', (change, reason) => {
  const driver = start().apply(groupLayer).apply(set(3, change)).choose({ layerId: 1 });
  expect(() => driver.use('brush', [[1, 1]])).toThrow(reason);
});

test('ungrouped layers look and block as they did', () => {
  const driver = start()
    .apply(set(1, { opacity: 0.5, offset: { x: 1, y: 0 } }))
    .apply(groupLayer)
    .apply(set(3, { name: 'Walls', opacity: 0.5, offset: { x: 2, y: 3 }, tint: '#ff0000' }))
    .apply(ungroup);
  expect(driver.level.layers[0]).toMatchObject({
    id: 1,
    opacity: 0.25,
    offset: { x: 3, y: 3 },
    tint: '#ff0000',
  });
  expect(blocks(driver.level, { x: 1, y: 1 })).toBe(true);
  driver.undo().apply(set(3, { properties: properties({ depth: 2 }) }));
  expect(() => driver.apply(ungroup)).toThrow('would be lost');
});

test('references within a duplicate lead to the copies, and others stay', () => {
  const to = (value) => [{ name: 'to', type: 'object', value }];
  const driver = start(['..'], {}, [{ properties: to(2) }, { properties: to(99) }]);
  const { level } = driver.choose({ layerId: 2, picksLayer: false }).apply(groupLayer).apply(duplicateLayer);
  expect(outline(level)).toBe('Ground, Group[Things], Group copy[Things]');
  expect(level.layers[2]).toMatchObject({
    id: 5,
    layers: [
      {
        id: 4,
        objects: [
          { id: 3, properties: to(4) },
          { id: 4, properties: to(99) },
        ],
      },
    ],
  });
  expect(level).toMatchObject({ nextLayerId: 6, nextObjectId: 5 });
});

test('deleting chooses the layer below, and spares a locked one', () => {
  const driver = start().apply(add('tiles', 'A')).apply(add('tiles', 'B')).apply(deleteLayer);
  expect(driver.editor.layerId).toBe(3);
  driver.apply(set(3, { locked: true })).apply(groupLayer);
  expect(() => driver.apply(deleteLayer)).toThrow('“A” is locked');
});

test('the solid switch overrules a name, and states no more than it must', () => {
  const { level } = start();
  expect(blocks(setSolid(level, 1, true), { x: 1, y: 1 })).toBe(true);
  expect(setSolid(setSolid(level, 1, true), 1, false)).toEqual(level);
  const cleared = setSolid(changeLayer(level, 1, { name: 'Walls' }), 1, false);
  expect(blocks(cleared, { x: 1, y: 1 })).toBe(false);
});

test('layers past a limit are refused with its number', () => {
  const huge = new Driver({ ...asciiLevel(['.']), width: 8192, height: 8192 }).apply(add('tiles'));
  expect(() => huge.apply(duplicateLayer)).toThrow('134,217,728 cells');
  const deep = start();
  for (let depth = 0; depth < 64; depth++) deep.apply(groupLayer);
  expect(() => deep.apply(groupLayer)).toThrow('64 deep');
});

describe('merging down', () => {
  const withTop = (x, gid) =>
    start()
      .apply(add('tiles', 'Top'))
      .apply(onLevel((level) => placeTiles(level, 3, [{ x, y: 0, gid }])));

  test('joins tile layers in one step', () => {
    const driver = withTop(1, WALL);
    const before = driver.level;
    expect(driver.apply(merge).rows()).toEqual(['122', '111']);
    expect(findLayer(driver.level, 3)).toBeUndefined();
    expect(driver.undo().level).toBe(before);
  });

  test('joins object layers, and keeps their ids', () => {
    const driver = start().choose({ layerId: 2, picksLayer: false }).apply(duplicateLayer).apply(merge);
    expect(driver.level.layers.at(-1).objects.map(({ id }) => id)).toEqual([1, 2]);
  });

  test.each([
    ['they differ in opacity', 1, 3, { opacity: 0.5 }],
    ['only one of them is solid', 1, 3, { name: 'Walls' }],
    ['the property “depth” would be lost', 1, 3, { properties: properties({ depth: 2 }) }],
    ['“Top” is hidden', 1, 3, { visible: false }],
  ])('is refused when %s', (reason, x, gid, change) => {
    expect(() => withTop(x, gid).apply(set(3, change)).apply(merge)).toThrow(reason);
  });

  test('tells when a tall tile comes to cover a higher layer', () => {
    const tall = { firstGid: 17, tileset: { ...TILESET, tileHeight: 32 } };
    const driver = withTop(1, 3).apply(
      onLevel((level) =>
        placeTiles({ ...level, tilesets: [...level.tilesets, tall] }, 1, [{ x: 1, y: 1, gid: 17 }]),
      ),
    );
    expect(mergeDown(driver.editor).notice).toContain('Large tiles now overlap in drawing order.');
  });

  test('says nothing when no tile is lost', () => {
    expect(mergeDown(withTop(2, WALL).editor).notice).toBeUndefined();
  });

  test('joins overlapping objects, and tells that they change places', () => {
    const driver = start(['...'], {}, [{ gid: 1, y: 20 }]).choose({ layerId: 2, picksLayer: false });
    driver
      .apply(duplicateLayer)
      .apply(onLevel((level) => changeObjects(level, [2], (old) => ({ ...old, y: 16 }))));
    expect(mergeDown(driver.editor).notice).toContain('the one further down is now in front');
  });
});
