import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { singleTile } from '../../src/edit/painting/stamp';
import { withRuns } from '../../src/edit/selection/selection';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { keepRulesReady } from '../../src/store/automap/onDemand';
import { COMMANDS, offeredIn } from '../../src/store/commands';
import { cancelTool, choose, dragTool, editLevel, undoEdit } from '../../src/store/editing/editing';
import { pressTool } from '../../src/store/editing/tools';
import { openMap } from '../../src/store/files/showMap';
import { prefer } from '../../src/store/shell/shell';
import { changesEnded } from '../../src/store/shell/underWay';
import { getState, levelOf, setState } from '../../src/store/store';
import { artOf, autoGame, ruleFile, WALL } from '../autoLayers/support';
import { lastNotice, onCell, openProject, useTool } from '../support/openProject';
import { mapText, OWN, rowsOf, TILESETS } from './support';

vi.mock('../../src/render/tiles/seeThrough');
vi.mock('../../src/store/view/decodeImages');

const rows = (name) => rowsOf(levelOf(getState()), name);
const RULES = [
  ['input_A', '1'],
  ['output_B', '5'],
];
const open = (cells, more) =>
  openProject({
    'a.tmx': mapText([['A', cells]], { tilesets: OWN }),
    'rules.txt': 'rules.tmx',
    'rules.tmx': mapText(RULES),
    ...TILESETS,
    ...more,
  });
const select = (x, width) =>
  choose({ selection: withRuns(levelOf(getState()), undefined, [{ x, y: 0, width, height: 1 }], true) });

async function whileDrawing(layerId = 1, gid = 1) {
  onTestFinished(keepRulesReady());
  COMMANDS.automapWhileDrawing.run();
  await changesEnded();
  choose({ layerId, picksLayer: false, stamp: singleTile(gid) });
}

afterEach(() => prefer({ automapsWhileDrawing: false }));

test('the command works on the selection or the map, in one undo step', async () => {
  await open('1111');
  select(1, 2);
  await COMMANDS.automap.run();
  expect(rows('B')).toBe('.55.');
  choose({ selection: undefined });
  await COMMANDS.automap.run();
  expect(rows('B')).toBe('5555');
  await COMMANDS.automap.run();
  expect(lastNotice()).toBe('The rules changed nothing in this map.');
  undoEdit();
  await expect.poll(() => rows('B')).toBe('.55.');
});

test('it is offered only where there are rules', async () => {
  await openProject({ 'a.tmx': mapText([['A', '1']]), ...TILESETS });
  expect(offeredIn('Edit')).not.toContain('automap');
  await open('1');
  expect(offeredIn('Edit')).toContain('automap');
});

test('a rule map is edited like any map, but for the built-in tiles, and counts at once', async () => {
  await open('1');
  await openMap('rules.tmx');
  setState({ view: { x: 0, y: 0, zoom: 1 } });
  choose({ layerId: 2, picksLayer: false, stamp: singleTile(7) });
  useTool('brush', [0, 0]);
  editLevel('Rename', (level) => ({
    ...level,
    tilesets: level.tilesets.map((use, at) =>
      at ? { ...use, tileset: { ...use.tileset, name: 'Mine' } } : use,
    ),
  }));
  expect(lastNotice()).toMatch(/is built in/);
  await openMap('a.tmx');
  await COMMANDS.automap.run();
  expect(rows('B')).toBe('7');
});

test('while drawing, the preview has the output, and undo takes both', async () => {
  await open('1...');
  await whileDrawing();
  pressTool('brush', onCell([2, 0]));
  dragTool(onCell([3, 0]));
  expect(rows('B')).toBe('..55');
  cancelTool();
  expect(rows('B')).toBeUndefined();
  useTool('brush', [2, 0]);
  expect([rows('A'), rows('B')]).toEqual(['1.1.', '..5.']);
  undoEdit();
  await expect.poll(() => [rows('A'), rows('B')]).toEqual(['1...', undefined]);
});

test('the radius widens what a stroke or Delete reaches, and later rule maps follow the output', async () => {
  await open('1111.', {
    'rules.txt': 'rules.tmx\nnext.tmx',
    'rules.tmx': mapText(RULES, { properties: { AutomappingRadius: 1 } }),
    'next.tmx': mapText([
      ['input_B', '5'],
      ['output_C', '6'],
    ]),
  });
  await whileDrawing();
  useTool('brush', [4, 0]);
  expect([rows('B'), rows('C')]).toEqual(['...55', '...66']);
  select(0, 1);
  COMMANDS.delete.run();
  expect(rows('B')).toBe('.5.55');
});

test('auto layers draw from what the rules have written', async () => {
  const game = [...autoGame(ruleFile([{ pattern: ['1'], tiles: ['0,0'] }]))];
  const rules = mapText(
    [
      ['input_Details', '1'],
      ['output_Cave values', '2'],
    ],
    {
      tilesets: `${OWN}<tileset firstgid="2" source="values.tsx"/>`,
    },
  );
  const texts = game.toReversed().map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]);
  await openProject({ ...Object.fromEntries(texts), 'rules.txt': 'rules.tmx', 'rules.tmx': rules });
  await whileDrawing(3);
  useTool('brush', [2, 0]);
  expect(rows(autoLayersOf(levelOf(getState()))[0].source.layer.name)).toContain(WALL.toString(36));
  expect(artOf(levelOf(getState()))).toEqual(['Art 1.1: 1 at 2,0']);
});

test('broken rules are named, and stop no stroke', async () => {
  await open('1.', { 'rules.txt': 'rules.tmx\nrules.txt' });
  await COMMANDS.automap.run();
  expect(lastNotice()).toMatch(/^rules.txt: line 2: /);
  await whileDrawing();
  useTool('brush', [1, 0]);
  expect([rows('A'), rows('B')]).toEqual(['11', undefined]);
  expect(lastNotice()).toMatch(/^Automapping cannot run/);
});

test('the brush stays on its layer when rules add one that would suit the stamp better', async () => {
  await open('...', {
    'rules.tmx': mapText([
      ['input_A', '1'],
      ['output_Ground', '5'],
    ]),
  });
  await whileDrawing();
  choose({ picksLayer: true });
  for (const x of [0, 2]) useTool('brush', [x, 0]);
  expect([rows('A'), rows('Ground')]).toEqual(['1.1', '5.5']);
});

test('turning it on chooses a layer that the rules read', async () => {
  await open('', {
    'a.tmx': mapText(
      [
        ['Ground', '.'],
        ['A', '.'],
      ],
      { tilesets: OWN },
    ),
  });
  onTestFinished(keepRulesReady());
  COMMANDS.automapWhileDrawing.run();
  await expect.poll(() => getState().desk.editor).toMatchObject({ layerId: 2, picksLayer: false });
});
