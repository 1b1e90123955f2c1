// Keeps the result current while a comparison is open.
import { shallow } from 'zustand/shallow';
import type { Change } from '../../edit/changes/change';
import { findingChanges } from '../../edit/changes/changesBetween';
import { TooManyCells } from '../../edit/changes/patches';
import { ORIGIN } from '../../level/geometry/plane';
import { worldShift } from '../../level/geometry';
import type { Level } from '../../level/level';
import { savedBytes } from '../../project/project';
import { finish, nextTask, type Task } from '../../storage/background/task';
import { gestureEnded } from '../editing/waiting';
import { messageOf } from '../shell/shell';
import { getState, type State, useStore } from '../store';
import { readBaseline, upToDate } from './baseline';
import { type Baseline, closeComparison, type Result, useComparison } from './comparison';
import { changeEntries, conflictEntries } from './entries';
import { sharingChunks } from './sharingChunks';

const MOST_CELLS = 500_000;
const TOO_MANY = `More than ${MOST_CELLS.toLocaleString('en')} cells differ, which is too many to list.`;

/** What the baseline's version of the map rests on. */
const sourcesOf = (baseline: Baseline, { project, path }: State): unknown[] => [
  baseline,
  path,
  baseline.kind === 'saved' && savedBytes(project, path),
];

class Follower {
  #read?: { readonly sources: unknown[]; level: Promise<Level> };
  #inputs: unknown[] = [];
  #controller = new AbortController();
  readonly #projectId = getState().project.id;
  readonly #stops = [useStore, useComparison].map((store) => store.subscribe(() => this.#look()));
  /** Ends when the latest look has its result, or is overtaken. */
  work: Promise<void> = Promise.resolve();

  #look(): void {
    const [state, { baseline, flipped, result }] = [getState(), useComparison.getState()];
    if (!baseline || state.project.id !== this.#projectId) {
      for (const stop of this.#stops) stop();
      this.#controller.abort();
      follower = undefined;
      closeComparison();
      return;
    }
    // Whoever edits or plays must see the map that they work on.
    if (flipped && (state.desk.active || state.play || state.desk.settled !== result?.level))
      useComparison.setState({ flipped: undefined });
    const inputs = [...sourcesOf(baseline, state), state.desk.settled];
    if (shallow(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.work = this.#refresh(baseline, state, this.#controller.signal);
    if (result && result.path !== state.path) useComparison.setState({ baseline }, true);
  }

  async #refresh(baseline: Baseline, state: State, signal: AbortSignal): Promise<void> {
    const { path, desk } = state;
    // A stroke is not slowed by it.
    const task = { signal, pause: () => nextTask().then(gestureEnded) };
    let found: Omit<Result, 'path' | 'level'>;
    try {
      await task.pause();
      signal.throwIfAborted();
      found =
        baseline.kind === 'conflicts'
          ? { entries: await finish(conflictEntries(desk.settled), task) }
          : await this.#compare(baseline, state, task);
    } catch (error) {
      found = { entries: [], note: messageOf(error) };
    }
    if (!signal.aborted)
      useComparison.setState({ result: { ...found, path, level: desk.settled }, flipped: undefined });
  }

  async #compare(baseline: Baseline, state: State, task: Task): Promise<Omit<Result, 'path' | 'level'>> {
    const [{ project, path, desk }, sources] = [state, sourcesOf(baseline, state)];
    if (!this.#read || !shallow(sources, this.#read.sources))
      this.#read = { sources, level: readBaseline(baseline, project, path, desk.settled) };
    const read = this.#read;
    const old = upToDate(project, path, await read.level);
    const level = await finish(sharingChunks(old, desk.settled), task);
    read.level = Promise.resolve(level);
    let changes: Change[];
    try {
      changes = await finish(findingChanges(level, desk.settled, MOST_CELLS), task);
    } catch (error) {
      if (!(error instanceof TooManyCells)) throw error;
      return { entries: [], other: { level, shift: ORIGIN }, note: TOO_MANY };
    }
    const resize = changes.find((change) => change.kind === 'resize');
    const shift = worldShift(desk.settled, resize?.shift ?? ORIGIN);
    return { entries: await finish(changeEntries(desk.settled, changes), task), other: { level, shift } };
  }
}

let follower: Follower | undefined;

/** Compares from now on, until the comparison is closed or another project is opened. */
export function follow(baseline: Baseline): void {
  follower ??= new Follower();
  useComparison.setState({ baseline }, true);
}

/** The result for the map as it is now, once that is worked out. */
export async function currentResult(): Promise<Result | undefined> {
  for (let awaited; follower && follower.work !== awaited;) await (awaited = follower.work);
  return useComparison.getState().result;
}
