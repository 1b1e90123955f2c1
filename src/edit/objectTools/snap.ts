import { cellCentre, geometryOf } from '../../level/geometry';
import type { Level } from '../../level/level';
import { add, distance, ORIGIN, type Point, subtract } from '../../level/geometry/plane';
import type { Editor } from '../editor';
import type { Gesture, Pointer } from '../tools/tool';
import type { Snap } from './settings';

/** Alt always goes by pixels. */
export const snapOf = ({ snap }: Editor, { alt }: Pointer): Snap => (alt ? 'pixel' : snap);

/** One step along each axis, in object pixels, or for what is `upright` in world pixels. */
export function stepOf({ orientation, tileWidth, tileHeight }: Level, snap: Snap, upright = false): Point {
  if (snap === 'pixel') return { x: 1, y: 1 };
  const share = snap === 'half' ? 0.5 : 1;
  return {
    x: share * (orientation === 'isometric' && !upright ? tileHeight : tileWidth),
    y: share * tileHeight,
  };
}

export const roundedTo = ({ x, y }: Point, step: Point, round = Math.round): Point => ({
  x: round(x / step.x) * step.x + 0,
  y: round(y / step.y) * step.y + 0,
});

/** The nearest crossing of the grid to a world point; on a staggered grid, a cell's corner or centre. */
export function snapPoint(level: Level, point: Point, snap: Snap): Point {
  const geometry = geometryOf(level);
  if (snap === 'pixel' || !['staggered', 'hexagonal'].includes(level.orientation))
    return geometry.toWorld(roundedTo(geometry.fromWorld(point), stepOf(level, snap)));
  const cell = geometry.cellAt(point);
  return geometry
    .cellOutline(cell)
    .reduce(
      (best, corner) => (distance(corner, point) < distance(best, point) ? corner : best),
      cellCentre(level, cell),
    );
}

/** How far a drag moves things, in world pixels: a whole number of steps. */
export function snapWay(level: Level, from: Pointer, to: Pointer, snap: Snap): Point {
  if (snap === 'cell') return subtract(cellCentre(level, to.cell), cellCentre(level, from.cell));
  const free = subtract(to.world, from.world);
  if (snap === 'pixel') return roundedTo(free, stepOf(level, snap));
  const geometry = geometryOf(level);
  const zero = geometry.toWorld(ORIGIN);
  return subtract(
    geometry.toWorld(roundedTo(geometry.fromWorld(add(zero, free)), stepOf(level, snap))),
    zero,
  );
}

/** A press that is still `resting` until the pointer has really left, so that a shaky click moves nothing. */
export function onceMoved(pressed: Pointer, resting: Omit<Gesture, 'move'>, move: Gesture['move']): Gesture {
  const gesture: Gesture = {
    ...resting,
    move: (to) => (distance(to.world, pressed.world) < pressed.slack / 2 ? gesture : move(to)),
  };
  return gesture;
}

/** A drag whose whole effect follows from where the pointer is now. */
export function following(
  label: string,
  at: (pointer: Pointer) => Pick<Gesture, 'editor' | 'preview' | 'finish'>,
): Gesture['move'] {
  const move: Gesture['move'] = (pointer) => ({ label, ...at(pointer), move });
  return move;
}
