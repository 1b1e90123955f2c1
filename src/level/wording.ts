import type { Point } from './geometry/plane';

export const cellText = ({ x, y }: Point): string => `x: ${x}, y: ${y}`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** `stem`, or with the lowest number that makes it differ from all of `others`. */
export function unusedName(stem: string, others: readonly { name: string }[]): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem} ${count}`;
    if (!others.some((other) => other.name === name)) return name;
  }
}

const MOST_NAMES = 4;

/** The first few, and how many more there are. */
export function someNames(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMES).map((name) => name.slice(0, 100));
  return shown.join(', ') + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
