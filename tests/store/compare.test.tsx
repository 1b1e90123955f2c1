import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, strToU8 } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readLevel, writeLevel } from '../../src/formats';
import { cellAt, EMPTY_GRID, readCells } from '../../src/level/cells/grid';
import { findLayer, findObject, mapLayers } from '../../src/level/layerTree';
import { fieldOf } from '../../src/level/geometry/wrap';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { artDrawn } from '../../src/store/editing/waiting';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { reframe } from '../../src/edit/map/resize';
import { mergeFiles } from '../../src/project/merging/mergeFiles';
import { newProject } from '../../src/project/project';
import { chooseAt, compareWith, compareWithFile, flip, goToNext } from '../../src/store/compare/actions';
import { closeComparison, chosenEntry, useComparison } from '../../src/store/compare/comparison';
import { conflictCount } from '../../src/store/compare/onDemand';
import { currentResult } from '../../src/store/compare/following';
import { keepMine, takeBack } from '../../src/store/compare/takingBack';
import { chooseStamp, editLevel, undoEdit } from '../../src/store/editing/editing';
import { singleTile } from '../../src/edit/painting/stamp';
import { syncFolder } from '../../src/store/files/folderSync';
import { save } from '../../src/store/files/saving';
import { openMap } from '../../src/store/files/showMap';
import { getState, levelOf, setState } from '../../src/store/store';
import { openFolder } from '../support/openFolder';
import { lastNotice, onCell, openProject, useTool } from '../support/openProject';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

afterEach(closeComparison);

const tileset = (kind = 'rock') =>
  `<tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4"><tile id="1" type="${kind}"/></tileset>`;

