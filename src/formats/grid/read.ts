import type { ProjectPath } from '../../level/paths';
import { FormatError, pastLimit } from '../formatError';
import { type FailAt, GRID_LIMITS, joinRows, type NumberGrid, tally, TOO_LARGE } from './numberGrid';
import { readArray } from './readArray';
import { isNumbersOnly, linesOf, readTable } from './readTable';

export interface ReadGrid extends NumberGrid {
  /** How many cells hold each number, by rising number. */
  readonly counts: ReadonlyMap<number, number>;
}

const TOO_LONG = pastLimit('the grid', GRID_LIMITS.bytes / 2 ** 20, 'MB');
/** Numbers in titles and comments are no cells. */
const SPARE_NUMBERS = 2 ** 10;

/** Far quicker than reading them. */
function countNumbers(text: string): number {
  let count = 0;
  for (let at = 0, within = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isDigit = code >= 48 && code <= 57;
    if (isDigit && !within) count++;
    within = isDigit || (within && code === 46);
  }
  return count;
}

/** A title above a table can have brackets too, but in code they go on to the end. */
function isCode(text: string): boolean {
  if (!/[[{(]/.test(text)) return false;
  let [inTable, hasBrackets] = [false, false];
  for (const line of linesOf(text)) {
    if (/[[\]{}()]/.test(line.text)) {
      if (inTable) return true;
      hasBrackets = true;
    } else inTable ||= isNumbersOnly(line.text);
  }
  return hasBrackets && !inTable;
}

/** Reads a table or an array in source code. */
export function readGridText(path: ProjectPath, given: string): ReadGrid {
  const fail: FailAt = (line, cause) => {
    throw new FormatError(path, cause, line === undefined ? undefined : `line ${line}`);
  };
  if (given.length > GRID_LIMITS.bytes) fail(undefined, TOO_LONG);
  if (countNumbers(given) > GRID_LIMITS.cells + SPARE_NUMBERS) fail(undefined, TOO_LARGE);
  // Web pages put zero-width spaces into code that they show.
  const text = given.replace(/\r\r?\n|\r/g, '\n').replaceAll('\u200b', '');
  const grid = joinRows((isCode(text) ? readArray : readTable)(text, fail), fail);
  const counts = tally(grid.numbers, GRID_LIMITS.distinct);
  if (counts.size > GRID_LIMITS.distinct)
    fail(undefined, pastLimit('the grid', GRID_LIMITS.distinct, 'different numbers'));
  return { ...grid, counts: new Map([...counts].sort(([a], [b]) => a - b)) };
}

export function textOfGrid(path: ProjectPath, bytes: Uint8Array): string {
  if (bytes.length > GRID_LIMITS.bytes) throw new FormatError(path, TOO_LONG);
  if (bytes.includes(0)) throw new FormatError(path, 'it is not plain text; save it as CSV in UTF-8');
  return new TextDecoder().decode(bytes);
}

export const readGrid = (path: ProjectPath, bytes: Uint8Array): ReadGrid =>
  readGridText(path, textOfGrid(path, bytes));
