import { expect, test } from 'vitest';
import { deadEndText } from '../../../src/check/deadEnds/deadEnd';
import { reports } from '../../../src/check/report';
import { withTypes } from '../../../src/formats/tiled/classMembers';
import { byName } from '../../../src/level/properties/customTypes';
import { objectLevel, on } from '../../play/plans';
import { properties } from '../../support/levels';
import { hall } from '../linkedRooms';
import { deadEndOf, never } from '../support';

/** A `shouldStop` that counts work, not time. */
const within = (polls) => () => polls-- < 0;

const corridor = (things, settings) => objectLevel(['       '], settings, things);
const wastefulDoors = [
  on('door', 1, 0),
  on('player', 2, 0),
  on('key', 3, 0),
  on('door', 5, 0),
  on('goal', 6, 0),
];

test('it says which move loses the level, and where', () => {
  expect(deadEndOf(corridor(wastefulDoors))).toEqual({
    answer: 'found',
    moves: 'rll',
    without: [],
    mishap: { path: 'a', cell: { x: 1, y: 0 }, text: 'A key is spent on the wrong door' },
  });
});

test('loot that is left behind a one-way portal is a dead end, unless it lies on the way', () => {
  const withPickup = (x) => ({
    a: corridor([on('player', 2, 0), on('key', x, 0), on('portal', 5, 0, { map: 'b' })]),
    b: corridor([on('player', 0, 0), on('door', 3, 0), on('goal', 6, 0)]),
  });
  expect(deadEndOf(withPickup(0))).toMatchObject({ moves: 'rrr', mishap: { path: 'b' } });
  expect(deadEndOf(withPickup(3))).toEqual({ answer: 'none' });
});

test('it says where losing a life might help', () => {
  const things = [
    on('pickup', 0, 0),
    on('player', 1, 0),
    on('crumble', 2, 0),
    on('hazard', 6, 0),
    on('goal', 4, 0),
  ];
  expect(deadEndText(deadEndOf(corridor(things, { lives: 3 })))).toMatch(/, unless losing a life helps$/);
});

test.each([
  ['of ten colours', (index) => `c${index}`],
  ['of one colour', () => ''],
])('fifty pickups and ten keys %s are proven to have none, with little work', (_, colourOf) => {
  const closet = (index, x) => [
    on('key', x, 2, { color: colourOf(index) }),
    on('door', x, 5, { color: colourOf(index) }),
    ...[1, 3, 4, 6, 7].map((y) => on('pickup', x + 1, y)),
  ];
  expect(deadEndOf(hall(10, closet, [on('goal', 1, 3)]), within(1500))).toEqual({ answer: 'none' });
});

function problems(level) {
  const request = { path: 'a', maps: new Map([['a', level]]), following: [], seconds: 10, isBrief: true };
  return [...reports(request, never)].at(-1).problems;
}

test('a dead end is a problem only where the level forbids it, and so is a doubt', () => {
  const forbidding = { noDeadEnds: true };
  expect(problems(corridor(wastefulDoors))).toEqual([]);
  expect(problems(corridor(wastefulDoors.slice(1), forbidding))).toEqual([]);
  expect(problems(corridor(wastefulDoors, forbidding))).toMatchObject([
    { kind: 'dead-end', cell: { x: 1, y: 0 } },
  ]);
  expect(problems(corridor(wastefulDoors.slice(1), { ...forbidding, movement: 'free' }))).toMatchObject([
    {
      kind: 'dead-end',
      text: 'It is not known whether the player can get stuck: it depends on timing',
    },
  ]);
});

test('ten keys behind the doors of one colour take little work, and one door without a key is found', () => {
  const closets = (bare) => (index, x) => [
    on('door', x, 5),
    on('pickup', x + 1, 7),
    ...(index === bare ? [] : [on('key', x, 7)]),
  ];
  const start = [on('goal', 1, 3), on('key', 3, 1)];
  expect(deadEndOf(hall(10, closets(-1), start), within(1500))).toEqual({ answer: 'none' });
  expect(deadEndOf(hall(10, closets(1), start), within(1500))).toMatchObject({
    mishap: { cell: { x: 6, y: 5 }, text: 'A key is spent on the wrong door' },
  });
});

test("the map's class can forbid dead ends, and the map can allow them again", () => {
  const adventure = {
    kind: 'class',
    name: 'Adventure',
    members: properties({ noDeadEnds: true }),
    useAs: ['map'],
  };
  const typed = (settings) =>
    withTypes({ ...corridor(wastefulDoors, settings), className: 'Adventure' }, byName([adventure]));
  expect(problems(typed({}))).toMatchObject([{ kind: 'dead-end' }]);
  expect(problems(typed({ noDeadEnds: false }))).toEqual([]);
});
