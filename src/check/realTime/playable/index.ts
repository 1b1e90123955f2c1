import { isSmooth, type Recording, replay, startJourney } from '../../../play';
import { Budget, unlessStopped, withinEffort } from '../../budget';
import { anywhere, type LinkedMaps } from '../../linkedMaps';
import type { TightJump, Verdict } from '../../verdict';
import { centre } from './centring';
import { type Edit, Rehearsal } from './rehearsal';
import { runOf, tapeOf, TICK_EFFORT, ticksOf } from '../tape';
import { pressPlainly, tidy } from './tidying';
import { measureJumps } from './tightestJump';

/** Ten minutes. The game at each of them is held in memory. */
const MOST_TICKS = 60_000;
/** The ticks that are played for each task. They are no time, so that results repeat. */
const QUICK = { tidying: 3000, centring: 5000 };
const THOROUGH = { tidying: 80_000, turns: 15_000, centring: 30_000 };
/** Where a verdict waits: so many ticks in all, of which each tick of the run takes at least about `share`. */
const HURRIED = { ticks: 45_000, share: 30 };

export interface Playable {
  /** The verdict's run, made easier if it was found. An author's own is left as it is. */
  readonly run: Recording;
  /** Absent if no jump asks for timing. */
  readonly tightestJump?: TightJump;
}

export const isSmoothWin = (
  linked: LinkedMaps,
  verdict: Verdict,
): verdict is Extract<Verdict, { run: unknown }> => 'run' in verdict && anywhere(linked, isSmooth);

/** Takes the easier ways round jumps that the rest of the run allows. */
function takeDetours(rehearsal: Rehearsal, detours: readonly Edit[]): void {
  let intact = Infinity;
  for (const detour of detours.toReversed())
    if (detour.end <= intact && rehearsal.adopt(detour)) intact = detour.start;
}

/**
 * What a win with smooth movement asks of a person: soon, and for a found run once more after easing it thoroughly.
 * Nothing for any other verdict, and no more once time runs out.
 */
export function* playable(
  linked: LinkedMaps,
  verdict: Verdict,
  shouldStop: () => boolean,
): Generator<Playable> {
  if (!isSmoothWin(linked, verdict) || ticksOf(verdict.run) > MOST_TICKS) return;
  const { levels } = linked;
  const start = startJourney(levels, linked.start);
  const rehearsal = unlessStopped(() =>
    Rehearsal.of(levels, start, tapeOf(verdict.run), new Budget(shouldStop)),
  );
  if (!rehearsal) return;
  const measured = unlessStopped(() => {
    pressPlainly(rehearsal);
    tidy(rehearsal, QUICK.tidying);
    return measureJumps(rehearsal);
  });
  if (!measured) return;
  const { tightestJump, detours } = measured;
  let { run } = verdict;
  const easedBy = (work: () => void): Playable => {
    unlessStopped(work);
    // A rehearsal takes games that differ only by rounding for the same.
    const eased = runOf(rehearsal.tape);
    if (replay(levels, start, eased).game.status === 'won') run = eased;
    return { run, tightestJump };
  };
  if (!verdict.isFound) {
    yield { run, tightestJump };
    return;
  }
  yield easedBy(() => {
    takeDetours(rehearsal, detours);
    centre(rehearsal, ['jump'], QUICK.centring);
  });
  yield easedBy(() => {
    pressPlainly(rehearsal);
    tidy(rehearsal, THOROUGH.tidying);
    centre(rehearsal, ['x', 'y'], THOROUGH.turns);
    centre(rehearsal, ['jump'], THOROUGH.centring);
    tidy(rehearsal, QUICK.tidying);
  });
}

/** The first of `playable`, if little work gives it. The tightest of only some jumps would be a wrong answer. */
export function playableInAHurry(
  linked: LinkedMaps,
  verdict: Verdict,
  shouldStop: () => boolean,
): Playable | undefined {
  if ('run' in verdict && ticksOf(verdict.run) * HURRIED.share > HURRIED.ticks) return undefined;
  const [first] = playable(linked, verdict, withinEffort(HURRIED.ticks * TICK_EFFORT, shouldStop));
  return first;
}
