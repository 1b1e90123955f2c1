import type { Level } from '../level/level';
import { ORIGIN, type Point, samePoint } from '../level/geometry/plane';
import { movementOf } from '../level/meaning/settings';
import { type Move, STRIDES } from '../play';

/** By `event.code`, so the keys keep their places on any keyboard layout. Gamepads and touch press these too. */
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

/** What gamepads and thumbs press keys on. */
export interface Keyboard {
  press(code: string): void;
  release(code: string): void;
  /** How many ways a stick or a thumb can point just now. */
  ways(): 4 | 8;
}

export const waysIn = (level: Level): 4 | 8 => (movementOf(level) === 'grid' ? 4 : 8);

export const moveOfKey = (code: string): Move | undefined => MOVES.get(code);

export const keyOfMove = (move: Move): string | undefined =>
  [...MOVES].find(([, each]) => each === move)?.[0];

export const strideOf = (move: Move | undefined): Point =>
  move === undefined || move === '.' || move === 't' ? ORIGIN : STRIDES[move];

export const moveOfStride = (stride: Point): Move | undefined =>
  (Object.keys(STRIDES) as Move[]).find((move) => samePoint(strideOf(move), stride));

/** The way that held keys point. Along each axis the latest wins. */
export function wayOfKeys(held: readonly string[]): Point {
  const strides = held.map((code) => strideOf(moveOfKey(code)));
  return { x: strides.findLast(({ x }) => x)?.x ?? 0, y: strides.findLast(({ y }) => y)?.y ?? 0 };
}

/** The key for a stick or a thumb that is pushed one way, to one of four ways or of eight. */
export function keyOfPush({ x, y }: Point, ways: 4 | 8): string | undefined {
  const angle = (Math.round((Math.atan2(y, x) / (2 * Math.PI)) * ways) * 2 * Math.PI) / ways;
  const move = moveOfStride({ x: Math.round(Math.cos(angle)) + 0, y: Math.round(Math.sin(angle)) + 0 });
  return [...MOVES].findLast(([, candidate]) => candidate === move)?.[0];
}
