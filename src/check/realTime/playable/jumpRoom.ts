// How long the time is in which a jump can be pressed. The run only says where from and where to: the player is given
// a full run-up and free steering, so that the answer is the level's and not the run's.
import { fieldOf, wayBetween } from '../../../level/geometry/wrap';
import { paceOf } from '../../../level/meaning/settings';
import type { Controls, Journey } from '../../../play';
import { NO_CONTROLS } from '../../../play/smooth/body';
import { atRest, carrierOf } from './carrier';
import { bodyOf, type Flight, isFooted } from './flight';
import { leewayOf } from './window';

/** A jump that can be pressed in so many ticks asks for no timing. */
export const ROOMY = 81;
/** Only for a jump with less room is another way looked for. */
export const TIGHT = 36;
/** Where a run-up's jump is first tried, in ticks from the place at which the run took off. */
const FIRST_TRIES = [0, -8, 5];
const LONGEST_RUN_UP = 100;
/** In ticks: how long a player waits for what moves to make the jump easier, and how often they try meanwhile. */
const WAIT = { longest: 3000, step: 45 };
/** On firm ground, a jump with the same room at so many moments in a row does not depend on what moves. */
const SAME_ROOMS = 5;
/** Two measures of the same jump differ by up to so many ticks. */
export const NOISE = 2;
/** In cells. */
const NEARBY = 12;

/** The game at each tick on the way to a jump. It is played only as far as it is asked for. */
type Approach = (tick: number) => Journey | undefined;

function approach(flight: Flight, known: readonly Journey[], held: Controls): Approach {
  const states = [...known];
  return (tick) => {
    for (let last = states.at(-1); last && states.length <= tick; last = states.at(-1)) {
      const next = flight.rehearsal.play(last, held);
      if (next.game.lives < last.game.lives || next.path !== last.path) return undefined;
      states.push(next);
    }
    return states[tick];
  };
}

interface Window {
  readonly first: number;
  readonly ticks: number;
}

/** The ticks around one of `tries` in which the jump is made. They are counted only up to `enough`. */
function windowOf(
  flight: Flight,
  way: Approach,
  tries: readonly number[],
  enough: number,
): Window | undefined {
  function works(tick: number): boolean {
    const start = way(tick);
    return !!start && flight.isMadeFrom(start);
  }
  const middle = tries.find(works);
  if (middle === undefined) return undefined;
  const { early, late } = leewayOf((by) => works(middle + by), { early: middle, late: enough }, enough - 1);
  return { first: middle - early, ticks: early + 1 + late };
}

/** At rest, as far back from the edge as there is footing, and the ticks that the way there takes. */
function backedOff({ rehearsal, way, edge }: Flight): { journey: Journey; ticks: number } {
  let journey = atRest(rehearsal.at(edge));
  let ticks = 0;
  for (; ticks < LONGEST_RUN_UP; ticks++) {
    const next = rehearsal.play(journey, { x: -way, y: 0, jump: false });
    const isSafe = next.path === journey.path && next.game.lives === journey.game.lives;
    if (!isSafe || bodyOf(next)?.footing !== 'ground') break;
    journey = next;
  }
  return { journey: atRest(journey), ticks };
}

/** Of a jump at the end of a run-up from rest. */
function roomFrom(flight: Flight, start: Journey, tries: readonly number[], enough: number): number {
  const { rehearsal, way, takeOff } = flight;
  const running = approach(flight, [start], { x: way, y: 0, jump: false });
  const isShortOfIt = (journey?: Journey): boolean =>
    !!journey && !!bodyOf(journey)?.jumpAllowed && flight.across(journey, rehearsal.at(takeOff)) * way > 0;
  let there = 0;
  while (there < LONGEST_RUN_UP + ROOMY && isShortOfIt(running(there + 1))) there++;
  const window = windowOf(
    flight,
    running,
    tries.map((by) => Math.max(0, there + by)),
    enough,
  );
  if (window?.first !== 0) return window?.ticks ?? 0;
  // It needs no run-up at all, so the player can take all the time that the level gives.
  const waiting = approach(flight, [start], NO_CONTROLS);
  return Math.min(enough, window.ticks + (windowOf(flight, waiting, [0], enough)?.ticks ?? 1) - 1);
}

