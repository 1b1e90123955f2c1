// Makes, changes and deletes classes and enums. Only their dialog loads this.
import { Refusal } from '../../edit/refusal';
import { FormatError } from '../../formats';
import { kindOfClass } from '../../level/meaning/kinds';
import { asFileName, fileName, type ProjectPath } from '../../level/paths';
import { currentFiles, pathsIn, unusedPath } from '../../project/project';
import type { Rewritten } from '../../project/search/rewriting';
import type { Transaction } from '../../project/transaction';
import type { TypeChange } from '../../project/types/change';
import { type Defined, defining, scopeOf } from '../../project/types/defining';
import { ruleOf, type TypeUse } from '../../project/types/following';
import type { Workspace } from '../../project/openWorkspace';
import type { Task } from '../../storage/background/task';
import type { IndexWorker } from '../../storage/index/projectIndex';
import { commitPlan, dispatch, planned } from '../dispatch';
import { allFiles } from '../files/allFiles';
import { projectIndex } from '../index/indexing';
import { named, notify, whileBusy } from '../shell/shell';
import { getState } from '../store';

const definedIn = ({ project, path }: Workspace, change: TypeChange): Defined =>
  defining(
    currentFiles(project),
    path,
    change,
    unusedPath(project, `${asFileName(project.name)}.tiled-project`),
  );

function transactionOf(
  label: string,
  change: TypeChange,
  defined: Defined,
  followed?: Rewritten,
): Transaction {
  const names = [change.before, change.after].flatMap((type) => type?.name ?? []);
  return {
    documents: new Map([...defined.documents, ...(followed?.documents ?? [])]),
    step: { label, origin: getState().path, types: { names, rewritesUses: !!followed } },
  };
}

export function reportFiles({ documents, home, takenOver }: Defined): void {
  const gone = [...documents].flatMap(([path, document]) => (document ? [] : path));
  if (gone.length > 0)
    notify({
      kind: 'info',
      text: `${named(gone)} was deleted too, since its old classes would count again.`,
    });
  else if (takenOver.length > 0)
    notify({ kind: 'info', text: `The classes of ${named(takenOver)} are now kept in ${fileName(home)}.` });
}

function reportUses({ before, after, member }: TypeChange, { changes, unreadable }: Rewritten): void {
  const stuck = [...changes].flatMap(([path, all]) => (all.some(({ refusal }) => refusal) ? path : []));
  if (member && stuck.length > 0)
    notify({
      kind: 'error',
      text: member.type
        ? `The new type cannot hold every “${member.from}” in ${named(stuck)}. Those stay as they were.`
        : `Something in ${named(stuck)} has both “${member.from}” and “${member.to}”, and keeps both.`,
    });
  if (unreadable.size > 0)
    notify({
      kind: 'error',
      text: `${named([...unreadable.keys()])} could not be read, and did not follow.`,
    });
  const meaning = before?.kind === 'class' && kindOfClass(before.name);
  if (meaning && after && kindOfClass(after.name) !== meaning)
    notify({
      kind: 'info',
      text: `Play goes by the name of a class, so “${after.name}” is no longer a ${meaning}.`,
    });
}

/** Asks the index about the files that have the type `name` from where the open map has it. */
async function inScope<Result>(
  { project, path }: Workspace,
  name: string,
  task: Task,
  ask: (worker: IndexWorker, paths: readonly ProjectPath[]) => Promise<Result>,
): Promise<Result> {
  const paths = scopeOf(currentFiles(project), path, name, pathsIn(project));
  return projectIndex.with(await allFiles(project, task), (worker) => ask(worker, paths), task);
}

async function changeWithUses(label: string, change: TypeChange, task: Task): Promise<void> {
  let report = (): void => undefined;
  const plan = await planned(async (workspace) => {
    const defined = definedIn(workspace, change);
    const followed = await inScope(workspace, change.before?.name ?? '', task, (worker, paths) =>
      worker.call('followType', { change, paths }, task),
    );
    report = () => {
      reportFiles(defined);
      reportUses(change, followed);
    };
    return transactionOf(label, change, defined, followed);
  }, task);
  commitPlan(plan);
  report();
}

/** One undo step. It is made at once, unless uses have to follow. Gives whether it was made. */
export function changeType(label: string, change: TypeChange): boolean | Promise<boolean> {
  let defined;
  try {
    defined = definedIn(getState(), change);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof FormatError)) throw error;
    notify({ kind: 'info', text: error.message, refusal: true });
    return false;
  }
  if (defined.documents.size === 0) return false;
  if (ruleOf(change)) return whileBusy('Changing its uses', (task) => changeWithUses(label, change, task));
  dispatch(transactionOf(label, change, defined));
  reportFiles(defined);
  return true;
}

/** Resolves to nothing if the user cancels the search. */
export async function usesOfType(name: string): Promise<TypeUse[] | undefined> {
  let uses;
  await whileBusy('Looking for its uses', async (task) => {
    uses = await inScope(getState(), name, task, (worker, paths) =>
      worker.call('typeUses', { name, paths }, task),
    );
  });
  return uses;
}
