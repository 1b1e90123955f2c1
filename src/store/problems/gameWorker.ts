// The page's side of the worker that checks the whole game.
import { create } from 'zustand';
import type { Files, Project } from '../../project/project';
import { WorkerClient } from '../../storage/background/workerClient';
import { SHIPPED_STEMS } from '../../project/builtInNames';
import { shippedFiles } from '../../storage/builtIn';
import { FileMirror } from '../../storage/index/fileMirror';
import { useKeptRuns } from '../check/runs';
import { neededOf } from '../index/heads';
import type { GameMethods } from './methods';

export type GameWorker = WorkerClient<GameMethods>;

export const gameMirror = new FileMirror<GameMethods>(
  () => new WorkerClient(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
  neededOf,
);

/** Runs `work` once the worker has these files of the project. */
export function inGameWorker<Result>(
  { leftOut = [] }: Project,
  files: Files,
  signal: AbortSignal,
  work: (worker: GameWorker) => Promise<Result>,
): Promise<Result> {
  async function prepared(worker: GameWorker): Promise<Result> {
    const shipped = await shippedFiles(SHIPPED_STEMS.map((stem) => `${stem}.tsx`));
    await worker.call('set', { shipped, leftOut, runs: useKeptRuns.getState().runs }, { signal });
    return work(worker);
  }
  return gameMirror.with(files, prepared, { signal });
}

/** How many questions the user is waiting for. The check in the background makes way for them. */
export const useUrgent = create<{ readonly count: number }>()(() => ({ count: 0 }));

export async function urgently<Result>(work: () => Promise<Result>): Promise<Result> {
  useUrgent.setState(({ count }) => ({ count: count + 1 }));
  try {
    return await work();
  } finally {
    useUrgent.setState(({ count }) => ({ count: count - 1 }));
  }
}
