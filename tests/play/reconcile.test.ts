import { expect, test } from 'vitest';
import { reconcile, startGame } from '../../src/play';
import { play, robotCells, thing, wait } from './driver';
import { at, cellsOf, line, objectLevel, on } from './plans';

/** Plays `moves` on one plan, and then edits it into another. */
function edited(from, moves, to, settings = {}) {
  const [before, after] = [from, to].map((plan) => (plan.layers ? plan : objectLevel(plan, settings)));
  return reconcile(before, after, play(before, moves));
}

test('an edit elsewhere changes nothing', () => {
  const rows = ['@*kK$  #R  R', '#######G !NB'];
  const [before, after] = [objectLevel(rows), objectLevel(rows.with(1, ' ######G !NB'))];
  const game = wait(before, 7, play(before, 'rrrr'));
  expect(reconcile(before, after, game)).toEqual(game);
  expect(reconcile(before, before, game)).toBe(game);
});

test('things come and go at once, and the others stay as they are', () => {
  const game = edited(['@$   R  N'], 'r', ['@$ $   R ']);
  expect([cellsOf(game.crates), robotCells(game), game.npcs, game.events]).toEqual([
    [
      [2, 0],
      [3, 0],
    ],
    [[7, 0]],
    [],
    [],
  ]);
});

test('a destroyed robot stays destroyed', () => expect(edited(['G@ !R'], '.', ['G@*!R']).robots).toEqual([]));

test('a thing that was moved is where the level now has it, even one that was taken', () => {
  const levelWith = (x) => objectLevel(['@        '], {}, [on('key', x, 0), on('crate', x + 1, 0)]);
  const game = edited(levelWith(1), 'rr', levelWith(5));
  expect([cellsOf(game.crates), game.taken.size, game.keys]).toEqual([[[6, 0]], 0, ['']]);
});

test('the player goes with a start that is moved, and stays when it is removed', () => {
  expect(edited(['@   '], 'r', ['   @'])).toMatchObject({
    player: { cell: { x: 3 } },
    spawn: { cell: { x: 3 } },
  });
  expect(at(edited(['@   '], 'r', ['    ']))).toEqual([1, 0]);
});

test.each([...'#$KN!R'])('a player under "%s" steps aside unhurt', (mark) => {
  const game = edited(['@   '], 'rr', [`@ ${mark} `]);
  expect([at(game), game.lives]).toEqual([[1, 0], 1]);
});

test('a player who is left off the map, or whose start is walled in, is brought back', () => {
  expect(at(edited(['@   '], 'rrr', ['@ ']))).toEqual([1, 0]);
  expect(edited(['   '], 'r', [' # ']).spawn.cell).toEqual({ x: 0, y: 0 });
});

test.each([...'#KN'])('a crate under "%s" moves aside', (mark) =>
  expect(cellsOf(edited(['@$  '], 'r', [`@$${mark} `]).crates)).toEqual([[3, 0]]),
);

test('an edit neither wins nor takes anything, until the next turn', () => {
  const after = objectLevel(['@*']);
  const game = edited(['@ '], 'r', after);
  expect([game.status, game.score, play(after, '.', game).status]).toEqual(['playing', 0, 'won']);
});

test('lives change by as much as the property, but never run out', () => {
  const withLives = (lives) => objectLevel(['@!'], { lives });
  expect([5, 1].map((lives) => edited(withLives(3), 'r', withLives(lives)).lives)).toEqual([4, 1]);
});

test('a change of movement gives the player a body, or takes it away', () => {
  const [grid, free] = ['grid', 'free'].map((movement) => objectLevel(['@  '], { movement }));
  expect(edited(grid, 'r', free).player.body).toMatchObject({ x: 1.5 });
  expect(edited(free, '', grid).player.body).toBeUndefined();
});

test('a bear flies on at its new speed, and a new paddle is there at once', () => {
  const rows = ['        ', '        ', '       @'];
  const before = objectLevel(rows, {}, [thing('bear', 0, 30)]);
  const after = objectLevel(rows, {}, [thing('bear', 0, 30, { speed: 3 }), thing('paddle', 32, 32)]);
  const game = reconcile(before, after, wait(before, 5));
  expect(game.bears[0]).toMatchObject({ box: { x: 10, y: 20 }, velocity: { x: 3, y: -3 } });
  expect(game.paddles).toHaveLength(1);
});

test('a character takes up a new path from where it is, and goes home when it has none', () => {
  const levelWith = (path) => objectLevel(['    ', '    ', '   @'], {}, [path, on('npc', 0, 0, { path: 1 })]);
  const [before, after] = [line('polyline', [0, 0], [3, 0]), line('polyline', [2, 0], [2, 2])].map(levelWith);
  const game = wait(before, 100, startGame(before));
  expect(cellsOf(wait(after, 50, reconcile(before, after, game)).npcs)).toEqual([[2, 1]]);
  expect(cellsOf(reconcile(before, levelWith(on('', 3, 0)), game).npcs)).toEqual([[0, 0]]);
});
