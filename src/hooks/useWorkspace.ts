import { useEffect } from 'react';
import { hasUnwrittenWork, startAutosave } from '../store/projects/autosave';
import { startSnapshots } from '../store/projects/keepSnapshots';
import { askToKeepStorage } from '../store/projects/storagePermission';
import { prefer } from '../store/shell/shell';
import { type Copy, openFirstMap, rememberPlace, showInAddress } from '../store/projects/startup';
import { useStore } from '../store/store';
import { type Listen, useListeners } from './events';

function warnOfLoss(event: BeforeUnloadEvent): void {
  // A field hands over what was typed in it when it is left.
  if (document.activeElement?.matches('input, textarea')) (document.activeElement as HTMLElement).blur();
  if (hasUnwrittenWork() || useStore.getState().behind.size > 0) event.preventDefault();
}

const listen: Listen = (_, options) => {
  window.addEventListener('pagehide', rememberPlace, options);
  window.addEventListener('beforeunload', warnOfLoss, options);
};

/** Opens the first map, and from then on keeps the work stored and the address and title up to date. */
export function useWorkspace(copy?: Copy): void {
  useListeners(listen);
  useEffect(() => {
    void openFirstMap(copy);
    const stops = [startAutosave(), startSnapshots(), askToKeepStorage()];
    const unsubscribe = useStore.subscribe((state, old) => {
      // A first visit keeps its plain address, so that a bookmark of it opens the user's work later.
      if (state.example !== old.example && old.ready) showInAddress(state.example);
      if (state.history.past.length > 0 && !state.preferences.hintDismissed) prefer({ hintDismissed: true });
      if (state.project.name !== old.project.name) document.title = `${state.project.name} – Tilewalk`;
    });
    return () => {
      for (const stop of [...stops, unsubscribe]) stop();
    };
  }, [copy]);
}
