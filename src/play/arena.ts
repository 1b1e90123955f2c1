import { blocks } from '../level/meaning/blocking';
import { geometryOf } from '../level/geometry';
import type { Level } from '../level/level';
import { memoizeHot } from '../level/memoize';
import { centreOf, clamp, type Point, type Rect, type Size } from '../level/geometry/plane';
import type { Thing } from '../level/meaning/things';
import { fieldOf, modulo, type Topology, wayBetween, wrapCell } from '../level/geometry/wrap';
import type { Mover } from './game';

/** Boxes that overlap by less than this only touch: rounding must not push a body into a wall. */
export const SLACK = 1e-6;

/** No body is longer than this, which bounds the work of a tick. */
const LONGEST_BODY_CELLS = 256;

/**
 * The field in the pixels in which Tiled stores objects. There every cell is an upright rectangle, even on
 * an isometric map; on an orthogonal one these are world pixels.
 */
export interface Arena extends Topology {
  readonly cell: Size;
}

export const arenaOf = memoizeHot((level: Level): Arena => {
  const field = fieldOf(level);
  const width = level.orientation === 'isometric' ? level.tileHeight : level.tileWidth;
  const height = level.tileHeight;
  return { ...field, ...scaled(field, { width, height }), cell: { width, height } };
});

function scaled({ x, y, width, height }: Rect, by: Size): Rect {
  return { x: x * by.width, y: y * by.height, width: width * by.width, height: height * by.height };
}

export function centredOn({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const bodyOfCell = (level: Level, { x, y }: Point): Rect =>
  scaled({ x, y, width: 1, height: 1 }, arenaOf(level).cell);

function footprint(level: Level, { box, object }: Thing): Size {
  if (level.orientation !== 'isometric') return box;
  if (object && !object.gid && object.width && object.height) return object;
  // A picture stands on the diamond that is as wide as it is.
  const side = (box.width * level.tileHeight) / level.tileWidth;
  return { width: side, height: side };
}

/** A thing where the level puts it. One without a size is as large as a cell. */
export function moverOf(level: Level, thing: Thing): Mover {
  const { cell } = arenaOf(level);
  const { width, height } = footprint(level, thing);
  const centre = centreOf(thing.box);
  return {
    key: thing.key,
    box: centredOn(centre, {
      width: thing.box.width || level.tileWidth,
      height: thing.box.height || level.tileHeight,
    }),
    body: centredOn(geometryOf(level).fromWorld(centre), {
      width: clamp(width || cell.width, 1, LONGEST_BODY_CELLS * cell.width),
      height: clamp(height || cell.height, 1, LONGEST_BODY_CELLS * cell.height),
    }),
  };
}

/** Moves `mover` to `to`, or to the copy of that place whose centre is on the map. */
export function placed<Kind extends Mover>(level: Level, mover: Kind, to: Rect): Kind {
  const arena = arenaOf(level);
  const { x, y } = centreOf(to);
  const centre = {
    x: arena.wrapX ? modulo(x, arena.width) : x,
    y: arena.wrapY ? modulo(y, arena.height) : y,
  };
  const box = centredOn(geometryOf(level).toWorld(centre), mover.box);
  return { ...mover, body: centredOn(centre, to), box };
}

/** The nearest place for `body` that is past no edge. */
export function keptInside(arena: Arena, body: Rect): Rect {
  return {
    ...body,
    x: arena.wrapX ? body.x : clamp(body.x, arena.x, arena.x + arena.width - body.width),
    y: arena.wrapY ? body.y : clamp(body.y, arena.y, arena.y + arena.height - body.height),
  };
}

/** Whether two bodies overlap, across a seam too. */
export function collide(arena: Arena, a: Rect, b: Rect): boolean {
  const { x, y } = wayBetween(arena, centreOf(a), centreOf(b));
  return Math.abs(x) < (a.width + b.width) / 2 - SLACK && Math.abs(y) < (a.height + b.height) / 2 - SLACK;
}

/** The map's own cells that a body overlaps. */
export function cellsUnder(level: Level, body: Rect): Point[] {
  const field = fieldOf(level);
  const { width, height } = arenaOf(level).cell;
  const cells: Point[] = [];
  for (let y = Math.floor((body.y + SLACK) / height); y * height < body.y + body.height - SLACK; y++) {
    for (let x = Math.floor((body.x + SLACK) / width); x * width < body.x + body.width - SLACK; x++) {
      const cell = wrapCell(field, { x, y });
      if (cell) cells.push(cell);
    }
  }
  return cells;
}

export const inWall = (level: Level, body: Rect): boolean =>
  cellsUnder(level, body).some((cell) => blocks(level, cell));
