// Cells as short text, in which `7*3` stands for `7 7 7`.
import { CHUNK_SIZE, chunksOf, type Grid } from '../../../level/cells/grid';
import { GridDraft } from '../../../level/cells/gridDraft';

export function runsOf(numbers: ArrayLike<number>): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < numbers.length; start = end++) {
    while (numbers[end] === numbers[start]) end++;
    runs.push(end - start > 1 ? `${numbers[start]}*${end - start}` : `${numbers[start]}`);
  }
  return runs.join(' ');
}

/** Throws unless the text holds whole numbers, and at most `most` of them. */
export function numbersIn(text: string, most: number): number[] {
  const numbers: number[] = [];
  for (const run of text.split(' ').filter(Boolean)) {
    const [value = NaN, count = 1] = run.split('*').map(Number);
    if (!Number.isInteger(value) || !(numbers.length + count <= most)) throw new RangeError(run);
    for (let done = 0; done < count; done++) numbers.push(value);
  }
  return numbers;
}

/** The side of a block is part of the kept form, so a test holds it. */
const SIDE = CHUNK_SIZE;

/** Blocks of 32 by 32 cells, row by row, under the `x,y` of their first. */
export const blocksOf = (grid: Grid): Record<string, string> =>
  Object.fromEntries(
    [...chunksOf(grid)]
      .filter(({ chunk }) => chunk.some(Boolean))
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ x, y, chunk }) => [`${x * CHUNK_SIZE},${y * CHUNK_SIZE}`, runsOf(chunk)]),
  );

export function gridFrom(blocks: Record<string, string>): Grid {
  const draft = new GridDraft();
  for (const [place, text] of Object.entries(blocks)) {
    const [x = NaN, y = NaN] = place.split(',').map(Number);
    const cells = numbersIn(text, SIDE * SIDE);
    if (!Number.isInteger(x + y) || cells.length < SIDE * SIDE) throw new RangeError(place);
    draft.write({ x, y, width: SIDE, height: SIDE }, Uint32Array.from(cells));
  }
  return draft.finish();
}
