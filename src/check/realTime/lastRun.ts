// Most edits leave a run whole, and most others leave its beginning.
import { isSmooth, type Journey, type Recording, startJourney } from '../../play';
import { Budget, unlessStopped, withinEffort } from '../budget';
import { anywhere, type LinkedMaps } from '../linkedMaps';
import { mayBeWon } from '../shortcuts/reach';
import type { Survey } from '../solve';
import { solveInRealTime } from './solveInRealTime';
import { played, runOf, type Tape, tapeOf, TICK_EFFORT } from './tape';

/** The work that goes into searching on from a broken run, before the search starts afresh. */
const MENDING_EFFORT = 100_000 * TICK_EFFORT;
/** It searches on from so many ticks before the run's last footing, which leaves room for a run-up. */
const BACK_OFF = 60;

export interface Retrial {
  readonly wins: boolean;
  /** The run up to its win, or else its last good stretch. */
  readonly tape: Tape;
  /** Where that ends. */
  readonly journey: Journey;
}

interface Halt {
  readonly ticks: number;
  readonly journey: Journey;
}

/** Plays a run on the level as it is now, as far as it goes without teleporting or losing a life. Nothing if time runs out. */
export function retry(
  { levels, start }: LinkedMaps,
  run: Recording,
  shouldStop: () => boolean,
): Retrial | undefined {
  const [tape, budget] = [tapeOf(run), new Budget(shouldStop)];
  let journey = startJourney(levels, start);
  const first: Halt = { ticks: 0, journey };
  /** The first footing in each cell. A run that is stuck at a wall adds no more. */
  const halts = new Map<string, Halt>();
  return unlessStopped(() => {
    for (const [tick, frame] of tape.entries()) {
      budget.spend(TICK_EFFORT);
      journey = played(levels, journey, frame);
      const { status, lives, player, taken } = journey.game;
      const teleports = frame.inputs?.some((input) => input.kind === 'move' && input.move === 't');
      if (teleports || lives < first.journey.game.lives) break;
      if (status === 'won') return { wins: true, tape: tape.slice(0, tick + 1), journey };
      if (!player || player.body?.footing === 'air') continue;
      const place = [journey.path, player.cell.x, player.cell.y, taken.size].join();
      if (!halts.has(place)) halts.set(place, { ticks: tick + 1, journey });
    }
    const all = [...halts.values()];
    const halt = all.findLast(({ ticks }) => ticks <= (all.at(-1)?.ticks ?? 0) - BACK_OFF) ?? first;
    return { wins: false, tape: tape.slice(0, halt.ticks), journey: halt.journey };
  });
}

/** A win that begins with the last good stretch of a run, if a short search finds one. */
export function mended(
  { linked, reaches }: Survey,
  { tape, journey }: Retrial,
  shouldStop: () => boolean,
): Recording | undefined {
  const finales = [...(reaches?.values() ?? [])].filter((reach) => mayBeWon(reach, linked));
  if (!reaches || tape.length === 0 || finales.length === 0 || !anywhere(linked, isSmooth)) return undefined;
  const verdict = solveInRealTime(
    linked,
    reaches,
    finales,
    journey,
    withinEffort(MENDING_EFFORT, shouldStop),
  );
  return 'run' in verdict ? [...runOf(tape), ...verdict.run] : undefined;
}
