import { blocks } from '../../level/meaning/blocking';
import { fileName, type ProjectPath } from '../../level/paths';
import type { Point } from '../../level/geometry/plane';
import { type Recording, whyUnplayable } from '../../play';
import { AT_ONCE_MS, follow } from '../../runtime/camera';
import { prefersStillness } from '../../runtime/stillness';
import { lastingKeys, type Run, startRun, withLevels } from '../../runtime/run';
import { advanced, withPause } from '../../runtime/session';
import { recordingOf } from '../../runtime/timeline';
import { trailUpTo } from '../../runtime/trail';
import { finishTool } from '../editing/editing';
import { artDrawn, waitsForArt } from '../editing/waiting';
import { loadBehindPortals, projectLevels, unloadedMap } from '../files/levels';
import { hoveredMapCell } from '../editing/pointer';
import { notify, whileReading } from '../shell/shell';
import { getState, levelOf, type Play, type Rest, setState } from '../store';
import { playProjectCues } from './sound';

type WinListener = (path: ProjectPath, recording: Recording) => void;

const winListeners = new Set<WinListener>();

/** Tells of each run that the author wins from a map's own start, with no edit on the way. */
export function onWin(listener: WinListener): () => void {
  winListeners.add(listener);
  return () => winListeners.delete(listener);
}

/** Why a win of this run would not be kept as proof that the level can be beaten. `start` is its first map. */
export function whyUnrecorded({ from, path, run }: Play, start = path): string | undefined {
  if (from || path !== start) return 'it did not begin at the level’s start';
  return run.edited ? 'the level was edited on the way' : undefined;
}

/** The one way in which a running game changes. */
export function setPlay(next: Play, also: Partial<Rest> = {}): void {
  const { play: before, preferences } = getState();
  const { run, path } = next;
  // Whoever takes over from a recording makes the run their own.
  const watched = next.watched && (run.script !== undefined || run.game.status !== 'playing');
  if (!preferences.muted) playProjectCues(run.cues);
  setState({ ...also, play: { ...next, watched, run: run.cues.length > 0 ? { ...run, cues: [] } : run } });
  if (before && run.cues.includes('won') && !watched && !whyUnrecorded(next)) {
    for (const listener of winListeners) listener(path, recordingOf(run.timeline));
  }
}

/** Whether a game that starts at `path` has to wait for large maps or their art. If so, it calls `resume` later. */
function waitsForMaps(path: ProjectPath, resume: () => void): boolean {
  const before = getState();
  if (unloadedMap(before, path) === undefined && !waitsForArt()) return false;
  void whileReading('Loading', async ({ signal }) => {
    await artDrawn();
    await loadBehindPortals(path);
    signal.throwIfAborted();
    if (getState().project.id === before.project.id && getState().path === before.path) resume();
  });
  return true;
}

function begin(path: ProjectPath, from: Point | undefined, script?: Recording, stopsShort = false): void {
  if (waitsForMaps(path, () => begin(path, from, script, stopsShort))) return;
  finishTool();
  const state = getState();
  const levels = projectLevels(state);
  const level = levels(path);
  const obstacle = level
    ? whyUnplayable(level)
    : `${fileName(path)} is not in this project, or cannot be read.`;
  if (!level || obstacle) {
    notify({ kind: 'info', text: obstacle ?? '' });
    return;
  }
  const run: Run = {
    ...startRun(levels, path, level, from),
    held: state.play && !script ? lastingKeys(level, state.play.run.held) : [],
    script: script && { recording: script, next: 0, waited: 0 },
  };
  const editView = state.play?.editView ?? state.view;
  setPlay({
    run,
    path,
    from,
    watched: script !== undefined,
    stopsShort,
    paused: undefined,
    following: true,
    editView,
  });
}

export const startPlaying = (from?: Point): void => begin(getState().path, from);

/** Starts a run on any of the project's maps. */
export const playMap = (path: ProjectPath): void => begin(path, undefined);

/** Plays a recording on screen, from the start of the map at `path`. A key takes over from it. */
export const watch = (recording: Recording, path: ProjectPath, { stopsShort = false } = {}): void =>
  begin(path, undefined, recording, stopsShort);

export function playFromHover(): void {
  const cell = hoveredMapCell(getState());
  if (!cell) notify({ kind: 'info', text: 'Point at a cell of the map to play from there.' });
  else if (blocks(levelOf(getState()), cell))
    notify({ kind: 'info', text: 'That cell blocks. Point at a free one to play from there.' });
  else startPlaying(cell);
}

export function restart(): void {
  const { play } = getState();
  if (play) begin(play.path, play.from);
}

/** Keeps the edits and drops the game. Playing never changed the level, so only the view has to be put back. */
export function stopPlaying(): void {
  const { play, project } = getState();
  if (!play) return;
  const { trail, now } = play.run;
  setState({
    play: undefined,
    view: play.editView,
    lastRun: { projectId: project.id, trail: trailUpTo(trail, now) },
  });
}

export function setPaused(paused: Play['paused']): void {
  const { play } = getState();
  if (play) setPlay(withPause(play, paused));
}

/** Gives the running game the levels as they are now. */
export function takeUpEdits(): void {
  const state = getState();
  if (!state.play || waitsForMaps(state.play.run.live.journey.path, takeUpEdits)) return;
  setPlay({ ...state.play, run: withLevels(state.play.run, projectLevels(state)) });
}

const EDITED_SOLUTION = 'That solution was for the level as it was before your edit.';
const BLOCKED_SOLUTION =
  'No timing was found that gets past the bear or character in the way here. Take over and try.';

/** One frame. While the game is paused, only the camera and a held rewind go on. */
export function advanceGame(ms: number): void {
  const { play, view, size, pan, desk, path } = getState();
  if (!play) return;
  const later = advanced(play, ms);
  const { run } = later;
  // The camera would drag the map from under a stroke.
  const follows = play.following && pan !== 'dragging' && !desk.active && run.live.journey.path === path;
  const cell = follows ? run.pose.player?.cell : undefined;
  const next = cell ? follow(run.level, view, size, cell, prefersStillness() ? AT_ONCE_MS : ms) : view;
  const ranOut = play.run.script && !run.script && run.game.status !== 'won' && later.rewinding === undefined;
  if (ranOut && !play.stopsShort)
    notify({ kind: 'info', stays: true, text: run.edited ? EDITED_SOLUTION : BLOCKED_SOLUTION });
  const stops = ranOut && run.game.status === 'playing';
  if (later !== play || next !== view) setPlay(stops ? withPause(later, 'timeline') : later, { view: next });
}
