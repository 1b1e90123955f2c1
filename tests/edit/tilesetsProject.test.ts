import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { singleTile } from '../../src/edit/painting/stamp';
import { addTileset, removeTileset } from '../../src/edit/tilesets/tilesets';
import { readLevel, writeLevel } from '../../src/formats';
import { flipsOf } from '../../src/level/cells/gid';
import { readCells } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { tileSource } from '../../src/level/tileset';
import { currentSource, newProject, sourceOf } from '../../src/project/project';
import { copy, paste } from '../../src/store/editing/clipboard';
import { choose, editLevel } from '../../src/store/editing/editing';
import { takeFromDisk } from '../../src/store/files/folderSync';
import { placeAt } from '../../src/store/projects/opening';
import { openMap } from '../../src/store/files/showMap';
import { showProject } from '../../src/store/files/showProject';
import { getState, levelOf } from '../../src/store/store';
import { markTiles, replaceWith } from '../../src/store/tilesets/editing';
import { stepThrough } from '../../src/store/editing/undo';
import { imageOf } from '../support/canvas';
import { gridOf } from '../support/levels';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

vi.stubGlobal('navigator', {});

const sheet = (columns, rows) => imageOf(columns * 16, rows * 16, () => [9, 9, 9, 255]);
const SIZE = 'tilewidth="16" tileheight="16"';
const CONTENTS = `<image source="sheet.png" width="32" height="32"/><tile id="3" type="hazard"/>`;
const map = (first = '<tileset firstgid="1" source="one.tsx"/>') =>
  `<map orientation="orthogonal" width="4" height="1" ${SIZE}>${first}<tileset firstgid="5" source="two.tsx"/>
   <layer id="1" width="4" height="1"><data encoding="csv">2,2147483651,4,6</data></layer>
   <objectgroup id="2"><object id="1" gid="4" x="0" y="16"/><object id="2" template="thing.tx" x="0" y="16"/></objectgroup></map>`;

const FILES = new Map(
  Object.entries({
    'a.tmx': map(),
    'b.tmx': map(),
    'c.tmx': map(),
    'embedded.tmx': map(`<tileset firstgid="1" name="own" ${SIZE}>${CONTENTS}</tileset>`),
    'one.tsx': `<tileset name="one" ${SIZE}>${CONTENTS}</tileset>`,
    'two.tsx': `<tileset name="two" ${SIZE}><image source="other.png"/></tileset>`,
    'thing.tx': `<template><tileset firstgid="1" source="one.tsx"/><object name="é" gid="3" width="16" height="16"/></template>`,
    'sheet.png': sheet(2, 2).bytes,
    'other.png': sheet(2, 1).bytes,
  }).map(([path, content]) => [
    path,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  ]),
);
const MAPS = ['a.tmx', 'b.tmx', 'c.tmx', 'embedded.tmx'];

function looks(level) {
  const cells = readCells(level.layers[0].cells, { x: 0, y: 0, width: 4, height: 1 });
  return [...cells, ...level.layers[1].objects.map(({ gid }) => gid)].map((gid) => {
    const { tileset, id, tile } = resolveGid(level.tilesets, gid) ?? {};
    return (
      tileset && [tileset.name, tileSource(tileset, id).rect, flipsOf(gid), tile?.className || undefined]
    );
  });
}
const original = (path) => looks(readLevel(path, sourceOf(FILES)).level);

/** The map as it would be found after saving the project. */
function saved(path) {
  const { project } = getState();
  const edited = project.edits.get(path);
  const source = (file) =>
    edited && file === path ? writeLevel(edited, path).bytes : currentSource(project)(file);
  return { looks: looks(readLevel(path, source).level), text: new TextDecoder().decode(source(path)) };
}
function expectAllAsTheyWere() {
  for (const path of MAPS) expect(saved(path).looks, path).toEqual(original(path));
}
const [undo, redo] = ['past', 'future'].map((side) => () => stepThrough(side));
const level = () => levelOf(getState());
const replace = (columns, rows) => replaceWith(level().tilesets[0].tileset.image, sheet(columns, rows), true);
const paint = (gids) =>
  editLevel('Paint', (old) => ({
    ...old,
    layers: old.layers.with(0, { ...old.layers[0], cells: gridOf([gids]) }),
  }));

beforeEach(() => showProject(newProject('Game', FILES), placeAt('a.tmx')));

test('a wider image keeps every map, template and the stamp, and undo leaves nothing to save', async () => {
  choose({ stamp: singleTile(4) });
  await replace(5, 3);
  expectAllAsTheyWere();
  expect(getState().desk.editor.stamp.gids).toEqual([7]);
  for (const path of MAPS)
    expect(saved(path).text).toContain('<object id="2" template="thing.tx" x="0" y="16"/>');

  await undo();
  expect([...getState().project.edits.keys(), ...getState().project.changes.keys()]).toEqual([]);
  expect(getState().desk.editor.stamp.gids).toEqual([4]);
  await redo();
  expect(level().tilesets[1].firstGid).toBe(16);
  expectAllAsTheyWere();
});

test('an image of another name overwrites nothing, and leaves with undo', async () => {
  await replaceWith(level().tilesets[0].tileset.image, { ...sheet(3, 2), path: 'other.png' }, false);
  expectAllAsTheyWere();
  expect([...getState().project.changes.keys()].sort()).toEqual(['one.tsx', 'other-2.png', 'thing.tx']);
  await undo();
  expect(getState().project.changes.size + getState().project.edits.size).toBe(0);
});

