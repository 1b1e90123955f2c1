// Rounded names of positions. They only steer a search for a win, so no proof may rest on them.
import { cellKey } from '../../level/cells/cellKey';
import { boundsOf, contains, grown, type Point, type Rect } from '../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../level/geometry/wrap';
import { paceOf } from '../../level/meaning/settings';
import type { Thing } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import { allWalkers, type Cast, type Game, type Walker } from '../../play';
import { lineFor } from '../../play/actors/paths';
import { pointAlong } from '../../play/smooth/line';
import { boxOfThing } from '../../play/smooth/thingBox';
import type { Names } from './search';

/** What moves further off than so many cells is left out of a name, and so is the time. */
const NEAR_CELLS = { thing: 4, line: 9 };
/** Steps to a cell, and to the running speed. */
const GRAIN = { area: 0.5, coarse: { place: 1.5, speed: 1 }, fine: { place: 12, speed: 5 } };
/** Waiting so long for crumbles to come back counts as being somewhere new. */
const CRUMBLE_TICKS = 50;

const round = ({ x, y }: Point, steps: number): string => `${Math.round(x * steps)},${Math.round(y * steps)}`;

/** Where one may be waiting for a thing that follows a line and does no harm. */
const stopsOf = memoize(({ level, actorOf }: Cast) =>
  memoize((thing: Thing): Rect | undefined => {
    const line = !actorOf(thing).harm && lineFor(level, thing);
    if (!line) return undefined;
    const corners = [...line.legs.map(({ from }) => from), pointAlong(line, line.length)];
    return grown(boundsOf(corners), NEAR_CELLS.line + boxOfThing(level, thing, thing.cell).width / 2);
  }),
);

function isNear(cast: Cast, { key, cell }: Walker, place: Point): boolean {
  const { x, y } = wayBetween(fieldOf(cast.level), place, cell);
  if (Math.max(Math.abs(x), Math.abs(y)) <= NEAR_CELLS.thing) return true;
  const thing = cast.movers.get(key);
  const stops = thing?.script && stopsOf(cast)(thing);
  return !!stops && (contains(stops, place) || contains(stops, { x: cell.x - x, y: cell.y - y }));
}

/** `stage` names all that has changed for good. */
export function namesOf(cast: Cast, game: Game, stage: string): Names {
  const { player, controls, crumbling, away, tick } = game;
  const cell = player?.cell ?? { x: 0, y: 0 };
  const body = player?.body;
  const near = allWalkers(cast, game).filter((walker) => isNear(cast, walker, cell));
  const { runSpeed } = paceOf(cast.level);
  const others = (steps: number): string =>
    near
      .map(
        ({ at, cell: own, way, patrol }) =>
          `;${round(at ?? own, steps)},${patrol?.heading ?? (way && cellKey(way))}`,
      )
      .join('');
  function name({ place, speed }: typeof GRAIN.fine): string {
    let text = `${stage};${round(body ?? cell, place)}`;
    if (body) {
      text += `;${round(body.velocity, speed / runSpeed)}${body.footing}`;
      text += `${Number(controls.jump)}${Math.sign(body.jumpAllowed)}`;
    }
    text += others(place);
    const oldest = crumbling.values().next().value;
    return oldest === undefined
      ? text
      : `${text};${crumbling.size},${Math.round(((tick - oldest) * place) / 40)}`;
  }
  // Without these, a short lean on a door or a short wait after pressing down would look like no change.
  const held = `${Math.min(body?.leaning ?? 0, 7)},${controls.y},${Math.sign(body?.jumpWanted ?? 0)}`;
  const newest = body?.footing === 'ground' ? [...crumbling.values()].at(-1) : undefined;
  const waited = newest === undefined ? 0 : Math.floor((tick - newest) / CRUMBLE_TICKS);
  return {
    area: `${stage};${cellKey(cell)},${away.size},${waited}${others(GRAIN.area)}`,
    coarse: name(GRAIN.coarse),
    fine: `${name(GRAIN.fine)};${held}`,
  };
}
