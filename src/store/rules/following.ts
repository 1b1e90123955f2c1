// Draws the maps that a step has left behind: once the user pauses, or before the project is handed on.
import type { Task } from '../../storage/background/task';
import { catchUpOne } from '../dispatch';
import { finishTool } from '../editing/editing';
import { gestureEnded } from '../editing/waiting';
import { finishing } from '../projects/unfinished';
import { getState, useStore } from '../store';

/** Clicks in the rules editor come faster than this, and all but the last need no drawing elsewhere. */
const QUIET_MS = 700;

/** Long work and questions, such as Undo's, are given up if the project changes under them. */
const isIdle = (): boolean => !getState().busy && !getState().question;

/** Resolves when the project has not changed for a while. */
async function pause(): Promise<void> {
  for (let last; last !== getState().project || !isIdle();) {
    last = getState().project;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    await gestureEnded();
  }
}

async function drawInPauses(): Promise<void> {
  while (getState().behind.size > 0) {
    await pause();
    while (getState().behind.size > 0 && (await catchUpOne({}, isIdle)));
  }
}

/** Gives a function that stops it. */
export function keepArtDrawn(): () => void {
  let isRunning = false;
  function look(): void {
    if (isRunning || getState().behind.size === 0) return;
    isRunning = true;
    void finishing(drawInPauses)
      .finally(() => (isRunning = false))
      .then(look);
  }
  return useStore.subscribe(look);
}

/** For whatever saves, copies or leaves the project, since what is behind is known only to this page. */
export async function finishArt(task: Task = {}): Promise<void> {
  const all = getState().behind.size;
  for (let left; (left = getState().behind.size) > 0;) {
    // A paste that waits for a click would hold it up for good.
    finishTool();
    task.progress?.(Math.max(0, 1 - left / all));
    await catchUpOne(task);
  }
}
