// An enemy that has nothing but level ground before it, as most have on most ticks.
import { grown, moved, type Point } from '../../level/geometry/plane';
import { fieldOf, neighbour } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { SLACK } from '../arena';
import type { Cast } from '../actors/actor';
import type { Game, Walker } from '../game';
import { STRIDES } from '../moves';
import { harmAmong } from '../places/occupants';
import { formIn } from '../places/presence';
import { type CollisionScene, copiesIn } from './collisionScene';
import { memoizeByCell } from './memoizeByCell';
import { type Piece, sceneryIn } from './scenery';
import { WHOLE_CELL } from './shapes';
import { STRIDE_CELLS } from './slopes';
import { HAIR, intrudes } from './sweep';
import { placed } from './thingBox';

/** Until it is so far past the middle of its cell, it meets nothing of the next. */
const EARLY_CELLS = 0.1;

/** Whether something that never moves would hurt in a cell. */
export function isHazardIn(cast: Cast, game: Game, cell: Point): boolean {
  const fixed = cast.fixedIn(cell);
  if (!fixed.some((thing) => thing.script ?? cast.actorOf(thing).harm)) return false;
  const things = fixed.flatMap((thing) => formIn(cast, game, thing, thing.cell) ?? []);
  return harmAmong(cast, game, things) !== undefined;
}

/** Whether a cell is empty of scenery, and has a level floor all along it. */
function isLevelGround(level: Level, cell: Point): boolean {
  const box = moved(WHOLE_CELL, cell);
  const pieces = sceneryIn(level, grown(box, 0, HAIR));
  const isFloor = ({ kind, slant, x, y, width }: Piece): boolean =>
    kind !== 'ladder' && !slant && y === cell.y + 1 && x <= cell.x && x + width >= cell.x + 1;
  return pieces.some(isFloor) && !pieces.some((piece) => intrudes(piece, box));
}

/** For a cell of level ground, those beside it that are so too. */
const groundBeside = memoizeByCell((level, cell): { left?: Point; right?: Point } => {
  const [left, right] = [STRIDES.l, STRIDES.r].map((step) => {
    const next = neighbour(fieldOf(level), cell, step);
    return next && isLevelGround(level, cell) && isLevelGround(level, next) ? next : undefined;
  });
  return { left, right };
});

const isOpen = (cast: Cast, game: Game, scene: CollisionScene, cell: Point | undefined): boolean =>
  cell !== undefined && !scene.fillOf(cell) && !isHazardIn(cast, game, cell);

/** The walker `stride` further on, as `prowl` would work it out for far more. Nothing unless its way is clear. */
export function stroll(
  cast: Cast,
  game: Game,
  scene: CollisionScene,
  self: Walker,
  stride: number,
): Walker | undefined {
  const { level } = cast;
  const { key, at, cell, way } = self;
  if (!at || !way || way.y !== 0 || self.fall !== undefined || stride > STRIDE_CELLS) return undefined;
  if (Math.abs(at.y - cell.y) >= SLACK / 4) return undefined;
  const { left, right } = groundBeside(level, cell);
  const isEarly = (at.x - cell.x) * way.x + stride < EARLY_CELLS;
  const isClear =
    isOpen(cast, game, scene, cell) &&
    (isOpen(cast, game, scene, way.x > 0 ? right : left) ||
      (isEarly && isOpen(cast, game, scene, way.x > 0 ? left : right))) &&
    copiesIn(level, scene.loose, { x: at.x - 1, y: at.y - 1, width: 3, height: 3 }).length === 0;
  if (!isClear) return undefined;
  const next = { x: at.x + way.x * stride, y: at.y };
  if (Math.floor(next.x + 0.5) === cell.x) return { key, cell, at: next, way, fall: undefined };
  const beyond = placed(level, next);
  return { key, cell: beyond.cell, at: beyond.at, way, fall: undefined };
}
