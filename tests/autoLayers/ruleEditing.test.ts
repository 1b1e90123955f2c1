import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { matchesIn } from '../../src/edit/autoLayers/match';
import { planOf } from '../../src/edit/autoLayers/plan';
import { inputsOf } from '../../src/edit/autoLayers/redraw';
import { anchoredAt, turnedChoices, withPick } from '../../src/edit/ruleEditing/choices';
import { faultOf } from '../../src/edit/ruleEditing/faults';
import { insertGroup, moveGroup } from '../../src/edit/ruleEditing/groups';
import { nextTerm, resizedPattern } from '../../src/edit/ruleEditing/pattern';
import { moveRule, placedRules, stepRule } from '../../src/edit/ruleEditing/rules';
import { placesOf, planWith, rulesAt } from '../../src/edit/ruleEditing/tracing';
import { removeValueGroup, renameValueGroup } from '../../src/edit/ruleEditing/valueGroups';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { pieceWord, termWord } from '../../src/formats/ruleSet/words';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { hash } from '../../src/level/random';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { EMPTY_CELL } from '../../src/level/rules/ruleSet';
import { autoGame, painter, ruleFile, WALL, WATER } from './support';

const rule = (id, pattern = ['1'], more = {}) => ({ id, pattern, tiles: ['0,0'], ...more });
const setOf = (more) => readRuleSet('a.rules.json', strToU8(ruleFile([], more)));
const levelOf = (rules, options?) => painter(autoGame(ruleFile(rules), options)).workspace.desk.settled;
const TOP = ['? . ?', '? 1 ?', '? ? ?'];

/** The level with these values, whose art is not drawn. */
function withValues(level, gidAt) {
  const draft = new GridDraft();
  const cells = Uint32Array.from({ length: 64 }, (_, at) => gidAt(at % 8, at >> 3));
  draft.write({ x: 0, y: 0, width: 8, height: 8 }, cells);
  const [group, ...others] = level.layers;
  return {
    ...level,
    layers: [{ ...group, layers: [{ ...group.layers[0], cells: draft.finish() }] }, ...others],
  };
}

describe('order', () => {
  const set = setOf({ groups: [{ rules: [rule(1), rule(2)] }, { rules: [] }, { rules: [rule(4)] }] });
  const ids = ({ groups }) => groups.map(({ rules }) => rules.map(({ id }) => id).join('')).join('|');

  test('a rule steps through its group and on into the next, and stays at the ends', () => {
    let now = set;
    const seen = Array.from({ length: 5 }, () => ids((now = stepRule(now, 1, 1))));
    expect(seen).toEqual(['21||4', '2|1|4', '2||14', '2||41', '2||41']);
    expect(ids(stepRule(set, 4, -1))).toBe('12|4|');
    expect(stepRule(set, 1, -1)).toBe(set);
  });

  test('a drop beside itself changes nothing', () => {
    expect(moveRule(set, 1, { groupAt: 0, at: 1 })).toBe(set);
    expect(moveGroup(set, 0, 1)).toBe(set);
    expect(moveGroup(set, 0, -1)).toBe(set);
    expect(ids(moveGroup(set, 0, 3))).toBe('|4|12');
  });

  test('a copy of a group has a name and ids of its own', () => {
    const copied = insertGroup(set, 0, set.groups[0]);
    expect([ids(copied), copied.groups[0].name]).toEqual(['35|12||4', 'Group 1 2']);
  });
});

test('a pattern keeps its middle, and a cell goes round', () => {
  const [{ pattern }] = setOf({ groups: [{ rules: [rule(1, ['1 2 3', '4 5 6', '7 8 9'])] }] }).groups[0]
    .rules;
  expect(resizedPattern(resizedPattern(pattern, 9), 3)).toEqual(pattern);
  expect(resizedPattern(pattern, 5).map(termWord).join('')).toBe('??????123??456??789??????');
  let term = pattern[0];
  expect([1, 2, 3].map(() => termWord((term = nextTerm(term, EMPTY_CELL))))).toEqual(['.', '*', '?']);
});

describe('tiles', () => {
  const [use] = levelOf([]).tilesets;
  const words = (choices) => choices.map((pieces) => pieces.map(pieceWord).join(' '));
  const block = (width, ...gids) => ({ width, height: gids.length / width, gids });

  test('a stamp stands on the rule’s cell, until its anchor is moved', () => {
    const choices = withPick([], 'one', use, block(1, 1, 9));
    expect(words(choices)).toEqual(['0,0@0,-1 0,1']);
    expect(words(anchoredAt(choices, { x: 0, y: -1 }))).toEqual(['0,0 0,1@0,1']);
    expect(() => anchoredAt(choices, { x: 33, y: 0 })).toThrow('at most 32 cells');
  });

  test('random tiles join where the first lies, and leave on a second pick', () => {
    const above = anchoredAt(withPick([], 'one', use, block(1, 1)), { x: 0, y: 1 });
    const three = withPick(above, 'tiles', use, block(3, 1, 2, 3));
    expect(words(three)).toEqual(['0,0@0,-1', '1,0@0,-1', '2,0@0,-1']);
    expect(words(withPick(three, 'tiles', use, block(1, 2)))).toEqual(['0,0@0,-1', '2,0@0,-1']);
  });

  test('two turns are both flips', () => {
    const choices = withPick([], 'one', use, block(1, 1, 9));
    const turned = turnedChoices(choices, 'right');
    expect(words(turned)).toEqual(['0,0hd@1,0 0,1hd']);
    expect(turnedChoices(turned, 'right')).toEqual(turnedChoices(turnedChoices(choices, 'flipX'), 'flipY'));
  });
});

