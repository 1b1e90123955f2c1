import { cellKey } from '../level/cells/cellKey';
import { add, type Point } from '../level/geometry/plane';
import { topologyOf, wrapCell } from '../level/geometry/wrap';
import type { Level } from '../level/level';
import { isSolidThing } from '../level/meaning/blocking';
import { covers, offsetsOf } from '../level/meaning/footprint';
import { laterForms } from '../level/meaning/forms';
import { playsAs, type ThingKind } from '../level/meaning/kinds';
import { type Thing, thingsOf } from '../level/meaning/things';
import { memoize, memoizeHot } from '../level/memoize';
import { actionsOf } from '../level/script/script';
import { ACTORS } from './actors';
import type { Actor, Cast } from './actors/actor';
import { paths } from './actors/paths';
import { scripts } from './actors/scripts';
import { formsOfKind, indexBy, kindsIn, NOTHING, scriptedForms } from './places/board';
import type { WalkerList } from './game';
import { isSmooth } from './smooth/body';

/** A thing of more cells than this is not filed under each. */
const MOST_FILED_CELLS = 256;

/** These have places of their own in a game, and are never in the cell where the level has them. */
const UNPLACED: readonly ThingKind[] = ['player', 'bear', 'paddle'];

const BY_NAME = new Map<string, Actor>(Object.entries(ACTORS));

export const ALL_ACTORS: readonly Actor[] = [scripts, paths, ...new Set(BY_NAME.values())];

/** Whether `playsAs` may name this, simplified. */
export const isActorName = (name: string): boolean => BY_NAME.has(name);

const customActorOf = memoize((thing: Thing): Actor => BY_NAME.get(playsAs(thing)) ?? ACTORS.custom);

const actorOf = (thing: Thing): Actor =>
  thing.kind === 'custom' ? customActorOf(thing) : ACTORS[thing.kind];

const canMove = (thing: Thing): boolean =>
  actorOf(thing).list !== undefined ||
  (thing.script !== undefined &&
    (thing.script.path !== undefined || actionsOf(thing.script).some(({ verb }) => verb === 'move')));

type Places = Pick<Cast, 'fixedIn' | 'movers' | 'lists'>;

function placesIn(level: Level): Places {
  const things = thingsOf(level).filter(({ kind }) => !UNPLACED.includes(kind));
  const moving = new Set([...things, ...laterForms(level)].filter(canMove).map(({ key }) => key));
  const movers = new Map(things.filter(({ key }) => moving.has(key)).map((thing) => [thing.key, thing]));
  const forms = [...movers.values(), ...laterForms(level).filter(({ key }) => moving.has(key))];
  const lists = [...new Set(forms.map((thing): WalkerList => actorOf(thing).list ?? 'walkers'))];

  const vast: Thing[] = [];
  const fixed = things.filter(({ key }) => !moving.has(key));
  const filed = indexBy(fixed, (thing) => {
    if (!thing.object) return [cellKey(thing.cell)];
    const offsets = offsetsOf(level, thing, MOST_FILED_CELLS);
    if (!offsets) vast.push(thing);
    const cells = (offsets ?? []).flatMap(
      (offset) => wrapCell(topologyOf(level), add(thing.cell, offset)) ?? [],
    );
    return [...new Set(cells.map(cellKey))];
  });
  function fixedIn(cell: Point): readonly Thing[] {
    const own = filed.get(cellKey(cell)) ?? NOTHING;
    return vast.length > 0
      ? [...vast.filter((thing) => covers(level, thing, thing.cell, cell)), ...own]
      : own;
  }
  return { fixedIn, movers, lists };
}

/** They outlive edits that touch no thing. */
const knownPlaces = new WeakMap<readonly Thing[], Places>();

export const castOf = memoizeHot((level: Level): Cast => {
  const places = knownPlaces.get(thingsOf(level)) ?? placesIn(level);
  knownPlaces.set(thingsOf(level), places);
  const isScripted = scriptedForms(level).length > 0;
  const taking = new Set([
    // The player takes part even without an object.
    ACTORS.player,
    ...(isScripted ? [scripts] : []),
    ...(places.lists.includes('walkers') || (isScripted && places.movers.size > 0) ? [paths] : []),
    ...[...kindsIn(level)].flatMap((kind) =>
      kind === 'custom' ? formsOfKind(level, kind).map(actorOf) : ACTORS[kind],
    ),
  ]);
  return {
    ...places,
    level,
    actors: ALL_ACTORS.filter((actor) => taking.has(actor)),
    actorOf,
    isScripted,
    isSolid: memoize((thing: Thing) => isSolidThing(level, thing)),
  };
});

/** Whether ticks change anything but the tick count. */
export function isRealTime(level: Level): boolean {
  const cast = castOf(level);
  return isSmooth(level) || cast.actors.some((actor) => actor.tick && !actor.still?.(cast));
}
