import { expect, test } from 'vitest';
import { example } from '../../support/examples';
import { Pad } from './driver';

const level = example('cliffs');

/** Runs to a column, jumps `ticks` long, steers to another and lands, as a careful newcomer would. */
class Newcomer extends Pad {
  walk(column, keys = this.body.x < column + 0.5 ? 'r' : 'l') {
    return this.until(keys, ({ body }) => Math.abs(body.x - column - 0.5) < 0.25).hold('', 10);
  }

  jump(column, way, wait = 0) {
    this.hold('j', wait).until(`${way}j`, ({ body }) => Math.abs(body.x - column - 0.5) < 0.45);
    return this.until('j', ({ body, game }) => body.footing === 'ground' || game.status === 'won').hold(
      '',
      5,
    );
  }
}

test('the cliffs are won by plain jumps from rest, without losing a life', () => {
  const played = new Newcomer(level);
  played.walk(11).jump(15, 'r').jump(19, 'r').walk(21);
  played.walk(25).walk(21).hold('u', 200).walk(32).walk(34).jump(37, 'r').jump(41, 'r');
  played.walk(40).walk(39).hold('', 150).walk(40).jump(44, 'r');
  played
    .walk(46)
    .jump(47, 'r')
    .walk(1, 'r')
    .walk(1)
    .jump(1, '')
    .jump(4, 'r')
    .walk(6)
    .walk(8)
    .walk(10)
    .hold('', 80);
  played.walk(11).jump(15, 'r').jump(19, 'r').walk(21).hold('u', 200).walk(34).jump(37, 'r').jump(41, 'r');
  played.hold('r', 30);
  expect(played.game).toMatchObject({ status: 'won', lives: 5, score: 7 });
});

test('standing still on the cliffs is safe', () => {
  expect(new Pad(level).hold('', 1000).game.lives).toBe(5);
});
