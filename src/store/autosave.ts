import type { StoredProject } from '../storage/loadProject';
import { type Bookmark, newProject, type Place, type Project } from '../storage/project';
import { ChangedElsewhere, ProjectWriter } from '../storage/projectWriter';
import { messageOf, notify } from './shell';
import { getState, type SaveState, setState, type State, useStore } from './store';

/** Edits are written at once; the view only when it has stood still this long. */
const VIEW_DELAY_MS = 300;

const writers = new Map<string, ProjectWriter>();
/** The latest state of each project that is still to be written. */
const waiting = new Map<string, { project: Project; place: Place }>();
let writing: Promise<void> | undefined;

export const bookmarkOf = ({ play, view, style }: State): Bookmark => ({
  view: play?.editView ?? view,
  style,
});

/** Later writes of this project start from what was just loaded. */
export function adopt(loaded: StoredProject): void {
  writers.set(loaded.project.id, new ProjectWriter(loaded));
}

/** Resolves once nothing is being written, to the state of a project that could not be. */
export async function unwrittenProject(id: string): Promise<{ project: Project; place: Place } | undefined> {
  await writing;
  return waiting.get(id);
}

/** Resolves once nothing is being written. */
export const settled = (): Promise<void> => writing ?? Promise.resolve();

/** Whether closing the page now would lose work. */
export const hasUnwrittenWork = (): boolean =>
  [...waiting.values()].some(({ project }) => !isWritten(project));

const isWritten = (project: Project): boolean => writers.get(project.id)?.holds(project) ?? false;

function report(saveState: SaveState): void {
  if (getState().example === undefined) setState({ saveState });
}

/** Neither tab's work is given up: this one's goes on as a project of its own. */
function continueAsCopy(id: string): void {
  const job = waiting.get(id);
  if (!job) return;
  const project = newProject(`${job.project.name} (copy)`, job.project.files, job.project);
  waiting.delete(id);
  waiting.set(project.id, { project, place: job.place });
  if (getState().project.id === id) setState({ project });
  notify({
    kind: 'error',
    text: `“${job.project.name}” was changed in another tab, so this tab’s work is now kept as “${project.name}”.`,
  });
}

async function writeWaiting(): Promise<void> {
  let failure: unknown;
  // A map's iterator also visits what is added while it runs.
  for (const [id, job] of waiting) {
    const writer = writers.get(id) ?? new ProjectWriter();
    writers.set(id, writer);
    try {
      await writer.write(job.project, job.place);
      if (waiting.get(id) === job) waiting.delete(id);
    } catch (error) {
      if (error instanceof ChangedElsewhere) continueAsCopy(id);
      else failure = error;
    }
  }
  writing = undefined;
  if (failure !== undefined) report({ kind: 'failed', reason: reasonOf(failure) });
  else if (!hasUnwrittenWork()) report({ kind: 'saved' });
}

function reasonOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? 'the browser’s storage is full' : messageOf(error);
}

function save(): void {
  const state = getState();
  const { project, path } = state;
  if (!state.ready || state.example !== undefined) return;
  // Deleting first moves the entry to the end, where the running write will still come to it.
  waiting.delete(project.id);
  waiting.set(project.id, {
    project,
    place: { path, bookmarks: new Map(state.bookmarks).set(path, bookmarkOf(state)) },
  });
  if (!isWritten(project)) report({ kind: 'saving' });
  writing ??= Promise.resolve().then(writeWaiting);
}

/** Keeps the open project in the browser's database until the returned function is called. */
export function startAutosave(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = useStore.subscribe((state, old) => {
    if (state.project !== old.project || state.path !== old.path) {
      save();
    } else if (state.style !== old.style || (state.view !== old.view && !state.play)) {
      clearTimeout(timer);
      timer = setTimeout(save, VIEW_DELAY_MS);
    }
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
