// The rule maps of the open map, and automapping while drawing.
import type { Work } from '../../edit/autoLayers/work';
import { automappedDrawing } from '../../edit/automap/automap';
import { type FollowUp, withSettled } from '../../edit/deskState';
import { openLayers } from '../../edit/painting/targetLayer';
import { FormatError } from '../../formats';
import { listedRuleMaps } from '../../formats/automap/listedRuleMaps';
import { readRuleMap } from '../../formats/automap/readRuleMap';
import type { RuleMap } from '../../level/automap/ruleMap';
import { levelAt } from '../../project/maps';
import { currentSource, hasFile, spellingIn } from '../../project/project';
import { rulesFileOf } from '../../project/ruleMaps';
import type { Workspace } from '../../project/openWorkspace';
import { finish } from '../../storage/background/task';
import { setDesk } from '../dispatch';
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

/** The layers that a stamp picks by itself. */
const USUAL_LAYER = /^(ground|scenery)$/i;

/** With `choosesLayer`, a layer that rules read is chosen, where the stamp would pick one that they do not. */
export async function readAhead(choosesLayer: boolean): Promise<void> {
  const start = getState();
  const read = (await finish(soundRuleMaps(start))).flatMap(({ inputLayers }) => inputLayers);
  const { path, desk } = getState();
  if (!choosesLayer || path !== start.path || desk.active || !desk.editor.picksLayer) return;
  const inputs = openLayers(desk.settled).filter(({ layer }) => read.includes(layer.name));
  if (inputs[0] && !inputs.some(({ layer }) => USUAL_LAYER.test(layer.name)))
    setDesk(withSettled({ ...desk.editor, layerId: inputs[0].layer.id, picksLayer: false }));
}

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
