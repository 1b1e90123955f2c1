import { isSmooth, type Recording, replay, startJourney } from '../../../play';
import { Budget, unlessStopped } from '../../budget';
import { anywhere, type LinkedMaps } from '../../linkedMaps';
import type { TightJump, Verdict } from '../../verdict';
import { centre } from './centring';
import { Rehearsal } from './rehearsal';
import { runOf, tapeOf, ticksOf } from '../tape';
import { tidy } from './tidying';
import { measureJumps } from './tightestJump';

/** Ten minutes. The game at each of them is held in memory. */
const MOST_TICKS = 60_000;
/** The ticks that are played for each task. They are no time, so that results repeat. */
const TICKS = { tidying: 15_000, turns: 4000, jumps: 15_000 };

export interface Playable {
  /** The verdict's run, made easier if it was found. An author's own is left as it is. */
  readonly run: Recording;
  /** Absent if no jump asks for timing. */
  readonly tightestJump?: TightJump;
}

/** What a win with smooth movement asks of a person. Nothing for any other verdict, or if time runs out. */
export function playable(
  linked: LinkedMaps,
  verdict: Verdict,
  shouldStop: () => boolean,
): Playable | undefined {
  if (!('run' in verdict) || !anywhere(linked, isSmooth) || ticksOf(verdict.run) > MOST_TICKS)
    return undefined;
  const { levels } = linked;
  const start = startJourney(levels, linked.start);
  return unlessStopped(() => {
    const rehearsal = Rehearsal.of(levels, start, tapeOf(verdict.run), new Budget(shouldStop));
    if (!rehearsal) return undefined;
    tidy(rehearsal, TICKS.tidying);
    const { tightestJump, detours } = measureJumps(rehearsal);
    if (!verdict.isFound) return { run: verdict.run, tightestJump };
    let intact = Infinity;
    for (const detour of detours.reverse())
      if (detour.end <= intact && rehearsal.adopt(detour)) intact = detour.start;
    centre(rehearsal, ['x', 'y'], TICKS.turns);
    centre(rehearsal, ['jump'], TICKS.jumps);
    tidy(rehearsal, TICKS.turns);
    const eased = runOf(rehearsal.tape);
    // A rehearsal takes games that differ only by rounding for the same.
    const isEased = replay(levels, start, eased).game.status === 'won';
    return { run: isEased ? eased : verdict.run, tightestJump };
  });
}