function isNearMovers({ rehearsal, edge, level }: Flight): boolean {
  const { walkers, player } = rehearsal.at(edge).game;
  return walkers.some(({ cell }) => {
    const { x, y } = wayBetween(fieldOf(level), player?.cell ?? cell, cell);
    return Math.hypot(x, y) < NEARBY;
  });
}

/** At the best moment for a player who waits at `start`. */
function roomAfterWaiting(flight: Flight, start: Journey, enough: number): number {
  const waiting = approach(flight, [start], NO_CONTROLS);
  const rides = !!(flight.carrier ?? carrierOf(flight.rehearsal, start));
  let [best, same] = [0, 0];
  for (
    let wait = 0;
    wait <= WAIT.longest && best < enough && (rides || same < SAME_ROOMS);
    wait += WAIT.step
  ) {
    const later = waiting(wait);
    if (!later) break;
    const room = roomFrom(flight, later, FIRST_TRIES.slice(0, 2), enough);
    same = room > 0 && Math.abs(room - best) <= NOISE ? same + 1 : 0;
    best = Math.max(best, room);
  }
  return best;
}

/** At about the run's own moment or, where things move, at a better one. Nothing if no run-up leads to the jump. */
function roomWithRunUp(flight: Flight, enough: number): number | undefined {
  const { rehearsal, way, edge, footedSince } = flight;
  if (way === 0 || bodyOf(rehearsal.at(edge))?.footing !== 'ground') return undefined;
  const { journey, ticks } = backedOff(flight);
  const earlier = rehearsal.at(Math.max(footedSince, edge - ticks));
  const { taken, flags } = rehearsal.at(edge).game;
  const inTime = { ...earlier, game: { ...earlier.game, taken, flags, player: journey.game.player } };
  const room = roomFrom(flight, inTime, FIRST_TRIES, enough);
  const later = room < enough && isNearMovers(flight) ? roomAfterWaiting(flight, journey, enough) : 0;
  return Math.max(room, later) || undefined;
}

/** In how many ticks the jump can be pressed, counted only up to `enough`. */
export function roomOf(flight: Flight, enough: number): number {
  const { rehearsal, takeOff, footedSince } = flight;
  const { x = 0 } = rehearsal.tape[takeOff - 1] ?? {};
  const before = rehearsal.states.slice(Math.max(footedSince, takeOff - ROOMY), takeOff + 1);
  const own = approach(flight, before, { x, y: 0, jump: false });
  const window = windowOf(flight, own, [before.length - 1], enough);
  // Steering of a kind that is not tried here says nothing about the jump.
  if (!window) return roomWithRunUp(flight, enough) ?? enough;
  const stands = (journey: Journey): boolean => isFooted(journey) && journey.game.controls.x !== flight.way;
  const dawdles = before.slice(window.first).some(stands);
  const { ticks } = window;
  if (ticks >= enough && !dawdles) return enough;
  const isAtFullSpeed = (journey: Journey): boolean =>
    bodyOf(journey)?.velocity.x === flight.way * paceOf(flight.level).runSpeed;
  const hadRunUp = window.first > 0 && before.slice(window.first - 1).every(isAtFullSpeed);
  if (hadRunUp && !isNearMovers(flight)) return ticks;
  const withRunUp = roomWithRunUp(flight, enough);
  // To stand on the very edge takes no timing, but is as hard as the running jump.
  const isOpenEnded = ticks >= enough || window.first === 0;
  return dawdles && isOpenEnded ? (withRunUp ?? enough) : Math.max(ticks, withRunUp ?? 0);
}