test('patterns follow a renamed group of values, and hold on to it', () => {
  const set = setOf({ valueGroups: { wet: [2], dry: [1] }, groups: [{ rules: [rule(1, ['!wet'])] }] });
  expect(termWord(renameValueGroup(set, 'wet', 'sea').groups[0].rules[0].pattern[0])).toBe('!sea');
  expect(() => renameValueGroup(set, 'wet', 'dry')).toThrow('already');
  expect(() => removeValueGroup(set, 'wet')).toThrow('1 rule');
  expect([...removeValueGroup(set, 'dry').valueGroups.keys()]).toEqual(['wet']);
});

describe('faults', () => {
  const faultsIn = (level) => {
    const [auto] = autoLayersOf(level);
    return [...placedRules(auto.rules.ruleSet).values()].map((each) =>
      faultOf(planOf(level, auto), each.rule),
    );
  };
  const LEFT = ['? ? ?', '. 1 ?', '? ? ?'];
  const RIGHT = ['? ? ?', '? 1 .', '? ? ?'];

  test.each([
    ['stopped', rule(1), rule(2, TOP)],
    ['stopped', rule(1, ['*']), rule(2, ['2'])],
    ['stopped', rule(1, LEFT, { mirror: 'x' }), rule(2, RIGHT)],
    [undefined, rule(1, LEFT), rule(2, LEFT, { mirror: 'x' })],
    [undefined, rule(1, TOP), rule(2)],
    [undefined, rule(1, TOP), rule(2, TOP, { outside: 0 })],
    [undefined, rule(1, ['1'], { chance: 0.9 }), rule(2)],
    [undefined, rule(1, ['1'], { stops: false }), rule(2)],
    [undefined, rule(1, ['1'], { enabled: false }), rule(2)],
    [undefined, rule(1, ['1'], { every: [2, 1] }), rule(2)],
    ['offSheet', rule(1, TOP), rule(2, ['1'], { tiles: ['8,0'] })],
    ['partlyOffSheet', rule(1, TOP), rule(2, ['1'], { tiles: ['0,0', '0,8'] })],
    ['noSuchValue', rule(1, TOP), rule(2, ['7'])],
    ['noTiles', rule(1), rule(2, ['1'], { tiles: [] })],
  ])('%s: %j, then %j', (kind, first, second) => {
    expect(faultsIn(levelOf([first, second]))[1]?.kind).toBe(kind);
  });

  test('a rule that is called stopped matches nowhere', () => {
    let [count, stopped] = [0, 0];
    const pick = (...items) => items[(hash(16, count++) >>> 0) % items.length];
    for (let round = 0; round < 40; round++) {
      const row = () => [1, 2, 3].map(() => pick(...'?????????1.*', '!2')).join(' ');
      const rules = Array.from({ length: 30 }, (_, id) =>
        rule(id, [row(), row(), '? ? ?'], {
          mirror: pick(undefined, 'x', 'y', 'xy'),
          outside: pick(undefined, 0, 1),
          every: pick(undefined, undefined, [2, 1]),
          stops: pick(true, false),
        }),
      );
      const level = withValues(levelOf(rules), () => pick(0, WALL, WATER));
      const [auto] = autoLayersOf(level);
      const matches = matchesIn(planOf(level, auto), inputsOf(auto), { x: 0, y: 0, width: 8, height: 8 });
      const faults = faultsIn(level);
      stopped += faults.filter(Boolean).length;
      expect(matches.filter((found, at) => found?.length && faults[at])).toEqual([]);
    }
    expect(stopped).toBeGreaterThan(50);
  });
});

describe('on the map', () => {
  const rules = [
    rule(1, TOP, { tiles: ['1,0@0,-1'], stops: false }),
    rule(2, TOP, { tiles: [] }),
    rule(3, ['1'], { tiles: ['2,0 3,0@1,0'], offset: [3, 0], jitter: { x: [0, 1] } }),
  ];
  const level = withValues(levelOf(rules, { wrap: 'both' }), (x, y) => (x === 7 && y < 2 ? WALL : 0));
  const [auto] = autoLayersOf(level);

  test('a cell names the rules whose tiles lie in it, across the seam', () => {
    const at = (x, y) => rulesAt(level, auto, { x, y }).map(({ id }) => id);
    expect([at(7, 7), at(7, 0), at(0, 1), at(-1, 9), at(3, 3)]).toEqual([[1], [3], [3], [3], []]);
  });

  test('a rule without tiles lights up where it would apply, on every copy', () => {
    const area = { x: -4, y: 0, width: 16, height: 4 };
    const places = placesOf(planWith(level, auto, 2), inputsOf(auto), new Set([2]), area);
    expect(places.map(({ x, y }) => `${x},${y}`)).toEqual(['-1,0', '7,0']);
  });
});
