// What happens as the player comes to a cell, and to each that it is sent on to.
import { cellKey } from '../../level/cells/cellKey';
import { cellCentre } from '../../level/geometry';
import type { Point } from '../../level/geometry/plane';
import type { Thing } from '../../level/meaning/things';
import { trigger, withManyChanges } from './actions';
import type { Cast } from '../actors/actor';
import { NOTHING } from '../places/board';
import { type Game, hurt, isHurt, type Trip, withEvent } from '../game';
import { arrivalCell } from '../links';
import { cellAhead, harmAmong, isBarred, LONGEST_SLIDE, slideAmong } from '../places/occupants';
import { checkWin, payLives } from '../outcome';
import { perform } from '../phases';
import { thingsIn } from '../places/presence';
import { underBody } from '../smooth/contact';
import { facingOf } from '../moves';
import { standingOn } from '../places/stance';
import { isTaken } from '../taken';

/** How the player came to be in a cell. After a `leap` its portal rests, and nothing slides one who `stays`. */
export type Coming = 'step' | 'leap' | 'stay';

export const startTrip = (step?: Point, isLate = false): Trip => ({
  step,
  entered: new Map(),
  length: 0,
  isLate,
});

function note(trip: Trip, { level }: Cast, cell: Point): void {
  trip.entered.set(level, (trip.entered.get(level) ?? new Set<number>()).add(cellKey(cell)));
  trip.length++;
}

const mayEnter = (trip: Trip, { level }: Cast, cell: Point): boolean =>
  trip.length < LONGEST_SLIDE && !trip.entered.get(level)?.has(cellKey(cell));

const includes = (things: readonly Thing[], { key }: Thing): boolean =>
  things.some((each) => each.key === key);

/** The things that the player is on. */
export function underfoot(cast: Cast, game: Game): readonly Thing[] {
  const { player } = game;
  if (!player) return NOTHING;
  return player.body ? underBody(cast, game, player.body, player.cell) : thingsIn(cast, game, player.cell);
}

/** The player is no longer on `things`. */
export function leave(cast: Cast, game: Game, things: readonly Thing[]): Game {
  let next = game;
  for (const thing of things)
    next = trigger(cast, cast.actorOf(thing).leave?.(cast, next, thing) ?? next, thing, 'onLeave');
  return perform(cast, next, 'settle');
}

/** The player touches a thing unhurt. It counts as entered if it `isNew`, and also if it is taken. */
export function meet(cast: Cast, game: Game, thing: Thing, isNew: boolean): Game {
  const { collect, enter } = cast.actorOf(thing);
  const next = collect?.(cast, game, thing) ?? game;
  if (!isNew && (next.taken === game.taken || !isTaken(next.taken, thing.key))) return next;
  return trigger(cast, enter?.(cast, next, thing) ?? next, thing, 'onEnter');
}

function hurtBy(cast: Cast, game: Game, cell: Point, things: readonly Thing[]): Game {
  const cause = harmAmong(cast, game, things);
  return cause ? hurt(game, cellCentre(cast.level, cell), cause) : game;
}

/** The things in the player's `cell` take effect, apart from sending it on. It `was` on others before. */
function takeEffect(cast: Cast, before: Game, cell: Point, was: readonly Thing[]): Game {
  const stillOn = was.length > 0 ? underfoot(cast, before) : NOTHING;
  const left = leave(
    cast,
    before,
    was.filter((thing) => !includes(stillOn, thing)),
  );
  const here = underfoot(cast, left);
  let game = hurtBy(cast, left, cell, here);
  if (isHurt(game)) return game;
  for (const thing of here) game = meet(cast, game, thing, !includes(was, thing));
  if (game === left) return game;
  game = perform(cast, game, 'settle');
  return hurtBy(cast, game, cell, underfoot(cast, game));
}

/** The player in `cell` at a stroke. Nothing if that is barred. */
export function leapt(cast: Cast, game: Game, cell: Point | undefined): Game | undefined {
  const { level } = cast;
  // What waits for the player to leave is in the way.
  const without = cast.isScripted ? { ...game, player: undefined } : game;
  if (!cell || !game.player || isBarred(cast, without, cell)) return undefined;
  const [from, at] = [cellCentre(level, game.player.cell), cellCentre(level, cell)];
  const events = [...game.events, { kind: 'portal', at, from } as const];
  return { ...game, player: standingOn(level, game.player, cell), events };
}

/** Through the first of `things` that leads anywhere. One that names a map only sets `exit`. */
function throughPortal(cast: Cast, game: Game, things: readonly Thing[], trip: Trip): Game | undefined {
  for (const thing of things) {
    const exit = cast.actorOf(thing).exit?.(cast.level, thing);
    if (exit?.map) return { ...game, exit: { ...exit, trip } };
    const arrived = exit && leapt(cast, game, arrivalCell(cast.level, exit));
    if (arrived) return arrived;
  }
  return undefined;
}

/** One cell further, if what the player is on slides it. With smooth movement nothing does. */
export function slidOn(cast: Cast, game: Game, here: readonly Thing[], trip: Trip): Game | undefined {
  const { player } = game;
  const step = player && !player.body ? slideAmong(cast, here, trip.step) : undefined;
  const cell = player && step && cellAhead(cast, game, player.cell, step);
  if (!cell || !mayEnter(trip, cast, cell) || isBarred(cast, game, cell)) return undefined;
  trip.step = step;
  const moved = { ...game, player: { ...player, cell, facing: facingOf(step) } };
  return withEvent(moved, { kind: 'slide', at: cellCentre(cast.level, cell), cell });
}

/**
 * The player's cell takes effect, and so does each that a `goto`, a portal or a slide then leads to. The level may be
 * won, and a life that it costs is paid. A portal to another map ends it with `exit` set. `was` are the things that
 * the player was on before.
 */
export function arrive(cast: Cast, start: Game, was: readonly Thing[], coming: Coming, trip: Trip): Game {
  return withManyChanges(start, (lighten) => {
    let [game, before, how] = [start, was, coming];
    for (let cell = game.player?.cell; cell; cell = game.player?.cell) {
      if (how !== 'stay') note(trip, cast, cell);
      game = takeEffect(cast, game, cell, before);
      if (isHurt(game)) return payLives(cast, game);
      const { exit } = game;
      if (exit) game = { ...game, exit: undefined };
      if (game.status !== 'playing') break;

      const here = underfoot(cast, game);
      const goal = exit && arrivalCell(cast.level, exit);
      const portals =
        how === 'stay' ? here.filter((thing) => !includes(before, thing)) : how === 'step' ? here : NOTHING;
      const sent =
        (goal && mayEnter(trip, cast, goal) ? leapt(cast, game, goal) : undefined) ??
        throughPortal(cast, game, portals, trip);
      if (sent?.exit) return sent;
      if (!sent) game = checkWin(cast, game);
      const next =
        sent ?? (game.status === 'playing' && how !== 'stay' ? slidOn(cast, game, here, trip) : undefined);
      if (!next) break;
      [game, before, how] = [lighten(next), here, sent ? 'leap' : 'step'];
    }
    return game;
  });
}
