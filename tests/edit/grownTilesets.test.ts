import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { singleTile } from '../../src/edit/painting/stamp';
import { readLevel, readTileset, writeLevel, writeTileset } from '../../src/formats';
import { FLIP_X, flipsOf } from '../../src/level/cells/gid';
import { readCells } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { tileSource } from '../../src/level/tileset';
import { loadProject } from '../../src/storage/loadProject';
import { currentSource, newProject, sourceOf } from '../../src/project/project';
import { ProjectWriter } from '../../src/storage/projectWriter';
import { choose, editLevel, undoEdit } from '../../src/store/editing/editing';
import { stepThrough } from '../../src/store/editing/undo';
import { takeFromDisk } from '../../src/store/files/folderSync';
import { supplyMissing } from '../../src/store/files/missing';
import { placeAt } from '../../src/store/projects/opening';
import { openMap } from '../../src/store/files/showMap';
import { showProject } from '../../src/store/files/showProject';
import { getState, levelOf } from '../../src/store/store';
import { keepTileLooks, keepTileNumbers, replaceWith } from '../../src/store/tilesets/editing';
import { imageOf } from '../support/canvas';
import { gridOf } from '../support/levels';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

vi.stubGlobal('navigator', {});

const filesOf = (contents) =>
  new Map(Object.entries(contents).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]));
function fixture(name) {
  const folder = `tests/fixtures/faults/${name}`;
  return filesOf(
    Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(`${folder}/${file}`)])),
  );
}
const sheet = (columns, rows) => imageOf(columns * 16, rows * 16, () => [9, 9, 9, 255]);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const level = () => levelOf(getState());
const open = (files, path = 'a.tmx') => showProject(newProject('Game', files), placeAt(path));
const withCells = (old, gids) => ({
  ...old,
  layers: old.layers.with(0, { ...old.layers[0], cells: gridOf([gids]) }),
});
const paint = (gids) => editLevel('Paint', (old) => withCells(old, gids));
const cellsOf = ({ layers, width }) => [...readCells(layers[0].cells, { x: 0, y: 0, width, height: 1 })];

/** Of the first row and the objects: the image, column and row, with the class and a mark for a flip. */
function looks(map) {
  return [...cellsOf(map), ...(map.layers[1]?.objects.map(({ gid }) => gid) ?? [])].map((gid) => {
    const { tileset, id, tile } = resolveGid(map.tilesets, gid) ?? {};
    const { image, rect } = (tileset && tileSource(tileset, id)) ?? {};
    const parts = image && [image.path, rect.x / 16, rect.y / 16, tile?.className, flipsOf(gid) ? '~' : ''];
    return parts?.join(' ').trim().replace('  ', ' ');
  });
}

/** A file as it would be found after saving the project. */
function savedFile(path) {
  const { project } = getState();
  const edited = project.edits.get(path);
  return edited ? writeLevel(edited, path).bytes : currentSource(project)(path);
}
const saved = (path) => readLevel(path, savedFile).level;

const SIZE = 'tilewidth="16" tileheight="16"';
const CONTENTS = '<image source="s.png" width="32" height="32"/><tile id="3" type="hazard"/>';
const map = (first = '<tileset firstgid="1" source="one.tsx"/>') =>
  `<map orientation="orthogonal" width="4" height="1" ${SIZE}>${first}<tileset firstgid="5" source="two.tsx"/>
   <layer id="1" width="4" height="1"><data encoding="csv">2,${FLIP_X + 3},4,6</data></layer>
   <objectgroup id="2"><object id="1" gid="4"/><object id="2" template="thing.tx"/><object id="3" gid="${FLIP_X + 5}"/></objectgroup></map>`;
const template = (gid) =>
  `<template><tileset firstgid="1" source="one.tsx"/><object gid="${gid}" width="16" height="16"/></template>`;
const game = (columns, rows, more = {}) =>
  filesOf({
    'a.tmx': map(),
    'b.tmx': map(),
    'embedded.tmx': map(
      `<tileset firstgid="1" name="own" ${SIZE} tilecount="4" columns="2">${CONTENTS}</tileset>`,
    ),
    'one.tsx': `<tileset name="one" ${SIZE} tilecount="4" columns="2">${CONTENTS}</tileset>`,
    'two.tsx': `<tileset name="two" ${SIZE}><image source="t.png"/></tileset>`,
    'thing.tx': template(3),
    's.png': sheet(columns, rows).bytes,
    't.png': sheet(2, 1).bytes,
    ...more,
  });
