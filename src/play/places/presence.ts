// Which things a game has, in what form and where.
import { ORIGIN, type Point, samePoint, subtract } from '../../level/geometry/plane';
import { covers, footprintOf } from '../../level/meaning/footprint';
import { formOf } from '../../level/meaning/forms';
import type { ThingKind } from '../../level/meaning/kinds';
import type { Thing } from '../../level/meaning/things';
import { holds } from '../../level/script/flags';
import type { Cast, Present } from '../actors/actor';
import { formsOfKind, NOTHING } from './board';
import { walkersNear, walkerWithKey } from './crowd';
import type { Game, Walker, WalkerList } from '../game';
import { boxOfThing } from '../smooth/thingBox';
import { cellsOfPlayer, isInBody } from './stance';
import { isTaken } from '../taken';

/** The thing as the level has it. */
export const originalOf = (thing: Thing): Thing => thing.became?.was ?? thing;

/** Whether it has no general parts, and so only ever does what its actor says. */
export const isPlain = ({ script, became }: Thing): boolean => !script && !became;

/** One of the level's things as it is now, whether it is there or not. */
export function currentForm({ level }: Cast, game: Game, thing: Thing): Thing {
  const name = thing.script && game.became.get(thing.key);
  return (name ? formOf(level, thing, name) : undefined) ?? thing;
}

/** Whether a thing that is there keeps others out of its cell. */
export const bars = (cast: Cast, game: Game, thing: Thing): boolean =>
  cast.actorOf(thing).bars?.(cast, game, thing) ?? (!isPlain(thing) && cast.isSolid(thing));

/** Whether the player or a crate is where `thing` would be in `cell`. Of two crates that come and go, one must yield. */
export function isUnderfoot(cast: Cast, game: Game, thing: Thing, cell: Point, self?: Walker): boolean {
  const { level } = cast;
  const isIn = (other: Point): boolean => covers(level, thing, cell, other);
  const body = game.player?.body;
  if (self?.at && body) {
    // One that has only now drifted into the player pushes it.
    const places = [self.at, subtract(self.at, self.drift ?? ORIGIN)];
    if (places.every((at) => isInBody(level, boxOfThing(level, thing, at), body))) return true;
  } else if (game.player && cellsOfPlayer(level, game.player).some(isIn)) return true;
  const crates = footprintOf(level, thing) ? game.crates : walkersNear(cast, game.crates, cell);
  return crates.some(({ key, cell: own }) => {
    const original = key !== thing.key && isIn(own) && cast.movers.get(key);
    if (!original) return false;
    const crate = currentForm(cast, game, original);
    const yields = crate.kind === thing.kind && comesAndGoes(crate) && key > thing.key;
    return !yields && holds(crate.script?.when, game.flags);
  });
}

const comesAndGoes = ({ script, became }: Thing): boolean => (script?.when ?? became) !== undefined;

/** One of the level's things as it is now, in `cell`. Nothing while it is not there. */
export function formIn(
  cast: Cast,
  game: Game,
  original: Thing,
  cell: Point,
  self?: Walker,
): Thing | undefined {
  if (isTaken(game.taken, original.key)) return undefined;
  if (!original.script) return original;
  if (game.away.size > 0 && game.away.has(original.key)) return undefined;
  const thing = currentForm(cast, game, original);
  if (!holds(thing.script?.when, game.flags)) return undefined;
  return comesAndGoes(thing) && bars(cast, game, thing) && isUnderfoot(cast, game, thing, cell, self)
    ? undefined
    : thing;
}

/** What a walker is now. Nothing while it is not there. */
export function formOfWalker(cast: Cast, game: Game, walker: Walker): Thing | undefined {
  const original = cast.movers.get(walker.key);
  return original && formIn(cast, game, original, walker.cell, walker);
}

/** With smooth movement the common list is new on every tick, so an index of it would never pay. */
const onCells = (cast: Cast, game: Game, list: WalkerList, cell: Point): readonly Walker[] =>
  list === 'walkers' && game.walkers[0]?.at ? game.walkers : walkersNear(cast, game[list], cell);

/** The things that are in a cell now, those that never move first. `only` leaves out those between cells. */
export function thingsIn(cast: Cast, game: Game, cell: Point, only?: 'on cells'): readonly Thing[] {
  let found: Thing[] | undefined;
  for (const original of cast.fixedIn(cell)) {
    const thing = formIn(cast, game, original, original.cell);
    if (thing) (found ??= []).push(thing);
  }
  for (const list of cast.lists) {
    // Only the common list holds things of several cells.
    const mayBeWide = list === 'walkers';
    for (const walker of only ? onCells(cast, game, list, cell) : walkersNear(cast, game[list], cell)) {
      if ((only && walker.at) || (!mayBeWide && !samePoint(walker.cell, cell))) continue;
      const thing = formOfWalker(cast, game, walker);
      if (thing && covers(cast.level, thing, walker.cell, cell)) (found ??= []).push(thing);
    }
  }
  return found ?? NOTHING;
}

/** Those of a list that are there. */
export const presentIn = (cast: Cast, game: Game, list: WalkerList): readonly Walker[] =>
  cast.isScripted ? game[list].filter((walker) => formOfWalker(cast, game, walker)) : game[list];

export const allWalkers = ({ lists }: Cast, game: Game): Walker[] =>
  lists.flatMap((list): readonly Walker[] => game[list]);

/** The cell that a thing is in. Nothing for one that moves and is gone. */
export function cellOf(cast: Cast, game: Game, { key, cell }: Thing): Point | undefined {
  if (!cast.movers.has(key)) return cell;
  for (const list of cast.lists) {
    const walker = walkerWithKey(cast, game[list], key);
    if (walker) return walker.cell;
  }
  return undefined;
}

/** Those of `forms` that things now have, and that are there. */
export function presentAmong(cast: Cast, game: Game, forms: readonly Thing[]): Present[] {
  const found: Present[] = [];
  for (const thing of forms) {
    const cell = cellOf(cast, game, thing);
    if (cell && formIn(cast, game, originalOf(thing), cell) === thing) found.push({ thing, cell });
  }
  return found;
}

export const presentOfKind = (cast: Cast, game: Game, kind: ThingKind): Present[] =>
  presentAmong(cast, game, formsOfKind(cast.level, kind));
