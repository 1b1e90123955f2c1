import { expect, test } from 'vitest';
import { example } from '../../support/examples';
import { Pad } from './driver';

const level = example('cliffs');

/** Stops before each jump, and steers to a column without any run-up. */
class Newcomer extends Pad {
  walk(column, keys = this.body.x < column + 0.5 ? 'r' : 'l') {
    return this.until(keys, ({ body }) => Math.abs(body.x - column - 0.5) < 0.25).hold('', 10);
  }

  jump(column, way) {
    this.until(`${way}j`, ({ body }) => Math.abs(body.x - column - 0.5) < 0.45);
    return this.until('j', ({ body, game }) => body.footing === 'ground' || game.status === 'won').hold(
      '',
      5,
    );
  }
}

test('the cliffs are won by plain jumps from rest, without losing a life', () => {
  const played = new Newcomer(level);
  played.walk(11).jump(15, 'r').walk(19).jump(23, 'r').walk(25);
  played.walk(29).walk(25).hold('u', 200).walk(36).walk(38).jump(41, 'r').jump(45, 'r');
  played.walk(44).walk(43).hold('', 150).walk(44).jump(48, 'r');
  played
    .walk(50)
    .jump(51, 'r')
    .walk(1, 'r')
    .walk(1)
    .jump(1, '')
    .jump(4, 'r')
    .walk(6)
    .walk(8)
    .walk(10)
    .hold('', 80);
  played
    .walk(11)
    .jump(15, 'r')
    .walk(19)
    .jump(23, 'r')
    .walk(25)
    .hold('u', 200)
    .walk(38)
    .jump(41, 'r')
    .jump(45, 'r');
  played.hold('r', 30);
  expect(played.game).toMatchObject({ status: 'won', lives: 5, score: 7 });
});

test('standing still on the cliffs is safe', () => {
  expect(new Pad(level).hold('', 1000).game.lives).toBe(5);
});

test('the longest jump over the first gap comes down well before the spikes', () => {
  const played = new Pad(level).hold('', 1).until('r', ({ body }) => body.footing === 'air');
  played.hold('r', 10).until('rj', ({ body }) => body.footing === 'ground');
  expect(played.hold('r', 10).hold('', 50).game.lives).toBe(5);
});
