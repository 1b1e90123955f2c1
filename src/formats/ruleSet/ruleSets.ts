import { sameItems } from '../../level/incremental';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { fileName, type ProjectPath } from '../../level/paths';
import { autoLayersOf } from '../../level/rules/autoLayer';
import type { RuleSet, RuleSetUse } from '../../level/rules/ruleSet';
import { FormatError, orFormatError } from '../formatError';
import type { FileSource } from '../tiled/loader';
import { readRuleSet } from './read';
import { writeRuleSet } from './write';

/** By a file's bytes and path, so that a rule set exists once, however many maps use it. */
const usesOf = memoize<Uint8Array, Map<ProjectPath, RuleSetUse>>(() => new Map());

export function ruleSetAt(path: ProjectPath, files: FileSource): RuleSetUse {
  const bytes = files(path);
  if (!bytes) return { path, fault: `${fileName(path)} is missing`, isMissing: true };
  let use = usesOf(bytes).get(path);
  if (!use) {
    const read = orFormatError(() => readRuleSet(path, bytes));
    use =
      read instanceof FormatError ? { path, fault: read.message, isMissing: false } : { path, ruleSet: read };
    usesOf(bytes).set(path, use);
  }
  return use;
}

/** A rule set's file. Reading it gives the very same rule set. */
export function ruleSetBytes(path: ProjectPath, ruleSet: RuleSet): Uint8Array {
  const bytes = writeRuleSet(ruleSet, path);
  usesOf(bytes).set(path, { path, ruleSet });
  return bytes;
}

/** The level with the rule sets that its auto layers name, and the very same level if it has them already. */
export function withRuleSets(level: Level, files: FileSource): Level {
  const ruleSets = [...new Set(autoLayersOf(level).map(({ path }) => path))].map((path) => {
    const [use, old] = [ruleSetAt(path, files), level.ruleSets.find((each) => each.path === path)];
    return old && old.ruleSet === use.ruleSet && old.fault === use.fault ? old : use;
  });
  return sameItems(level.ruleSets, ruleSets) ? level : { ...level, ruleSets };
}
