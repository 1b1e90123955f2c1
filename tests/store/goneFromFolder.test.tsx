import { strFromU8, strToU8 } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { apply } from '../../src/edit/desk';
import { movesOf, moving } from '../../src/project/moving';
import { finished } from '../../src/project/transaction';
import { writtenFiles } from '../../src/project/written';
import { removeFromFolder, writeInFolder } from '../../src/storage/disk/folder';
import { loadProject } from '../../src/storage/loadProject';
import { hasUnsavedWork } from '../../src/storage/unsaved';
import { dispatch, setDesk } from '../../src/store/dispatch';
import { stepThrough } from '../../src/store/editing/undo';
import { syncFolder } from '../../src/store/files/folderSync';
import { save } from '../../src/store/files/saving';
import { showMap } from '../../src/store/files/showMap';
import { showProject } from '../../src/store/files/showProject';
import { settled, startAutosave } from '../../src/store/projects/autosave';
import { placeAt } from '../../src/store/projects/opening';
import { getState } from '../../src/store/store';
import { dangling } from '../support/linkedGame';
import { openFolder } from '../support/openFolder';
import { sampleGame, sheetOf } from '../support/sampleGame';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

let stopAutosave;
beforeEach(() => void (stopAutosave = startAutosave()));
afterEach(async () => {
  stopAutosave();
  await settled();
});

const open = (ignoresCase) => openFolder(sampleGame(), 'start.tmx', ignoresCase);
const files = () => writtenFiles(getState().project);
const text = (path, among = files()) => strFromU8(among.get(path));
const hasWork = () => hasUnsavedWork(getState().project);
const edit = (className) =>
  setDesk(
    apply(getState().desk, 'Class', (editor) => ({ ...editor, level: { ...editor.level, className } })),
  );

/** As `tilewalk move` does it. */
async function moveOnDisk(disk, from, to) {
  const old = disk.contents();
  const { documents } = finished(moving(old, movesOf(old, new Map([[from, to]]))));
  for (const [path, document] of documents)
    await (document ? writeInFolder(disk, path, document.bytes) : removeFromFolder(disk, path));
}

test.each([
  ['start.tmx', 'maps/home.tmx'],
  ['start.tmx', 'Start.tmx'],
  ['art/props.tsx', 'things.tsx'],
  ['art', 'gfx/tiles'],
  ['maps', 'levels'],
])('%s becomes %s on disk', async (from, to) => {
  const disk = await open(true);
  await moveOnDisk(disk, from, to);
  await syncFolder(true);
  expect(files()).toEqual(disk.contents());
  expect([getState().path, hasWork()]).toEqual([from === 'start.tmx' ? to : 'start.tmx', false]);
  await stepThrough('past');
  expect(files()).toEqual(sampleGame());
});

test.each([
  ['start.tmx', 'maps/home.tmx', 'maps/home.tmx'],
  ['art/props.tsx', 'things.tsx', 'start.tmx'],
])('unsaved work follows when %s becomes %s, and is saved without a question', async (from, to, map) => {
  const disk = await open();
  edit('Mine');
  await moveOnDisk(disk, from, to);
  await syncFolder(false);
  expect([getState().path, getState().desk.settled.className]).toEqual([map, 'Mine']);
  expect(text(map, disk.contents())).not.toContain('Mine');
  await save();
  expect(text(map, disk.contents())).toContain('Mine');
  expect(disk.contents()).toEqual(files());
  expect([files().has(from), dangling(files())]).toEqual([false, []]);
});

test('work that follows a rename keeps its tiles on a sheet that grew at the same time', async () => {
  const disk = await open();
  edit('Mine');
  await moveOnDisk(disk, 'start.tmx', 'home.tmx');
  await writeInFolder(disk, 'art/ground.png', sheetOf(3, 2));
  await syncFolder(false);
  expect(text('home.tmx')).toMatch(/Mine[^]*1,2,4,104/);
});