const AS_MADE = [
  's.png 1 0',
  's.png 0 1 ~',
  's.png 1 1 hazard',
  't.png 1 0',
  's.png 1 1 hazard',
  's.png 0 1',
  't.png 0 0 ~',
];

describe('a tileset that has grown past the next one', () => {
  test('has its last tile painted and saved as its own', async () => {
    await open(fixture('grown-sheet-rows'), 'level.tmx');
    const [a, b] = level().tilesets;
    paint([a.firstGid + 2, a.firstGid + 3, b.firstGid]);
    expect(looks(saved('level.tmx')).slice(0, 3)).toEqual(['a.png 0 1', 'a.png 1 1', 'b.png 0 0']);
  });

  test.each(['a.tmx', 'embedded.tmx'])(
    'leaves the cells and objects of %s as they look, and it unedited',
    async (path) => {
      await open(game(2, 4), path);
      expect(
        level()
          .tilesets.map(({ firstGid }) => firstGid)
          .slice(0, 2),
      ).toEqual([1, 9]);
      expect(looks(level())).toEqual(AS_MADE);
      expect(getState().project.edits.size).toBe(0);
    },
  );

  test('lends a template one of its new tiles, also when converted', () => {
    const files = game(2, 4, { 'thing.tx': template(6) });
    const read = readLevel('a.tmx', sourceOf(files)).level;
    files.set('out.tmj', writeLevel(read, 'out.tmj', { embed: true }).bytes);
    expect(looks(readLevel('out.tmj', (path) => files.get(path)).level)).toEqual(
      AS_MADE.with(5, 's.png 1 2'),
    );
  });

  test('while it is open gets room, in the stamp and in the steps to undo too', async () => {
    const files = fixture('grown-collection');
    await open(files, 'level.tmx');
    paint([1, 2, 0]);
    paint([2, 2, 0]);
    choose({ stamp: singleTile(2) });
    await takeFromDisk(new Map([['a.tsx', files.get('a.tsx.later')]]));
    expect(getState().desk.editor.stamp.gids).toEqual([3]);
    undoEdit();
    paint(cellsOf(level()).with(2, 2));
    expect(looks(saved('level.tmx'))).toEqual(['red.png 0 0', 'white.png 0 0', 'blue.png 0 0']);
  });

  test('gets room when its missing file is supplied', async () => {
    const files = game(2, 4);
    await open(new Map([...files].filter(([path]) => path !== 'one.tsx')));
    supplyMissing(files);
    expect(level().tilesets[1].firstGid).toBe(9);
    expect(looks(level())).toEqual(AS_MADE);
  });

  test('in work that was stored without room survives an edit and a reload', async () => {
    const files = game(2, 4);
    const { asNumbered } = readLevel('a.tmx', sourceOf(files));
    const twoLayers = { ...asNumbered, layers: [...asNumbered.layers, { ...asNumbered.layers[0], id: 7 }] };
    const project = newProject('Old', files, { edits: new Map([['a.tmx', twoLayers]]) });
    await new ProjectWriter().write(project, placeAt('a.tmx'));
    const loaded = await loadProject(project.id);
    const old = loaded.project.edits.get('a.tmx');
    const edited = withCells(old, cellsOf(old).with(0, 6));
    await new ProjectWriter(loaded).write(
      { ...loaded.project, edits: new Map([['a.tmx', edited]]) },
      placeAt('a.tmx'),
    );
    const again = (await loadProject(project.id)).project.edits.get('a.tmx');
    expect(looks(again)).toEqual(AS_MADE.with(0, 's.png 1 2'));
    expect(looks({ ...again, layers: [again.layers[2], again.layers[1]] })).toEqual(AS_MADE);
  });

  test('past what a gid can hold is refused', () => {
    const far = `<tileset firstgid="1" name="far" ${SIZE}><tile id="${2 ** 28 - 2}"><image source="t.png"/></tile></tileset>`;
    expect(() => readLevel('a.tmx', sourceOf(game(2, 2, { 'a.tmx': map(far) })))).toThrow('more tile ids');
  });
});

