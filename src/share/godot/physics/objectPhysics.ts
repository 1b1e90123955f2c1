import { geometryOf } from '../../../level/geometry';
import { add, centreOf, cornersOf, moved, type Rect } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { blocks, solidObjects } from '../../../level/meaning/blocking';
import { footprintOf, offsetsOf } from '../../../level/meaning/footprint';
import type { Thing } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import type { MapObject } from '../../../level/objects';
import { castOf, formIn, isPlatformer, moves, startGame } from '../../../play';
import { isStrip, pieceOf } from '../../../play/smooth/scene';
import { climbedShapeOf } from '../../../play/smooth/scenery';
import { inWorld } from '../../../play/smooth/shapes';
import { blockingPolygons, type Polygon } from './polygons';
import type { Physics } from './tilePhysics';

/** How an object or a painted thing is in the way, with its polygons in the world. */
export interface Blocker extends Physics {
  readonly type: 'StaticBody2D' | 'AnimatableBody2D';
  /** It is a wall with the outline of its object. */
  readonly isAsDrawn?: boolean;
  /** Its condition does not hold when the game starts. */
  readonly isAbsent?: boolean;
}

/** A thing of more cells than this blocks with their box. */
const MOST_CELLS = 4096;

const solidsOf = memoize(
  (level: Level) => new Map(solidObjects(level).map((solid) => [solid.object, solid])),
);

const startOf = memoize((level: Level) => startGame(level));

const outlineOf = (level: Level, cells: Rect): Polygon =>
  cornersOf(cells).map((corner) => inWorld(level, corner));

/** The cells that it takes up, where it is drawn: also beyond a seam. */
export function cellOutlines(level: Level, thing: Thing): Polygon[] {
  const geometry = geometryOf(level);
  const cell = geometry.cellAt(centreOf(thing.box));
  const [bounds, offsets] = [footprintOf(level, thing)?.bounds, offsetsOf(level, thing, MOST_CELLS)];
  if (bounds && (!offsets || offsets.length === bounds.width * bounds.height))
    return [geometry.areaOutline(moved(bounds, cell))];
  return (offsets ?? []).map((offset) => geometry.cellOutline(add(cell, offset)));
}

/** Of what is no scenery and is in the way by its own rules, such as a door, a crate or a moving platform. */
export function thingBlocker(level: Level, thing: Thing): Blocker | undefined {
  const [cast, game] = [castOf(level), startOf(level)];
  const cell = geometryOf(level).cellAt(centreOf(thing.box));
  const piece = pieceOf(cast, game, { key: thing.key, cell }, thing);
  if (!piece || piece.kind === 'ladder') return undefined;
  const [isOneWay, isMover] = [piece.kind !== 'solid', moves(level, thing)];
  if (isOneWay && !isPlatformer(level)) return undefined;
  // A plain ledge is scenery, and a wall is stood on by its own shape.
  if (piece.kind === 'oneway' && !thing.script && !isMover) return undefined;
  const fillsCells = !isOneWay || (piece.kind === 'floor' && !isMover && !isStrip(cast, thing));
  if (isOneWay && fillsCells && !footprintOf(level, thing) && blocks(level, thing.cell)) return undefined;
  return {
    type: isMover ? 'AnimatableBody2D' : 'StaticBody2D',
    polygons: (fillsCells ? cellOutlines(level, thing) : [outlineOf(level, piece)]).flatMap(blockingPolygons),
    isOneWay,
    isAbsent: !formIn(cast, game, thing, thing.cell),
  };
}

/** `thing` is what the object is in the game, if anything. */
export function blockerOf(level: Level, object: MapObject, thing: Thing | undefined): Blocker | undefined {
  const type = 'StaticBody2D';
  const solid = solidsOf(level).get(object);
  if (solid && solid.bounds.width + solid.bounds.height > 0)
    return { type, polygons: blockingPolygons(solid.outline), isOneWay: false, isAsDrawn: true };
  if (!thing) return undefined;
  const climbed = climbedShapeOf(level, thing);
  return climbed?.kind === 'oneway'
    ? { type, polygons: blockingPolygons(outlineOf(level, climbed.bounds)), isOneWay: true }
    : thingBlocker(level, thing);
}
