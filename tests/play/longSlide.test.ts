import { expect, onTestFinished, test } from 'vitest';
import { startGame } from '../../src/play';
import { asciiLevel } from '../support/levels';
import { play, thing } from './driver';

const COUNT = 1000;
const rowOf = (kind) => Array.from({ length: COUNT }, (_, index) => thing(kind, 16 * (index + 2), 0));
const level = asciiLevel([`@${' '.repeat(COUNT + 3)}G`], {}, [
  thing('crumble', 16, 0),
  ...rowOf('ice'),
  ...rowOf('crumble'),
  thing('crumble', 16 * (COUNT + 2), 0),
]);

test('a slide over crumbles changes no earlier state, and neither does the move after it', () => {
  const before = play(level, 'r');
  const slid = play(level, 'r', before);
  const after = play(level, 'r', slid);
  expect([before, slid, after].map(({ became }) => became.size)).toEqual([0, COUNT + 1, COUNT + 2]);
});

test('it does not copy what has crumbled so far for each crumble', () => {
  const start = startGame(level);
  const { set } = Map.prototype;
  onTestFinished(() => void (Map.prototype.set = set));
  let entries = 0;
  Map.prototype.set = function (...entry) {
    entries++;
    return set.apply(this, entry);
  };
  expect(play(level, 'rr', start).player.cell.x).toBe(COUNT + 2);
  expect(entries).toBeLessThan(20 * COUNT);
});
