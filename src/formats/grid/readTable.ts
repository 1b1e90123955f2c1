import { LIMITS } from '../../level/limits';
import {
  digitRows,
  type FailAt,
  GRID_LIMITS,
  TOO_LARGE,
  NO_TILE,
  notANumber,
  type Row,
  TOO_TALL,
  TOO_WIDE,
  wholeNumberIn,
} from './numberGrid';

interface Line {
  readonly line: number;
  readonly text: string;
}

interface TableRow {
  readonly line: number;
  /** NaN where a cell is blank. */
  readonly numbers: Float64Array;
  /** One past the last cell that is not blank. */
  readonly end: number;
}

const SEPARATORS = ['\t', ';', '|', ','];
/** Spreadsheets pad rows with blank cells, up to their own width. */
const MOST_FIELDS = 2 * LIMITS.mapSide + 1;

/** A spreadsheet's error, such as `#REF!`, begins a row with a fault in it. */
const isComment = (text: string): boolean =>
  /^\s*"?(#(?!N\/A\b|[A-Z/0]{3,8}[!?]"?\s*([,;|\t]|$))|\/\/|```)/.test(text);

export const isNumbersOnly = (text: string): boolean =>
  /\d/.test(text) && !/[^\s\d,;|"'.+\u2212e-]|(?<!\d)e|e(?![-+]\d)/i.test(text);

/** Lines with something in them, comments aside. */
export function* linesOf(text: string): Generator<Line> {
  for (let line = 1, start = 0; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const own = text.slice(start, end);
    if (end > start && /[\S\t]/.test(own) && !isComment(own)) yield { line, text: own };
    start = end + 1;
  }
}

/** Tabs that only indent or align a row of commas are no separators. */
function separatorOf(row: string): string | undefined {
  const bare = row.replace(/"[^"]*"/g, '0');
  const plain = /[,;]\t/.test(bare) || !bare.trim().includes('\t') ? bare.replaceAll('\t', '') : bare;
  const inner = plain.trim().slice(0, -1);
  return (
    SEPARATORS.find((mark) => inner.includes(mark)) ??
    (/\d\s+\S*\d/.test(bare) ? undefined : SEPARATORS.find((mark) => bare.includes(mark)))
  );
}

function cellsOf(text: string, separator: string | undefined): string[] {
  const parts = separator ? text.split(separator, MOST_FIELDS) : text.trim().split(/\s+/, MOST_FIELDS);
  if (!/["']/.test(text)) return parts.map((part) => part.trim());
  const cells: string[] = [];
  let open = false;
  for (const part of parts) {
    cells.push(open ? `${cells.pop() ?? ''}${separator ?? ' '}${part}` : part);
    if (part.split('"').length % 2 === 0) open = !open;
  }
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .trim(),
  );
}

const isNumber = (cell: string): boolean => !Number.isNaN(wholeNumberIn(cell));

/** A line above the grid is a title, unless it is a row with a slip in it. */
function isTitle(cells: readonly string[], width: number): boolean {
  const filled = cells.filter(Boolean);
  const numbers = filled.filter(isNumber).length;
  if (numbers === filled.length) return false;
  return (
    filled.length !== width || numbers < width / 2 || (numbers === 1 && /^\p{L}{2}/u.test(filled[0] ?? ''))
  );
}

function readRow({ line, text }: Line, separator: string | undefined, fail: FailAt): TableRow {
  const cells = cellsOf(text, separator);
  const end = cells.findLastIndex(Boolean) + 1;
  if (end > LIMITS.mapSide || cells.length === MOST_FIELDS) fail(line, TOO_WIDE);
  const numbers = new Float64Array(cells.length);
  cells.forEach((cell, x) => {
    numbers[x] = cell === '' ? NaN : wholeNumberIn(cell);
    if (cell !== '' && Number.isNaN(numbers[x])) fail(line, `in column ${x + 1}, ${notANumber(cell)}`);
  });
  return { line, numbers, end };
}

/** Drops a first row and column that count the others from a blank corner, as pandas and graph paper have. */
function withoutRulers(rows: readonly TableRow[]): readonly TableRow[] {
  const [top, ...rest] = rows;
  if (!top || !Number.isNaN(top.numbers[0]) || top.end < 3 || rest.length < 2) return rows;
  const counts = (ruler: readonly number[]): boolean =>
    [0, 1].some((first) => ruler.every((number, at) => number === first + at));
  const side = rest.filter(({ end }) => end > 0).map(({ numbers }) => numbers[0] ?? NaN);
  if (side.length < 2 || !counts([...top.numbers.subarray(1, top.end)]) || !counts(side)) return rows;
  return rest.map(({ line, numbers, end }) => ({
    line,
    numbers: numbers.subarray(1),
    end: Math.max(0, end - 1),
  }));
}

/** Cuts off the blank rows and columns round the grid. Blank cells inside it are empty cells of the map. */
function trimmed(rows: readonly TableRow[]): Row[] {
  const filled = rows.filter(({ end }) => end > 0);
  const left = Math.min(...filled.map(({ numbers }) => numbers.findIndex((each) => !Number.isNaN(each))));
  const right = Math.max(...filled.map(({ end }) => end));
  const fields = Math.max(...filled.map(({ numbers }) => numbers.length));
  // A row ends in blank cells, and is not just short, if it has as many separators as any.
  const cut = ({ line, numbers, end }: TableRow): { line: number; numbers: Float64Array } => ({
    line,
    numbers: numbers.subarray(left, numbers.length === fields ? right : end),
  });
  if (!filled.some((row) => cut(row).numbers.includes(NaN))) return filled.map(cut);
  return rows
    .slice(
      rows.findIndex(({ end }) => end > 0),
      rows.findLastIndex(({ end }) => end > 0) + 1,
    )
    .filter(({ end, numbers }) => end > 0 || numbers.length === fields)
    .map(cut)
    .map(({ line, numbers }) => ({ line, numbers: numbers.map((n) => (Number.isNaN(n) ? NO_TILE : n)) }));
}

/** Rows of numbers between commas, semicolons, tabs, bars or spaces, with any titles above them. */
export function readTable(text: string, fail: FailAt): Row[] {
  const lines: Line[] = [];
  let numeric = 0;
  for (const line of linesOf(text)) {
    if (isNumbersOnly(line.text)) numeric++;
    if (numeric > LIMITS.mapSide || lines.push(line) > 4 * LIMITS.mapSide) fail(line.line, TOO_TALL);
  }
  // A title can be all digits too, as a date is, so the separator goes by a row from the middle.
  const model = lines.filter((line) => isNumbersOnly(line.text))[numeric >> 1] ?? lines.at(-1);
  if (!model || !/\d/.test(model.text)) return [];
  const separator = separatorOf(model.text);
  const width = cellsOf(model.text, separator).filter(Boolean).length;
  const start = lines.findIndex((line) => {
    const cells = cellsOf(line.text, separator);
    return (
      line === model || (cells.some(Boolean) && !isTitle(cells, width)) || isOtherRow(line.text, separator)
    );
  });
  const body = lines.slice(start);
  const words = body.map(({ line, text }) => ({ line, text: text.trim() }));
  const ofDigits = digitRows(words, fail);
  if (ofDigits) return ofDigits;
  const span = cellsOf(model.text, separator).findLastIndex(Boolean) + 1;
  if (span <= LIMITS.mapSide && (span - 1) * numeric > GRID_LIMITS.cells) fail(undefined, TOO_LARGE);
  let fields = 0;
  const all = body.map((line) => {
    const row = readRow(line, separator, fail);
    return (fields += row.numbers.length) > 2 * GRID_LIMITS.cells ? fail(undefined, TOO_LARGE) : row;
  });
  const rows = trimmed(withoutRulers(all));
  return rows.length > LIMITS.mapSide ? fail(undefined, TOO_TALL) : rows;
}

/** A row that is written with another separator than the rest must not pass for a title. */
function isOtherRow(text: string, separator: string | undefined): boolean {
  const own = isNumbersOnly(text) ? separatorOf(text) : separator;
  return own !== separator && cellsOf(text, own).filter(isNumber).length > 1;
}
