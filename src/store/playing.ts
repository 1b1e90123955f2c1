import { release } from '../edit/desk';
import { blocks } from '../level/blocking';
import type { Point } from '../level/plane';
import { whyUnplayable } from '../play';
import { worldAt } from '../render/view';
import { follow } from '../runtime/camera';
import { advance, pressKey, releaseKey, type Run, startRun, withInput } from '../runtime/run';
import { setDesk } from './desk';
import { hoveredCell } from './pointer';
import { notify } from './shell';
import { getState, levelOf, type Play, setState } from './store';

export function startPlaying(from?: Point): void {
  setDesk(release(getState().desk));
  const state = getState();
  const obstacle = whyUnplayable(levelOf(state));
  if (obstacle) {
    notify({ kind: 'info', text: obstacle });
    return;
  }
  const editView = state.play?.editView ?? state.view;
  setState({
    play: { run: startRun(levelOf(state), from), from, paused: undefined, following: true, editView },
  });
}

export function playFromHover(): void {
  const cell = hoveredCell(getState());
  if (!cell) notify({ kind: 'info', text: 'Point at a cell of the map to play from there.' });
  else if (blocks(levelOf(getState()), cell))
    notify({ kind: 'info', text: 'That cell blocks. Point at a free one to play from there.' });
  else startPlaying(cell);
}

export const restart = (): void => startPlaying(getState().play?.from);

/** Playing never changed the level, so only the view has to be put back. */
export function stopPlaying(): void {
  const { play } = getState();
  if (play) setState({ play: undefined, view: play.editView });
}

export function setPaused(paused: Play['paused']): void {
  const { play } = getState();
  if (play?.run.game.status === 'playing') setState({ play: { ...play, paused, run: releaseKey(play.run) } });
}

function changeRun(change: (run: Run) => Run, also: Partial<Play> = {}): void {
  const { play } = getState();
  if (!play || play.paused) return;
  const run = change(play.run);
  if (run !== play.run) setState({ play: { ...play, ...also, run } });
}

export const pressPlayKey = (code: string): void =>
  changeRun((run) => pressKey(run, code), { following: true });

/** Without a code, lets go of every key. */
export const releasePlayKey = (code?: string): void => changeRun((run) => releaseKey(run, code));

/** Brings the paddle under a point of the map's element. */
export function aimAt(screen: Point): void {
  changeRun((run) => withInput(run, { kind: 'aim', x: worldAt(getState().view, screen).x }));
}

export function advanceGame(ms: number): void {
  const { play, view, size, pan } = getState();
  if (!play || play.paused) return;
  const run = advance(play.run, ms);
  const cell = play.following && pan !== 'dragging' ? run.pose.player?.cell : undefined;
  setState({ play: { ...play, run }, view: cell ? follow(run.level, view, size, cell, ms) : view });
}
