// The one way in which the project, its history and the open map are edited.
import { release } from '../edit/desk';
import type { Desk } from '../edit/deskState';
import { FormatError, orFormatError } from '../formats';
import { isRuleFile } from '../formats/ruleSet/words';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { noteSuccessor } from '../level/pixels/retouch';
import { referencesOf } from '../level/references';
import { drawingDue, mayNeedDrawing, withDue } from '../project/autoArt/following';
import type { History, Side, Step } from '../project/history';
import { loaderOf } from '../project/link';
import { levelAt } from '../project/maps';
import { currentSource, type Files, kindOf, type Moves, type Project } from '../project/project';
import type { Followed } from '../project/sheets';
import { finished, type Plan, planNow, planOf, type Transaction } from '../project/transaction';
import { committed, travel, type Travelled, withDesk, withSaved } from '../project/workspace';
import type { Workspace } from '../project/openWorkspace';
import { finish, nextTask, type Task } from '../storage/background/task';
import { decodeImages } from './view/decodeImages';
import { messageOf, named, notify } from './shell/shell';
import { getState, type Rest, useStore } from './store';
import { arrivalAt } from './view/arrival';
import { gestureEnded } from './editing/waiting';
import { loadMapFile } from './files/loadMapFile';
import { setWorkspace } from './setWorkspace';

const moveListeners = new Set<(moves: Moves) => void>();

/** For what is kept by path outside the project. Gives a function that stops it. */
export function onMove(listener: (moves: Moves) => void): () => void {
  moveListeners.add(listener);
  return () => moveListeners.delete(listener);
}

/** All else that changes when files have moved, or the open map has gone. A game knows maps by their paths, so it ends. */
function afterMoves(next: Workspace, moves: readonly Moves[]): Partial<Rest> {
  const { path, play, view, bookmarks: old } = getState();
  if (moves.length === 0 && next.path === path) return {};
  const moved = (from: ProjectPath): ProjectPath => moves.reduce((at, each) => each.get(at) ?? at, from);
  const bookmarks = new Map([...old].map(([from, bookmark]) => [moved(from), bookmark]));
  return moved(path) === next.path
    ? { bookmarks, play: undefined, view: play?.editView ?? view }
    : arrivalAt(next, bookmarks);
}

function setEdited(next: Workspace, moves: readonly Moves[] = []): void {
  const { project, notices, path, desk } = getState();
  if (next.path === path) noteSuccessor(desk.settled.tilesets, next.desk.settled.tilesets);
  // Whatever was refused a moment ago has been put right.
  const edited = { example: undefined, notices: notices.filter(({ refusal }) => !refusal) };
  setWorkspace(next, next.project === project ? {} : { ...edited, ...afterMoves(next, moves) });
  for (const each of moves) for (const listener of moveListeners) listener(each);
}

/** Takes the desk that a tool or a command has left. `amend` can add to the transaction of an edit. */
export function setDesk(desk: Desk, amend?: (transaction: Transaction) => Transaction): void {
  const old = getState();
  if (desk === old.desk) return;
  const next = withDesk(old, desk, amend);
  setEdited(next);
  const step = next.history.past.at(-1);
  if (step?.notice && step.sides !== old.history.past.at(-1)?.sides)
    notify({ kind: 'info', text: step.notice });
}

/** Tells if the open map, or files that it uses, can no longer be read. It goes on showing what they held. */
function reportBroken(paths: readonly ProjectPath[]): void {
  const { project, desk, path: open } = getState();
  const source = currentSource(project);
  const own = paths.includes(open) && orFormatError(() => levelAt(project, open));
  if (own instanceof FormatError) notify({ kind: 'error', text: own.message });
  // The map's own notice tells of its rule files.
  const isUsed = (file: ProjectPath): boolean => referencesOf(desk.settled).has(file) && !isRuleFile(file);
  for (const path of paths.filter((file) => isUsed(file) && file !== open)) {
    const kind = kindOf(path, source(path) ?? new Uint8Array());
    const read = orFormatError(() =>
      loaderOf(source)[kind === 'image' || kind === 'template' ? kind : 'tileset'](path),
    );
    if (read instanceof FormatError) notify({ kind: 'error', text: read.message });
  }
}

