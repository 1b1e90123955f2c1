// Which points of a surface a pen or a shape covers.
import { grown, moved, type Point, type Rect } from '../../level/geometry/plane';
import { shapeRuns } from '../painting/shapes';
import { wholeOf } from './selection';
import type { PixelSettings } from './settings';
import type { Surface } from './surface';

/** The areas, and their mirror images about the middle of the surface. */
export function mirrored(
  { mirrorX, mirrorY }: PixelSettings,
  surface: Surface,
  areas: readonly Rect[],
): Rect[] {
  const whole = wholeOf(surface);
  const both = (all: readonly Rect[], axis: 'x' | 'y', side: 'width' | 'height'): Rect[] => [
    ...all.map((area) => ({ ...area, [axis]: 2 * whole[axis] + whole[side] - area[axis] - area[side] })),
    ...all,
  ];
  const across = mirrorX ? both(areas, 'x', 'width') : [...areas];
  return mirrorY ? both(across, 'y', 'height') : across;
}

/** What a round pen covers at each of `points`. */
export function penAt(size: number, points: readonly Point[]): Rect[] {
  const box = { x: -((size - 1) >> 1), y: -((size - 1) >> 1), width: size, height: size };
  const tip = size > 3 ? shapeRuns('ellipse', box, true) : [box];
  return points.flatMap((point) => tip.map((run) => moved(run, point)));
}

/** An outline grows inwards with the size, so the shape stays within `area`. */
export function shapeIn(shape: 'rectangle' | 'ellipse', area: Rect, { size, filled }: PixelSettings): Rect[] {
  const hole = grown(area, -size);
  if (filled || hole.width <= 0 || hole.height <= 0) return shapeRuns(shape, area, true);
  const [outline, inner] = [shapeRuns(shape, area, false), shapeRuns(shape, hole, true)];
  if (size === 1) return outline;
  const ring = shapeRuns(shape, area, true).flatMap((run) => {
    const gap = inner[run.y - hole.y];
    if (!gap) return run;
    const right = gap.x + gap.width;
    return [
      { ...run, width: gap.x - run.x },
      { ...run, x: right, width: run.x + run.width - right },
    ];
  });
  return [...outline, ...ring];
}