describe('a sheet with other columns than its tileset states', () => {
  const undecided = () => level().tilesets.filter(({ tileset }) => tileset.statedSize);
  const scrambled = () => looks(readLevel('a.tmx', sourceOf(game(3, 2))).level);

  test('is saved and converted with the stated size', () => {
    const files = fixture('grown-sheet-columns');
    const read = readLevel('level.tmx', sourceOf(files)).level;
    expect(writeLevel(read, 'level.tmx').bytes).toEqual(files.get('level.tmx'));
    const stated = { imagewidth: 32, imageheight: 32, columns: 2, tilecount: 4 };
    for (const embed of [false, true])
      expect(JSON.parse(textOf(writeLevel(read, 'out.tmj', { embed }).bytes)).tilesets[0]).toMatchObject(
        stated,
      );
    const { tileset } = readTileset('one.tsx', sourceOf(game(3, 2)));
    expect(JSON.parse(textOf(writeTileset(tileset, 'one.tsj').bytes))).toMatchObject(stated);
  });

  test.each([
    ['a taller image', 'width="32" height="32"', 2, 5],
    ['spare pixels', 'width="40" height="33"', 2, 2],
    ['a single stated row', 'width="32" height="16"', 3, 2],
    ['a single real row', 'width="32" height="32"', 4, 1],
    ['no stated size', '', 3, 2],
  ])('is not what %s is', async (_, size, columns, rows) => {
    await open(
      game(columns, rows, { 'one.tsx': `<tileset ${SIZE}><image source="s.png" ${size}/></tileset>` }),
    );
    expect(undecided()).toEqual([]);
  });

  test('gets back its look in every map and template, and undo takes that back', async () => {
    await open(game(3, 2));
    await keepTileLooks(undecided()[0]);
    for (const path of ['a.tmx', 'b.tmx']) expect(looks(saved(path)), path).toEqual(AS_MADE);
    expect(textOf(savedFile('one.tsx'))).toContain(
      'tilecount="6" columns="3"><image source="s.png" width="48"',
    );
    expect(textOf(savedFile('a.tmx'))).toContain('<object id="2" template="thing.tx"');
    await stepThrough('past');
    expect([getState().project.edits.size, getState().project.changes.size]).toEqual([0, 0]);
    expect(looks(level())).toEqual(scrambled());
    await stepThrough('future');
    await openMap('b.tmx');
    expect([looks(level()), undecided()]).toEqual([AS_MADE, []]);
    await openMap('embedded.tmx');
    await keepTileLooks(undecided()[0]);
    expect(looks(saved('embedded.tmx'))).toEqual(AS_MADE);
  });

  test('keeps its numbers if the size was only out of date, also after trying the other way', async () => {
    await open(game(3, 2));
    await keepTileLooks(undecided()[0]);
    await stepThrough('past');
    keepTileNumbers(undecided()[0]);
    for (const path of ['a.tmx', 'b.tmx']) expect(looks(saved(path)), path).toEqual(scrambled());
    expect(textOf(savedFile('one.tsx'))).toContain('width="48"');
    expect([...getState().project.changes.keys()]).toEqual(['one.tsx']);
    await openMap('b.tmx');
    expect(undecided()).toEqual([]);
  });

  test('leaves what was painted meanwhile as it is seen, and repairs what was only moved', async () => {
    await open(game(3, 2));
    const [, flipped, hazard, other] = cellsOf(level());
    paint([4, other, hazard, flipped]);
    expect(textOf(savedFile('one.tsx'))).toContain('width="32"');
    await keepTileLooks(undecided()[0]);
    expect(looks(level()).slice(0, 4)).toEqual(['s.png 0 1', 't.png 1 0', 's.png 1 1 hazard', 's.png 0 1 ~']);
  });

  test('that is narrower asks before tiles are cut off', async () => {
    await open(game(1, 4));
    const done = keepTileLooks(undecided()[0]);
    await vi.waitFor(() => expect(getState().question?.text).toContain('3 placed tiles'));
    getState().question.answer('Renumber tiles');
    await done;
    expect(looks(level()).slice(0, 4)).toEqual([undefined, 's.png 0 1 ~', undefined, 't.png 1 0']);
  });

  test('is not renumbered by a guess when its image changes again', async () => {
    await open(game(3, 2));
    expect(await replaceWith(level().tilesets[0].tileset.image, sheet(5, 2), true)).toBe(false);
    await takeFromDisk(new Map([['s.png', sheet(4, 2).bytes]]));
    await keepTileLooks(undecided()[0]);
    for (const path of ['a.tmx', 'b.tmx']) expect(looks(saved(path)), path).toEqual(AS_MADE);
  });

  test.each([false, true])(
    'needs no question if it widened while open (its file edited too: %s)',
    async (both) => {
      await open(game(2, 2));
      const tileset = { 'one.tsx': `<tileset name="renamed" ${SIZE}>${CONTENTS}</tileset>` };
      await takeFromDisk(filesOf({ 's.png': sheet(3, 2).bytes, ...(both && tileset) }));
      for (const path of ['a.tmx', 'b.tmx', 'embedded.tmx']) {
        await openMap(path);
        expect([looks(saved(path)), undecided()], path).toEqual([AS_MADE, []]);
      }
    },
  );
});
