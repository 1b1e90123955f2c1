import { copiesOver } from '../level/geometry';
import { objectLayers, objectsInDrawOrder, type PlacedObject } from '../level/layerTree';
import type { Level } from '../level/level';
import { objectOutline } from '../level/objectShape';
import { boundsOf, grown, insidePolygon, type Point, subtract } from '../level/plane';
import { kindOfObject } from '../level/things';
import { isEditable } from './autoLayer';

function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [way, offset] = [subtract(b, a), subtract(point, a)];
  const share = Math.min(
    1,
    Math.max(0, (offset.x * way.x + offset.y * way.y) / (way.x ** 2 + way.y ** 2) || 0),
  );
  return Math.hypot(offset.x - way.x * share, offset.y - way.y * share);
}

/** Whether a world point is on the object, or on a copy of it. Points and lines are hit from `slack` away. */
function isHit(level: Level, placed: PlacedObject, world: Point, slack: number): boolean {
  const outline = objectOutline(level, placed);
  const bounds = boundsOf(outline);
  const open = placed.object.shape.kind === 'polyline';
  const thin = open || bounds.width < slack || bounds.height < slack;
  // A thing that is only a point is drawn as large as a cell.
  const reach = thin && kindOfObject(level, placed.object) ? Math.max(slack, level.tileHeight / 2) : slack;
  return copiesOver(level, grown(bounds, reach), grown({ ...world, width: 0, height: 0 }, 0.01)).some(
    (offset) => {
      const point = subtract(world, offset);
      if (!thin) return insidePolygon(outline, point);
      return outline.some(
        (corner, at) => distanceToSegment(point, outline[at - 1] ?? corner, corner) <= reach,
      );
    },
  );
}

/** The objects that can be edited at a world point, topmost first. */
export function objectsAt(level: Level, world: Point, slack: number): PlacedObject[] {
  return objectLayers(level)
    .filter(isEditable)
    .flatMap((home) => objectsInDrawOrder(home.layer).map((object) => ({ object, home })))
    .filter((placed) => placed.object.visible && isHit(level, placed, world, slack))
    .reverse();
}
