import { describe, expect, it } from 'vitest';
import { CORNERS, SIDES, wayTo } from '../../src/edit/ruleExample/conditions';
import { closedUp, stamped, stretched, withShape } from '../../src/edit/ruleExample/dressing';
import { cellOf, lackingShapes, placeOf, readyMade, shapeAt } from '../../src/edit/ruleExample/patch';
import { generatedCave } from '../../src/edit/ruleExample/trial';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { termWord } from '../../src/formats/ruleSet/words';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { add } from '../../src/level/geometry/plane';
import { hash } from '../../src/level/random';
import { DEFAULT_GROUP, DEFAULT_RULE } from '../../src/level/rules/ruleSet';
import { dressedBy, learned, rubble, rulesOf, typed, USE, wordsOf } from './support';

const tile = (column, row = 0) => ({ column, row, flips: 0 });
const block = (column, row, width, height) => ({
  width,
  height,
  gids: Array.from(
    { length: width * height },
    (_, at) => 1 + (row + Math.floor(at / width)) * 64 + column + (at % width),
  ),
});
const put = (example, column, row, ...cells) =>
  cells.reduce((next, [x, y]) => stamped(next, USE, block(column, row, 1, 1), { x, y }), example);
const NINE = stretched(readyMade(1), USE, block(0, 0, 3, 3), { x: 1, y: 2 });
const CAVE = generatedCave({ width: 80, height: 80 }, [1], 1);
const wordsAt = (ruleSet, shape, example = CAVE) =>
  wordsOf(dressedBy(ruleSet, example)).filter(
    (_, at) => example.cells[at].value && shapeAt(example, placeOf(example, at)) === shape,
  );
const share = (words, word) => words.filter((each) => each === word).length / words.length;

describe('a consistent example', () => {
  it.each(Array.from({ length: 24 }, (_, seed) => seed))('is drawn again exactly: seed %i', (seed) => {
    const patch = rubble(seed, 12, 1 + (seed % 3));
    // Any function of the cell and of some of its neighbours, with up to two tiles in a cell.
    const heeded = [...SIDES, ...CORNERS].filter((spot) => hash(seed, spot) % 3 > 0);
    const cells = patch.cells.map(({ value }, at) => {
      const near = heeded.map((spot) => cellOf(patch, add(placeOf(patch, at), wayTo(spot)))?.value ?? value);
      const bits = hash(seed, value, ...near);
      return {
        value,
        tiles: [tile(bits % 9, value), tile((bits >>> 8) % 3, 9)].slice(0, 1 + ((bits >>> 16) % 2)),
      };
    });
    const example = { ...patch, cells, mirror: ['none', 'x', 'xy'][(seed >> 2) % 3] };
    const ruleSet = readRuleSet('a.rules.json', writeRuleSet(learned(example), 'a.rules.json'));
    expect(wordsOf(dressedBy(ruleSet, example))).toEqual(wordsOf(example));
    expect(ruleSet.example.cells).toEqual(cells);
  });

  const rule = (pattern, tiles, more) => ({
    pattern: pattern.split('/'),
    tiles: [tiles],
    outside: 1,
    ...more,
  });
  const known = {
    'edges, inner corners, depth and an overlay': [
      rule('? ? ?/? . ?/? 1 ?', '9,9', { outside: 0 }),
      rule('? . ?/? 1 ?/? ? ?', '8,8', { stops: false }),
      rule('? . ?/. 1 ?/? ? ?', '0,0', { mirror: 'x' }),
      rule('? . ?/? 1 ?/? ? ?', '1,0'),
      rule('? ? ?/. 1 ?/? ? ?', '0,1', { mirror: 'x' }),
      rule('? ? ?/? 1 ?/? . ?', '1,2'),
      rule('. ? ?/? 1 ?/? ? ?', '4,4', { mirror: 'x' }),
      rule('? ? . ? ?/? ? ? ? ?/? ? 1 ? ?/? ? ? ? ?/? ? ? ? ?', '5,5'),
      rule('1', '1,1'),
    ],
    'a wall that joins ice, and water with a surface': [
      rule('? !walls ?/? 1 ?/? ? ?', '1,0'),
      rule('? ? ?/!walls 1 ?/? ? ?', '0,1', { mirror: 'x' }),
      rule('1', '1,1'),
      rule('? . ?/? 2 ?/? ? ?', '6,0', { outside: 2 }),
      rule('2', '6,1'),
      rule('3', '7,1'),
    ],
  };
  it.each(Object.entries(known))('gives back %s, for caves that it has not seen', (name, rules) => {
    const [ruleSet, values] = [
      typed(rules, { valueGroups: { walls: [1, 3] } }),
      name.includes('ice') ? 3 : 1,
    ];
    const again = learned(dressedBy(ruleSet, rubble(1, 64, values)));
    for (const seed of [2, 3, 4]) {
      const cave = generatedCave({ width: 40, height: 30 }, [1, 2, 3].slice(0, values), seed);
      expect(wordsOf(dressedBy(again, cave))).toEqual(wordsOf(dressedBy(ruleSet, cave)));
    }
    expect(rulesOf(again).length).toBeLessThanOrEqual(2 * rules.length);
  });
});