test('an edited map that is deleted stays, and no stranger is taken for it', async () => {
  const disk = await open();
  edit('Mine');
  await removeFromFolder(disk, 'start.tmx');
  await writeInFolder(disk, 'maps/start.tmx', sampleGame().get('maps/shop.tmx'));
  await syncFolder(false);
  await settled();
  const stored = writtenFiles((await loadProject(getState().project.id)).project);
  expect(text('start.tmx', stored)).toContain('Mine');
  expect(text('maps/start.tmx', stored)).toBe(text('maps/shop.tmx'));
  await stepThrough('past');
  await save();
  expect(text('start.tmx', disk.contents())).toBe(text('start.tmx', sampleGame()));
});

test('a large map, whose cells are stored over its file, keeps them all when that is deleted or renamed', async () => {
  const cells = Array.from({ length: 800 * 700 }, (_, at) => 1 + (at % 3)).join();
  const large = text('start.tmx', sampleGame())
    .replaceAll('width="4" height="1"', 'width="800" height="700"')
    .replace('1,2,3,104', cells);
  for (const [path, change] of [
    ['start.tmx', (disk) => removeFromFolder(disk, 'start.tmx')],
    ['home.tmx', (disk) => moveOnDisk(disk, 'start.tmx', 'home.tmx')],
  ]) {
    const disk = await openFolder(sampleGame().set('start.tmx', strToU8(large)), 'start.tmx');
    edit('Mine');
    await settled();
    const { id } = getState().project;
    expect((await loadProject(id)).record.overFiles).toEqual(['start.tmx']);
    await change(disk);
    await syncFolder(false);
    await settled();
    const stored = text(path, writtenFiles((await loadProject(id)).project));
    expect([stored.includes('Mine'), stored.replaceAll('\n', '').includes(cells)]).toEqual([true, true]);
  }
}, 60_000);

test('a file that was deleted between two visits goes and can be brought back, and a located one stays', async () => {
  const disk = await open();
  const { id, folder } = getState().project;
  dispatch({ files: new Map([['located.png', sheetOf(1, 1)]]) });
  edit('Mine');
  await settled();
  await removeFromFolder(disk, 'maps/shop.tmx');
  await showProject({ ...(await loadProject(id)).project, folder }, placeAt('start.tmx'));
  await syncFolder(true);
  expect([files().has('maps/shop.tmx'), files().has('located.png')]).toEqual([false, true]);
  getState().notices.at(-1).action.run();
  await save();
  expect(text('maps/shop.tmx', disk.contents())).toBe(text('maps/shop.tmx', sampleGame()));
});

test('the open map gives way to another when it is deleted, and returns with its old time', async () => {
  const disk = await open();
  await removeFromFolder(disk, 'start.tmx');
  await syncFolder(false);
  expect([files().has('start.tmx'), getState().path]).toEqual([false, 'maps/shop.tmx']);
  (await disk.getFileHandle('start.tmx', { create: true })).bytes = sampleGame().get('start.tmx');
  await syncFolder(true);
  expect([files(), hasWork()]).toEqual([sampleGame(), false]);
});

test('a file that is away for a moment is not missed', async () => {
  const disk = await open();
  await removeFromFolder(disk, 'start.tmx');
  setTimeout(() => writeInFolder(disk, 'start.tmx', sampleGame().get('start.tmx')), 50);
  await syncFolder(false);
  expect([getState().path, getState().history.past, hasWork()]).toEqual(['start.tmx', [], false]);
});

test('an emptied folder leaves the whole project as unsaved work, which Save puts beside the files that are back', async () => {
  const disk = await open();
  for (const path of sampleGame().keys()) await removeFromFolder(disk, path);
  await syncFolder(false);
  expect([files(), hasWork()]).toEqual([sampleGame(), true]);
  await writeInFolder(disk, 'start.tmx', sampleGame().get('start.tmx'));
  await syncFolder(true);
  await save();
  expect([disk.contents(), hasWork()]).toEqual([sampleGame(), false]);
});

test.each([true, false])(
  'a tileset that a map names in another case is one file, and is watched (the disk ignores case: %s)',
  async (ignoresCase) => {
    const game = sampleGame();
    game.set('maps/shop.tmx', strToU8(text('maps/shop.tmx', game).replace('art/props', 'Art/Props')));
    const disk = await openFolder(game, 'start.tmx', ignoresCase);
    await showMap('maps/shop.tmx');
    await writeInFolder(disk, 'art/props.png', sheetOf(2, 2, 200));
    await syncFolder(false);
    expect(files()).toEqual(disk.contents());
  },
);
