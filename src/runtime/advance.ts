import { TICK, TICK_MS } from '../play';
import { controlsTick } from './controls';
import { advancePose } from './motion';
import { type Run, withInput } from './run';

/** In a longer frame the key may be up already, with the event still waiting; a tap must not turn into two steps. */
const LONGEST_HELD_FRAME_MS = 50;

/** Plays a recording's inputs up to its next tick, and that tick. */
function scriptTick(start: Run): Run {
  let run = start;
  while (run.script) {
    const { recording, next, waited } = run.script;
    const entry = recording[next];
    if (entry === undefined) return { ...run, script: undefined };
    if (typeof entry === 'number' && waited < entry)
      return withInput({ ...run, script: { recording, next, waited: waited + 1 } }, TICK);
    run = { ...run, script: { recording, next: next + 1, waited: 0 } };
    if (typeof entry !== 'number') run = withFacing(withInput(run, entry));
  }
  return run;
}

function withFacing(run: Run): Run {
  const { pose, game } = run;
  return pose.player && game.player
    ? { ...run, pose: { ...pose, player: { ...pose.player, facing: game.player.facing } } }
    : run;
}

/** Lets `ms` pass. The game sees whole ticks only, so it runs alike at any frame rate. */
export function advance(run: Run, ms: number): Run {
  let next = { ...run, untilRepeat: run.untilRepeat + Math.max(0, ms - LONGEST_HELD_FRAME_MS) };
  let spare = run.spare + ms;
  for (; spare >= TICK_MS; spare -= TICK_MS)
    next = next.script ? scriptTick(next) : controlsTick(withInput(next, TICK));
  const { level, game } = next;
  const lastTick = game.status === 'playing' ? next.lastTick : game;
  return {
    ...next,
    spare,
    pose: advancePose(next.pose, level, { game, lastTick, tickShare: spare / TICK_MS }, ms),
  };
}