describe('a block of nine tiles', () => {
  it('gives nine rules in named groups, and leaves no holes', () => {
    const ruleSet = learned(NINE);
    expect(ruleSet.groups.map(({ name, rules }) => [name, rules.length])).toEqual([
      ['Wall: corners', 4],
      ['Wall: edges', 4],
      ['Wall: middle', 1],
    ]);
    const { cells } = dressedBy(ruleSet, rubble(5, 30));
    expect(cells.filter(({ value, tiles }) => tiles.length !== value)).toEqual([]);
    expect(new Set(wordsAt(ruleSet, 5))).toEqual(new Set(['1,0']));
  });

  it('is closed up where the sheet has gaps', () => {
    const { gids } = closedUp(block(0, 0, 5, 5), (gid) => (gid - 1) % 2 === 1 || (gid >> 6) % 2 === 1);
    expect(gids).toEqual([1, 3, 5, 129, 131, 133, 257, 259, 261]);
  });

  it('is completed by its mirror image where the sheet has only its left half', () => {
    const ruleSet = learned(stretched(readyMade(1), USE, block(0, 0, 2, 3), { x: 1, y: 2 }));
    expect(rulesOf(ruleSet)).toHaveLength(6);
    expect(new Set(wordsAt(ruleSet, 3))).toEqual(new Set(['0,0h']));
  });

  it('takes a whole row under the surface for depth', () => {
    const example = put(NINE, 7, 7, [2, 3], [3, 3], [4, 3], [5, 3]);
    const words = wordsOf(dressedBy(learned(example), CAVE));
    const middles = [...words.keys()].filter((at) => at > 160 && ['7,7', '1,1'].includes(words[at]));
    expect(middles.filter((at) => (words[at] === '7,7') === CAVE.cells[at - 160].value > 0)).toEqual([]);
  });

  it('repeats a middle of several tiles as a texture', () => {
    const words = wordsOf(
      dressedBy(learned(stretched(readyMade(1), USE, block(0, 0, 4, 4), { x: 1, y: 2 })), CAVE),
    );
    expect([0, 1, 2, 80, 81].map((at) => words[at])).toEqual(['1,1', '2,1', '1,1', '1,2', '2,2']);
  });

  it('takes variants as often as they were shown', () => {
    const words = wordsAt(learned(put(NINE, 7, 0, [2, 2])), 1);
    expect(share(words, '7,0')).toBeCloseTo(0.25, 1);
    expect(share(words, '1,0')).toBeCloseTo(0.75, 1);
  });

  it.each([
    [[[1, 1]]],
    [
      [
        [2, 1],
        [4, 1],
        [5, 1],
      ],
    ],
  ])('takes tufts for a chance on floors: %j', (cells) => {
    const [first] = learned(put(NINE, 9, 9, ...cells)).groups;
    expect(first.name).toBe('Decoration');
    expect(first.rules.map(({ chance }) => chance)).toEqual([Math.round((cells.length / 6) * 100) / 100]);
    expect(first.rules[0].pattern.map(termWord).join(' ')).toBe('? !1 ? ? . ? ? 1 ?');
  });

  it.each([
    ['a tree on the floor', block(10, 10, 1, 2), { x: 3, y: 1 }, 64],
    ['a boulder in the wall', block(10, 10, 2, 2), { x: 2, y: 4 }, 1],
  ])('keeps %s whole', (_, thing, at, step) => {
    const words = wordsOf(dressedBy(learned(stamped(NINE, USE, thing, at)), CAVE));
    const corners = [...words.keys()].filter((index) => words[index].endsWith('10,10'));
    const [next, word] = step === 1 ? [1, '11,10'] : [CAVE.width, '10,11'];
    expect(corners.length).toBeGreaterThan(10);
    for (const index of corners.filter((each) => each % 80 < 79)) expect(words[index + next]).toContain(word);
  });

  it('names the shapes that it lacks, and takes a tile for each', () => {
    expect(lackingShapes(NINE, 1)).toHaveLength(11);
    const example = withShape(withShape(NINE, 1, 128, tile(20)), 2, 15, tile(21));
    expect(lackingShapes(example, 1)).toHaveLength(9);
    expect(lackingShapes(example, 2)).toHaveLength(19);
    expect(new Set(wordsAt(learned(example), 16))).toEqual(new Set(['20,0h']));
    expect(new Set(wordsAt(learned({ ...example, mirror: 'none' }), 16))).toEqual(new Set(['1,1']));
  });
});

