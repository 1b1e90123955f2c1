import { cellCentre, geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { add, ORIGIN, type Point, type Rect, samePoint, subtract } from '../../level/geometry/plane';
import type { Editor } from '../editor';
import { flooded } from '../painting/flood';
import { allOf, anyOf, holding, inside, type Mask, occupied } from '../selection/mask';
import { maskOfRuns, rowsOf } from '../selection/selection';
import type { Pointer } from '../tools/tool';
import { sameSideOfWalls } from '../painting/walls';
import { stepsFrom } from './field';
import { isCorner, turn } from './marks';
import { type Area, fieldOf, type Job } from './paint';

export const areaOfRuns = (level: Level, runs: readonly Rect[]): { cells: Mask } => ({
  cells: maskOfRuns(level, runs),
});

export function brushBox({ x, y }: Point, size: number): Rect {
  const side = Math.ceil(size);
  const back = Math.floor((side - 1) / 2);
  return { x: x - back, y: y - back, width: side, height: side };
}

export function brushArea(level: Level, cells: readonly Point[], size: number): Area {
  if (size < 1) return { corners: cells };
  return areaOfRuns(
    level,
    cells.flatMap((cell) => rowsOf(brushBox(cell, size))),
  );
}

/** The way from the top left corner of a cell, which on a diamond is its top, to its centre. */
export function halfCell(level: Level): Point {
  if (level.orientation === 'staggered' || level.orientation === 'hexagonal')
    return { x: 0, y: level.tileHeight / 2 };
  return subtract(cellCentre(level, ORIGIN), geometryOf(level).cellOutline(ORIGIN)[0] ?? ORIGIN);
}

/** The cell whose top left corner is nearest to the pointer. */
export const nearestCorner = (level: Level, { world, layerShift }: Pointer): Point =>
  geometryOf(level).cellAt(add(subtract(world, layerShift), halfCell(level)));

/** A path with a cell added at each diagonal step, so that a thin line holds together. */
export function joinedUp(level: Level, path: readonly Point[]): Point[] {
  return path.flatMap((cell, index) => {
    const [next = cell, steps] = [path[index + 1], stepsFrom(level, cell)];
    const spot = steps.findIndex((step) => samePoint(add(cell, step), next));
    return isCorner(spot) ? [cell, add(cell, steps[turn(spot, -1)] ?? ORIGIN)] : [cell];
  });
}

/** The joined cells that show what `start` shows, whatever the variant. With Smart on, walls stop it. */
export function fillArea({ level, picksLayer }: Editor, job: Job, start: Point): Area {
  const field = fieldOf(level, job);
  const { byCell, outside, spots } = job.rules;
  const others = tileLayers(level).filter(
    ({ layer, visible }) => picksLayer && visible && layer.id !== job.layerId,
  );
  const [first, firstGid] = [field.patternAt(start), field.gidAt(start)];
  function isAlike(gid: Gid): boolean {
    const pattern = job.rules.patternOf(gid);
    if (!first || !pattern) return gid === firstGid;
    // Painting all corners of the edge tiles too would make a pond grow with every fill.
    const whole =
      byCell || job.terrain === outside || spots.every((at) => pattern.marks[at] === first.terrain);
    return whole && pattern.terrain === first.terrain;
  }
  const joins = allOf([
    ...(job.selection ? [occupied(job.selection)] : []),
    anyOf([holding(field.cells, isAlike), inside({ ...start, width: 1, height: 1 })]),
    sameSideOfWalls(level, others, start),
  ]);
  return { cells: flooded(level, start, joins) };
}
