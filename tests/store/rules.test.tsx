import { expect, test } from 'vitest';
import { withGroupsAt } from '../../src/edit/autoLayers/reuse/groups';
import { insertGroup } from '../../src/edit/ruleEditing/groups';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { activeGroups, autoLayersOf } from '../../src/level/rules/autoLayer';
import { levelAt } from '../../src/project/maps';
import { currentFiles } from '../../src/project/project';
import { liftTool } from '../../src/store/editing/editing';
import {
  addRule,
  editGroup,
  editRule,
  editRules,
  openRuleSet,
  switchGroup,
  tryRule,
} from '../../src/store/rules/changing';
import { openRules, useRulesEditor } from '../../src/store/rules/rulesEditor';
import { getState, levelOf, setState } from '../../src/store/store';
import { autoGame, painter, ruleFile } from '../autoLayers/support';

/** The game has a second map, `b.tmx`, which is like the open one. */
function open(groups, group?) {
  const files = autoGame(ruleFile([], { groups }), { group });
  setState({
    ready: true,
    notices: [],
    ...painter(files.set('b.tmx', files.get('a.tmx').slice())).workspace,
  });
  openRules(1);
}

const ONE = [{ name: 'Walls', rules: [{ id: 1, pattern: ['1'], tiles: ['0,0'] }] }];
const steps = () => getState().history.past.map(({ label }) => label);
const written = () => readRuleSet('cave.rules.json', currentFiles(getState().project).get('cave.rules.json'));

function activeIn(path) {
  const level = levelAt(getState().project, path);
  return activeGroups(level, autoLayersOf(level)[0], written()).map(({ name }) => name);
}

test('the first rule brings a group along, opens, and is in the file', () => {
  open([]);
  addRule();
  expect(useRulesEditor.getState().page).toEqual({ kind: 'rule', id: 1 });
  expect(steps()).toEqual(['Add rule']);
  expect(written()).toEqual(openRuleSet());
  expect(written().groups[0].rules[0].pattern[4]).toEqual({ value: 1, isNot: false });
});

test('a slider’s drag is one step, and a change to the same is none', () => {
  open(ONE);
  for (const chance of [0.9, 0.5, 0.3]) tryRule('Set chance', 1, { chance });
  liftTool();
  editRule('Set mirroring', 1, { mirror: { x: false, y: false } });
  expect(steps()).toEqual(['Set chance']);
  expect(written().groups[0].rules[0].chance).toBe(0.3);
});

test.each([
  () => editRule('Set', 1, { every: { x: 0, y: 1 } }),
  () => editRule('Set', 1, { pattern: [{ value: 'unknown', isNot: false }] }),
  () => editGroup('Rename', 0, { name: 'Other' }),
  () => editGroup('Rename', 0, { name: '' }),
])('what the file could not hold is refused: %#', (change) => {
  open([...ONE, { name: 'Other', rules: [] }]);
  change();
  expect([steps(), getState().notices.length]).toEqual([[], 1]);
});

test('a group that turns optional stays on in its layer, under any name', () => {
  const options = () => autoLayersOf(levelOf(getState()))[0].options;
  open(ONE);
  editGroup('Set', 0, { optional: true });
  editGroup('Rename', 0, { name: 'Moss' });
  expect(activeIn('a.tmx')).toEqual(['Moss']);
  switchGroup(0, false);
  expect([options(), written().groups[0].enabled, steps().length]).toEqual([[], true, 3]);
});

const MOSS = [{ ...ONE[0], name: 'Moss', optional: true }];

test('a renamed optional group stays on in other maps, and its first name needs no id', () => {
  open(MOSS, { autoOptions: 'Moss' });
  for (const name of ['Lichen', 'Ivy', 'Moss']) {
    editGroup('Rename', 0, { name });
    expect([activeIn('a.tmx'), activeIn('b.tmx')]).toEqual([[name], [name]]);
    expect(written().groups[0].id).toBe(name === 'Moss' ? undefined : 'Moss');
  }
});

test('a group that takes the old name, or is a copy, has a switch of its own', () => {
  open([...MOSS, { name: 'Other', rules: [] }], { autoOptions: 'Moss' });
  editGroup('Rename', 0, { name: 'Ivy' });
  editGroup('Rename', 1, { name: 'Moss' });
  editGroup('Set', 1, { optional: true });
  editRules('Duplicate', (set) => insertGroup(set, 2, set.groups[0]));
  editRules('Copy', (set) => withGroupsAt(set, 3, [set.groups[0]]));
  expect([activeIn('a.tmx'), activeIn('b.tmx')]).toEqual([['Ivy', 'Moss'], ['Ivy']]);
  switchGroup(0, false);
  switchGroup(3, true);
  expect(activeIn('a.tmx')).toEqual(['Moss', 'Ivy 3']);
});
