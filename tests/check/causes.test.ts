import { expect, test } from 'vitest';
import { allProblems, judge } from '../../src/check/judge';
import { causesOf } from '../../src/check/shortcuts/because';
import { survey } from '../../src/check/solve';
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

const COIN = { c: ['zone', { onEnter: 'add coins 1; remove' }] };

test.each([
  ['a cornered crate', plan(['$  ', ' @x'])],
  ['crates that hold each other', plan([' $$ ', '@ xx'])],
  ['a crate along a wall', plan([' $  ', '@ x ', '  x ', ' $  ', '    '])],
  ['a target that no push leads to', plan(['#x##', '#  #', '## #', '@ $ ', '    ', '    '])],
  ['a spare crate in a corner is not blamed', plan(['$###', ' # x', '@$ #', '   #'])],
  ['two crates for one target', plan([' $ $ x ', '@##### ', ' x $ x '])],
  ['a crate that cannot be got behind', plan(['@x$ '])],
  ['a crate in a corridor', plan(['@ $ G'])],
  ['a crate behind another', plan(['@$ $xx'])],
  ['four doors and three keys', plan(['*K K*', '##k##', '*K@K*', '#k k#'])],
  ['two doors in a row', plan(['@kKKG'])],
  ['two doors to two pickups', plan(['*K@kK*'])],
  ['a key behind its door', plan(['@KkG'])],
  ['keys behind each other’s doors', plan(['kY@KyG'])],
  ['a key behind a gate', plan(['k|@KG'])],
  ['a walled-in key', plan(['k#@KG'])],
  ['a gate without a switch', plan(['@|G*'])],
  ['a switch behind its gate', plan(['@|sG'])],
  ['a switch behind a door', plan(['sK@|G'])],
  [
    'a switch in a map that is not reached',
    { a: plan(['p#@|G'], { p: ['portal', { map: 'b' }] }), b: plan(['@s']) },
  ],
  ['too few coins', plan(['cc@bG'], { ...COIN, b: ['zone', { solid: true, when: 'coins < 3' }] })],
  [
    'a flag that waits for another',
    plan(['b@|G'], { b: ['smith', { solid: true, onBump: 'if ore then set main' }] }),
  ],
  ['a goal on a plate’s flag', plan(['@_g'], { g: ['goal', { when: 'main' }] })],
  ['a plate without a crate', plan(['@_ |G'])],
  ['ice that leads past', plan(['@~~~ ', '##G##'])],
  ['a conveyor', plan(['@ < G'], { '<': ['conveyor', { direction: 'left' }] })],
  ['a hazard', plan(['@!G'])],
  ['a goal that never appears', plan(['@g'], { g: ['goal', { when: 'boss' }] })],
  [
    'a win that asks too much',
    plan(['c@w'], { ...COIN, w: ['zone', { onEnter: 'if coins >= 2 then win' }] }),
  ],
  ['one pickup or the other', plan(['*o@o*'], { o: ['crumble'] })],
  ['no way back', plan(['G@o*'], { o: ['crumble'] })],
  ['a broken portal', plan(['@p#G'], { p: ['portal', { to: 77 }] })],
  ['a robot that nothing destroys', plan(['@#R'])],
  ['a gate in a platformer', plan(['####', '@KkG', '####'], {}, { movement: 'platformer' })],
])('%s', (name, maps) => {
  expect(judge(surveyOf(maps), never).verdict.verdict).toBe('unsolvable');
  const causes = causesOf(surveyOf(maps), never);
  if (process.env.TELL)
    require('fs').appendFileSync('/tmp/causes-told.txt', JSON.stringify([name, causes.map(told)]) + '\n');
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

test('what would be a cause is no problem in a level that can be won', () => {
  expect(problemsOf(plan(['$ kKK', ' @G| ']))).toEqual([]);
});
