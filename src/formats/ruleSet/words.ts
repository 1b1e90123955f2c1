// The words in which a rule file gives patterns and tiles.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../level/cells/gid';
import { withoutExtension } from '../../level/paths';
import { ANY_VALUE, EMPTY_CELL, type Piece, type Term } from '../../level/rules/ruleSet';

export const RULES_VERSION = 1;

export const RULES_ENDING = '.rules.json';

export const isRuleFile = (path: string): boolean => path.toLowerCase().endsWith(RULES_ENDING);

/** As `withoutExtension`, but a rule file loses both parts of its ending. */
export const withoutEnding = (path: string): string =>
  isRuleFile(path) ? path.slice(0, -RULES_ENDING.length) : withoutExtension(path);

const FLIPS = Object.entries({ h: FLIP_X, v: FLIP_Y, d: FLIP_DIAGONAL });

/** A name for a group of values is one word that cannot be taken for a value. */
export const isGroupName = (name: string): boolean => /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name);

/** For any word but `?`. Nothing if it is no term. */
export function termOf(word: string): Term | undefined {
  if (word === '.' || word === '*') return word === '.' ? EMPTY_CELL : ANY_VALUE;
  const [isNot, name] = [word.startsWith('!'), word.replace(/^!/, '')];
  if (/^\d{1,9}$/.test(name)) return { value: Number(name), isNot };
  return isGroupName(name) ? { value: name, isNot } : undefined;
}

export function termWord(term: Term | undefined): string {
  if (!term) return '?';
  if (term.value === 0) return term.isNot ? '*' : '.';
  return `${term.isNot ? '!' : ''}${term.value}`;
}

/** Such as `3,4`, or `3,4h@0,-1` for that tile flipped and a cell higher. */
export function pieceOf(word: string): Piece | undefined {
  const [all, column, row, letters = '', x = 0, y = 0] =
    /^(\d{1,9}),(\d{1,9})([hvd]*)(?:@(-?[\d.]+),(-?[\d.]+))?$/.exec(word) ?? [];
  if (!all || Number.isNaN(Number(x) + Number(y))) return undefined;
  const flips = FLIPS.reduce((sum, [letter, bit]) => sum + (letters.includes(letter) ? bit : 0), 0);
  return { column: Number(column), row: Number(row), flips, x: Number(x), y: Number(y) };
}

export function pieceWord({ column, row, flips, x, y }: Piece): string {
  const letters = FLIPS.map(([letter, bit]) => (flips & bit ? letter : '')).join('');
  return `${column},${row}${letters}${x || y ? `@${x},${y}` : ''}`;
}
