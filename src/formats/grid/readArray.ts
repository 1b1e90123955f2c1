import { LIMITS } from '../../level/limits';
import { quoted } from '../formatError';
import {
  digitRows,
  type FailAt,
  notANumber,
  type Row,
  TOO_TALL,
  TOO_WIDE,
  wholeNumberIn,
} from './numberGrid';

interface Token {
  readonly kind: 'open' | 'close' | 'comma' | 'value' | 'end';
  readonly text: string;
  readonly line: number;
}

/** Space, comments, and the words with which languages make an array. */
const FILLER =
  /\s+|(?:\/\/|#|--)[^\n]*|\/\*[^]*?(?:\*\/|$)|(?:new\b|[Aa]rray(?:\.of)?\b|(?:intArray|array|list)Of\b|vec!)(?:\s*(?:int\s*)?\[,?\])?/y;
const TOKEN = /"[^"\n]*"?|'[^'\n]*'?|[^\s,[\]{}()/#]+|[^]/y;
const KINDS = new Map<string, Token['kind']>([
  ...['[', '{', '('].map((mark) => [mark, 'open'] as const),
  ...[']', '}', ')'].map((mark) => [mark, 'close'] as const),
  [',', 'comma'],
]);

/** The code before and after a grid is skipped, but only so much of it. */
const MOST_OTHER_TOKENS = 2 ** 20;

/** Gives the next token each time it is called. */
function tokenizer(code: string, at = 0, line = 1): () => Token & { readonly at: number } {
  return () => {
    for (FILLER.lastIndex = at; FILLER.test(code);) {
      for (; at < FILLER.lastIndex; at++) if (code[at] === '\n') line++;
    }
    TOKEN.lastIndex = at;
    const text = TOKEN.exec(code)?.[0] ?? '';
    at += text.length;
    return { kind: text ? (KINDS.get(text) ?? 'value') : 'end', text, line, at };
  };
}

type Next = ReturnType<typeof tokenizer>;
type Placed = ReturnType<Next>;

