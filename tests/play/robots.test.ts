import { describe, expect, test } from 'vitest';
import { startGame } from '../../src/play';
import { asciiLevel } from '../support/levels';
import { play, robotCells, xy } from './driver';

describe('the chase', () => {
  test.each([
    ['steps by the sign of each distance', ['R   ', '    ', '   @'], {}, [1, 1]],
    ['tries the x part at a wall', ['R   ', ' #  ', '   @'], {}, [1, 0]],
    ['then the y part', ['R#  ', ' #  ', '   @'], {}, [0, 1]],
    ['else stays', ['R#  ', '##  ', '   @'], {}, [0, 0]],
    ['does not walk round a wall that is straight ahead', ['R# @', '    '], {}, [0, 0]],
    ['does not squeeze between two walls', ['R#  ', '#   ', '   @'], {}, [0, 0]],
    ['passes over pickups', ['R* @'], {}, [1, 0]],
    ['passes over goals', ['RG @'], {}, [1, 0]],
    ['takes the short way round', ['R    @ '], { wrap: 'x' }, [6, 0]],
    ['goes right at half way round', ['@  R  '], { wrap: 'x' }, [4, 0]],
    ['goes down at half way round', [...'@ R '], { wrap: 'y' }, [0, 3]],
  ])('a robot %s', (_name, rows, settings, cell) => {
    const game = play(asciiLevel(rows, settings), '.');
    expect([robotCells(game), game.score]).toEqual([[cell], 0]);
  });

  test('robots step at once, so one may follow another', () => {
    expect(robotCells(play(asciiLevel(['RR  @']), '.'))).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });
});

describe('crashes', () => {
  const crash = asciiLevel(['  R   ', 'R    @', '  R   ']);

  test('robots that share a cell become scrap, for a point each', () => {
    const game = play(crash, '.');
    expect([game.scrap.map(xy), robotCells(game), game.score]).toEqual([[[3, 1]], [[1, 1]], 2]);
    expect(game.events).toEqual([{ kind: 'crash', at: { x: 56, y: 24 }, points: 2 }]);
  });

  test('scrap blocks the player and destroys later robots', () => {
    const beside = play(crash, '.l');
    expect(play(crash, 'l', beside)).toBe(beside);
    expect(play(crash, '.', beside)).toMatchObject({ status: 'won', score: 3, scrap: [{ x: 3, y: 1 }] });
  });

  test('a hazard destroys robots and stays', () => {
    const level = asciiLevel(['RR! @G']);
    expect(play(level, '..')).toMatchObject({ status: 'playing', robots: [], scrap: [], score: 2 });
    expect(play(level, '..ll').status).toBe('lost');
  });
});

describe('the order of a turn', () => {
  test('walking into a robot costs a life before it can step aside', () => {
    expect(play(asciiLevel(['@R']), 'r')).toMatchObject({ status: 'lost', events: [{ cause: 'robot' }] });
  });

  test('a win comes before the robots step', () => {
    expect(play(asciiLevel(['@GR']), 'r').status).toBe('won');
  });

  test("robots that crash on the player's cell cost one life and score nothing", () => {
    const game = play(asciiLevel(['R@R'], { lives: 3 }), '.');
    expect(game).toMatchObject({ status: 'playing', lives: 2, score: 0, scrap: [] });
  });

  test('after a lost life the player, robots and scrap are as they began', () => {
    const level = asciiLevel(['R    G', '   @ !', 'R     '], { lives: 2 });
    const { player, robots } = startGame(level);
    expect(play(level, 'r').scrap).toHaveLength(1);
    expect(play(level, 'rr')).toMatchObject({ lives: 1, score: 2, player, robots, scrap: [] });
  });
});

describe('teleporting', () => {
  const landings = (rows) =>
    Array.from({ length: 60 }, (_, seed) => play(asciiLevel(rows, { seed }), 't')).map((game) =>
      xy(game.player.cell).join(),
    );

  test('leads to any other free cell, by the seed', () => {
    const rows = ['@ ! ', '####', 'R#  '];
    expect(new Set(landings(rows))).toEqual(new Set(['1,0', '3,0', '2,2', '3,2']));
    expect(landings(rows)).toEqual(landings(rows));
  });

  test('is a turn', () => {
    const game = play(asciiLevel(['R!@# ']), 't');
    expect(game).toMatchObject({ turn: 1, robots: [], status: 'won' });
    expect(game.events[0]).toEqual({ kind: 'teleport', from: { x: 40, y: 8 }, at: { x: 72, y: 8 } });
  });

  test('finds the only free cell among many', () => {
    const rows = ['@#R'.padEnd(80, '#'), ...Array(80).fill('#'.repeat(80)), ' '.padStart(80, '#')];
    expect(xy(play(asciiLevel(rows), 't').player.cell)).toEqual([79, 81]);
  });

  test('does nothing without a free cell', () => {
    const level = asciiLevel(['@#R']);
    const game = startGame(level);
    expect(play(level, 't', game)).toBe(game);
  });
});
