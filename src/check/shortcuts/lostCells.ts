// The cells from which a crate can never come to a target, or to a plate that something waits for.
import { type Point, samePoint } from '../../level/geometry/plane';
import { flagOf } from '../../level/meaning/presets';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { laterForms } from '../../level/meaning/forms';
import { actionsOf } from '../../level/script/script';
import { type Cast, castOf, type Game, isSmooth, STRIDES } from '../../play';
import { ACTORS } from '../../play/actors';
import { paths } from '../../play/actors/paths';
import { flagsRead, scripts } from '../../play/actors/scripts';
import { formsOfKind, thingsOfKind } from '../../play/places/board';
import { bars } from '../../play/places/presence';
import { Budget } from '../budget';
import { opposite, WALL, WAYS } from '../floorPlan';
import type { LinkedMaps } from '../linkedMaps';
import type { Reach } from './reach';

/** A larger map would take many seconds. */
const MOST_CELLS = 2 ** 22;

const changes = (thing: Thing, ...verbs: string[]): boolean =>
  thing.script?.path !== undefined || actionsOf(thing.script).some(({ verb }) => verbs.includes(verb));

/** Whether a crate only ever moves by a push and the slide after it, over ground that keeps its place. */
function onlyPushed(cast: Cast, wanted: readonly Thing[]): boolean {
  const { level, actors, movers } = cast;
  const known = [scripts, paths, ACTORS.platform, ACTORS.ice, ACTORS.conveyor];
  const ground = [...wanted, ...formsOfKind(level, 'ice'), ...formsOfKind(level, 'conveyor')];
  return (
    !isSmooth(level) &&
    actors.every((actor) => known.includes(actor) || actor.shortcuts?.(cast).includes('stepwise')) &&
    !formsOfKind(level, 'crate').some((crate) => crate.became ?? changes(crate, 'move', 'become')) &&
    !ground.some(({ key }) => movers.has(key))
  );
}

/** Whether it keeps crates out of its cell for the whole game. */
function alwaysClutters(cast: Cast, game: Game, thing: Thing): boolean {
  const { clutters, collect, bump } = cast.actorOf(thing);
  const mayGo = collect ?? bump ?? thing.script?.when ?? changes(thing, 'remove', 'become');
  return (
    !mayGo && !cast.movers.has(thing.key) && (bars(cast, game, thing) || !!clutters?.(cast, game, thing))
  );
}

/**
 * Row by row, 1 for each cell that the player may come to and in which a crate is lost. Every doubt is in the crate's
 * favour: doors and gates are open, other crates are never in the way, and any slide may be stopped anywhere.
 * Nothing for a map without crates or places for them, or where crates move in other ways.
 */
export function lostCellsOf({ casts }: LinkedMaps, reach: Reach): Uint8Array | undefined {
  const { level, game, plan, cells: reached } = reach;
  if (thingsOfKind(level, 'crate').length === 0 || reached.length > MOST_CELLS) return undefined;
  const plates = formsOfKind(level, 'plate').filter((each) =>
    flagsRead(casts).includes(flagOf(each.properties)),
  );
  const [cast, wanted] = [castOf(level), [...formsOfKind(level, 'target'), ...plates]];
  if (wanted.length === 0 || !onlyPushed(cast, wanted)) return undefined;

  const budget = new Budget(() => false);
  const indexesOf = (thing: Thing): number[] => plan.indexesOf(thing, thing.cell, budget);
  const closed = plan.cells.map((bits) => bits & WALL);
  const slides = new Map<number, Thing[]>();
  for (const thing of [...thingsOf(level), ...laterForms(level)]) {
    if (!thing.became && alwaysClutters(cast, game, thing))
      for (const index of indexesOf(thing)) closed[index] = 1;
    if (cast.actorOf(thing).slide)
      for (const index of indexesOf(thing)) slides.set(index, [...(slides.get(index) ?? []), thing]);
  }

  // Backwards from where crates are wanted. A cell's bits are the ways by which it is good to come into it.
  const isGood = new Uint8Array(closed.length);
  const goodWays = new Uint8Array(closed.length);
  const queue: number[] = [];
  function arrive(index: number, way: number): void {
    const known = goodWays[index] ?? 0;
    if (closed[index] || known & (1 << way)) return;
    goodWays[index] = known | (1 << way);
    queue.push(index * WAYS.length + way);
  }
  function rest(index: number): void {
    if (isGood[index]) return;
    isGood[index] = 1;
    for (let way = 0; way < plan.ways; way++) arrive(index, way);
  }
  const stepOf = (way: number): Point => STRIDES[WAYS[way] ?? 'l'];
  function sendsOn(thing: Thing, came: number, way: number): boolean {
    const onward = cast.actorOf(thing).slide?.(level, thing, stepOf(came));
    return !!onward && samePoint(onward, stepOf(way));
  }
  for (const index of wanted.flatMap(indexesOf)) rest(index);
  for (let entry = queue.pop(); entry !== undefined; entry = queue.pop()) {
    const way = entry % WAYS.length;
    const from = plan.beside(Math.floor(entry / WAYS.length), opposite(way));
    if (from < 0) continue;
    if (reached[plan.beside(from, opposite(way))]) rest(from);
    for (const thing of slides.get(from) ?? [])
      for (let came = 0; came < plan.ways; came++) if (sendsOn(thing, came, way)) arrive(from, came);
  }
  return reached.map((came, index) => Number(came !== 0 && !closed[index] && !isGood[index]));
}
