import { expect, test } from 'vitest';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { currentFiles } from '../../src/project/project';
import { liftTool } from '../../src/store/editing/editing';
import {
  addRule,
  editGroup,
  editRule,
  openRuleSet,
  switchGroup,
  tryRule,
} from '../../src/store/rules/changing';
import { openRules, useRulesEditor } from '../../src/store/rules/rulesEditor';
import { getState, levelOf, setState } from '../../src/store/store';
import { autoGame, painter, ruleFile } from '../autoLayers/support';

function open(groups) {
  setState({ ready: true, notices: [], ...painter(autoGame(ruleFile([], { groups }))).workspace });
  openRules(1);
}

const ONE = [{ name: 'Walls', rules: [{ id: 1, pattern: ['1'], tiles: ['0,0'] }] }];
const steps = () => getState().history.past.map(({ label }) => label);
const written = () => readRuleSet('cave.rules.json', currentFiles(getState().project).get('cave.rules.json'));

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
  expect(options()).toEqual(['Moss']);
  switchGroup(0, false);
  expect([options(), written().groups[0].enabled, steps().length]).toEqual([[], true, 3]);
});
