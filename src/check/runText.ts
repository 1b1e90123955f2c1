import { levelProperties } from '../level/properties/inheritance';
import type { Level } from '../level/level';
import { WINNING_RUN } from '../level/meaning/settings';
import { textProperty, withProperty } from '../level/properties/properties';
import type { Direction, Input, Move } from '../play';
import type { Recording } from '../play/recording';

/** Ten hours. */
const MOST_TICKS = 3_600_000;

function wordOf(entry: Input | number): string {
  if (typeof entry === 'number') return String(entry);
  switch (entry.kind) {
    case 'tick':
      return '1';
    case 'move':
      return entry.move;
    case 'aim':
      return `aim:${entry.x}`;
    case 'steer':
      return `steer:${entry.direction}`;
    case 'hold':
      return `hold:${entry.x},${entry.y},${Number(entry.jump)}`;
  }
}

function entryOf(word: string): Input | number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  if (/^[lrudqezct.]$/.test(word)) return { kind: 'move', move: word as Move };
  const [kind, list] = word.split(':');
  const numbers = list?.split(',').map(Number) ?? [];
  const [x = NaN, y = NaN, jump] = numbers;
  if (kind === 'aim' && Number.isFinite(x)) return { kind, x };
  if (kind === 'steer' && [-1, 0, 1].includes(x)) return { kind, direction: x as Direction };
  if (kind === 'hold' && Math.abs(x) <= 1 && Math.abs(y) <= 1) return { kind, x, y, jump: jump === 1 };
  return undefined;
}

/** A run as it is stored, in maps and in the browser. */
export const runText = (recording: Recording): string => recording.map(wordOf).join(' ');

/** Nothing if the text is not a run. */
export function parseRun(text: string): Recording | undefined {
  const entries = text.trim().split(/\s+/).map(entryOf);
  const ticks = entries.reduce<number>((sum, entry) => sum + (typeof entry === 'number' ? entry : 0), 0);
  return ticks <= MOST_TICKS && entries.every((entry) => entry !== undefined) ? entries : undefined;
}

export const storedRun = (level: Level): string | undefined =>
  textProperty(levelProperties(level), WINNING_RUN)?.trim() || undefined;

export const withStoredRun = (level: Level, value: string): Level => ({
  ...level,
  properties: withProperty(level.properties, { name: WINNING_RUN, type: 'string', value }),
});
