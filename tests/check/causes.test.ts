import { expect, test } from 'vitest';
import { Budget } from '../../src/check/budget';
import { allProblems, judge } from '../../src/check/judge';
import { causesOf } from '../../src/check/shortcuts/because';
import { Outlook } from '../../src/check/shortcuts/outlook';
import { survey } from '../../src/check/solve';
import { startJourney } from '../../src/play';
import { objectLevel, on } from '../play/plans';
import { allPositions, falseClaims } from './claims';
import { levelsOf, never } from './support';

const surveyOf = (maps) => survey(levelsOf(maps), 'a', never);

/** The rows, with each mark of `things` as an object. */
function plan(rows, things = {}, settings = {}) {
  const all = { '|': ['gate'], s: ['switch'], _: ['plate'], '~': ['ice'], ...things };
  const objects = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (all[mark] ? on(all[mark][0], x, y, all[mark][1]) : [])),
  );
  return objectLevel(rows, settings, objects);
}

const told = ({ path, cell, text, others = [] }) =>
  `${text} @ ${[{ path, cell }, ...others].map((at) => `${at.path === 'a' ? '' : `${at.path}:`}${at.cell.x},${at.cell.y}`).join(' ')}`;

const GUARD = { g: ['npc', { onBump: 'if coins >= 3 then remove' }] };
const COIN = { c: ['zone', { onEnter: 'add coins 1; remove' }] };

