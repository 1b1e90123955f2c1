// Changes to sheets are planned in slices, since one that grows can give new tile numbers to every map of a game.
import { redrawn } from '../../edit/autoLayers/redraw';
import type { Editor } from '../../edit/editor';
import { Refusal } from '../../edit/refusal';
import type { Workspace } from '../../project/openWorkspace';
import type { Transaction } from '../../project/transaction';
import { transactionOf } from '../../project/workspace';
import { finish, type Task } from '../../storage/background/task';
import { commitPlan, planned } from '../dispatch';
import { finishTool } from '../editing/editing';
import { notify, whileBusy } from '../shell/shell';
import { getState } from '../store';

/** The step that leaves the open map and its images as `editor` has them. */
export async function stepTo(
  workspace: Workspace,
  label: string,
  { level, paint }: Editor,
): Promise<Transaction> {
  const before = workspace.desk.settled;
  return transactionOf(workspace, { label, before, after: await finish(redrawn(before, level)), paint });
}

/** `change` is asked again if the user edits meanwhile, and may throw a `Refusal`. Resolves to whether it was made. */
export async function rework(
  text: string,
  change: (workspace: Workspace, task: Task) => Promise<Transaction>,
): Promise<boolean> {
  finishTool();
  const { path } = getState();
  let isMade = false;
  await whileBusy(text, async (task) => {
    try {
      const plan = await planned((workspace) => {
        if (workspace.path !== path) throw new Error('Another map was opened meanwhile.');
        return change(workspace, task);
      }, task);
      task.signal.throwIfAborted();
      commitPlan(plan);
      isMade = true;
      const notice = plan.transaction.step?.notice;
      if (notice) notify({ kind: 'info', text: notice });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify({ kind: 'info', text: error.message, refusal: true });
    }
  });
  return isMade;
}
