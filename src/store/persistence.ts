import { create } from 'zustand';
import type { Project } from '../storage/project';
import { useStore } from './store';

/** Whether the browser has promised not to clear the site's data when it runs short of room. */
export const usePersistence = create<{ readonly isGranted: boolean }>()(() => ({ isGranted: false }));

/** Whether some of its work has never been written out as files. */
export const isOnlyInBrowser = ({ edits, changes }: Project): boolean => edits.size + changes.size > 0;

/** Asks once there is work to lose, since some browsers put the question to the user. */
export function askForPersistence(): () => void {
  const stop = useStore.subscribe(({ project, saveState }) => {
    if (saveState.kind !== 'saved' || !isOnlyInBrowser(project)) return;
    stop();
    // Pages that are not served securely have no such storage.
    (navigator as Partial<Navigator>).storage?.persist().then(
      (isGranted) => usePersistence.setState({ isGranted }),
      () => undefined,
    );
  });
  return stop;
}