test.each([
  [
    'a tree and no axe',
    plan(['@tG'], { t: ['tree', { solid: true, onBump: 'if axe then remove' }] }),
    'This tree never gives way: nothing sets the flag "axe" @ 1,0',
    'A goal cannot be reached @ 2,0',
  ],
  [
    'a guard who asks for too many coins',
    plan(['cc@gG'], { ...COIN, ...GUARD }),
    'This character never gives way: it needs "coins >= 3", and "coins" never gets above 2 @ 3,0 0,0 1,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a coin behind its guard',
    plan(['cc@gcG'], { ...COIN, ...GUARD }),
    'This character never gives way: it needs "coins >= 3", and "coins" never gets above 2. One zone that would change it cannot be reached @ 3,0 4,0 0,0 1,0',
    'A goal cannot be reached @ 5,0',
  ],
  ...[
    ['a conveyor', plan(['GK@>k'], { '>': ['conveyor', { direction: 'right' }] }), '4,0'],
    ['a crumble', plan(['GK@ok'], { o: ['crumble'] }), '4,0'],
    ['a portal', { a: plan(['GK@p'], { p: ['portal', { map: 'b' }] }), b: plan(['@k']) }, 'b:1,0'],
  ].map(([name, maps, key]) => [
    `a key beyond ${name}, and no way back`,
    maps,
    `The plain key can be taken, but never brought to this door @ 1,0 ${key}`,
    'A goal cannot be reached @ 0,0',
  ]),
  [
    'a key that never appears',
    plan(['q@KG'], { q: ['key', { when: 'boss' }] }),
    'This key never appears: nothing sets the flag "boss" @ 0,0',
    'The plain key is out of reach, so its door stays locked @ 0,0 2,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'a key in a chest that stays shut',
    plan(['q@KG'], { q: ['chest', { solid: true, onBump: 'if lever then become key' }] }),
    'This chest never becomes the key: nothing sets the flag "lever" @ 0,0',
    'The plain key is out of reach, so its door stays locked @ 0,0 2,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'a portal that never appears',
    { a: plan(['@p'], { p: ['portal', { map: 'b', when: 'boss' }] }), b: plan(['@ G']) },
    'This portal never appears: nothing sets the flag "boss" @ 1,0',
    'A goal cannot be reached @ b:2,0',
  ],
  [
    'a portal in the way',
    plan([' @p G'], { p: ['portal', { toX: 0, toY: 0 }] }),
    'The portal always carries the player off from here, on the way to the goal @ 2,0 3,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a crate that never appears',
    plan(['@qx '], { q: ['crate', { when: 'boss' }] }),
    'This crate never appears: nothing sets the flag "boss" @ 1,0',
  ],
  ['a crate in another room', plan(['@x#   ', '  # $ ', '  #   ']), 'This crate cannot be reached @ 4,1'],
  ['a cornered crate', plan(['$  ', ' @x']), 'This crate can never move @ 0,0'],
  ['crates that hold each other', plan([' $$ ', '@ xx']), 'These 2 crates can never move @ 1,0 2,0'],
  [
    'a crate along a wall',
    plan([' $  ', '@ x ', '  x ', ' $  ', '    ']),
    'This crate cannot be pushed to any target @ 1,0',
  ],
  [
    'a target that no push leads to',
    plan(['#x##', '#  #', '## #', '@ $ ', '    ', '    ']),
    'This crate cannot be pushed to any target @ 2,3',
    'No crate can be pushed to this target @ 1,0',
  ],
  [
    'a spare crate that is lost too',
    plan(['$###', ' # x', '@$ #', '   #']),
    'This crate can never move @ 0,0',
    'This crate cannot be pushed to any target @ 1,2',
  ],
  [
    'two crates for one target',
    plan([' $ $ x ', '@##### ', ' x $ x ']),
    'These 2 crates can only be pushed to the same target @ 3,0 1,0 5,0',
  ],
  [
    'a crate that cannot be got behind',
    plan(['@x$ ']),
    'This crate cannot be pushed to any target @ 2,0',
    'No crate can be pushed to this target @ 1,0',
  ],
  [
    'a crate in a corridor',
    plan(['@ $ G']),
    'A crate gets pushed here, and blocks the way to the goal @ 4,0',
    'A goal cannot be reached @ 4,0',
  ],
  ['a crate behind another', plan(['@$ $xx']), 'No crate can be pushed to these 2 targets @ 4,0 5,0'],
  [
    'four doors and three keys',
    plan(['*K K*', '##k##', '*K@K*', '#k k#']),
    'A win has to open these 4 doors, and there are only 3 keys @ 1,0 3,0 1,2 3,2 2,1 1,3 3,3',
  ],
  ['two doors in a row', plan(['@kKKG']), 'These two doors share one key @ 3,0 2,0 1,0'],
  ['two doors to two pickups', plan(['*K@kK*']), 'These two doors share one key @ 1,0 4,0 3,0'],
  [
    'a key behind its door',
    plan(['@KkG']),
    'The plain key is behind its own door @ 2,0 1,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'keys behind each other’s doors',
    plan(['kY@KyG']),
    'The yellow key is behind the plain door @ 4,0 3,0',
    'The plain key is behind the yellow door @ 0,0 1,0',
    'A goal cannot be reached @ 5,0',
  ],
  [
    'a key behind a gate',
    plan(['k|@KG']),
    'This gate never opens: nothing sets the flag "main" @ 1,0',
    'The plain key is behind a gate @ 0,0 1,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a walled-in key',
    plan(['k#@KG']),
    'The plain key is out of reach, so its door stays locked @ 0,0 3,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a gate without a switch',
    plan(['@|G*']),
    'This gate never opens: nothing sets the flag "main" @ 1,0',
    'A goal cannot be reached @ 2,0',
    'A pickup cannot be reached @ 3,0',
  ],
  [
    'a switch behind its gate',
    plan(['@|sG']),
    'This gate never opens: the switch that sets "main" is behind it @ 1,0 2,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'a switch behind a door',
    plan(['sK@|G']),
    'The plain door has no key @ 1,0',
    'This gate never opens: the switch that sets "main" is out of reach @ 3,0 0,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a switch in a map that is not reached',
    { a: plan(['p#@|G'], { p: ['portal', { map: 'b' }] }), b: plan(['@s']) },
    'The portal to b cannot be reached @ 0,0',
    'This gate never opens: the switch that sets "main" is out of reach @ 3,0 b:1,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'too few coins',
    plan(['cc@bG'], { ...COIN, b: ['zone', { solid: true, when: 'coins < 3' }] }),
    'This zone never goes away: it needs "coins >= 3", and "coins" never gets above 2 @ 3,0 0,0 1,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a flag that waits for another',
    plan(['b@|G'], { b: ['smith', { solid: true, onBump: 'if ore then set main' }] }),
    'This smith never sets "main": nothing sets the flag "ore" @ 0,0',
    'This gate never opens: the flag "main" is never set @ 2,0 0,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'a goal on a plate’s flag',
    plan(['@_g'], { g: ['goal', { when: 'main' }] }),
    'This goal is there only while the player stands on the plate: it needs a crate, and none can be pushed there @ 2,0 1,0',
  ],
  [
    'a plate without a crate',
    plan(['@_ |G']),
    'This gate is open only while the player stands on the plate: it needs a crate, and none can be pushed there @ 3,0 1,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'ice that leads past',
    plan(['@~~~ ', '##G##']),
    'The ice never lets the player stop here, to turn towards the goal @ 2,0 2,1',
    'A goal cannot be reached @ 2,1',
  ],
  [
    'a conveyor',
    plan(['@ < G'], { '<': ['conveyor', { direction: 'left' }] }),
    'The conveyor always carries the player off from here, on the way to the goal @ 2,0 3,0',
    'A goal cannot be reached @ 4,0',
  ],
  [
    'a hazard',
    plan(['@!G']),
    'This hazard blocks the way to the goal @ 1,0',
    'A goal cannot be reached @ 2,0',
  ],
  [
    'a goal that never appears',
    plan(['@g'], { g: ['goal', { when: 'boss' }] }),
    'This goal never appears: nothing sets the flag "boss" @ 1,0',
  ],
  [
    'a win that asks too much',
    plan(['c@w'], { ...COIN, w: ['zone', { onEnter: 'if coins >= 2 then win' }] }),
    'This zone never wins the level: it needs "coins >= 2", and "coins" never gets above 1 @ 2,0 0,0',
  ],
  [
    'one pickup or the other',
    plan(['*o@o*'], { o: ['crumble'] }),
    'Each of these two pickups can be taken, but not both @ 4,0 0,0',
  ],
  [
    'no way back',
    plan(['G@o*'], { o: ['crumble'] }),
    'Every pickup can be taken, but the goal cannot be reached afterwards @ 0,0',
  ],
  [
    'a broken portal',
    plan(['@p#G'], { p: ['portal', { to: 77 }] }),
    'A portal leads nowhere: object 77 is missing, off the map or in a wall @ 1,0',
    'A goal cannot be reached @ 3,0',
  ],
  [
    'a robot that nothing destroys',
    plan(['@#R']),
    'The robots cannot all be destroyed: at least 1 will be left @ 2,0',
  ],
  [
    'a door in a platformer',
    plan(['####', '@KkG', '####'], {}, { movement: 'platformer' }),
    'The plain key is behind its own door @ 2,1 1,1',
    'A goal cannot be reached @ 3,1',
  ],
])('%s', (_, maps, ...expected) => {
  expect(judge(surveyOf(maps), never).verdict.verdict).toBe('unsolvable');
  const causes = causesOf(surveyOf(maps), never);
  expect(causes.map(told)).toEqual(expected);
  const positions = allPositions(maps, 5000);
  expect(causes.flatMap((cause) => falseClaims(maps, positions, cause))).toEqual([]);
});

const problemsOf = (level) =>
  allProblems(surveyOf(level), judge(surveyOf(level), never), () => true).map(({ text }) => text);

test('the root comes before the problems that follow from it, and none is listed twice', () => {
  expect(problemsOf(plan(['@KkG']))).toEqual([
    'The plain key is behind its own door',
    'The plain door has no key that can be reached',
    'A goal cannot be reached',
  ]);
});

test('a root that was a problem before the verdict still comes first', () => {
  expect(problemsOf(plan(['yK@YG'])).slice(0, 2)).toEqual([
    'The plain door has no key',
    'The yellow key is behind the plain door',
  ]);
});

test('what would be a cause is no problem in a level that can be won', () => {
  expect(problemsOf(plan(['$ kKK', ' @G| ']))).toEqual([]);
});

test('a map that is entered inside a wall is not taken to be out of reach', () => {
  const b = objectLevel(['# G'], {}, [on('player', 0, 0)]);
  const { linked, reaches } = surveyOf({ a: plan(['@p'], { p: ['portal', { map: 'b' }] }), b });
  const outlook = new Outlook(linked, reaches, new Budget(never));
  expect(outlook.shortages(startJourney(linked.levels, 'a'), 'thorough')).toBeUndefined();
});
