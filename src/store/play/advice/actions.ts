import { isRealTime } from '../../../play';
import { hasTurns } from '../../../runtime/rewind';
import { seek } from '../../../runtime/run';
import { getState, setState, type State } from '../../store';
import { setPlay } from '../playing';

export const takesHints = ({ play }: State): boolean =>
  play?.run.game.status === 'playing' && hasTurns(play.run);

/** Like a move, it takes over from a recording. */
export function askForHint(): void {
  const { play, advice } = getState();
  if (!play || advice.hint?.kind === 'thinking') return;
  if (play.run.script) setPlay({ ...play, run: { ...play.run, script: undefined } });
  setState({ advice: { loss: advice.loss, hint: { kind: 'thinking' } } });
}

export const dismissAdvice = (): void =>
  setState(({ advice: { loss } }) => ({ advice: { loss, isDismissed: loss !== undefined } }));

/** Goes back to just before the win was lost. Where time runs, the game waits there for the next move. */
export function rewindToWin(): void {
  const { play, advice } = getState();
  if (!play || !advice.loss) return;
  const run = seek(play.run, advice.loss.before);
  const paused = play.paused ?? (isRealTime(run.level) ? 'timeline' : undefined);
  setPlay({ ...play, run, paused, following: true });
}
