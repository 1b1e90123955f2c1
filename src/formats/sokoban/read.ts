import type { ProjectPath } from '../../level/paths';
import { FormatError } from '../formatError';
import { type FailAt, findBoards } from './boards';
import { checkCollectionSize, type Collection } from './collection';
import { findCredits } from './credits';
import { openRow, unindented } from './rows';

export interface ReadCollection {
  readonly collection: Collection;
  /** What is odd about the file but does not keep it from opening, each with its line. */
  readonly warnings: readonly string[];
}

export function readCollection(path: ProjectPath, bytes: Uint8Array): ReadCollection {
  checkCollectionSize(path, bytes.length);
  if (bytes.includes(0)) throw new FormatError(path, 'it is not plain text; save it as UTF-8');
  const lines = new TextDecoder().decode(bytes).split(/\r?\r?\n|\r/);
  const fail: FailAt = (line, cause) => {
    throw new FormatError(path, cause, `line ${line + 1}`);
  };
  const boards = findBoards(lines, fail);
  if (boards.length === 0)
    throw new FormatError(path, 'it holds no Sokoban level, which is drawn with # @ + $ * . and spaces');

  const warnings = boards.flatMap((board, index) => {
    const line = board.lines[openRow(board.rows)];
    return line === undefined ? [] : `line ${line + 1}: the wall of level ${index + 1} is open`;
  });
  const garbled = lines.findIndex((line) => line.includes('\uFFFD'));
  if (garbled >= 0)
    warnings.push(
      `line ${garbled + 1}: some letters are not UTF-8 and show as \uFFFD; save the file as UTF-8 to keep them`,
    );
  const credits = findCredits(lines, boards);
  const puzzles = boards.map(({ rows }, index) => ({
    notes: [],
    ...credits.puzzles[index],
    rows: unindented(rows),
  }));
  return { collection: { ...credits.collection, puzzles }, warnings };
}
