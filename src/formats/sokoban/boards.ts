import { pastLimit, quoted } from '../formatError';
import { SOKOBAN_LIMITS } from './collection';
import { boardText, expandRows, openRow, widthOf } from './rows';

/** `line` counts from 0. */
export type FailAt = (line: number, cause: string) => never;

/** A board or a piece of one, on the lines from `start` up to but not including `end`. */
export interface Board {
  readonly start: number;
  end: number;
  readonly rows: string[];
  /** The line of each row. */
  readonly lines: number[];
}

const TOO_MANY = pastLimit('the collection', SOKOBAN_LIMITS.puzzles, 'levels');

export const isBlank = (line: string): boolean => /^[-_\s]*$/.test(line);

const holds = ({ rows }: Board, marks: RegExp): boolean => rows.some((row) => marks.test(row));
const hasPlayer = (board: Board): boolean => holds(board, /[@+]/);

/** The board text of each line. What stands between `Comment:` and `Comment-End:` has none. */
function boardTexts(lines: readonly string[]): (string | undefined)[] {
  const texts = lines.map(boardText);
  let opened = -1;
  lines.forEach((line, index) => {
    if (/^comment:\s*$/i.test(line)) opened = index;
    if (opened < 0 || !/^comment[-_ ]?end\b/i.test(line)) return;
    texts.fill(undefined, opened, index);
    opened = -1;
  });
  return texts;
}

function checkSize({ start, rows }: Board, fail: FailAt): void {
  const { side } = SOKOBAN_LIMITS;
  if (rows.length > side || widthOf(rows) > side) fail(start, pastLimit('the board', side, 'cells a side'));
}

/** The unbroken runs of rows. A row without a wall, such as `* * *`, cannot begin or end one. */
function piecesOf(lines: readonly string[], fail: FailAt): Board[] {
  const texts = boardTexts(lines);
  const pieces: Board[] = [];
  let open: Board | undefined;
  let cells = 0;
  let players = 0;
  texts.forEach((text, index) => {
    if (text === undefined) open = undefined;
    if (!text?.includes('#')) return;
    const done = open ? undefined : pieces.at(-1);
    if (done && hasPlayer(done) && ++players > SOKOBAN_LIMITS.puzzles) fail(done.start, TOO_MANY);
    if (!open) pieces.push((open = { start: index, end: index, rows: [], lines: [] }));
    cells -= open.rows.length * widthOf(open.rows);
    for (; open.end <= index; open.end++) {
      const line = open.end;
      for (const row of expandRows(texts[line] ?? '', (cause) => fail(line, cause))) {
        open.rows.push(row);
        open.lines.push(line);
      }
      checkSize(open, fail);
    }
    cells += open.rows.length * widthOf(open.rows);
    if (cells > SOKOBAN_LIMITS.cells) fail(index, pastLimit('the collection', SOKOBAN_LIMITS.cells, 'cells'));
  });
  return pieces;
}

/** Whether a piece without a player is scenery or the rest of `other`, rather than a level that lacks one. */
const completes = (piece: Board, other: Board): boolean =>
  !hasPlayer(piece) && (!holds(piece, /[$.]/) || (hasPlayer(other) && openRow(other.rows) >= 0));

function join(board: Board, piece: Board): void {
  for (let line = board.end; line < piece.start; line++) {
    board.rows.push('');
    board.lines.push(line);
  }
  board.rows.push(...piece.rows);
  board.lines.push(...piece.lines);
  board.end = piece.end;
}

/** Joins the pieces that only empty rows part. One between two boards goes with the nearer. */
function joined(pieces: readonly Board[], lines: readonly string[], fail: FailAt): Board[] {
  const gap = (above?: Board, below?: Board): number =>
    above && below && lines.slice(above.end, below.start).every(isBlank) ? below.start - above.end : Infinity;
  const boards: Board[] = [];
  pieces.forEach((piece, index) => {
    const last = boards.at(-1);
    const between = last && piece.start === last.end + 1 ? (lines[last.end] ?? '') : '';
    if (last && /^[-_\s]*#.*#\s*$/.test(between) && hasPlayer(last) !== hasPlayer(piece)) {
      const stray = /[^-_\s#@+$*.]/u.exec(between)?.[0] ?? '';
      fail(last.end, `${quoted(stray)} has no meaning in a board; use # @ + $ * . and spaces`);
    }
    const distance = gap(last, piece);
    const belongsBelow = last && hasPlayer(last) && gap(piece, pieces[index + 1]) < distance;
    if (last && distance < Infinity && !belongsBelow && (completes(piece, last) || completes(last, piece))) {
      join(last, piece);
      checkSize(last, fail);
    } else boards.push(piece);
  });
  return boards;
}

function checkPlayer({ start, rows, lines }: Board, fail: FailAt): void {
  const players = rows.flatMap((row, y) => [...row.matchAll(/[@+]/g)].map(() => lines[y] ?? start));
  if (players.length === 0) fail(start, 'the board has no player (@ or +)');
  if (players[1] !== undefined)
    fail(players[1], 'the board has a second player; put an empty line between two levels');
}

/** Finds the boards among the lines of a collection. Banners and rules drawn with `#` are left as text. */
export function findBoards(lines: readonly string[], fail: FailAt): Board[] {
  const boards = joined(piecesOf(lines, fail), lines, fail).filter(
    (board) => hasPlayer(board) || (board.rows.length > 2 && holds(board, /[$.]/)),
  );
  const surplus = boards[SOKOBAN_LIMITS.puzzles];
  if (surplus) fail(surplus.start, TOO_MANY);
  for (const board of boards) checkPlayer(board, fail);
  return boards;
}