it('mirrors the side that is not shown, in one rule', () => {
  const half = put(put(readyMade(1), 0, 1, [1, 3]), 1, 1, [2, 3]);
  expect(new Set(wordsAt(learned(half), 2))).toEqual(new Set(['0,1h']));
  expect(rulesOf(learned(half))).toHaveLength(2);
  expect(new Set(wordsAt(learned({ ...half, mirror: 'none' }), 2))).toEqual(new Set(['1,1']));
});

it('keeps what was made or changed by hand when the example is taken up again', () => {
  const first = learned(NINE);
  const own = { ...DEFAULT_GROUP, name: 'Vines', rules: [{ ...DEFAULT_RULE, id: 50 }] };
  const [corners, edges, middle] = first.groups;
  const changed = { ...edges.rules[0], chance: 0.5 };
  const groups = [
    own,
    { ...corners, enabled: false },
    { ...edges, rules: edges.rules.with(0, changed) },
    middle,
  ];
  const stored = readRuleSet('a.rules.json', writeRuleSet({ ...first, groups }, 'a.rules.json'));
  const again = learned(put(stored.example, 7, 7, [3, 3]), stored);
  expect(again.groups.map(({ name, rules, enabled }) => [name, rules.length, enabled])).toEqual([
    ['Vines', 1, true],
    ['Wall: edges, by hand', 1, true],
    ['Wall: corners', 4, false],
    ['Wall: edges', 4, true],
    ['Wall: middle', 1, true],
  ]);
  expect(again.groups[1].rules).toEqual([changed]);
  expect(again.groups[2].rules).toEqual(corners.rules);
  expect(new Set(rulesOf(again).map(({ id }) => id)).size).toBe(11);
});

it('keeps the name and the settings that a learned group was given', () => {
  const first = learned(NINE);
  const groups = first.groups.with(0, { ...first.groups[0], name: 'Rocks', optional: true });
  const again = learned(put(first.example, 7, 7, [3, 3]), { ...first, groups });
  expect(again.groups[0]).toEqual(groups[0]);
});
