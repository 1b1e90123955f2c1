// Waiting for edits. It is apart from the rest of editing, so that the first map is drawn without that.
import { getState, useStore } from '../store';

export const gestureEnded = (): Promise<void> =>
  new Promise((resolve) => {
    const stop = useStore.subscribe(look);
    function look(): void {
      if (getState().desk.active) return;
      stop();
      resolve();
    }
    look();
  });

/** Whether an edit is done but for its art. */
export const waitsForArt = (): boolean => getState().desk.active?.isOver === true;

/** Resolves once no edit waits for its art. It spares the page the stall of `finishTool`. */
export async function artDrawn(): Promise<void> {
  while (waitsForArt()) await gestureEnded();
}
