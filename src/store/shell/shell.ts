import { Refusal } from '../../edit/refusal';
import { fileName } from '../../level/paths';
import type { Task } from '../../storage/background/task';
import { type Preferences, savePreferences } from '../../storage/preferences';
import { getState, type Notice, setState, type State } from '../store';
import type { Dialog, DialogName, DialogSubjects } from './dialogs';
import { underWay } from './underWay';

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
    notify({ kind: 'info', text: error.message, refusal: true });
  }
}

type Work = (task: Required<Omit<Task, 'pause'>>) => Promise<void> | void;

/**
 * Shows `text` while `work` runs, and the cause if it fails. Work that takes the task can be cancelled, and Save waits
 * for it. Resolves to whether it got done.
 */
export const whileBusy = (text: string, work: Work): Promise<boolean> => underWay(whileReading(text, work));

/** The same for work that changes nothing in the open project, and so must not hold up Save. */
export async function whileReading(text: string, work: Work): Promise<boolean> {
  const controller = new AbortController();
  let busy: State['busy'] = { text, cancel: work.length > 0 ? () => controller.abort() : undefined };
  function progress(share: number): void {
    if (busy && getState().busy === busy) setState({ busy: (busy = { ...busy, share }) });
  }
  setState({ busy });
  try {
    await work({ signal: controller.signal, progress });
    return true;
  } catch (error) {
    if (!controller.signal.aborted) notify({ kind: 'error', text: messageOf(error) });
    return false;
  } finally {
    if (getState().busy === busy) setState({ busy: undefined });
  }
}

/** Resolves to the choice made, or to nothing if the user backs out or another question takes its place. */
export function ask<Choice extends string>(
  title: string,
  text: string,
  choices: readonly Choice[],
  list?: readonly string[],
): Promise<Choice | undefined> {
  getState().question?.answer(undefined);
  return new Promise((resolve) => {
    function answer(chosen: string | undefined): void {
      setState({ question: undefined });
      resolve(choices.find((choice) => choice === chosen));
    }
    setState({ question: { title, text, list, choices, answer } });
  });
}

const MOST_NAMES = 4;

/** Files by name, for a sentence. */
export function named(paths: readonly string[]): string {
  const names = paths.slice(0, MOST_NAMES).map(fileName);
  return new Intl.ListFormat('en-GB').format(
    paths.length > MOST_NAMES ? [...names, `${paths.length - MOST_NAMES} more`] : names,
  );
}

/** Takes the place of any dialog that is open. */
export function showDialog<Name extends DialogName>(
  name: Name,
  ...[subject]: DialogSubjects[Name] extends undefined ? [] : [DialogSubjects[Name]]
): void {
  setState({ dialog: { name, subject } as Dialog });
}

export const closeDialog = (): void => setState({ dialog: undefined });

export function prefer(change: Partial<Preferences>): void {
  setState({ preferences: { ...getState().preferences, ...change } });
  savePreferences(change);
}
