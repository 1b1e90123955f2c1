import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, strToU8 } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { readLevel, writeLevel } from '../../src/formats';
import { missingFiles } from '../../src/level/references';
import { levelAt } from '../../src/project/maps';
import { newProject, sourceOf, withFiles } from '../../src/project/project';
import { loadProject } from '../../src/storage/loadProject';
import { listProjects, renameStored } from '../../src/storage/projectList';
import { ProjectWriter } from '../../src/storage/projectWriter';
import { editLevel } from '../../src/store/editing/editing';
import { takeFromDisk } from '../../src/store/files/folderSync';
import { showProject } from '../../src/store/files/showProject';
import { settled, startAutosave } from '../../src/store/projects/autosave';
import { thumbnailOf } from '../../src/store/projects/list';
import { openStored, placeAt } from '../../src/store/projects/opening';
import { openMap } from '../../src/store/files/showMap';
import { onLatest } from '../../src/store/projects/otherTabs';
import { getState, levelOf } from '../../src/store/store';
import { lastNotice } from '../support/openProject';
import { GREEN, map, sheet, TILESET_FILE } from '../support/sampleProject';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

let stopAutosave;
beforeEach(() => void (stopAutosave = startAutosave()));
afterEach(async () => {
  stopAutosave();
  await settled();
});

const filesOf = (contents) =>
  new Map(Object.entries(contents).map(([path, each]) => [path, each.trim ? strToU8(each) : each]));
const textOf = (level) => strFromU8(writeLevel(level, level.path).bytes);
const paint = (gid) => editLevel('Paint', (level) => placeTiles(level, 1, [{ x: 0, y: 0, gid }]));
const follow = onLatest(async () => undefined);

async function open(files, path) {
  await showProject(newProject('Game', files), placeAt(path));
  await settled();
  return getState().project.id;
}

async function inOtherTab(id, change) {
  const loaded = await loadProject(id);
  await new ProjectWriter(loaded).write(change(loaded.project), loaded.record.place);
}

describe('a file that another program has broken', () => {
  const CONFLICT = '<<<<<<< HEAD\n';
  const game = () =>
    filesOf({
      'a.tmx': map(['11'], 't.tsx'),
      'b.tmx': map(['11'], 't.tsx'),
      't.tsx': TILESET_FILE,
      'art/sheet.png': sheet(GREEN),
    });

  async function leftBroken(path) {
    const id = await open(game(), 'b.tmx');
    paint(2);
    await openMap('a.tmx');
    await takeFromDisk(filesOf({ [path]: CONFLICT }));
    await settled();
    await open(game(), 'a.tmx');
    return id;
  }

  test.each(['a.tmx', 't.tsx'])('keeps nobody from the other work: %s', async (path) => {
    const id = await leftBroken(path);
    const listing = (await listProjects()).find((each) => each.id === id);
    expect(await thumbnailOf(listing, new AbortController().signal)).toBeDefined();
    expect(await openStored(id)).toBe(true);
    expect(textOf(levelOf(getState()))).toBe(map(['21'], 't.tsx'));
    expect(lastNotice()).toMatch(`${path}: line 1`);
  });

  test('is used again once it is mended', async () => {
    await openStored(await leftBroken('t.tsx'));
    await takeFromDisk(filesOf({ 't.tsx': TILESET_FILE }));
    expect([missingFiles(levelOf(getState())), textOf(levelOf(getState()))]).toEqual([
      [],
      map(['21'], 't.tsx'),
    ]);
  });

  test('does not stop a tab that shows it from following', async () => {
    const id = await open(game(), 'a.tmx');
    await inOtherTab(id, (project) =>
      withFiles(project, filesOf({ 'a.tmx': CONFLICT, 'c.tmx': map(['1']) })),
    );
    await follow();
    expect([getState().path, getState().project.files.has('c.tmx')]).toEqual(['a.tmx', true]);
  });
});

describe('work that was stored before a tileset grew keeps its tiles through an edit', () => {
  const FOLDER = 'tests/fixtures/faults/grown-collection';
  const files = new Map(
    readdirSync(FOLDER).map((name) => [name, new Uint8Array(readFileSync(`${FOLDER}/${name}`))]),
  );
  function grown(project) {
    const level = placeTiles(readLevel('level.tmx', sourceOf(files)).level, 1, [{ x: 1, y: 0, gid: 2 }]);
    const changes = new Map([['a.tsx', files.get('a.tsx.later')]]);
    return { ...project, changes, edits: new Map([['level.tmx', level]]) };
  }

  test.each(['its edit', 'its edit and a new name'])('in a tab that has followed %s', async (news) => {
    const id = await open(files, 'level.tmx');
    await inOtherTab(id, grown);
    await follow();
    if (news.endsWith('name')) await renameStored(id, 'Ours').then(follow);
    paint(2);
    await settled();
    const shown = textOf(levelOf(getState()));
    expect(shown).toContain('2,3,1,');
    expect(textOf(levelAt((await loadProject(id)).project, 'level.tmx'))).toBe(shown);
  });
});