export function reportLosses({ cut, stuck }: Pick<Followed, 'cut' | 'stuck'>): void {
  if (cut.length > 0)
    notify({ kind: 'error', text: `Tiles that are no longer on the sheet were erased from ${named(cut)}.` });
  if (stuck.length > 0)
    notify({
      kind: 'error',
      text: `${named(stuck)} could not be read or rewritten, and so kept the old tile numbers.`,
    });
}

/** Carries out a plan for the project as it is now. */
export function commitPlan(plan: Plan): void {
  const { moves } = plan.transaction;
  setEdited(committed(getState(), plan), moves?.size ? [moves] : []);
  void decodeImages(getState().desk.settled);
  reportBroken([...(plan.transaction.files?.keys() ?? [])]);
  reportLosses(plan.followed);
}

export function dispatch(transaction: Transaction): void {
  setDesk(release(getState().desk));
  commitPlan(planNow(getState().project, transaction));
}

/** Works out what follows from a transaction without holding up the page, and again if the user has edited meanwhile. */
export async function planned(
  transactionOf: (workspace: Workspace) => Transaction | Promise<Transaction>,
  task?: Task,
): Promise<Plan> {
  const { id } = getState().project;
  for (;;) {
    await gestureEnded();
    if (getState().project.id !== id) throw new Error('Another project was opened meanwhile.');
    const start = getState();
    // A copy of a map that is behind would stay so.
    if (start.behind.size > 0) {
      await catchUpOne(task);
      continue;
    }
    const plan = await finish(planOf(start.project, await transactionOf(start)), task);
    await loadMapFile(plan.after, plan.transaction.moves?.get(start.path) ?? start.path, task);
    const { project, desk } = getState();
    if (project === plan.before && !desk.active) return plan;
  }
}

function arrive({ workspace, moves, ...losses }: Travelled): void {
  setEdited(workspace, moves);
  void decodeImages(getState().desk.settled);
  reportLosses(losses);
}

export const travelNow = (side: Side, steps: readonly Step[]): void =>
  arrive(finished(travel(getState(), side, steps)));

/** The same without holding up the page. It does nothing if the user edits meanwhile. */
export async function travelInSlices(side: Side, steps: readonly Step[], task: Task): Promise<void> {
  const start = getState();
  const travelled = await finish(travel(start, side, steps), task);
  if (getState().project === start.project && getState().desk === start.desk) arrive(travelled);
}

/**
 * Draws one of the maps that are behind, which is no edit of its own. Resolves to false if the user has edited meanwhile,
 * or it is no longer wanted. A map that fails keeps its art, and holds up nothing else.
 */
export async function catchUpOne({ signal }: Task = {}, isWanted = () => true): Promise<boolean> {
  const start = getState();
  const [[path, drawn] = []] = start.behind;
  if (path === undefined || !drawn) return true;
  let level: Level | undefined;
  try {
    if (mayNeedDrawing(start.project, path, drawn)) await loadMapFile(start.project, path);
    await nextTask();
    signal?.throwIfAborted();
    level = await finish(drawingDue(start, path), { signal });
  } catch (error) {
    signal?.throwIfAborted();
    notify({ kind: 'error', text: `The art of ${named([path])} could not be drawn: ${messageOf(error)}` });
  }
  await gestureEnded();
  if (getState().project !== start.project || !isWanted()) return false;
  setWorkspace(withDue(getState(), path, level));
  return true;
}

export function changeHistory(change: (history: History) => History): void {
  useStore.setState({ history: change(getState().history) });
}

/** Notes that `written`, made from the project as it was in `saved`, are now its files, and `deleted` are gone. */
export function markWritten(
  saved: Project,
  written: Files,
  deleted: readonly ProjectPath[],
  unsavedFiles: Project['unsavedFiles'],
): void {
  useStore.setState({ project: { ...withSaved(getState().project, saved, written, deleted), unsavedFiles } });
}
