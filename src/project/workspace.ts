import { type Desk, type Edit, withSettled } from '../edit/deskState';
import { type Editor, startEditor, withLevel } from '../edit/editor';
import { withStampFrom } from '../edit/tilesets/renumber';
import { sameBytes } from '../level/bytes';
import { DEFAULT_LEVEL, type Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { patched } from '../level/properties/classedParts';
import { behindAfter, NONE_BEHIND } from './autoArt/behind';
import { caughtUp } from './autoArt/following';
import { documentAt, editedDocuments, withDocuments } from './documents';
import {
  crossed,
  hasWritten,
  nextSteps,
  NO_MOVES,
  record,
  type Side,
  type Step,
  stepOf,
  withOrigins,
} from './history';
import { levelAt, readableLevel } from './maps';
import { withPaint } from './painting/paintedDocuments';
import { type Files, hasFile, mapsOf, type Moves, type Project, withFiles } from './project';
import type { Followed } from './sheets';
import { documentsAt, type Plan, planNow, planOf, type Transaction } from './transaction';
import { Refusal } from '../edit/refusal';
import type { Workspace } from './openWorkspace';

const showing = (editor: Editor, level: Level): Editor =>
  withStampFrom(withLevel(editor, level), editor.level.tilesets);

/** Brings the desk up to date with the project. A map that can no longer be read stays as it was shown. */
function refreshed(given: Workspace): Workspace {
  const workspace = caughtUp(given, given.path);
  const { project, path, desk } = workspace;
  const level = readableLevel(project, path) ?? desk.settled;
  return level === desk.settled
    ? workspace
    : { ...workspace, desk: withSettled(showing(desk.active?.before ?? desk.editor, level)) };
}

/**
 * The workspace on a project whose files may have moved or gone. If the open map is gone, `fallback` opens, or else the
 * nearest that can be read. Throws a `Refusal` if there is none.
 */
function withProject(old: Workspace, project: Project, moves: Moves, fallback?: ProjectPath): Workspace {
  const moved = (path: ProjectPath): ProjectPath => moves.get(path) ?? path;
  const following = (editor: Editor): Editor =>
    patched(editor, { templatePath: editor.templatePath && moved(editor.templatePath) });
  const choices =
    moves.size > 0
      ? new Map([...old.choices].map(([path, editor]) => [moved(path), following(editor)]))
      : old.choices;
  const desk = patched(old.desk, { editor: following(old.desk.editor) });
  const stays = hasFile(project, moved(old.path)) || !hasFile(old.project, old.path);
  const path = stays ? moved(old.path) : mapInPlaceOf(old, project, fallback);
  if (path === undefined) throw new Refusal('A project needs at least one map that can be opened.');
  const history = withOrigins(old.history, (origin) =>
    hasFile(project, moved(origin)) ? moved(origin) : path,
  );
  const workspace = { ...old, project, history, choices, desk, path: moved(old.path) };
  return stays ? refreshed(workspace) : withOpenMap(workspace, path);
}

/** The map that opens when the open one is not in `project`. */
export function mapInPlaceOf(
  workspace: Workspace,
  project: Project,
  preferred?: ProjectPath,
): ProjectPath | undefined {
  const maps = mapsOf(workspace.project);
  const at = maps.indexOf(workspace.path);
  const left = new Set(mapsOf(project));
  return [preferred ?? '', ...maps.slice(at + 1), ...maps.slice(0, at).reverse(), ...left].find(
    (path) => left.has(path) && readableLevel(project, path),
  );
}

/** Goes to another map, with no gesture under way. Throws a `FormatError` if it cannot be read. */
export function withOpenMap(given: Workspace, path: ProjectPath): Workspace {
  const workspace = caughtUp(given, path);
  const level = levelAt(workspace.project, path);
  const { editor } = workspace.desk;
  const { width, height, infinite, tilesets } = editor.level;
  const choices = new Map(workspace.choices);
  choices.set(workspace.path, { ...editor, level: { ...DEFAULT_LEVEL, width, height, infinite, tilesets } });
  const chosen = choices.get(path);
  choices.delete(path);
  const opened = chosen ? showing(chosen, level) : startEditor(level);
  return { ...workspace, path, choices, desk: withSettled({ ...opened, pixels: editor.pixels }) };
}

/** The transaction that an edit of the open map comes to. */
export function transactionOf(
  { project, path }: Workspace,
  { label, selections, before, after, paint }: Edit,
): Transaction {
  const edit = {
    documents: editedDocuments(project, path, before, after),
    step: { label, selections, origin: path, isEdit: true },
  };
  return paint ? withPaint(project, path, edit, paint) : edit;
}

/**
 * Takes up a change that was made elsewhere. Undo must not silently pass over it, so it is a step for each file that
 * earlier steps have written, for each edited map, and for the open one.
 */
export function withOutsideChange(
  workspace: Workspace,
  project: Project,
  paths: readonly ProjectPath[],
  label: string,
): Workspace {
  let { history } = workspace;
  const isOwn = (file: ProjectPath): boolean =>
    file === workspace.path || workspace.project.edits.has(file) || hasWritten(history, file);
  for (const path of paths.filter(isOwn)) {
    const [before, after] = [documentsAt(workspace.project, [path]), documentsAt(project, [path])];
    const [old, fresh] = [before.get(path), after.get(path)];
    if (fresh && !(fresh.bytes && sameBytes(fresh.bytes, old?.bytes)))
      history = record(history, stepOf({ label }, before, after));
  }
  return withProject({ ...workspace, history }, project, NO_MOVES);
}

/** Carries out a plan, which must have been made for the workspace's project. */
export function committed(workspace: Workspace, plan: Plan): Workspace {
  const { transaction, before, after, paths, reshaped } = plan;
  if (before !== workspace.project) throw new Error('The project has changed since this was planned.');
  if (after === before) return refreshed(workspace);
  if (!transaction.step)
    return withOutsideChange(workspace, after, [...(transaction.files?.keys() ?? [])], 'Reload from disk');
  const { moves = NO_MOVES, step: name } = transaction;
  const next = withProject({ ...workspace, behind: NONE_BEHIND }, after, moves);
  // Undo finds it where the user is now, also if the map in which it was made has moved or gone.
  const origin = name.origin === workspace.path ? next.path : name.origin;
  const step = stepOf(
    { ...name, origin },
    documentsAt(before, paths),
    documentsAt(after, paths),
    reshaped,
    moves,
  );
  const behind = behindAfter(workspace.behind, { before, after, paths, step, moves });
  return refreshed({ ...next, behind, history: record(next.history, step) });
}

/** Takes a desk that tools have worked, and commits the edits that they finished. `amend` can add to each. */
export function withDesk(
  workspace: Workspace,
  given: Desk,
  amend = (transaction: Transaction) => transaction,
): Workspace {
  if (given.edits.length === 0) return given === workspace.desk ? workspace : { ...workspace, desk: given };
  const old = workspace.desk.editor;
  const editor =
    given.editor.stamp === old.stamp ? withStampFrom(given.editor, old.level.tilesets) : given.editor;
  const next = given.edits.reduce(
    (soFar, edit) => committed(soFar, planNow(soFar.project, amend(transactionOf(soFar, edit)))),
    workspace,
  );
  return refreshed({ ...next, desk: { ...given, editor, edits: [] } });
}

/** What undo or redo would go through in the open map, or else in the world at `world`. */
export const stepsAhead = ({ history, path, desk }: Workspace, side: Side, world?: ProjectPath): Step[] =>
  world === undefined ? nextSteps(history[side], path, desk.settled) : nextSteps(history[side], world);

export interface Travelled extends Pick<Followed, 'cut' | 'stuck'> {
  readonly workspace: Workspace;
  /** Of each step that moved files, in turn. */
  readonly moves: readonly Moves[];
}

/** Undoes or redoes steps that `stepsAhead` gave. Yields the share that is done. */
export function* travel(start: Workspace, side: Side, steps: readonly Step[]): Generator<number, Travelled> {
  // No map is drawn between two steps that go together.
  let [workspace, behind] = [{ ...start, behind: NONE_BEHIND }, start.behind];
  const [cut, stuck]: [ProjectPath[], ProjectPath[]] = [[], []];
  for (const given of steps.toReversed()) {
    // Its origin may have followed the step before.
    const step = workspace.history[side].find(({ sides }) => sides === given.sides) ?? given;
    const { before, after, paths, followed } = yield* planOf(workspace.project, {
      documents: step.documents,
      sparesArt: step.isEdit,
    });
    cut.push(...followed.cut);
    stuck.push(...followed.stuck);
    const history = crossed(workspace.history, side, step, documentsAt(before, paths));
    workspace = withProject({ ...workspace, history }, after, step.moves, step.origin);
    behind = behindAfter(behind, { before, after, paths, step, moves: step.moves, isTravel: true });
    if (!step.selections || step.origin !== workspace.path) continue;
    const selection = step.selections[side === 'past' ? 0 : 1];
    workspace = { ...workspace, desk: withSettled({ ...workspace.desk.editor, selection }) };
  }
  const moves = steps.flatMap((step) => (step.moves.size > 0 ? step.moves : [])).reverse();
  return { workspace: refreshed({ ...workspace, behind }), moves, cut, stuck };
}

/**
 * The project once `written`, made from it as it was in `saved`, are its files, and `deleted` no longer are.
 * Later work stays unsaved.
 */
export function withSaved(
  project: Project,
  saved: Project,
  written: Files,
  deleted: readonly ProjectPath[] = [],
): Project {
  const documents = new Map(
    [...written].map(([path, bytes]) => {
      const [now, then] = [documentAt(project, path), saved.edits.get(path)];
      return [path, then && now?.level === then ? { level: levelAt(project, path), bytes } : now] as const;
    }),
  );
  for (const path of deleted) documents.set(path, documentAt(project, path));
  return withDocuments(withFiles(project, written, deleted), documents);
}
