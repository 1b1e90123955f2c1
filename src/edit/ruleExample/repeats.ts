// A texture: tiles that take turns by column and row, rather than by chance.
import type { Point } from '../../level/geometry/plane';
import type { Piece } from '../../level/rules/ruleSet';
import type { Sample } from './samples';

export interface Repeat {
  readonly every: Point;
  /** For each cell of one repeat, row by row. */
  readonly choices: readonly (readonly Piece[])[];
}

/** Smallest first. */
const PERIODS = [1, 2, 3, 4]
  .flatMap((y) => [1, 2, 3, 4].map((x) => ({ x, y })))
  .sort((a, b) => a.x * a.y - b.x * b.y)
  .slice(1);

/** Fewer may take turns by accident. */
const LEAST_SAMPLES = 6;

/** Nothing unless the samples differ, and show a whole repeat twice over without a fault. */
export function repeatIn(samples: readonly Sample[]): Repeat | undefined {
  if (samples.every(({ look }) => look === samples[0]?.look)) return undefined;
  const rows = new Set(samples.map(({ cell }) => cell.y)).size;
  const hasPlainRows = new Set(samples.map(({ cell, look }) => `${cell.y} ${look}`)).size === rows;
  for (const every of PERIODS) {
    const firsts = new Map<number, Sample>();
    const count = every.x * every.y;
    // Plain rows that are seen once each show depth.
    if (hasPlainRows && rows < 2 * every.y) continue;
    const fits =
      samples.length >= Math.max(LEAST_SAMPLES, 2 * count) &&
      samples.every((sample) => {
        const at = (sample.cell.y % every.y) * every.x + (sample.cell.x % every.x);
        if (!firsts.has(at)) firsts.set(at, sample);
        return sample.pieces.length === 1 && firsts.get(at)?.look === sample.look;
      });
    if (fits && firsts.size === count)
      return { every, choices: [...firsts].sort(([a], [b]) => a - b).map(([, { pieces }]) => pieces) };
  }
  return undefined;
}
