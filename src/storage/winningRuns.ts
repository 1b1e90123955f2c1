import type { ProjectPath } from '../level/paths';
import { database, keysUnder } from './database';

/** The last winning run of each map, as text. */
export type WinningRuns = ReadonlyMap<ProjectPath, string>;

/** `owner` is a project's id, or the name of an example that has not been edited. */
export async function loadWinningRuns(owner: string): Promise<WinningRuns> {
  const { store } = (await database()).transaction('runs');
  const runs = new Map<ProjectPath, string>();
  for await (const { key, value } of store.iterate(keysUnder(owner))) runs.set(key[1], value);
  return runs;
}

export async function saveWinningRuns(owner: string, runs: WinningRuns): Promise<void> {
  const { store, done } = (await database()).transaction('runs', 'readwrite');
  await Promise.all([...[...runs].map(([path, run]) => store.put(run, [owner, path])), done]);
}