const numberOf = ({ text }: Token): number =>
  wholeNumberIn(/^["']/.test(text) ? text.replace(/^(["'])(.*)\1$/, '$2') : text);

const isNumber = (token: Token | undefined): boolean =>
  token?.kind === 'value' && /^["']?[-+]?\d/.test(token.text);

/**
 * The bracket that opens the first list of lists, or else the first list of several numbers.
 * Sizes such as `map[7][8]` are neither.
 */
function findStart(next: Next, fail: FailAt): { nested?: Placed; flat?: Placed } {
  let flat: Placed | undefined;
  let [first, second, third] = [next(), next(), next()];
  for (let count = 0; first.kind !== 'end'; count++) {
    const fourth = next();
    const opensRow =
      second.kind === 'open' && (isNumber(third) || (third.kind !== 'open' && fourth.kind === 'comma'));
    // In `load([1, 0, 1])` the round bracket is a call.
    if (opensRow && (first.text === second.text || first.text === '[')) return { nested: first };
    if (first.kind === 'open' && isNumber(second) && third.kind !== 'close' && (!flat || flat.text === '('))
      flat = first.text === '(' ? (flat ?? first) : first;
    if (count > MOST_OTHER_TOKENS)
      return flat ? { flat } : fail(first.line, 'there is too much code round the grid');
    [first, second, third] = [second, third, fourth];
  }
  return { flat };
}

/** Reads up to the closing bracket, a row for each line. */
function readList(next: Next, open: Token, rows: Row[], fail: FailAt): void {
  let numbers: number[] = [];
  let [last, line] = [open, open.line];
  function endRow(): void {
    if (rows.push({ line, numbers: Float64Array.from(numbers) }) > LIMITS.mapSide) fail(line, TOO_TALL);
    numbers = [];
  }
  let hasCommas: boolean | undefined;
  for (let token = next(); token.kind !== 'close'; last = token, token = next()) {
    if (token.kind === 'end') fail(open.line, `the ${open.text} is never closed`);
    if (token.kind === 'open') fail(token.line, `a row holds another ${token.text}; is a bracket missing?`);
    if (token.kind === 'comma') {
      if (last.kind !== 'value') fail(token.line, 'a number is missing before a comma');
      continue;
    }
    const number = numberOf(token);
    if (Number.isNaN(number)) fail(token.line, notANumber(token.text.replace(/^"|"$/g, '')));
    if (last !== open && (hasCommas ??= last.kind === 'comma') !== (last.kind === 'comma'))
      fail(token.line, `a comma is missing near ${token.text}`);
    if (token.line > line && numbers.length > 0) endRow();
    if (numbers.length === 0) line = token.line;
    if (numbers.push(number) > LIMITS.mapSide) fail(line, TOO_WIDE);
  }
  endRow();
}

/** Reads a list as one row. One that has the shape of a grid itself is more likely a layer than a wrapped row. */
function readRow(next: Next, open: Token, rows: Row[], fail: FailAt): void {
  const lines: Row[] = [];
  readList(next, open, lines, fail);
  const [{ line, numbers: first }] = lines as [Row];
  if (lines.length > 1 && first.length > 1 && lines.every(({ numbers }) => numbers.length === first.length))
    fail(
      line,
      `this list of ${lines.length} lines could be a row or a layer; give one layer at a time, or put each row on one line`,
    );
  if (lines.reduce((sum, { numbers }) => sum + numbers.length, 0) > LIMITS.mapSide) fail(line, TOO_WIDE);
  const numbers = lines.length > 1 ? lines.flatMap((each) => Array.from(each.numbers)) : first;
  if (rows.push({ line, numbers }) > LIMITS.mapSide) fail(line, TOO_TALL);
}

/** Reads lists for as long as they follow each other, and gives the token after them. */
function readLists(next: Next, first: Token, rows: Row[], fail: FailAt): Token {
  let token = first;
  while (token.kind === 'open') {
    readRow(next, token, rows, fail);
    token = next();
    if (token.kind === 'comma') token = next();
  }
  return token;
}

/** The start of a line that sets a row by its index, or adds one. */
const ROW_STATEMENT = /^[\t ]*[\w.$]+(?:\[(\d+)\][\t ]*=|\.(?:push|append)\()/;

/** The rows of code that has a statement for each, as in `map[0] = [1, 0]` or `map.push([1, 0])`. */
function readStatements(code: string, fail: FailAt): Row[] {
  const rows: Row[] = [];
  let firstIndex: number | undefined;
  for (
    let [at, line] = [0, 1];
    at < code.length;
    [at, line] = [code.indexOf('\n', at) + 1 || Infinity, line + 1]
  ) {
    const match = code[at] === '\n' ? null : ROW_STATEMENT.exec(code.slice(at, at + 256));
    const next = match && tokenizer(code, at + match[0].length, line);
    const open = next?.();
    if (!match || !next || open?.kind !== 'open') continue;
    const index = Number(match[1] ?? (firstIndex ?? 0) + rows.length);
    if (index !== (firstIndex ??= index) + rows.length)
      fail(line, `row [${firstIndex + rows.length}] should come next, not [${index}]`);
    readRow(next, open, rows, fail);
  }
  return rows;
}

/** The quoted words from here to the end of a list, if it has nothing else. */
function stringsOf(next: Next): { line: number; text: string }[] {
  const words = [];
  for (let token = next(); token.kind !== 'close' && words.length <= LIMITS.mapSide; token = next()) {
    if (/^(["']).*\1$/.test(token.text)) words.push({ line: token.line, text: token.text.slice(1, -1) });
    else if (token.kind !== 'comma') return [];
  }
  return words.length > LIMITS.mapSide ? [] : words;
}

/**
 * The rows of a nested array in JavaScript, C, Python, Lua and their like; of rows that lack their outer
 * brackets; or of a flat array with a row to a line. The code is only ever looked at.
 */
export function readArray(code: string, fail: FailAt): Row[] {
  const { nested, flat } = findStart(tokenizer(code), fail);
  const open = nested ?? flat;
  if (!open) return [];
  const after = (): Next => tokenizer(code, open.at, open.line);
  let next = after();
  let rows: Row[] = [];
  if (nested) {
    const last = readLists(next, next(), rows, fail);
    if (last.kind === 'end') fail(open.line, `the ${open.text} is never closed`);
    if (last.kind !== 'close') fail(last.line, `${quoted(last.text)} stands where a row should begin`);
  } else {
    const stated = readStatements(code, fail);
    const whole = stated.length > 1 ? stated : digitRows(stringsOf(after()), fail);
    if (whole) return whole;
    readList(next, open, rows, fail);
    const following = next();
    if ((following.kind === 'comma' ? next() : following).kind === 'open')
      readLists((next = after()), open, (rows = []), fail);
  }
  const more = findStart(next, fail);
  const other = more.nested ?? (nested || more.flat?.text === '(' ? undefined : more.flat);
  if (other) fail(other.line, 'a second grid begins here; give one at a time');
  return rows;
}
