import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cellAt } from '../../src/level/cells/grid';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { levelAt } from '../../src/project/maps';
import { newProject } from '../../src/project/project';
import { loadProject } from '../../src/storage/loadProject';
import { ProjectWriter } from '../../src/storage/projectWriter';
import { choose, undoEdit } from '../../src/store/editing/editing';
import { artDrawn, waitsForArt } from '../../src/store/editing/waiting';
import { openMap } from '../../src/store/files/showMap';
import { showProject } from '../../src/store/files/showProject';
import { hasUnwrittenWork, settled, startAutosave, storeProject } from '../../src/store/projects/autosave';
import { placeAt } from '../../src/store/projects/opening';
import { changesEnded } from '../../src/store/shell/underWay';
import { getState, levelOf, setState } from '../../src/store/store';
import { autoGame, painter, ruleFile, SOURCE } from '../autoLayers/support';
import { useTool } from '../support/openProject';

vi.mock('../../src/store/view/art', async () => ({
  art: await (await import('../support/canvas')).artFor(),
}));

const SIDE = 512;
const files = autoGame(ruleFile([{ pattern: ['1'], tiles: ['0,0', '1,0'] }]), { width: SIDE, height: SIDE });
files.set('b.tmx', files.get('a.tmx'));

/** Whether the last cell has a value, and whether it has art. */
function lastCell(level) {
  const [{ source, art }] = autoLayersOf(level);
  return [source.layer, art[0]].map((layer) => !!layer && cellAt(layer.cells, SIDE - 1, SIDE - 1) > 0);
}
const [UNTOUCHED, WHOLE] = [
  [false, false],
  [true, true],
];

async function stored(id) {
  await settled();
  return lastCell(levelAt((await loadProject(id)).project, 'a.tmx'));
}

let stopAutosave;
beforeEach(async () => {
  stopAutosave = startAutosave();
  await showProject(newProject('Game', files), placeAt('a.tmx'));
  await settled();
  setState({ view: { x: 0, y: 0, zoom: 1 }, size: { width: 400, height: 300 } });
  choose({ layerId: SOURCE, picksLayer: false, stamp: painter(files).desk.editor.stamp });
  useTool('fill', [0, 0]);
  expect(waitsForArt()).toBe(true);
});
afterEach(async () => {
  await changesEnded();
  stopAutosave();
  await settled();
});

test('values are not stored before their art is drawn, and count as unwritten until then', async () => {
  const { project } = getState();
  const write = vi.spyOn(ProjectWriter.prototype, 'write');
  storeProject();
  expect(hasUnwrittenWork()).toBe(true);
  await artDrawn();
  expect(await stored(project.id)).toEqual(WHOLE);
  const written = write.mock.calls.map(([each]) => lastCell(levelAt(each, 'a.tmx')));
  expect(written[0]).toEqual(UNTOUCHED);
  expect(written).not.toContainEqual([true, false]);
  write.mockRestore();
});

test.each([
  ['Cancel', () => getState().busy.cancel()],
  ['Undo', undoEdit],
])('%s takes back the values too', async (_, stop) => {
  stop();
  await changesEnded();
  expect(lastCell(levelOf(getState()))).toEqual(UNTOUCHED);
  expect(await stored(getState().project.id)).toEqual(UNTOUCHED);
});

test.each([
  ['map', () => openMap('b.tmx')],
  ['project', () => showProject(newProject('Other', files), placeAt('a.tmx'))],
])('another %s opens once the edit is kept', async (_, open) => {
  const { project } = getState();
  await open();
  expect(lastCell(levelOf(getState()))).toEqual(UNTOUCHED);
  expect(await stored(project.id)).toEqual(WHOLE);
});
