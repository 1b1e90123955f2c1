// Which cells of a rule map make up each of its rules.
import { cellsOfObject } from '../../level/automap/objectCells';
import { cellKey } from '../../level/cells/cellKey';
import { forEachTile, type Grid } from '../../level/cells/grid';
import type { Point, Rect } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { FormatError, pastLimit } from '../formatError';
import type { RuleLayers } from './ruleLayers';

const MOST_CELLS = 2 ** 18;

export interface RuleRegion {
  readonly input: readonly Point[];
  readonly output: readonly Point[];
}

interface Cell extends Point {
  input?: boolean;
  output?: boolean;
}

function markedCells(level: Level, { inputs, outputs, regions }: RuleLayers): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  function mark(side: 'input' | 'output', x: number, y: number): void {
    const key = cellKey({ x, y });
    cells.set(key, { ...cells.get(key), x, y, [side]: true });
    if (cells.size > MOST_CELLS)
      throw new FormatError(level.path ?? '', pastLimit('the area of its rules', MOST_CELLS, 'cells'));
  }
  const markTiles = (side: 'input' | 'output', grid: Grid): void =>
    forEachTile(grid, (x, y) => mark(side, x, y));
  function markBox({ x, y, width, height }: Rect): void {
    for (let row = 0; width > 0 && row < height; row++)
      for (let column = 0; column < width; column++) mark('output', x + column, y + row);
  }

  for (const side of ['input', 'output'] as const)
    for (const grid of [regions.both, regions[side]]) if (grid) markTiles(side, grid);
  if (!regions.both && !regions.input) for (const { cells: grid } of inputs) markTiles('input', grid);
  for (const { layer } of regions.both || regions.output ? [] : outputs) {
    if (layer.kind === 'tiles') markTiles('output', layer.cells);
    else for (const object of layer.objects) markBox(cellsOfObject(level, object));
  }
  return cells;
}

/** Cells that touch, also by a corner, are one rule. Rules come by their top rows, and then from the left. */
export function ruleRegions(level: Level, layers: RuleLayers): RuleRegion[] {
  const left = markedCells(level, layers);
  const found: (RuleRegion & Point)[] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const cells = [first];
    let { x, y } = first;
    for (const cell of cells) {
      [x, y] = [Math.min(x, cell.x), Math.min(y, cell.y)];
      for (let around = 0; around < 9; around++) {
        const nearKey = cellKey({ x: cell.x + (around % 3) - 1, y: cell.y + Math.floor(around / 3) - 1 });
        const near = left.get(nearKey);
        if (near) cells.push(near);
        left.delete(nearKey);
      }
    }
    cells.sort((a, b) => a.y - b.y || a.x - b.x);
    found.push({
      x,
      y,
      input: cells.filter(({ input }) => input),
      output: cells.filter(({ output }) => output),
    });
  }
  return found
    .filter(({ input, output }) => input.length > 0 && output.length > 0)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
