// The rule maps of the open map, and automapping while drawing.
import type { Work } from '../../edit/autoLayers/work';
import { automappedDrawing } from '../../edit/automap/automap';
import type { FollowUp } from '../../edit/desk';
import { FormatError } from '../../formats';
import { listedRuleMaps } from '../../formats/automap/listedRuleMaps';
import { readRuleMap } from '../../formats/automap/readRuleMap';
import type { RuleMap } from '../../level/automap/ruleMap';
import { levelAt } from '../../project/maps';
import { currentSource, hasFile, spellingIn } from '../../project/project';
import { rulesFileOf } from '../../project/ruleMaps';
import type { Workspace } from '../../project/workspace';
import { finish } from '../../storage/background/task';
import { notify } from '../shell/shell';
import { getState } from '../store';

/** A project keeps only a few maps parsed, and those that something holds on to. */
const held: RuleMap[] = [];

/** As they are now, saved or not. Throws a `FormatError`. */
export function* ruleMapsFor({ project, path }: Workspace): Work<RuleMap[]> {
  const [rules, ruleMaps] = [rulesFileOf(project, path), [] as RuleMap[]];
  const exists = (file: string): boolean => hasFile(project, spellingIn(project, file));
  for (const file of rules ? listedRuleMaps(rules, path, currentSource(project), exists) : []) {
    const ruleMap = readRuleMap(levelAt(project, spellingIn(project, file)));
    ruleMaps.push(ruleMap);
    if (!held.includes(ruleMap)) yield 0;
  }
  held.splice(0, held.length, ...ruleMaps);
  return ruleMaps;
}

/** Rules that cannot run are told of, and stop no stroke. */
function* soundRuleMaps(workspace: Workspace): Work<RuleMap[]> {
  try {
    return yield* ruleMapsFor(workspace);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    notify({ kind: 'error', text: `Automapping cannot run. ${error.message}` });
    return [];
  }
}

export const readAhead = (): Promise<unknown> => finish(soundRuleMaps(getState()));

/** For one gesture. */
export function followUp(): FollowUp {
  const start = getState();
  let ruleMaps: RuleMap[] | undefined;
  return function* (before, after) {
    if (after === before) return after;
    ruleMaps ??= yield* soundRuleMaps(start);
    return yield* automappedDrawing(before, after, ruleMaps);
  };
}
