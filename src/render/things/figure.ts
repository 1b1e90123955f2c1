import { cellBox } from '../../level/geometry';
import type { Gid } from '../../level/gid';
import type { Level } from '../../level/level';
import { centreOf, type Point, type Rect } from '../../level/plane';
import { numberProperty } from '../../level/properties';
import { isFreeMoving, type Thing, type ThingKind } from '../../level/things';
import type { SpriteName } from './sprites';

export type Role = ThingKind | 'scrap';

/** A thing as it is to be drawn now. */
export interface Figure {
  readonly role: Role;
  /** Where its picture goes, in world pixels. */
  readonly box: Rect;
  /** What it takes up in the game, for the schematic view. */
  readonly footprint: Rect;
  /** Its own tile, or 0 to draw `sprite`. */
  readonly gid: Gid;
  readonly sprite: SpriteName;
  readonly frame: number;
  /** Degrees clockwise about its centre. */
  readonly angle: number;
  readonly opacity: number;
  /** The object layer that it is drawn with; on top of all when there is none. */
  readonly layerId?: number;
  /** Its tile is still where the level has it, and is drawn from there. */
  readonly inPlace: boolean;
}

export const SPRITES: Record<Role, SpriteName> = {
  player: 'panda-down',
  goal: 'goal-open',
  pickup: 'pickup',
  key: 'key',
  door: 'door',
  crate: 'crate',
  target: 'target',
  portal: 'portal',
  npc: 'npc',
  robot: 'robot',
  scrap: 'scrap',
  hazard: 'hazard',
  bear: 'bear',
  paddle: 'mushroom',
  prize: 'prize-flower',
  ladder: 'ladder',
  oneway: 'oneway',
};

function spriteOf(level: Level, { kind, properties, box }: Thing): SpriteName {
  if (kind === 'bear' && box.width < 1.5 * level.tileWidth) return 'bear-small';
  if (kind !== 'prize') return SPRITES[kind];
  const points = numberProperty(properties, 'points') ?? 1;
  return points >= 3 ? 'prize-flower' : points >= 2 ? 'prize-acorn' : 'prize-leaf';
}

/** Where a sprite stands on a cell, which may be fractional: a square, upright on any grid. */
export function standingBox(level: Level, cell: Point): Rect {
  const box = cellBox(level, cell);
  const side = Math.min(box.width, box.height);
  const { x, y } = centreOf(box);
  const diamond = level.orientation === 'isometric' || level.orientation === 'staggered';
  return { x: x - side / 2, y: y - side * (diamond ? 0.85 : 0.5), width: side, height: side };
}

/** A figure in the built-in art that has no thing of its own. */
export function figureOn(level: Level, role: Role, cell: Point): Figure {
  const [box, footprint] = [standingBox(level, cell), cellBox(level, cell)];
  return {
    role,
    box,
    footprint,
    gid: 0,
    sprite: SPRITES[role],
    frame: 0,
    angle: 0,
    opacity: 1,
    inPlace: false,
  };
}

/** A thing where the level has it. */
export function figureOf(level: Level, thing: Thing): Figure {
  const onCell = figureOn(level, thing.kind, thing.cell);
  const ownBox = isFreeMoving(thing.kind) && thing.box.width > 0 && thing.box.height > 0;
  return {
    ...onCell,
    box: ownBox || thing.gid ? thing.box : onCell.box,
    footprint: ownBox ? thing.box : onCell.footprint,
    gid: thing.gid,
    sprite: spriteOf(level, thing),
    layerId: thing.object && thing.layerId,
    inPlace: thing.gid !== 0,
  };
}
