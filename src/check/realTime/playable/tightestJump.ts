import { add, type Point } from '../../../level/geometry/plane';
import { fieldOf, wayBetween } from '../../../level/geometry/wrap';
import { TICK_MS } from '../../../play';
import type { TightJump } from '../../verdict';
import { detourAround } from './detour';
import { bodyOf, Flight } from './flight';
import { NOISE, roomOf, ROOMY, TIGHT } from './jumpRoom';
import type { Edit, Rehearsal } from './rehearsal';

const TICKS_BETWEEN_POINTS = 4;
/** In cells. Further in one tick is through a portal. */
const LONGEST_STEP = 3;

/** A detour's own jumps are gone round too, so many times over. */
const DETOUR_DEPTH = 2;

interface Tightest {
  readonly flight: Flight;
  /** In ticks. */
  readonly room: number;
}

/** The jumps in some ticks of a run, but for those that cost it a life. */
function* flightsOf(rehearsal: Rehearsal, start: number, end: number): Generator<Flight> {
  for (let tick = start; tick < end; tick++) {
    const { path, game } = rehearsal.at(tick);
    const level = rehearsal.jumpsAt(tick) && rehearsal.levels(path);
    const flight = level && new Flight(rehearsal, level, tick);
    if (flight && rehearsal.at(flight.landing).game.lives === game.lives) yield flight;
  }
}

/** The jump with the least room, if any has less than `enough`. One with an easier way round counts as that way. */
function tightestOf(
  flights: Iterable<Flight>,
  enough: number,
  depth: number,
): { tightest: Tightest | undefined; detours: Edit[] } {
  let tightest: Tightest | undefined;
  const detours: Edit[] = [];
  // The longest are likeliest to be tight, and the less room one has, the sooner the others are seen to have more.
  for (const flight of [...flights].sort((a, b) => b.length - a.length)) {
    const least = tightest?.room ?? enough;
    const room = roomOf(flight, least);
    if (room + NOISE >= least) continue;
    const detour = depth > 0 && room < TIGHT ? detourAround(flight) : undefined;
    const hops =
      detour &&
      flightsOf(flight.rehearsal.sketched(detour), detour.start, detour.start + detour.frames.length);
    const other = hops && tightestOf(hops, least, depth - 1).tightest;
    const isEasier = detour && (!other || other.room > room + NOISE);
    if (isEasier) detours.push(detour);
    tightest = isEasier ? (other ?? tightest) : { flight, room };
  }
  return { tightest, detours: detours.sort((a, b) => a.start - b.start) };
}

function arcOf({ rehearsal, level, edge, landing }: Flight): Point[] {
  const { path } = rehearsal.at(edge);
  const bodies = rehearsal.states
    .slice(edge, landing + 1)
    .flatMap((journey) => (journey.path === path && bodyOf(journey)) || []);
  const arc: Point[] = [];
  for (const { x, y } of bodies) {
    const last = arc.at(-1) ?? { x, y };
    const way = wayBetween(fieldOf(level), last, { x, y });
    if (Math.hypot(way.x, way.y) > LONGEST_STEP) break;
    arc.push(add(last, way));
  }
  return arc.filter((_, tick) => tick % TICKS_BETWEEN_POINTS === 0 || tick === arc.length - 1);
}

function described({ flight, room }: Tightest): TightJump {
  const { rehearsal, edge, landing } = flight;
  const { path, game } = rehearsal.at(edge);
  const end = rehearsal.at(rehearsal.at(landing).path === path ? landing : landing - 1);
  const from = game.player?.cell ?? { x: 0, y: 0 };
  const spareMs = Math.floor((room - 1) / 2) * TICK_MS;
  return { path, from, to: end.game.player?.cell ?? from, spareMs, arc: arcOf(flight) };
}

/** The tightest jump, unless none asks for timing, and the easier ways round jumps that were found, in the run's order. */
export function measureJumps(rehearsal: Rehearsal): { tightestJump: TightJump | undefined; detours: Edit[] } {
  const { tightest, detours } = tightestOf(
    flightsOf(rehearsal, 0, rehearsal.tape.length),
    ROOMY,
    DETOUR_DEPTH,
  );
  return { tightestJump: tightest && described(tightest), detours };
}
