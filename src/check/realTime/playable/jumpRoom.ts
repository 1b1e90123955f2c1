// How long the time is in which a jump can be pressed. The run only says where from and where to: the player is given
// a full run-up and free steering, so that the answer is the level's and not the run's.
import { ORIGIN } from '../../../level/geometry/plane';
import type { Controls, Journey } from '../../../play';
import { withBody } from '../../../play/game';
import { bodyOf, type Flight, isFooted } from './flight';
import { reachOf } from './window';

/** A jump that can be pressed in so many ticks asks for no timing. */
export const ROOMY = 81;
/** Where a run-up's jump is first tried, in ticks from the place at which the run took off. */
const FIRST_TRIES = [0, -4, 4, -10, 10];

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
  const early = reachOf((by) => works(middle - by), Math.min(middle, enough - 1));
  const late = reachOf((by) => works(middle + by), enough - 1 - early);
  return { first: middle - early, ticks: early + 1 + late };
}

function atRest(journey: Journey): Journey {
  const body = bodyOf(journey);
  return body
    ? { ...journey, game: withBody(journey.game, { ...body, velocity: ORIGIN, jumpWanted: 0 }) }
    : journey;
}

/** At rest, as far back from the take-off as its footing goes, and so much earlier as the way from there takes. */
function startOfRunUp(flight: Flight): { start: Journey; ticks: number } | undefined {
  const { rehearsal, way, edge, footedSince } = flight;
  let journey = atRest(rehearsal.at(edge));
  let ticks = 0;
  for (; ticks < ROOMY + 20; ticks++) {
    const next = rehearsal.play(journey, { x: -way, y: 0, jump: false });
    const isSafe = next.path === journey.path && next.game.lives === journey.game.lives;
    if (!isSafe || bodyOf(next)?.footing !== 'ground') break;
    journey = next;
  }
  if (bodyOf(journey)?.footing !== 'ground') return undefined;
  const world = rehearsal.at(Math.max(footedSince, edge - ticks));
  const { taken, flags } = rehearsal.at(edge).game;
  return {
    start: atRest({ ...world, game: { ...world.game, taken, flags, player: journey.game.player } }),
    ticks,
  };
}

function roomWithRunUp(flight: Flight, enough: number): number | undefined {
  const { rehearsal, way, takeOff } = flight;
  const runUp = way === 0 ? undefined : startOfRunUp(flight);
  if (!runUp) return undefined;
  const running = approach(flight, [runUp.start], { x: way, y: 0, jump: false });
  const isShortOfIt = (journey?: Journey): boolean =>
    !!journey && flight.across(journey, rehearsal.at(takeOff)) * way > 0;
  let there = 0;
  while (there < runUp.ticks + ROOMY && isShortOfIt(running(there))) there++;
  const window = windowOf(
    flight,
    running,
    FIRST_TRIES.map((by) => Math.max(0, there + by)),
    enough,
  );
  if (window?.first !== 0) return window?.ticks;
  // It needs no run-up at all, so the player can take all the time that the level gives.
  const waiting = approach(flight, [runUp.start], { x: 0, y: 0, jump: false });
  return Math.min(enough, window.ticks + (windowOf(flight, waiting, [0], enough)?.ticks ?? 1) - 1);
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
  const withRunUp = roomWithRunUp(flight, enough);
  // To stand on the very edge takes no timing, but is as hard as the running jump.
  const isOpenEnded = ticks >= enough || window.first === 0;
  return dawdles && isOpenEnded ? (withRunUp ?? enough) : Math.max(ticks, withRunUp ?? 0);
}
