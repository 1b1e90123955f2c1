import type { Direction, Move } from '../play';

/** By `event.code`, so the keys keep their places on any keyboard layout. */
const MOVES = new Map<string, Move>([
  ['KeyW', 'u'],
  ['KeyA', 'l'],
  ['KeyS', 'd'],
  ['KeyD', 'r'],
  ['ArrowUp', 'u'],
  ['ArrowLeft', 'l'],
  ['ArrowDown', 'd'],
  ['ArrowRight', 'r'],
  ['KeyQ', 'q'],
  ['KeyE', 'e'],
  ['KeyZ', 'z'],
  ['KeyC', 'c'],
  ['Space', '.'],
  ['KeyT', 't'],
]);

export const moveOfKey = (code: string): Move | undefined => MOVES.get(code);

/** The way that held keys steer a paddle; the latest wins. */
export function steeringOf(held: readonly string[]): Direction {
  const move = held.map(moveOfKey).findLast((candidate) => candidate === 'l' || candidate === 'r');
  return move === 'l' ? -1 : move === 'r' ? 1 : 0;
}
