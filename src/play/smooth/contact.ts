// Which things a body is on or near.
import { grown, ORIGIN, overlaps, type Point, type Rect } from '../../level/geometry/plane';
import { fieldOf, wrapCell } from '../../level/geometry/wrap';
import { laterForms } from '../../level/meaning/forms';
import type { Thing } from '../../level/meaning/things';
import { memoize, memoizeHot } from '../../level/memoize';
import { SLACK } from '../arena';
import type { Cast, Present } from '../actors/actor';
import type { Game } from '../game';
import { isSheltered, slideAmong } from '../places/occupants';
import { currentForm, formOfWalker, thingsIn } from '../places/presence';
import { type Body, boxOf, FIRM, type Ground, isPlatformer } from './body';
import { cellsIn, copiesIn } from './collisionScene';
import { sortedIn } from './scene';
import { endOf, HAIR } from './sweep';
import { boxOfThing, speedOf } from './thingBox';

/** Seen from above, a platform holds a body whose centre is up to so many cells off it. */
export const SHELTER_CELLS = 0.25;

/** A thing, and its box on the copy of the map where it was met. */
export interface Met extends Present {
  readonly box: Rect;
}

/** No box of a thing that moves reaches so many cells to either side of where the thing is. */
const armOf = memoizeHot(
  ({ level, movers }: Cast): number =>
    [...movers.values(), ...laterForms(level)].reduce((most, thing) => {
      const { x, width } = boxOfThing(level, thing, ORIGIN);
      return Math.max(most, -x, x + width);
    }, 0) + HAIR,
);

/** The things between cells whose boxes overlap `area`. */
export function adriftIn(cast: Cast, game: Game, area: Rect): Met[] {
  const { level } = cast;
  const { wrapX, wrapY } = fieldOf(level);
  const arm = wrapX ? Infinity : armOf(cast);
  const left = area.x - arm;
  const right = area.x + area.width + arm;
  const found: Met[] = [];
  for (const list of cast.lists) {
    for (const walker of sortedIn(cast, game, list).others) {
      if (!walker.at || walker.at.x < left || walker.at.x > right) continue;
      const original = cast.movers.get(walker.key);
      if (!original) continue;
      const own = boxOfThing(level, currentForm(cast, game, original), walker.at);
      const box = overlaps(own, area) ? own : wrapX || wrapY ? copiesIn(level, [own], area)[0] : undefined;
      const thing = box && formOfWalker(cast, game, walker);
      if (thing) found.push({ thing, cell: walker.cell, box });
    }
  }
  return found;
}

/** All that overlaps `area`, with its cells or with its box. A thing of several cells may come more than once. */
export function thingsMeeting(cast: Cast, game: Game, area: Rect): Met[] {
  const found = adriftIn(cast, game, area);
  for (const near of cellsIn(area)) {
    const cell = wrapCell(fieldOf(cast.level), near);
    if (!cell) continue;
    for (const thing of thingsIn(cast, game, cell, 'on cells'))
      found.push({ thing, cell, box: { x: near.x, y: near.y, width: 1, height: 1 } });
  }
  return found;
}

export const spotAt = ({ x, y }: Point, reach = SLACK): Rect => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/** What may turn into something else as it is left, such as a hazard, is left only once the body is clear of it. */
export const clings = memoize(({ script }: Thing): boolean =>
  (script?.onLeave ?? []).some(({ verb }) => verb === 'become'),
);

/** The things that a body has entered and not left. Its centre is in `cell`. What moves and hurts is never entered. */
export function underBody(cast: Cast, game: Game, body: Body, cell: Point): readonly Thing[] {
  const { level } = cast;
  const things = [...thingsIn(cast, game, cell, 'on cells')];
  for (const { thing, box } of adriftIn(cast, game, spotAt(body, SHELTER_CELLS))) {
    const { harm, shelters } = cast.actorOf(thing);
    const isOn = overlaps(box, spotAt(body)) || (shelters && !isPlatformer(level));
    if (isOn && !harm?.(cast, game, thing)) things.push(thing);
  }
  if (body.astride) {
    for (const { thing } of thingsMeeting(cast, game, grown(boxOf(level, body), -2 * SLACK)))
      if (body.astride.includes(thing.key) && !things.includes(thing)) things.push(thing);
  }
  return isPlatformer(level) ? things.filter((thing) => !cast.actorOf(thing).isTrodden) : things;
}

/** In a platformer, what lies at the feet of a standing box and what is just under them, the middlemost last. */
export function stoodOn(cast: Cast, game: Game, box: Rect): Thing[] {
  const [middle, feet] = [box.x + box.width / 2, endOf(box, 'y')];
  const soles = { x: box.x + HAIR, y: feet + HAIR, width: box.width - 2 * HAIR, height: SLACK };
  return [soles, spotAt({ x: middle, y: soles.y }), spotAt({ x: middle, y: feet - HAIR })].flatMap((area) =>
    thingsMeeting(cast, game, area).map(({ thing }) => thing),
  );
}

/** What has a way of its own outranks ice, and the last of several counts. */
export function groundOf(cast: Cast, things: readonly Thing[]): Ground {
  const sliding = things.filter((thing) => cast.actorOf(thing).slide);
  if (sliding.length === 0 || (!isPlatformer(cast.level) && isSheltered(cast, things))) return FIRM;
  const conveyor = sliding.findLast((thing) => slideAmong(cast, [thing], undefined));
  const way = conveyor && slideAmong(cast, [conveyor], undefined);
  if (!way) return { ...FIRM, isSlippery: true };
  const speed = speedOf(conveyor);
  return { isSlippery: false, belt: { x: way.x * speed, y: isPlatformer(cast.level) ? 0 : way.y * speed } };
}
