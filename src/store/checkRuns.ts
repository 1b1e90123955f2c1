import { create } from 'zustand';
import { runText } from '../check/runText';
import { loadWinningRuns, saveWinningRuns, type WinningRuns } from '../storage/winningRuns';
import { onWin } from './playing';
import { messageOf, notify } from './shell';
import { getState, type State, useStore } from './store';

/** The author's last winning run of each map of the open project. */
export const useKeptRuns = create<{ readonly runs: WinningRuns }>()(() => ({ runs: new Map() }));

/** An example is a new project each time that it is opened, until it is edited. */
const ownerOf = ({ example, project }: State): string => (example ? `example:${example}` : project.id);

function save(runs: WinningRuns): void {
  if (runs.size === 0) return;
  saveWinningRuns(ownerOf(getState()), runs).catch((error: unknown) =>
    notify({
      kind: 'error',
      text: `Your winning run is kept only until this page closes: ${messageOf(error)}`,
    }),
  );
}

async function load(): Promise<void> {
  const state = getState();
  useKeptRuns.setState({ runs: new Map() });
  // Where storage is blocked there are none, and the save state says why.
  const stored = await loadWinningRuns(ownerOf(state)).catch(() => []);
  if (getState().project.id === state.project.id)
    useKeptRuns.setState(({ runs }) => ({ runs: new Map([...stored, ...runs]) }));
}

/** Gives a function that stops it. */
export function keepWinningRuns(): () => void {
  if (getState().ready) void load();
  const stopWins = onWin((path, recording) => {
    const run = runText(recording);
    useKeptRuns.setState(({ runs }) => ({ runs: new Map(runs).set(path, run) }));
    save(new Map([[path, run]]));
  });
  const stopStore = useStore.subscribe((state, old) => {
    if (state.project.id !== old.project.id) void load();
    else if (ownerOf(state) !== ownerOf(old)) save(useKeptRuns.getState().runs);
  });
  return () => {
    stopWins();
    stopStore();
  };
}
