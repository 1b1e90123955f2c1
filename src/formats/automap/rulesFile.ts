// Tiled's `rules.txt`: a line for each rule map, each further list, and each filter on the names of maps.
import { extensionOf, folderOf, pathIn, type ProjectPath, resolvePath } from '../../level/paths';
import { memoize } from '../../level/memoize';
import { FormatError, orFormatError } from '../formatError';
import { parseJson } from '../syntax/parseJson';
import { readSource } from '../syntax/source';
import { childNamed } from '../syntax/tree';
import type { FileSource } from '../tiled/loader';

export const RULES_FILE = 'rules.txt';

/** Tiled runs no rule map that has a layer of any other name. */
export const RULE_LAYER = /^regions|^\/\/|_/i;

export interface RulesLine {
  /** From 1. */
  readonly number: number;
  readonly written: string;
  /** The last filter above it in its file. */
  readonly filter: string | undefined;
}

/** Any other file that is named as rules is a rule map. */
export const isRulesList = (path: ProjectPath): boolean => extensionOf(path) === 'txt';

/** The lines that name a file. */
export const rulesLines = memoize((bytes: Uint8Array): RulesLine[] => {
  let filter: string | undefined;
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n|\r|\n/);
  return lines.flatMap((line, index) => {
    const written = line.trim();
    if (/^($|#|\/\/)/.test(written)) return [];
    if (!/^\[.*\]$/.test(written)) return { number: index + 1, written, filter };
    filter = written.slice(1, -1);
    return [];
  });
});

const statedRules = memoize((bytes: Uint8Array): string => {
  const root = orFormatError(() => parseJson(readSource('', bytes)));
  const value = root instanceof FormatError ? '' : childNamed(root, 'automappingRulesFile')?.value;
  return typeof value === 'string' ? value : '';
});

/** The rules that a `.tiled-project` names. */
export function rulesOfProject(path: ProjectPath, files: FileSource): ProjectPath | undefined {
  const bytes = files(path);
  return (bytes && resolvePath(path, statedRules(bytes))) || undefined;
}

/** The rules that hold for a map: those beside it, or else those of its Tiled `projects`. */
export function rulesFileFor(
  map: ProjectPath,
  projects: readonly ProjectPath[],
  files: FileSource,
): ProjectPath | undefined {
  const beside = pathIn(folderOf(map), RULES_FILE);
  return files(beside) ? beside : projects.map((path) => rulesOfProject(path, files)).findLast(Boolean);
}
