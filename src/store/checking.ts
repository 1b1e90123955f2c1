import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Problem } from '../check/problems';
import type { CheckRequest, Conclusion, Shade } from '../check/report';
import { withStoredRun } from '../check/runText';
import { mapsBehindPortals } from '../check/world';
import type { ProjectPath } from '../level/paths';
import { linkedMaps, recordingOfMoves } from '../play';
import { CheckClient } from './checkClient';
import { keepWinningRuns, useKeptRuns } from './checkRuns';
import { editLevel } from './editing';
import { findMap, loadBehindPortals, projectLevels, unloadedMap } from './levels';
import { goToCell } from './mapMark';
import { openMap } from './opening';
import { stopPlaying, watch } from './playing';
import { notify } from './shell';
import { getState, levelOf, type State, useStore } from './store';

/** A check starts once the level has been left alone for so long. */
const QUIET_MS = 150;
const USUAL_SECONDS = 10;
export const LONG_SECONDS = 60;

/** All but `shade` is about the level exactly as it is now. */
export interface CheckState {
  /** Absent until they are known. */
  readonly problems: readonly Problem[] | undefined;
  readonly conclusion: Conclusion | undefined;
  readonly crashed: boolean;
  /** It outlasts an edit until the next is known, so that it does not flicker while the user paints. */
  readonly shade: Shade | undefined;
  readonly listOpen: boolean;
}

const PENDING = { problems: undefined, conclusion: undefined, crashed: false };

export const useCheck = create<CheckState>()(() => ({ ...PENDING, shade: undefined, listOpen: false }));

/** A run is judged from where it began, whichever map its portals have led to. */
export const checkedPath = ({ play, path }: State): ProjectPath => play?.path ?? path;

const keptRun = (): string | undefined => useKeptRuns.getState().runs.get(checkedPath(getState()));

function requestOf(state: State, seconds: number): CheckRequest {
  const maps = mapsBehindPortals(projectLevels(state), checkedPath(state));
  const following = [...maps.values()]
    .flatMap((level) => linkedMaps(level).next)
    .filter((path) => findMap(state.project, path));
  return { path: checkedPath(state), maps, following, keptRun: keptRun(), seconds };
}

let timer: ReturnType<typeof setTimeout> | undefined;
let retried = false;

const client = new CheckClient((report) => {
  if (report) useCheck.setState(report);
  else if (retried) useCheck.setState({ crashed: true });
  else {
    checkAgain();
    retried = true;
  }
});

/** Drops what is known, and checks the level once edits have paused. */
export function checkAgain(seconds = USUAL_SECONDS): void {
  retried = false;
  client.cancel();
  useCheck.setState(PENDING);
  clearTimeout(timer);
  const own = setTimeout(function check() {
    const state = getState();
    if (timer !== own) return;
    if (unloadedMap(state, checkedPath(state)) === undefined) client.check(requestOf(state, seconds));
    else
      loadBehindPortals(checkedPath(state)).then(
        check,
        () => timer === own && useCheck.setState({ crashed: true }),
      );
  }, QUIET_MS);
  timer = own;
}

/** Checks the open level after every change. Gives a function that stops it. */
export function startChecking(): () => void {
  let inputs: readonly unknown[] = [];
  function follow(): void {
    const state = getState();
    const { id, files, edits, changes } = state.project;
    const path = checkedPath(state);
    const level = path === state.path ? levelOf(state) : state.parked.get(path)?.desk.editor.level;
    const next = [id, path, level, files, edits, changes, keptRun()];
    if (!state.ready || shallow(inputs, next)) return;
    if (id !== inputs[0] || path !== inputs[1]) useCheck.setState({ shade: undefined });
    inputs = next;
    checkAgain();
  }
  const stops = [keepWinningRuns(), useStore.subscribe(follow), useKeptRuns.subscribe(follow)];
  follow();
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    timer = undefined;
    client.close();
  };
}

export const showProblems = (listOpen = true): void => useCheck.setState({ listOpen });

export async function goToProblem({ path, cell }: Problem): Promise<void> {
  stopPlaying();
  const map = findMap(getState().project, path) ?? path;
  if (map !== getState().path && !(await openMap(map))) return;
  if (cell) goToCell(cell);
}

export function watchSolution(): void {
  const { verdict, demonstration } = useCheck.getState().conclusion ?? {};
  showProblems(false);
  if (demonstration) watch(recordingOfMoves(demonstration.moves, demonstration.pace));
  else if (verdict && 'run' in verdict) watch(verdict.run);
  else
    notify({
      kind: 'info',
      text: verdict ? 'No solution is known for this level.' : 'The level is still being checked.',
    });
}

/** Puts the author's last winning run into the map's properties, where `tilewalk check` finds it. */
export function storeRun(): void {
  const run = checkedPath(getState()) === getState().path ? keptRun() : undefined;
  const kept = useCheck.getState().conclusion?.kept;
  if (!run || kept === 'fails') {
    notify({ kind: 'info', text: 'Win this level from its start first, without editing on the way.' });
    return;
  }
  editLevel('Store the winning run', (level) => withStoredRun(level, run));
  notify({ kind: 'info', text: 'The run is now a property of the map, and tilewalk check replays it.' });
}
