import { cellCentre } from '../level/geometry';
import type { Level } from '../level/level';
import { type Point, samePoint } from '../level/plane';
import { hash } from '../level/random';
import { seedOf } from '../level/settings';
import { cellBeyond, hasKind } from './board';
import { castOf, harmAt, isBarred, isVacant, perform } from './cast';
import { randomOpenCell } from './findCell';
import { type Facing, type Game, type Player, withEvent } from './game';
import { type Move, type Stride, STRIDES, stridesOf } from './moves';
import { checkWin, payLives } from './outcome';

type Walking = Game & { readonly player: Player };

const hasWalker = (game: Game): game is Walking => game.player !== undefined;

function facingOf({ x, y }: Point): Facing {
  if (x !== 0) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

function walk(level: Level, game: Walking, stride: Stride): Walking | undefined {
  const cell = stridesOf(level).includes(stride) && cellBeyond(level, game.player.cell, STRIDES[stride]);
  if (!cell || isBarred(level, game, cell)) return undefined;
  return { ...game, player: { ...game.player, cell, facing: facingOf(STRIDES[stride]) } };
}

function teleport(level: Level, game: Walking): Walking | undefined {
  if (!hasKind(level, 'robot')) return undefined;
  const { player } = game;
  const suits = (cell: Point): boolean => !samePoint(cell, player.cell) && isVacant(level, game, cell);
  const cell = randomOpenCell(level, hash(seedOf(level), game.turn), suits);
  if (!cell) return undefined;
  const [from, at] = [cellCentre(level, player.cell), cellCentre(level, cell)];
  return { ...withEvent(game, { kind: 'teleport', at, from }), player: { ...player, cell } };
}

/** Plays one turn. A move that is not possible gives back `game` itself. */
export function takeTurn(level: Level, game: Game, move: Move): Game {
  if (!hasWalker(game)) return game;
  const acted = move === '.' ? game : move === 't' ? teleport(level, game) : walk(level, game, move);
  if (!acted) return game;

  const { cell } = acted.player;
  let next: Game = { ...acted, turn: game.turn + 1 };
  const cause = harmAt(level, next, cell);
  if (cause) return payLives(level, withEvent(next, { kind: 'hurt', at: cellCentre(level, cell), cause }));
  for (const actor of castOf(level)) next = actor.enter?.(level, next, cell) ?? next;
  next = checkWin(level, next);
  if (next.status === 'won') return next;
  return checkWin(level, payLives(level, perform(level, next, 'answer')));
}
