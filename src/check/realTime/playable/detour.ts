// A search takes the longest jump that works, where a person would use the stepping stone.
import type { Journey } from '../../../play';
import { type Action, searchInRealTime, type Tactics } from '../search';
import { bodyOf, type Flight, isFooted } from './flight';
import type { Edit } from './rehearsal';
import { type Frame, tapeOf } from '../tape';
import { SHORTEST_HOLD } from './tidying';

/** A detour may begin so many ticks before the edge. */
const HEAD_START = 50;
/** None of its flights is longer than this share of the jump. */
const SHORTER = 0.8;
/** The search ends after so many ticks without getting closer. */
const PATIENCE = 1200;
const TICKS_PER_CELL = 12;

interface Step {
  readonly ticks: number;
  readonly journey: Journey;
  readonly before: Step | undefined;
  /** Where it last stood. */
  readonly footing: Journey;
  readonly isTooLong: boolean;
  readonly rejoinedAt: number | undefined;
}

function framesTo(end: Step): Frame[] {
  const frames: Frame[] = [];
  for (let step = end; step.before; step = step.before) {
    const { tick, controls } = step.journey.game;
    for (let left = tick - step.before.journey.game.tick; left > 0; left--) frames.push(controls);
  }
  return frames.reverse();
}

/** A way in shorter hops to where a jump leads, if there is one nearby. */
export function detourAround(flight: Flight): Edit | undefined {
  const { rehearsal, way, edge, landing, footedSince } = flight;
  if (way === 0) return undefined;
  const start = Math.max(footedSince, edge - HEAD_START);
  const target = rehearsal.at(landing);
  const longest = SHORTER * Math.abs(flight.across(rehearsal.at(flight.takeOff), target));
  const actions = [way, 0, -way].flatMap((x) =>
    [false, true].map((jump): Action => ({
      inputs: [{ kind: 'hold', x, y: 0, jump }, SHORTEST_HOLD],
      reluctance: 0,
    })),
  );
  const tactics: Tactics<Step> = {
    actions: (_, { isTooLong }) => (isTooLong ? [] : actions),
    estimate(journey, before) {
      const from = before?.footing ?? journey;
      const isTooLong = Math.abs(flight.across(from, journey)) > longest;
      const rejoinedAt = isTooLong ? undefined : flight.rejoinedAt(journey);
      const footing = isFooted(journey) ? journey : from;
      const left = Math.abs(flight.across(footing, target)) + Math.abs(flight.across(journey, target));
      const ticks = rejoinedAt === undefined ? (TICKS_PER_CELL * left) / 2 : -Infinity;
      return { ticks, journey, before, footing, isTooLong, rejoinedAt };
    },
    names(journey, { footing }) {
      const { x = 0, y = 0, velocity } = bodyOf(journey) ?? {};
      const area = [x, y].map(Math.floor).join();
      const coarse = [area, Math.sign(velocity?.y ?? 0), journey.game.controls.jump].join();
      const fine = [3 * x, 3 * y, velocity?.x ?? 0, bodyOf(footing)?.x ?? 0].map(Math.round).join();
      return { area, coarse, fine: coarse + fine };
    },
    patience: ({ rejoinedAt }) => (rejoinedAt === undefined ? PATIENCE : 0),
  };
  const { best, run } = searchInRealTime(rehearsal.levels, rehearsal.at(start), tactics, rehearsal.budget);
  if (run) return { start, end: rehearsal.tape.length, frames: tapeOf(run) };
  const end = best.estimate.rejoinedAt;
  return end === undefined ? undefined : { start, end, frames: framesTo(best.estimate) };
}
