// Levels of many parts that have nothing to do with each other, as maps by name. Each starts in `a`.
import { objectLevel, on } from '../play/plans';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const drawn = (width, height, isWall) =>
  times(height, (y) =>
    times(width, (x) => (x % (width - 1) === 0 || y % (height - 1) === 0 || isWall(x, y) ? '#' : ' ')).join(
      '',
    ),
  );

const nameOf = (room) => (room === 0 ? 'a' : `room${room}`);

/** A wall near the right of a room has a gap at 15,10. */
const isPartition = (x, y) => x === 15 && y !== 10;

const PEN = ['########', '#      #', '# b $$ #', '#a  #  #', '#####  #', '###### #'];

/** Puzzles for targets, whose crates must be pushed to and fro and in the right order. */
const PENS = [
  ['########', '## # x #', '# $x $ #', '# # $  #', '#  x#  #', '###### #'],
  ['########', '#  xx  #', '# # $# #', '#  $ $ #', '#x  ## #', '###### #'],
  ['########', '#    # #', '# x# $ #', '# $ $  #', '#x ##x #', '###### #'],
  ['########', '#x##   #', '#   x$ #', '# # #$ #', '# $  x #', '###### #'],
];

const PEN_MARKS = { '#': ['wall', { solid: true }], $: ['crate'], x: ['target'] };

const penned = (rows, left, marks) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((mark, dx) => {
      const [kind, values] = { ...PEN_MARKS, ...marks }[mark] ?? [];
      return kind ? on(kind, left + 4 + dx, 2 + y, values) : [];
    }),
  );

/** What is in a room, given its number, its left edge, and whether it is the last. */
export const ROOMS = {
  key: (room, x) => [
    on('key', x + 4, 17, { color: `c${room}` }),
    on('door', x + 15, 10, { color: `c${room}` }),
    on('pickup', x + 9, 2),
    on('crate', x + 5, 5),
  ],
  plainKey: (_, x) => [on('key', x + 4, 17), on('door', x + 15, 10), on('crate', x + 5, 5)],
  plate: (room, x) => [
    on('plate', x + 11, 15, { flag: `f${room}` }),
    on('gate', x + 15, 10, { flag: `f${room}` }),
    on('crate', x + 5, 5),
    on('crate', x + 8, 3),
  ],
  /** The crates before the gap must be pushed aside. */
  heap: (_, x) => [
    ...[9, 10, 11].map((y) => on('crate', x + 13, y)),
    on('crate', x + 14, 10),
    on('crate', x + 5, 5),
    on('crate', x + 8, 15),
  ],
  /** Two crates must go round corners in a pen, to two plates. */
  puzzle: (room, x) => [
    ...penned(PEN, x, { a: ['plate', { flag: `a${room}` }], b: ['plate', { flag: `b${room}` }] }),
    on('', x + 15, 10, { solid: true, when: `not (a${room} and b${room})` }),
    on('crate', x + 8, 15),
  ],
  pen: (room, x) => [...penned(PENS[room % PENS.length], x), on('crate', x + 8, 15)],
  targets: (_, x) => [
    on('crate', x + 5, 5),
    on('crate', x + 6, 12),
    on('target', x + 9, 3),
    on('target', x + 3, 15),
  ],
};

/** Maps in a row, with portals both ways. `last` makes the things of the last. */
export const linkedRooms = (count, things, last = things) =>
  Object.fromEntries(
    times(count, (room) => [
      nameOf(room),
      objectLevel(drawn(20, 20, isPartition), {}, [
        on('player', 2, 10),
        ...(room === count - 1 ? last : things)(room, 0),
        room === count - 1 ? on('goal', 18, 10) : on('portal', 18, 10, { map: nameOf(room + 1) }),
        ...(room > 0 ? [on('portal', 1, 1, { map: nameOf(room - 1) })] : []),
      ]),
    ]),
  );

