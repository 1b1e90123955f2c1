import type { Level } from '../../level/level';
import {
  add,
  centreOf,
  clamp,
  contains,
  grown,
  type Point,
  type Rect,
  roundedOut,
  intersection,
  scaled,
} from '../../level/geometry/plane';
import { copyShifts, fieldOf, modulo, wrapCell } from '../../level/geometry/wrap';
import { arenaOf } from '../arena';
import { nearestOpenCell } from '../places/findCell';
import { TICK_MS } from '../game';
import { type Body, bodyOn, boxOf, isPlatformer } from './body';
import { type Piece, sceneryIn } from './scenery';
import { intrudes, shifted, shiftsBeside } from './sweep';

export const TICK_SECONDS = TICK_MS / 1000;

/** How far from where a game would start a floor is looked for. */
const FOOTING_CELLS = 32;

/** A piece of a thing that has a box of its own. */
export interface LoosePiece extends Piece {
  /** The thing's. */
  readonly key: string;
  /** How far it has come in this tick. */
  readonly drift?: Point;
}

/** What a body moves through. */
export interface CollisionScene {
  readonly level: Level;
  /** What a thing makes of one of the map's own cells: a door, a crate, a character or scrap makes it solid. */
  readonly fillOf: (cell: Point) => Piece['kind'] | undefined;
  readonly loose: readonly LoosePiece[];
}

/** Every cell that `area` overlaps, on whichever copy of the map. */
export function cellsIn(area: Rect): Point[] {
  const { x: left, y: top, width, height } = roundedOut(area);
  const cells: Point[] = [];
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) cells.push({ x, y });
  return cells;
}

/** Whether `way` is from 0 up to `length`, give or take whole laps if there are any. */
function isWithin(way: number, length: number, lap: number): boolean {
  const rest = lap > 0 ? way - Math.floor(way / lap) * lap : way;
  return rest >= 0 && rest < length;
}

/** The copies of `boxes` that overlap `area`, which may lie across a seam. */
export function copiesIn<Box extends Rect>(level: Level, boxes: readonly Box[], area: Rect): Box[] {
  const field = fieldOf(level);
  const lapX = field.wrapX ? field.width : 0;
  const lapY = field.wrapY ? field.height : 0;
  const found: Box[] = [];
  for (const box of boxes) {
    if (!isWithin(area.x + area.width - box.x, area.width + box.width, lapX)) continue;
    if (!isWithin(area.y + area.height - box.y, area.height + box.height, lapY)) continue;
    for (const shift of copyShifts(field, box, area)) found.push({ ...box, ...add(box, shift) });
  }
  return found;
}

export function piecesIn({ level, fillOf, loose }: CollisionScene, area: Rect): Piece[] {
  const field = fieldOf(level);
  const pieces = sceneryIn(level, area);
  const right = area.x + area.width;
  for (let y = Math.floor(area.y); y < area.y + area.height; y++) {
    for (let x = Math.floor(area.x); x < right; x++) {
      const cell = { x, y };
      const own = contains(field, cell) ? cell : wrapCell(field, cell);
      const kind = own && fillOf(own);
      if (kind) pieces.push({ x, y, width: 1, height: 1, kind, slant: undefined });
    }
  }
  if (loose.length > 0) for (const piece of copiesIn(level, loose, area)) pieces.push(piece);
  return pieces;
}

export const solidsIn = (scene: CollisionScene, area: Rect): Piece[] =>
  piecesIn(scene, area).filter(({ kind }) => kind === 'solid');

export const fits = (scene: CollisionScene, box: Rect): boolean =>
  !solidsIn(scene, box).some((solid) => intrudes(solid, box));

/** The map's own cell under a place, or the nearest one to a place that is past an edge. */
export function cellUnder(level: Level, place: Point): Point {
  const { x, y, width, height, wrapX, wrapY } = fieldOf(level);
  const along = (value: number, wraps: boolean, from: number, length: number): number =>
    wraps ? modulo(Math.floor(value), length) : clamp(Math.floor(value), from, from + length - 1);
  return { x: along(place.x, wrapX, x, width), y: along(place.y, wrapY, y, height) };
}

/** The same place, on the map itself if it has crossed a seam. */
export function wrapped<Place extends Point>(level: Level, body: Place): Place {
  const field = fieldOf(level);
  if (contains(field, body)) return body;
  const { width, height, wrapX, wrapY } = field;
  return { ...body, x: wrapX ? modulo(body.x, width) : body.x, y: wrapY ? modulo(body.y, height) : body.y };
}

/** Moves a body that is in something solid to the nearest place where it is not, if there is one. */
export function freed(scene: CollisionScene, body: Body): Body {
  const { level } = scene;
  const box = boxOf(level, body);
  if (fits(scene, box)) return body;
  const solids = solidsIn(scene, grown(box, 1));
  const onMap = ({ x, y }: Point): boolean =>
    wrapCell(fieldOf(level), { x: Math.floor(x), y: Math.floor(y) }) !== undefined;
  const [beside] = (['y', 'x'] as const)
    .flatMap((axis) => shiftsBeside(solids, box, axis).map((by) => ({ by, to: shifted(box, axis, by) })))
    .filter(({ by, to }) => Math.abs(by) <= 1 && onMap(centreOf(to)) && fits(scene, to))
    .sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
  if (beside) return { ...body, ...centreOf(beside.to) };
  const hasRoom = (cell: Point): boolean => fits(scene, boxOf(level, bodyOn(level, cell)));
  const cell = nearestOpenCell(level, { x: body.x - 0.5, y: body.y - 0.5 }, hasRoom);
  return cell ? bodyOn(level, cell) : body;
}

/** In a platformer, the free cell near `target` that `suits` and has something to stand on. */
export function footingNear(level: Level, target: Point, suits: (cell: Point) => boolean): Point | undefined {
  const within = intersection(
    roundedOut(grown({ ...target, width: 1, height: 1 }, FOOTING_CELLS)),
    fieldOf(level),
  );
  if (!within || !isPlatformer(level)) return undefined;
  function hasFloor({ x, y }: Point): boolean {
    const below = boxOf(level, bodyOn(level, { x, y: y + 1 }));
    return sceneryIn(level, below).some((piece) => intrudes(piece, below));
  }
  return nearestOpenCell(level, target, (cell) => hasFloor(cell) && suits(cell), within);
}

/** What a bear can hit, in the pixels in which bears move. */
export function boxInArena(level: Level, body: Body): Rect {
  const { width, height } = arenaOf(level).cell;
  return scaled(boxOf(level, body), { x: width, y: height });
}