function map({ first = 1, last = 1, x = 16, source = '../t.tsx', layer = '' } = {}) {
  const cells = [first, ...Array(62).fill(1), last];
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="32" height="2" tilewidth="16" tileheight="16" nextlayerid="3" nextobjectid="2">
 <properties><property name="wrap" value="x"/></properties>
 <tileset firstgid="1" source="${source}"/>
 <layer id="1" name="Ground" width="32" height="2" ${layer}><data encoding="csv">
${cells.join()}
</data></layer>
 <objectgroup id="2" name="Things"><object id="1" name="Door" x="${x}" y="0" width="16" height="16"/></objectgroup>
</map>`;
}

const PATH = 'maps/a.tmx';
const open = (text = map(), tiles = tileset()) =>
  openProject({ [PATH]: text, 'maps/b.tmx': map(), 't.tsx': tiles });
const level = () => levelOf(getState());
const cell = (x, y, of = level()) => cellAt(findLayer(of, 1).layer.cells, x, y);
const entries = async () => (await currentResult()).entries;
const groups = async () => (await entries()).map(({ group }) => group.name);
const chosen = () => chosenEntry(useComparison.getState());
const dropped = (text, name = 'old.tmx') => compareWithFile([new File([text], name)]);
const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]));

function paint(...cells) {
  chooseStamp(singleTile(2));
  for (const each of cells) useTool('brush', each);
}

describe('comparing', () => {
  test('follows edits, undo and saving', async () => {
    await openFolder(filesOf({ [PATH]: map(), 't.tsx': tileset() }), PATH);
    setState({ view: { x: 0, y: 0, zoom: 1 } });
    compareWith({ kind: 'saved' });
    expect(await groups()).toEqual([]);
    paint([3, 1], [20, 0]);
    expect(await groups()).toEqual(['Ground', 'Ground']);
    undoEdit();
    expect(await groups()).toEqual(['Ground']);
    await save();
    expect(await currentResult()).toMatchObject({ entries: [], other: { level: level() } });
  });

  test('takes back one change or all, each as one step', async () => {
    await open();
    await dropped(map({ first: 2, last: 3, x: 64 }));
    expect(await groups()).toEqual(['Things', 'Ground', 'Ground']);
    await takeBack((await entries())[0].key);
    expect([findObject(level(), 1).object.x, cell(0, 0)]).toEqual([64, 1]);
    await takeBack();
    expect([cell(0, 0), cell(31, 1), await groups()]).toEqual([2, 3, []]);
    undoEdit();
    expect([findObject(level(), 1).object.x, cell(0, 0), cell(31, 1)]).toEqual([64, 1, 1]);
  });

  test('asks before it changes a locked layer', async () => {
    await open(map({ layer: 'locked="1"' }));
    await dropped(map({ layer: 'locked="1"', first: 2 }));
    for (const [answer, gid] of [
      [undefined, 1],
      ['Change anyway', 2],
    ]) {
      const taking = takeBack();
      await vi.waitFor(() => expect(getState().question.list).toEqual(['Ground']));
      getState().question.answer(answer);
      await taking;
      expect(cell(0, 0)).toBe(gid);
    }
  });

  test('a file from another folder finds the tilesets of the open map', async () => {
    await open();
    await dropped(map({ source: 'art/T.tsx', last: 2 }), 'a.tmx');
    expect(await groups()).toEqual(['Ground']);
    await dropped('hello', 'notes.txt');
    expect(lastNotice()).toMatch(/Only a Tiled map/);
    await dropped('<map', 'broken.tmx');
    expect((await currentResult()).note).toMatch(/broken\.tmx/);
    await takeBack();
    expect(getState().history.past).toEqual([]);
  });

  test('a snapshot follows to another map, a file waits for its own, and another project ends it', async () => {
    await open();
    await dropped(map({ first: 2 }));
    await openMap('maps/b.tmx');
    expect((await currentResult()).note).toBe('old.tmx is compared with a.tmx, which is not open.');
    const project = newProject('Then', filesOf({ 'maps/b.tmx': map({ x: 0 }), 't.tsx': tileset() }));
    compareWith({ kind: 'snapshot', name: 'noon', project });
    expect(await groups()).toEqual(['Things']);
    await openMap(PATH);
    expect((await currentResult()).note).toBe('That snapshot has no a.tmx.');
    await open();
    expect(useComparison.getState()).toEqual({});
  });

  test('goes from change to change, and finds one on a copy of a wrapping map with a shifted layer', async () => {
    const layer = 'offsetx="32"';
    await open(map({ layer }));
    await dropped(map({ layer, first: 2, x: 160 }));
    await entries();
    chooseAt(onCell([34, 0]));
    expect(chosen().group.name).toBe('Ground');
    chooseAt(onCell([32, 0]));
    expect(chosen()).toBeUndefined();
    await goToNext(-1);
    expect(chosen().group.name).toBe('Ground');
    await goToNext(1);
    expect(chosen().marks).toMatchObject([{ now: { object: { x: 16 } }, was: { object: { x: 160 } } }]);
  });

  test('an auto layer lists its values, and is drawn again when they are taken back', async () => {
    const names = readdirSync('public/examples');
    const files = new Map(
      names.map((name) => [name, new Uint8Array(readFileSync(`public/examples/${name}`))]),
    );
    await openFolder(
      files,
      names.find((name) => name.endsWith('.tmx') && strFromU8(files.get(name)).includes('autoRules')),
    );
    const art = () =>
      autoLayersOf(level())[0].art.flatMap(({ cells }) =>
        cells ? [...readCells(cells, fieldOf(level()))] : [],
      );
    const [drawn, [{ source, group }]] = [art(), autoLayersOf(level())];
    editLevel('Erase', (old) =>
      mapLayers(old, (each) => (each === source.layer ? { ...each, cells: EMPTY_GRID } : each)),
    );
    await artDrawn();
    expect(art()).not.toEqual(drawn);
    compareWith({ kind: 'saved' });
    expect(new Set((await entries()).map((entry) => `${entry.group.name} ${entry.isHidden}`))).toEqual(
      new Set([`${group.layer.name} false`]),
    );
    await takeBack();
    await artDrawn();
    expect(art()).toEqual(drawn);
  });

  const fill = (area) =>
    editLevel('Fill', (old) =>
      mapLayers(old, (each) => {
        if (each.kind !== 'tiles') return each;
        const draft = new GridDraft(each.cells);
        draft.fill(area, 2);
        return { ...each, cells: draft.finish() };
      }),
    );

  test.each([
    ['listed', { x: 0, y: 0, width: 4, height: 2 }, undefined],
    ['too many to list', { x: 0, y: 4, width: 800, height: 700 }, expect.stringMatching(/too many/)],
  ])('a resized map whose changed cells are %s is taken back whole', async (_, area, note) => {
    await open(map({ first: 3, last: 4 }));
    const bytes = () => writeLevel(level(), PATH);
    const saved = bytes();
    editLevel('Resize', (old) => reframe(old, { x: -2, y: -1, width: 800, height: 800 }));
    fill(area);
    compareWith({ kind: 'saved' });
    expect((await currentResult()).note).toEqual(note);
    await flip();
    expect(useComparison.getState().flipped.level.width).toBe(32);
    await takeBack();
    expect(bytes()).toEqual(saved);
    expect(await currentResult()).toMatchObject({ entries: [] });
  });

  test('layers of one name are told apart, and their name is not said twice', async () => {
    const twice = (text) =>
      text.replace(/<layer[^]*<\/layer>/, (layer) => layer + layer.replace('id="1"', 'id="3"'));
    await open(twice(map()));
    await dropped(twice(map({ first: 2 })));
    expect(await groups()).toEqual(['Ground #3', 'Ground #1']);
    expect((await entries())[0].words).toMatch(/^1 cell at 0,0/);
  });

  test('an edit ends a flip', async () => {
    await open();
    await dropped(map({ first: 3 }));
    await flip();
    expect([cell(0, 0, useComparison.getState().flipped.level), cell(0, 0)]).toEqual([3, 1]);
    editLevel('Hide', (old) => mapLayers(old, (each) => ({ ...each, visible: false })));
    expect(useComparison.getState().flipped).toBeUndefined();
  });
});

describe('conflicts', () => {
  const mergedText = (kind, path, ...versions) => {
    const [base, ours, theirs] = versions.map((text) => strToU8(text));
    return strFromU8(mergeFiles({ kind, path, base, ours, theirs }).bytes);
  };
  const conflicted = () =>
    mergedText('map', PATH, map(), map({ first: 2, x: 32 }), map({ first: 3, x: 48, last: 4 }));

  test('each is settled for either side, as one step', async () => {
    await open(conflicted());
    compareWith({ kind: 'conflicts' });
    const [door, ground] = await entries();
    expect(door.words).toBe('Door 1: moved 32,0 → 48,0 px [mine → theirs]');
    await flip();
    expect(cell(0, 0, useComparison.getState().flipped.level)).toBe(3);
    await takeBack(ground.key);
    expect([cell(0, 0), cell(31, 1), conflictCount(level())]).toEqual([3, 4, 1]);
    await keepMine(door.key);
    expect([findObject(level(), 1).object.x, level().properties.length, await groups()]).toEqual([32, 1, []]);
    undoEdit();
    expect(await groups()).toEqual(['Things']);
  });

  test('keeping mine keeps what was done by hand', async () => {
    await open(conflicted());
    compareWith({ kind: 'conflicts' });
    chooseStamp(singleTile(4));
    useTool('brush', [0, 0]);
    await keepMine();
    expect([cell(0, 0), conflictCount(level())]).toEqual([4, 0]);
  });

  test('those of a tileset are settled from a map that uses it', async () => {
    await open(map(), mergedText('tileset', 't.tsx', tileset(), tileset('wall'), tileset('lava')));
    compareWith({ kind: 'conflicts' });
    expect(await groups()).toEqual(['Tilesets']);
    await takeBack();
    const written = strFromU8(getState().project.changes.get('t.tsx'));
    expect(written).toContain('lava');
    expect(written).not.toContain('mergeConflict');
  });

  const MARKED = '<<<<<<< HEAD\n1,\n=======\n2,\n>>>>>>> other\n';

  test('git’s own markers are named with the remedy, also when they arrive from disk', async () => {
    const read = (text) => () => readLevel('a.tmx', (path) => (path === 'a.tmx' ? strToU8(text) : undefined));
    const marked = map().replace('csv">\n1,', `csv">\n${MARKED}`);
    expect(read(marked)).toThrow(/line 6.*git merged.*tilewalk merge/);
    expect(read(`{\n${MARKED}}`)).toThrow(/line 2.*git merged/);
    expect(read(map().replace('<properties>', `<!--\n${MARKED}--><properties>`))).not.toThrow();
    const disk = await openFolder(filesOf({ [PATH]: map(), 't.tsx': tileset() }), PATH);
    const file = await (await disk.getDirectoryHandle('maps')).getFileHandle('a.tmx');
    const writable = await file.createWritable();
    await writable.write(new Blob([marked]));
    await writable.close();
    await syncFolder(false);
    expect(lastNotice()).toMatch(/git merged/);
  });
});