/** The same rooms side by side in one map. */
export const roomsInOneMap = (count, things, last = things) => ({
  a: objectLevel(
    drawn(16 * count + 4, 20, (x, y) => isPartition(x % 16, y)),
    {},
    [
      on('player', 2, 10),
      ...times(count, (room) => (room === count - 1 ? last : things)(room, 16 * room)).flat(),
      on('goal', 16 * count + 2, 10),
    ],
  ),
});

/** A hall with closets along one side. `closet` gets the number and the middle column of each. */
export const hall = (count, closet, more = []) => ({
  a: objectLevel(
    drawn(4 * count + 3, 9, (x, y) => (y === 5 ? x % 4 !== 2 : y > 5 && x % 4 === 0)),
    {},
    [on('player', 1, 1), ...times(count, (index) => closet(index, 4 * index + 2)).flat(), ...more],
  ),
});

const goal = on('goal', 3, 1);
const lockedPickup = (x, color = '') => [on('door', x, 5, { color }), on('pickup', x - 1, 7)];
const keyUnless = (isMissing, x, color = '') => (isMissing ? [] : [on('key', x, 2, { color })]);
const coin = (x, y) => on('coin', x, y, { onEnter: 'add coins 1; remove' });
const withTarget = (room, x) => [...ROOMS.key(room, x), on('target', x + 7, 5)];
const without = (things, at) => (room, x) => things(room, x).toSpliced(at, 1);
const switched = (flagOf) => (index, x) => [
  on('switch', x, 2, { flag: flagOf(index) }),
  on('gate', x, 5, { flag: `f${index}` }),
  on('pickup', x - 1, 7),
];
const coins = (count, needed) =>
  hall(count, (_, x) => [coin(x, 7)], [on('goal', 3, 1, { when: `coins >= ${needed}` })]);
const colourOf = (index) => ['red', 'green', 'blue'][index % 3];

/** The last room also has a target, and these crates instead of its own. */
const stuck =
  (...cells) =>
  (room, x) => [...without(withTarget, 3)(room, x), ...cells.map(([dx, y]) => on('crate', x + dx, y))];

/** An open field with many crates, and a corner behind a door. */
const field = (things) => ({
  a: objectLevel(
    drawn(60, 60, (x, y) => (x === 50 && y >= 50) || (y === 50 && x > 50 && x !== 55)),
    {},
    [
      on('player', 2, 2),
      on('goal', 57, 57),
      ...times(30, (index) => on('crate', 4 + ((index * 7) % 43), 4 + ((index * 11) % 41))),
      ...things,
    ],
  ),
});

export const BEATABLE = {
  'a crate puzzle beside a spare crate': () => linkedRooms(1, ROOMS.puzzle),
  'ten rooms with a crate puzzle each': () => linkedRooms(10, ROOMS.puzzle),
  'ten crate puzzles in one map': () => roomsInOneMap(10, ROOMS.puzzle),
  'ten puzzles of three crates and targets in one map': () => roomsInOneMap(10, ROOMS.pen),
  'thirty spare crates in a field': () => field([on('key', 3, 57), on('door', 55, 50), on('target', 55, 5)]),
  'thirty crates in a field for one plate': () => field([on('plate', 5, 55), on('gate', 55, 50)]),
  'three rooms with spare crates': () => linkedRooms(3, ROOMS.key, withTarget),
  'ten rooms with spare crates': () => linkedRooms(10, ROOMS.key, withTarget),
  'ten rooms with spare crates in one map': () => roomsInOneMap(10, ROOMS.key, withTarget),
  'ten rooms with a plate and a gate each': () => linkedRooms(10, ROOMS.plate),
  'ten plates and gates in one map': () => roomsInOneMap(10, ROOMS.plate),
  'ten rooms with crates in the way': () => linkedRooms(10, ROOMS.heap),
  'ten heaps of crates in one map': () => roomsInOneMap(10, ROOMS.heap),
  'ten rooms with targets in one map': () => roomsInOneMap(10, ROOMS.targets),
  'twenty doors with just enough keys': () =>
    hall(20, (_, x) => [...lockedPickup(x), ...keyUnless(false, x)], [goal]),
  'twenty doors among twenty that waste a key': () =>
    hall(40, (index, x) => (index % 2 ? [...lockedPickup(x), on('key', x, 2)] : [on('door', x, 5)]), [goal]),
  'twenty switches and gates': () =>
    hall(
      20,
      switched((index) => `f${19 - index}`),
      [goal],
    ),
  'fifty coins': () => coins(50, 50),
};

