// Draws art afresh that changes from outside have left out of date.
import type { Fault } from '../../check/game/fault';
import { drawingAfresh } from '../../edit/autoLayers/redraw';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import { withRuleTilesets } from '../../project/autoArt/following';
import { readableLevel } from '../../project/maps';
import { hasFile } from '../../project/project';
import { finish, nextTask } from '../../storage/background/task';
import { commitPlan, planned } from '../dispatch';
import { editLevel, finishTool } from '../editing/editing';
import { loadMapFile } from '../files/loadMapFile';
import { type ProblemsState, useProblems } from '../problems/problems';
import { notify, whileBusy } from '../shell/shell';
import { getState } from '../store';

const isOldArt = ({ kind }: Fault): boolean => kind === 'old-art';

/** As the last check of the game found them. */
export const mapsWithOldArt = ({ report }: Pick<ProblemsState, 'report'>): ProjectPath[] => [
  ...new Set(report?.faults.filter(isOldArt).map(({ path }) => path)),
];

/** The next check takes a while, and until then the list would ask for what is done. */
function forget(paths: readonly ProjectPath[]): void {
  const isLeft = (fault: Fault): boolean => !isOldArt(fault) || !paths.includes(fault.path);
  useProblems.setState(({ report }) => ({
    report: report && { ...report, faults: report.faults.filter(isLeft) },
  }));
}

/** As one undo step. */
export function redrawMaps(paths: readonly ProjectPath[]): Promise<boolean> {
  finishTool();
  return whileBusy('Drawing the art', async (task) => {
    const plan = await planned(async ({ project, path: origin }) => {
      const documents = new Map<ProjectPath, { level: Level }>();
      for (const [index, path] of paths.filter((each) => hasFile(project, each)).entries()) {
        await loadMapFile(project, path, task);
        const old = readableLevel(project, path);
        const level = old && (await finish(drawingAfresh(old), { signal: task.signal }));
        if (level && level !== old) documents.set(path, { level });
        task.progress(index / paths.length);
        await nextTask();
        task.signal.throwIfAborted();
      }
      return { documents, step: { label: 'Redraw the art', origin, drawsArt: true } };
    }, task);
    commitPlan(plan);
    forget(paths);
    notify({ kind: 'info', text: `Redrew the art of ${counted(plan.paths.length, 'map')}.` });
  });
}

export const addRuleTilesets = (): void =>
  editLevel('Add tileset', (level) => withRuleTilesets(getState().project, level));
