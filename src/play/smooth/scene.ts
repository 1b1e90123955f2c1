// What a game's things are to a body that moves among them.
import { cellKey } from '../../level/cells/cellKey';
import { ORIGIN, type Point } from '../../level/geometry/plane';
import { fieldOf, neighbour } from '../../level/geometry/wrap';
import { blocks } from '../../level/meaning/blocking';
import { footprintOf, offsetsOf } from '../../level/meaning/footprint';
import { laterForms } from '../../level/meaning/forms';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { memoize, memoizeHot } from '../../level/memoize';
import type { Cast } from '../actors/actor';
import type { Game, Walker, WalkerList } from '../game';
import { bars, formIn, formOfWalker, isPlain, presentAmong } from '../places/presence';
import { isPlatformer } from './body';
import type { CollisionScene, LoosePiece } from './collisionScene';
import { memoizeByCell } from './memoizeByCell';
import { climbingKind, type Piece } from './scenery';
import { boxOfThing, placeOf } from './thingBox';

type Fill = Piece['kind'] | undefined;

/** A solid thing of more cells than this blocks with its box. */
const MOST_CELLS = 1024;

/** A wall, which may be a slope, is stood on by its own shape. */
const inWalls = memoizeByCell(blocks);

/** Whether it is a floor whose top, in a platformer, may lie below that of its row. */
export const isStrip = ({ level, actorOf }: Cast, thing: Thing): boolean =>
  isPlatformer(level) &&
  actorOf(thing).isFloor === true &&
  thing.box.height < level.tileHeight &&
  footprintOf(level, thing)?.bounds.height === 1;

/** The objects that are no scenery and yet keep their size: strips, and ladders and platforms with general parts. */
const fickleLedges = memoizeHot((cast: Cast) =>
  [...thingsOf(cast.level), ...laterForms(cast.level)].filter(
    (thing) =>
      thing.object &&
      !cast.movers.has(thing.key) &&
      (isStrip(cast, thing) || (!isPlain(thing) && climbingKind(cast.level, thing.kind))),
  ),
);

function fillOfFixed(cast: Cast, game: Game, cell: Point): Fill {
  const { level } = cast;
  let fill: Fill;
  for (const original of cast.fixedIn(cell)) {
    const thing = formIn(cast, game, original, original.cell);
    if (!thing) continue;
    if (bars(cast, game, thing)) return 'solid';
    if (!thing.object && !isPlain(thing)) fill ??= climbingKind(level, thing.kind);
    if (cast.actorOf(thing).isFloor && isPlatformer(level) && !inWalls(level, cell) && !isStrip(cast, thing))
      fill = 'floor';
  }
  return fill;
}

/** What a thing that can move is to a body, if anything. Seen from above, a `floor` carries it. */
export function pieceOf(cast: Cast, game: Game, walker: Walker, thing: Thing): LoosePiece | undefined {
  const { level } = cast;
  const actor = cast.actorOf(thing);
  const floor = (isPlatformer(level) ? actor.isFloor : actor.shelters) && 'floor';
  const kind = bars(cast, game, thing) ? 'solid' : (climbingKind(level, thing.kind) ?? floor);
  if (!kind) return undefined;
  const { x, y, width, height } = boxOfThing(level, thing, placeOf(walker));
  return { x, y, width, height, kind, key: thing.key, drift: walker.drift };
}

/** A list as smooth movement reads it. */
interface Sorted {
  /** By `cellKey`, the cells of plain crates and characters at rest. They bar them whatever else happens. */
  readonly filled: ReadonlySet<number>;
  readonly others: readonly Walker[];
}

/** The keys of the movers that a body may collide with or stand on. Plain enemies are only touched. */
const tangibleKeys = memoizeHot((cast: Cast) => {
  function isTangible(thing: Thing): boolean {
    const actor = cast.actorOf(thing);
    return (
      !isPlain(thing) ||
      Boolean(actor.bars ?? actor.isFloor ?? actor.shelters ?? climbingKind(cast.level, thing.kind))
    );
  }
  return new Set([...cast.movers.values()].filter(isTangible).map(({ key }) => key));
});

const NO_CELLS: ReadonlySet<number> = new Set();

const sorterOf = memoizeHot((cast: Cast) =>
  memoize((walkers: readonly Walker[]): Sorted => {
    const filled = new Set<number>();
    const others = walkers.filter(({ at, key, cell }) => {
      const thing = at ? undefined : cast.movers.get(key);
      const fills = thing && isPlain(thing) && (thing.kind === 'crate' || thing.kind === 'npc');
      if (fills) filled.add(cellKey(cell));
      return !fills;
    });
    return { filled, others };
  }),
);

/** Apart from the common one, most lists are the same from tick to tick. Not for one that `stepEach` is still changing. */
export const sortedIn = (cast: Cast, game: Game, list: WalkerList): Sorted =>
  list === 'walkers' ? { filled: NO_CELLS, others: game.walkers } : sorterOf(cast)(game[list]);

export function sceneOf(cast: Cast, game: Game): CollisionScene {
  const { level } = cast;
  const barred = new Set<number>();
  const loose: LoosePiece[] = [];
  const sorted = cast.lists.map((list) => sortedIn(cast, game, list));
  const tangible = tangibleKeys(cast);
  for (const { litter } of cast.actors) for (const cell of litter?.(game) ?? []) barred.add(cellKey(cell));
  for (const { others } of sorted) {
    for (const walker of others) {
      const thing = tangible.has(walker.key) && formOfWalker(cast, game, walker);
      if (!thing) continue;
      const offsets = !walker.at && bars(cast, game, thing) && offsetsOf(level, thing, MOST_CELLS);
      for (const offset of offsets || []) {
        const cell = offset === ORIGIN ? walker.cell : neighbour(fieldOf(level), walker.cell, offset);
        if (cell) barred.add(cellKey(cell));
      }
      const piece = !offsets && pieceOf(cast, game, walker, thing);
      if (piece) loose.push(piece);
    }
  }
  for (const { thing, cell } of presentAmong(cast, game, fickleLedges(cast))) {
    const piece = pieceOf(cast, game, { key: thing.key, cell }, thing);
    if (piece) loose.push(piece);
  }
  const sets = [barred, ...sorted.map(({ filled }) => filled)].filter(({ size }) => size > 0);
  function fillOf(cell: Point): Fill {
    for (const set of sets) if (set.has(cellKey(cell))) return 'solid';
    return fillOfFixed(cast, game, cell);
  }
  return { level, fillOf, loose };
}

/** Gives the scene, which is only made if it is asked for. */
export function lazyScene(cast: Cast, game: Game): () => CollisionScene {
  let scene: CollisionScene | undefined;
  return () => (scene ??= sceneOf(cast, game));
}

/** The scene as a thing meets it that is itself a part of it. */
export const sceneWithout = (scene: CollisionScene, key: string): CollisionScene => ({
  ...scene,
  loose: scene.loose.filter((piece) => piece.key !== key),
});