export const UNBEATABLE = {
  'thirty crates in a field, and a plate that none comes to': () =>
    field([
      on('plate', 5, 55),
      on('gate', 55, 50),
      ...[
        [4, 55],
        [6, 55],
        [5, 54],
      ].map(([x, y]) => on('wall', x, y, { solid: true })),
      on('wall', 5, 57, { solid: true }),
    ]),
  'ten rooms whose last switch shuts one gate as it opens the other': () =>
    linkedRooms(10, ROOMS.key, () => [
      on('switch', 5, 5),
      on('gate', 14, 10),
      on('', 15, 10, { solid: true, when: 'main' }),
      on('gate', 16, 10),
    ]),
  'ten rooms whose last belt throws the player back': () =>
    linkedRooms(10, ROOMS.key, () => [on('conveyor', 15, 10, { direction: 'left' })]),
  'ten rooms without the last key': () => linkedRooms(10, ROOMS.plainKey, without(ROOMS.plainKey, 0)),
  'ten rooms in one map without the last key': () =>
    roomsInOneMap(10, ROOMS.plainKey, without(ROOMS.plainKey, 0)),
  'ten rooms whose last key is behind its door': () =>
    linkedRooms(10, ROOMS.plainKey, (room, x) => [...without(ROOMS.plainKey, 0)(room, x), on('key', 17, 3)]),
  'ten rooms whose last crate is at a wall': () => linkedRooms(10, ROOMS.key, stuck([1, 5])),
  'ten rooms whose last crates hold each other': () =>
    linkedRooms(10, ROOMS.key, stuck([9, 8], [9, 9], [10, 8], [10, 9])),
  'ten rooms in one map whose last gap is plugged': () =>
    roomsInOneMap(10, ROOMS.key, (_, x) => [on('crate', x + 15, 10), on('crate', x + 16, 10)]),
  'ten rooms whose last plate gets no crate': () =>
    linkedRooms(10, ROOMS.plate, (room, x) => [...ROOMS.plate(room, x).slice(0, 2), on('crate', 1, 5)]),
  'twenty doors and nineteen keys': () =>
    hall(20, (index, x) => [...lockedPickup(x), ...keyUnless(index === 7, x)], [goal]),
  'thirty doors of three colours, one key short': () =>
    hall(
      30,
      (index, x) => [...lockedPickup(x, colourOf(index)), ...keyUnless(index === 7, x, colourOf(index))],
      [goal],
    ),
  'twenty doors with keys behind them, one short': () =>
    hall(
      20,
      (index, x) => [...lockedPickup(x), ...(index % 2 ? [on('key', x + 1, 7)] : keyUnless(index === 8, x))],
      [goal],
    ),
  'twenty doors whose last key costs a key': () =>
    hall(
      21,
      (index, x) =>
        index < 20 ? [...lockedPickup(x), ...keyUnless(index === 7, x)] : [on('door', x, 5), on('key', x, 7)],
      [goal],
    ),
  'twenty doors before coins, one key short': () =>
    hall(20, (index, x) => [on('door', x, 5), coin(x, 7), ...keyUnless(index === 7, x)], [
      on('goal', 3, 1, { when: 'coins >= 20' }),
    ]),
  'twenty gates, one without its switch': () =>
    hall(
      20,
      switched((index) => `f${index || 'other'}`),
      [goal],
    ),
  'twelve coins of thirteen': () => coins(12, 13),
  'fifty coins of fifty-one': () => coins(50, 51),
};
