// Draws the maps that a step has left behind, once the user pauses.
import { catchUpOne } from '../dispatch';
import { gestureEnded } from '../editing/waiting';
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
  while (getState().behind.size > 0) {
    await pause();
    while (getState().behind.size > 0 && (await catchUpOne()));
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
