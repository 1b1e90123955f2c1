import { create } from 'zustand';
import { hasManyObjects } from '../../storage/largeMaps';
import type { StoredProject } from '../../storage/loadProject';
import { type Bookmark, newProject, type Place, type Project } from '../../project/project';
import { sameButForCells } from '../../storage/projectChanges';
import { ChangedElsewhere, ProjectWriter } from '../../storage/projectWriter';
import { describeProject } from '../setWorkspace';
import { messageOf, notify } from '../shell/shell';
import { getState, type SaveState, setState, type State, useStore } from '../store';

/** Edits are written at once; the view only when it has stood still this long. */
const VIEW_DELAY_MS = 300;
/** A stroke that goes on is written this often, so that a crash takes less than a second of it. */
const STROKE_DELAY_MS = 350;
const RETRY_MS = 10_000;

interface Job {
  readonly project: Project;
  readonly place: Place;
}

const writers = new Map<string, ProjectWriter>();
/** The latest state of each project that is still to be written. */
const waiting = new Map<string, Job>();
let writing: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The projects whose latest work storage has refused, and why. They live on in this page. */
export const useRefused = create<{ readonly refused: readonly (Job & { readonly reason: string })[] }>()(
  () => ({
    refused: [],
  }),
);

export const bookmarkOf = ({ play, view, style }: State): Bookmark => ({
  view: play?.editView ?? view,
  style,
});

/** Later writes of this project start from what was just loaded. */
export function adopt(loaded: StoredProject): void {
  waiting.delete(loaded.project.id);
  writers.set(loaded.project.id, new ProjectWriter(loaded));
}

/** Notes that `project` has the name that another tab has stored. */
export const adoptName = (project: Project): void => writers.get(project.id)?.followRename(project);

/** As this tab last read or wrote it; 0 if it never has. */
export const storedRevision = (id: string): number => writers.get(id)?.revision ?? 0;

/** Resolves once nothing is being written. */
export const settled = (): Promise<void> => writing ?? Promise.resolve();

/** Resolves once nothing is being written, to the state of a project that could not be. */
export async function unwrittenProject(id: string): Promise<Job | undefined> {
  await writing;
  return waiting.get(id);
}

const isWritten = (project: Project): boolean => writers.get(project.id)?.holds(project) ?? false;

/** Whether storage has all of a project as it is given, and no write of another state of it is to come. */
export const isAtRest = (project: Project): boolean =>
  isWritten(project) && (waiting.get(project.id)?.project ?? project) === project;

/** What waits for another press, such as a paste that follows the pointer, is not work yet. */
const isMidStroke = ({ desk: { active, editor, settled } }: State): boolean =>
  active !== undefined && !active.gesture.press && (editor.level !== settled || !!active.drawing);

/**
 * Values are never stored without their art, which nothing would draw later. Writing thousands of objects would make a
 * stroke stutter, so one that needs it waits for its end.
 */
function hasStrokeToStore(state: State): boolean {
  const { level } = state.desk.editor;
  return (
    isMidStroke(state) &&
    level === state.desk.active?.drawn &&
    (!hasManyObjects(level) || sameButForCells(level, state.project.edits.get(state.path)))
  );
}

/** Whether closing the page now would lose work. */
export const hasUnwrittenWork = (): boolean =>
  isMidStroke(getState()) || [...waiting.values()].some(({ project }) => !isWritten(project));

function report(saveState: SaveState): void {
  if (getState().example === undefined) setState({ saveState });
}

/** Neither tab's work is given up: this one's goes on as a project of its own. */
function continueAsCopy(id: string, how: ChangedElsewhere['how']): void {
  const job = waiting.get(id);
  if (!job) return;
  const isOpen = getState().project.id === id;
  const own = isOpen ? getState().project : job.project;
  const project = newProject(`${own.name} (copy)`, own.files, own);
  waiting.delete(id);
  waiting.set(project.id, { project, place: job.place });
  if (isOpen) describeProject({ id: project.id, name: project.name });
  notify({
    kind: 'error',
    text: `“${own.name}” was ${how} in another tab, so this tab’s work is now kept as “${project.name}”.`,
  });
}

