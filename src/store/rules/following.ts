// Draws the maps that a step has left behind, once the user pauses.
import { drawingDue, mayNeedDrawing } from '../../project/autoArt/following';
import { finish, nextTask } from '../../storage/background/task';
import { catchUpMap, gestureEnded } from '../dispatch';
import { loadMapFile } from '../files/levels';
import { messageOf, notify } from '../shell/shell';
import { underWay } from '../shell/underWay';
import { getState, useStore } from '../store';

/** Clicks in the rules editor come faster than this, and all but the last need no drawing elsewhere. */
const QUIET_MS = 700;

/** Resolves when the project has not changed for a while. */
async function pause(): Promise<void> {
  for (let last; last !== getState().project;) {
    last = getState().project;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    await gestureEnded();
  }
}

async function drawAll(): Promise<void> {
  for (let own; ;) {
    if (getState().project !== own) await pause();
    const state = getState();
    const { project, behind } = state;
    const [[path, drawn] = []] = behind;
    if (path === undefined || !drawn) return;
    if (mayNeedDrawing(project, path, drawn)) await loadMapFile(project, path);
    await nextTask();
    const level = await finish(drawingDue(state, path));
    await gestureEnded();
    if (getState().project !== project) continue;
    catchUpMap(path, level);
    own = getState().project;
  }
}

/** Save waits for it. Gives a function that stops it. */
export function keepArtDrawn(): () => void {
  let isRunning = false;
  return useStore.subscribe(({ behind }, old) => {
    if (isRunning || behind.size === 0 || behind === old.behind) return;
    isRunning = true;
    underWay(drawAll().finally(() => (isRunning = false))).catch((error: unknown) =>
      notify({ kind: 'error', text: `The art of other maps could not be drawn: ${messageOf(error)}` }),
    );
  });
}
