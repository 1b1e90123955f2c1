import { counted } from '../../level/wording';
import type { Tuning } from './tuning';

export const secondsText = (seconds: number): string =>
  seconds.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The figures that a verdict's headline does not have. */
export const figuresOf = ({ pushes, seconds }: Tuning): string[] => [
  ...(pushes > 0 ? [`${pushes.toLocaleString('en')} ${pushes === 1 ? 'push' : 'pushes'}`] : []),
  ...(seconds === undefined ? [] : [`${secondsText(seconds)} seconds`]),
];

/** What follows the first `shown` of the things that are not needed, if anything does. */
export function restText({ unneededCount, isPartial }: Tuning, shown: number): string | undefined {
  const rest = unneededCount - shown;
  if (rest > 0) return `and ${isPartial ? 'at least ' : ''}${counted(rest, 'other')}`;
  return isPartial ? 'too many things to try them all' : undefined;
}
