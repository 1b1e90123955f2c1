import { cornersOf } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { solidObjects } from '../../../level/meaning/blocking';
import type { Thing } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import type { MapObject } from '../../../level/objects';
import { climbedShapeOf } from '../../../play/smooth/scenery';
import { inWorld } from '../../../play/smooth/shapes';
import type { Polygon } from './polygons';

/** How an object is in the way, with its outline in the world. */
export interface Blocker {
  readonly outline: Polygon;
  readonly isOneWay: boolean;
}

const solidsOf = memoize(
  (level: Level) => new Map(solidObjects(level).map((solid) => [solid.object, solid])),
);

/** `thing` is what the object is in the game, if anything. */
export function blockerOf(level: Level, object: MapObject, thing: Thing | undefined): Blocker | undefined {
  const solid = solidsOf(level).get(object);
  if (solid && solid.bounds.width + solid.bounds.height > 0)
    return { outline: solid.outline, isOneWay: false };
  const climbed = thing && climbedShapeOf(level, thing);
  if (climbed?.kind !== 'oneway') return undefined;
  return { outline: cornersOf(climbed.bounds).map((corner) => inWorld(level, corner)), isOneWay: true };
}
