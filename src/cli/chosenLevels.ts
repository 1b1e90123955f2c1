import { InvalidArgumentError } from 'commander';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { counted } from '../level/wording';
import { type LoadedLevels, loadLevels } from './levels';
import { UsageError } from './messages';

export function levelNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1) throw new InvalidArgumentError('Levels are counted from 1.');
  return Number(text);
}

export interface Chosen {
  /** Counted from 1. */
  readonly number: number;
  readonly path: ProjectPath;
  readonly level: Level;
}

/** The levels of an IN argument: all of them, or only the one that `--level` names. */
export function chosenLevels(argument: string, only?: number): LoadedLevels & { chosen: Chosen[] } {
  const loaded = loadLevels(argument);
  const { levels, paths } = loaded;
  if (only && only > paths.length)
    throw new UsageError(`${argument} has ${counted(paths.length, 'level')}, so there is no level ${only}`);
  const chosen = paths.flatMap((path, index) => {
    const level = only === undefined || only === index + 1 ? levels(path) : undefined;
    return level ? { number: index + 1, path, level } : [];
  });
  return { ...loaded, chosen };
}
