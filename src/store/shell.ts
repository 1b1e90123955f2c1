import { Refusal } from '../edit/refusal';
import { type Preferences, savePreferences } from '../storage/preferences';
import { type DialogName, getState, type Notice, setState } from './store';

const MOST_NOTICES = 3;

export function notify(notice: Notice): void {
  const others = getState().notices.filter(({ text }) => text !== notice.text);
  setState({ notices: [...others, notice].slice(-MOST_NOTICES) });
}

export function dismiss(notice: Notice): void {
  setState({ notices: getState().notices.filter((other) => other !== notice) });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs an edit, and tells the user if it is refused. */
export function attempt(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify({ kind: 'info', text: error.message });
  }
}

/** Shows `busy` while `work` runs, and the cause if it fails. Resolves to whether it succeeded. */
export async function whileBusy(busy: string, work: () => Promise<void> | void): Promise<boolean> {
  setState({ busy });
  try {
    await work();
    return true;
  } catch (error) {
    notify({ kind: 'error', text: messageOf(error) });
    return false;
  } finally {
    setState({ busy: undefined });
  }
}

export const showDialog = (dialog: DialogName | undefined): void => setState({ dialog });

export function prefer(change: Partial<Preferences>): void {
  const preferences = { ...getState().preferences, ...change };
  setState({ preferences });
  savePreferences(preferences);
}
