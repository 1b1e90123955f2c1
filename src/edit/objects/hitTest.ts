import { copiesOver } from '../../level/geometry';
import type { PlacedLayer, PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { grown, insidePolygon, type Point, subtract, distance } from '../../level/geometry/plane';
import { kindOfObject } from '../../level/meaning/things';
import { isEditable } from '../painting/targetLayer';
import { drift, objectsNear, seenShape } from '../objectTools/seen';
import type { Pointer } from '../tools/tool';
import { ownObjectLayers } from '../layers/rows';

/** The point of a segment that is nearest to `point`. */
export function nearestOn(point: Point, a: Point, b: Point): Point {
  const [way, offset] = [subtract(b, a), subtract(point, a)];
  const share = Math.min(
    1,
    Math.max(0, (offset.x * way.x + offset.y * way.y) / (way.x ** 2 + way.y ** 2) || 0),
  );
  return { x: a.x + way.x * share, y: a.y + way.y * share };
}

/** Whether a world point is on the object, or on a copy of it. Points and lines are hit from `slack` away. */
function isHit(level: Level, placed: PlacedObject, world: Point, slack: number): boolean {
  const { outline, bounds } = seenShape(level, placed);
  const open = placed.object.shape.kind === 'polyline';
  const thin = open || bounds.width < slack || bounds.height < slack;
  // A thing that is only a point is drawn as large as a cell.
  const reach = thin && kindOfObject(level, placed.object) ? Math.max(slack, level.tileHeight / 2) : slack;
  return copiesOver(level, grown(bounds, reach), grown({ ...world, width: 0, height: 0 }, 0.01)).some(
    (offset) => {
      const point = subtract(world, offset);
      if (!thin) return insidePolygon(outline, point);
      return outline.some(
        (corner, at) => distance(point, nearestOn(point, outline[at - 1] ?? corner, corner)) <= reach,
      );
    },
  );
}

/** The objects at the pointer, topmost first. By default, those that can be edited. */
export function objectsUnder(
  level: Level,
  pointer: Pick<Pointer, 'world' | 'slack' | 'viewCentre'>,
  counts: (layer: PlacedLayer) => boolean = isEditable,
): PlacedObject[] {
  return ownObjectLayers(level)
    .filter(counts)
    .flatMap((home) => {
      const world = subtract(pointer.world, drift(level, home, pointer.viewCentre));
      const area = grown({ ...world, width: 0, height: 0 }, Math.max(pointer.slack, level.tileHeight));
      return objectsNear(level, home, area).filter((placed) => isHit(level, placed, world, pointer.slack));
    })
    .reverse();
}