test('undo takes back a change that another map made to the tileset first, and then this map’s own', async () => {
  paint([4, 4, 3, 5]);
  const painted = looks(level());
  await openMap('b.tmx');
  await replace(3, 2);
  await openMap('a.tmx');
  expect(looks(level())).toEqual(painted);
  await undo();
  expect([looks(level()), getState().project.changes.size]).toEqual([painted, 0]);
  await undo();
  expectAllAsTheyWere();
  await redo();
  await redo();
  expect(saved('a.tmx').looks).toEqual(painted);
});

test('tiles marked in two maps are unmarked one at a time', async () => {
  const marked = () => [...level().tilesets[0].tileset.tiles.keys()].sort();
  markTiles(1, [0], 'solid', true);
  await openMap('b.tmx');
  markTiles(1, [1], 'solid', true);
  await openMap('a.tmx');
  expect([marked(), getState().project.edits.size]).toEqual([[0, 1, 3], 0]);
  await undo();
  expect(marked()).toEqual([0, 3]);
  await undo();
  expect([marked(), getState().project.changes.size]).toEqual([[3], 0]);
});

test('what another map painted from a wider sheet is undone along with that, after a question', async () => {
  await replace(3, 2);
  await openMap('b.tmx');
  paint([3, 6, 1, 1]);
  const painted = looks(level());
  await openMap('a.tmx');
  const undoing = undo();
  expect(getState().question.text).toContain('b.tmx');
  getState().question.answer('Undo all 2');
  await undoing;
  expectAllAsTheyWere();
  await redo();
  await openMap('b.tmx');
  await redo();
  expect(saved('b.tmx').looks).toEqual(painted);
});

test('tiles that a smaller sheet on disk has no place for come back with the larger one', async () => {
  await takeFromDisk(new Map([['sheet.png', sheet(1, 2).bytes]]));
  expect(
    getState()
      .notices.map(({ text }) => text)
      .join(),
  ).toContain('erased from a.tmx');
  await takeFromDisk(new Map([['sheet.png', sheet(3, 2).bytes]]));
  expectAllAsTheyWere();
  expect(getState().history).toEqual({ past: [], future: [] });
});

test('new pixels on disk reach every map, and are no undo step', async () => {
  paint([4, 4, 3, 5]);
  const { bytes } = imageOf(32, 32, () => [200, 9, 9, 255]);
  await takeFromDisk(new Map([['sheet.png', bytes]]));
  await undo();
  for (const path of MAPS) {
    await openMap(path);
    expect(level().tilesets[0].tileset.image.bytes).toBe(bytes);
  }
  expect(getState().project.changes.size + getState().project.edits.size).toBe(0);
});

test('a smaller image asks first, and changes nothing when that is declined', async () => {
  const before = getState().project;
  const replacing = replace(1, 2);
  await vi.waitFor(() => expect(getState().question).toBeDefined());
  expect(getState().question.text).toContain(
    '3 placed tiles from a.tmx, and tiles from b.tmx, c.tmx and embedded.tmx',
  );
  getState().question.answer(undefined);
  expect(await replacing).toBe(false);
  expect(getState().project).toBe(before);
});

test('a sheet that grows on disk keeps every map and history', async () => {
  markTiles(1, [2], 'solid', true);
  await takeFromDisk(new Map([['sheet.png', sheet(4, 2).bytes]]));
  expectAllAsTheyWere();
  expect(getState().notices.at(-1).text).toContain('changed its size on disk');
  expect([...level().tilesets[0].tileset.tiles.keys()]).toEqual([4, 5]);
  await undo();
  expectAllAsTheyWere();
});

test('a map that changed on disk along with its sheet is not renumbered again', async () => {
  await replace(4, 2);
  const { changes, edits } = getState().project;
  const adjusted = new Map([
    ...changes,
    ...[...edits].map(([path, each]) => [path, writeLevel(each, path).bytes]),
  ]);
  await showProject(newProject('Game', FILES), placeAt('a.tmx'));
  await takeFromDisk(adjusted);
  expectAllAsTheyWere();
  expect(getState().project.edits.size).toBe(0);
});

test.each(['a.tmx', 'embedded.tmx'])(
  'tiles copied in %s before its sheet grew are pasted as they looked',
  async (path) => {
    await openMap(path);
    choose({ selection: gridOf([[0, 0, 1]]) });
    copy();
    await replace(3, 2);
    const wider = currentSource(getState().project)('sheet.png');
    const { tilesets } = level();
    await paste();
    expect(getState().desk.editor.stamp.gids).toEqual([5]);
    expect(level().tilesets).toBe(tilesets);
    expect(currentSource(getState().project)('sheet.png')).toBe(wider);
    expectAllAsTheyWere();
  },
);

test('a new tileset stays in the project when it is removed from its map, and goes when adding it is undone', async () => {
  const fresh = { ...level().tilesets[1].tileset, path: 'three.tsx' };
  editLevel('Add', (old) => addTileset(old, fresh));
  editLevel('Remove', (old) => removeTileset(old, old.tilesets[2].firstGid));
  expect([...getState().project.changes.keys()]).toEqual(['three.tsx']);
  await undo();
  await undo();
  expect([...getState().project.changes.keys()]).toEqual([]);
});
