// What there is to do in a game as it stands, and what is in the way.
import { cellKey } from '../../../level/cells/cellKey';
import { lockColour } from '../../../level/meaning/lockColour';
import { type Thing, thingsOf } from '../../../level/meaning/things';
import { memoize } from '../../../level/memoize';
import { flagValue } from '../../../level/script/flags';
import { actionsOf, TRIGGERS } from '../../../level/script/script';
import { type Cast, formIn, type Game, hasEffect, type Journey } from '../../../play';
import { neededPickups } from '../../../play/actors/pickup';
import { flagsRead } from '../../../play/actors/scripts';
import { isHurt } from '../../../play/game';
import { isGoalOpen } from '../../../play/outcome';
import { thingByKey } from '../../../play/places/board';
import { bars, cellOf } from '../../../play/places/presence';
import { takenKeys } from '../../../play/taken';
import { trigger } from '../../../play/turns/actions';
import type { LinkedMaps } from '../../linkedMaps';
import { pushesIn } from './pushes';
import { DOWN, LEFT, RIGHT, type Terrain, UP } from './terrain';

/** Something to go to. */
export interface Errand {
  /** Different for each thing of each map. One without a name is as good when it is done again. */
  readonly name?: string;
  readonly places: readonly number[];
}

export interface Errands {
  readonly wins: Errand[];
  /** All of them come before a win. */
  readonly needs: Errand[];
  /** They change something, which might open a way. */
  readonly helps: Errand[];
  /** By place, what keeps the player out. */
  readonly obstacles: Map<number, Thing>;
  /** The places of the floors and portals that are not there now. */
  readonly missing: Set<number>;
  /** How many cells crates are from the targets and plates that have none. */
  pushes: number;
}

const needed = memoize(({ level }: Cast) => new Set(neededPickups(level)));

const acts = ({ script }: Thing): boolean => actionsOf(script).some(hasEffect);

const matters = (cast: Cast, thing: Thing): boolean =>
  thing.kind === 'key' ||
  thing.kind === 'door' ||
  needed(cast).has(thing) ||
  (thing.kind !== 'crumble' && acts(thing));

const takenName = memoize((cast: Cast) =>
  memoize((taken: Game['taken']): string =>
    takenKeys(taken)
      .filter((key) => {
        const thing = thingByKey(cast.level, key);
        return thing && matters(cast, thing);
      })
      .sort()
      .join(),
  ),
);

/** Names what has changed in a map for good. Crumbles are left out, since they change at every step. */
export function changesIn(cast: Cast, { taken, became, crates }: Game): string {
  const forms = [...became].filter(([key]) => thingByKey(cast.level, key)?.kind !== 'crumble').sort();
  return `${takenName(cast)(taken)};${forms.join()};${crates.map(({ cell }) => cellKey(cell)).join()}`;
}

export const flagsName = ({ casts }: LinkedMaps, { flags }: Game): string =>
  flagsRead(casts)
    .map((flag) => flagValue(flags, flag))
    .join();

/** The game in one of the maps, with what the player would bring there. */
export function gameIn({ map }: Terrain, { path, game, left }: Journey): Game {
  const there = path === map.path ? game : (left.get(map.path)?.game ?? map.game);
  return { ...there, flags: game.flags, keys: game.keys, events: [], player: undefined };
}

const fickleThings = memoize((cast: Cast) =>
  thingsOf(cast.level).filter((thing) => thing.script ?? (thing.kind === 'goal' || matters(cast, thing))),
);

function addErrands(
  linked: LinkedMaps,
  terrain: Terrain,
  game: Game,
  errands: Errands,
  isFinale: boolean,
): void {
  const { cast, plan, offset } = terrain;
  const nameOf = (each: Game): string => changesIn(cast, each) + flagsName(linked, each);
  const [now, isOpen] = [nameOf(game), isFinale && isGoalOpen(cast, game)];
  for (const original of fickleThings(cast)) {
    const at = cellOf(cast, game, original);
    const cells = at ? terrain.cellsOf(original, at) : [];
    const places = cells.map((cell) => offset + cell);
    const thing = at && formIn(cast, game, original, at);
    const stays = !cast.movers.has(original.key);
    if (!thing) {
      if (original.script && original.kind !== 'crumble')
        for (const place of places) errands.missing.add(place);
      continue;
    }
    const name = `${offset} ${thing.key}`;
    const opens = thing.kind === 'door' && game.keys.includes(lockColour(thing));
    const isSolid = bars(cast, game, thing) && !opens;
    const hurts = thing.kind === 'hazard' || isHurt(trigger(cast, game, thing, 'onEnter'));
    if (stays && (isSolid || hurts) && original.kind !== 'crumble')
      for (const place of places) errands.obstacles.set(place, thing);
    if (thing.kind === 'goal' && isOpen) errands.wins.push({ name, places });
    else if (isFinale && needed(cast).has(original)) errands.needs.push({ name, places });
    else if (thing.kind === 'key') errands.helps.push({ places });
    for (const when of acts(thing) && thing.kind !== 'crumble' ? TRIGGERS : []) {
      const after = trigger(cast, game, thing, when);
      if (after === game || isHurt(after) || (after.status !== 'won' && nameOf(after) === now)) continue;
      const sides = terrain.flight ? [LEFT, RIGHT, DOWN] : [LEFT, RIGHT, UP, DOWN];
      const beside = cells.flatMap((cell) => sides.map((side) => plan.beside(cell, side)));
      const near = beside.filter((cell) => cell >= 0).map((cell) => offset + cell);
      const list = after.status === 'won' ? errands.wins : errands.helps;
      list.push({ name, places: when === 'onBump' ? near : places });
    }
  }
  for (const { spot, count, behind } of pushesIn(terrain, game)) {
    errands.pushes += count;
    const list = spot.kind === 'target' && isFinale ? errands.needs : errands.helps;
    list.push({ places: behind.map((cell) => offset + cell) });
  }
}

/** `finales` are the paths of the maps in which the game may be won. */
export function errandsOf(
  linked: LinkedMaps,
  terrains: readonly Terrain[],
  finales: readonly string[],
  journey: Journey,
): Errands {
  const errands: Errands = {
    wins: [],
    needs: [],
    helps: [],
    obstacles: new Map(),
    missing: new Set(),
    pushes: 0,
  };
  for (const terrain of terrains)
    addErrands(linked, terrain, gameIn(terrain, journey), errands, finales.includes(terrain.map.path));
  return errands;
}
