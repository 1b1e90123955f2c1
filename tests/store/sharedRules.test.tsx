import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newProject } from '../../src/project/project';
import { writtenFiles } from '../../src/project/written';
import { writeInFolder } from '../../src/storage/disk/folder';
import { loadProject } from '../../src/storage/loadProject';
import { listProjects } from '../../src/storage/projectList';
import { editLevel } from '../../src/store/editing/editing';
import { tryEdit } from '../../src/store/editing/map';
import { syncFolder } from '../../src/store/files/folderSync';
import { save } from '../../src/store/files/saving';
import { showProject } from '../../src/store/files/showProject';
import { receiveRuleFiles } from '../../src/store/import/ruleFiles';
import { settled, startAutosave } from '../../src/store/projects/autosave';
import { duplicateListed } from '../../src/store/projects/list';
import { placeAt } from '../../src/store/projects/opening';
import { onLatest } from '../../src/store/projects/otherTabs';
import { projectAt, restoreSnapshot, snapshotsOf } from '../../src/store/projects/snapshots';
import { keepArtDrawn } from '../../src/store/rules/following';
import { redrawMaps } from '../../src/store/rules/redrawing';
import { ask } from '../../src/store/shell/shell';
import { getState } from '../../src/store/store';
import { retiled, sharedGame, staleMaps, withText } from '../autoLayers/sharedGame';
import { openFolder } from '../support/openFolder';
import { lastNotice } from '../support/openProject';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const [ONE, RULES] = ['maps/1.tmx', 'cave.rules.json'];
const NEW_TILE = '"5,2"';

let stops;
beforeEach(() => void (stops = [startAutosave(), keepArtDrawn()]));
afterEach(async () => {
  for (const stop of stops) stop();
  await settled();
});

const open = (name = 'Game') => showProject(newProject(name, sharedGame()), placeAt(ONE));
const changeRule = () => editLevel('Change rule', retiled(5));
const stored = async (id) => writtenFiles((await loadProject(id)).project);

function expectFollowed(files) {
  expect(Buffer.from(files.get(RULES)).toString()).toContain(NEW_TILE);
  expect(staleMaps(files)).toEqual([]);
}

test('Save from a field of a rule writes the art of all maps', async () => {
  const disk = await openFolder(sharedGame(), ONE);
  tryEdit('Change rule', (editor) => ({ ...editor, level: retiled(5)(editor.level) }));
  await onLatest(save)();
  expectFollowed(disk.contents());
});

test('a project that is left or duplicated at once has the art of all maps', async () => {
  await open();
  const { id } = getState().project;
  changeRule();
  await open('Other');
  await settled();
  expectFollowed(await stored(id));

  changeRule();
  await duplicateListed(getState().project);
  expectFollowed(await stored((await listProjects()).find(({ name }) => name === 'Other (copy)').id));
});

test('the snapshot that a restore leaves has the art of all maps', async () => {
  await open();
  const { id } = getState().project;
  const [first] = await snapshotsOf(id);
  changeRule();
  expect(await restoreSnapshot(first)).toBe(true);
  await settled();
  expect(await stored(id)).toEqual(sharedGame());
  expectFollowed(writtenFiles(await projectAt((await snapshotsOf(id))[1])));
});

test('no map is drawn under a question, whose answer would then be dropped', async () => {
  await open();
  changeRule();
  void ask('Undo?', '', ['Undo']);
  const { history } = getState();
  await new Promise((resolve) => setTimeout(resolve, 1600));
  expect(getState().history).toBe(history);
  getState().question.answer(undefined);
  await vi.waitFor(() => expect(getState().behind.size).toBe(0), 10_000);
  expectFollowed(writtenFiles(getState().project));
});

test('rules that change in the folder change no map until they are redrawn', async () => {
  const disk = await openFolder(sharedGame(), ONE);
  const theirs = withText(sharedGame(), RULES, (text) => text.replace('"3,0"', NEW_TILE));
  await writeInFolder(disk, RULES, theirs.get(RULES));
  await syncFolder(true);
  await save();
  expect(disk.contents()).toEqual(theirs);
  await redrawMaps(staleMaps(theirs));
  await save();
  expectFollowed(disk.contents());
});

test('a dropped rule file that changes nothing promises no undo', async () => {
  await open();
  receiveRuleFiles(new Map([[RULES, sharedGame().get(RULES)]]));
  expect(lastNotice()).toBe('The project already has these rules: cave.rules.json.');
});