function reportRestored({ name }: Project): void {
  notify({
    kind: 'error',
    text: `The browser’s storage was cleared. “${name}” is stored again, from this tab. Save it as files to be safe.`,
  });
}

function reasonOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'the browser’s storage is full';
  if (name === 'SecurityError') return 'the browser blocks this page’s storage';
  if (name === 'VersionError') return 'a newer Tilewalk has taken over the storage';
  return messageOf(error) || 'the browser’s storage has failed';
}

async function writeWaiting(): Promise<void> {
  const reasons = new Map<string, string>();
  // A map's iterator also visits what is added while it runs.
  for (const [id, job] of waiting) {
    const writer = writers.get(id) ?? new ProjectWriter();
    writers.set(id, writer);
    try {
      if ((await writer.write(job.project, job.place)) === 'restored') reportRestored(job.project);
      if (waiting.get(id) === job) waiting.delete(id);
    } catch (error) {
      if (error instanceof ChangedElsewhere) continueAsCopy(id, error.how);
      else reasons.set(id, reasonOf(error));
    }
  }
  writing = undefined;
  const refused = [...waiting].flatMap(([id, job]) =>
    isWritten(job.project) ? [] : { ...job, reason: reasons.get(id) ?? '' },
  );
  if (refused.length + useRefused.getState().refused.length > 0) useRefused.setState({ refused });
  const reason = refused.find(({ project }) => project.id === getState().project.id)?.reason;
  report(reason === undefined ? { kind: 'saved' } : { kind: 'failed', reason });
  clearTimeout(retry);
  if (refused.length > 0) retry = setTimeout(writeSoon, RETRY_MS);
}

function writeSoon(): void {
  writing ??= Promise.resolve().then(writeWaiting);
}

/** Queues a write of the open project, and of the place in it. */
export function storeProject(): void {
  const state = getState();
  const { path, desk, saveState } = state;
  if (!state.ready || state.example !== undefined) return;
  const project = hasStrokeToStore(state)
    ? { ...state.project, edits: new Map(state.project.edits).set(path, desk.editor.level) }
    : state.project;
  // Deleting first moves the entry to the end, where the running write will still come to it.
  waiting.delete(project.id);
  waiting.set(project.id, {
    project,
    place: { path, bookmarks: new Map(state.bookmarks).set(path, bookmarkOf(state)) },
  });
  // A failure stands until a write succeeds.
  if (saveState.kind !== 'failed' && !isWritten(project)) report({ kind: 'saving' });
  writeSoon();
}

/** Keeps the open project in the browser's database until the returned function is called. */
export function startAutosave(): () => void {
  let viewTimer: ReturnType<typeof setTimeout> | undefined;
  let strokeTimer: ReturnType<typeof setTimeout> | undefined;

  function saveStroke(): void {
    strokeTimer = undefined;
    if (!hasStrokeToStore(getState())) return;
    if (getState().example !== undefined) setState({ example: undefined });
    storeProject();
  }

  const unsubscribe = useStore.subscribe((state, old) => {
    // What was taken up from another tab is stored already, and must not move the place that its user is at.
    const isNews =
      state.project !== old.project && !(state.project.id === old.project.id && isAtRest(state.project));
    if (isNews || state.path !== old.path || (isMidStroke(old) && !isMidStroke(state))) {
      storeProject();
    } else if (isMidStroke(state) && state.desk.editor.level !== old.desk.editor.level) {
      strokeTimer ??= setTimeout(saveStroke, STROKE_DELAY_MS);
    } else if (state.style !== old.style || (state.view !== old.view && !state.play)) {
      clearTimeout(viewTimer);
      viewTimer = setTimeout(storeProject, VIEW_DELAY_MS);
    }
  });
  return () => {
    clearTimeout(viewTimer);
    clearTimeout(strokeTimer);
    unsubscribe();
  };
}
