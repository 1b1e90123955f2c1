// The rules of a rule map in the tile numbers of the map that they run on.
import type { Choice, Condition, MapRule, Output, RuleMap } from '../../level/automap/ruleMap';
import type { Gid } from '../../level/cells/gid';
import type { Point } from '../../level/geometry/plane';
import { fileName } from '../../level/paths';
import { hash } from '../../level/random';
import { NO_TILE, type Numbering } from './tileNumbers';

/** It holds if the cell's being among `gids` is as `isWanted` says. */
export interface Test extends Point {
  /** Among the rule map's `inputLayers`. */
  readonly layer: number;
  readonly gids: readonly Gid[];
  readonly isWanted: boolean;
}

export interface ReadyRule {
  readonly rule: MapRule;
  /** Keeps its luck apart from that of other rules. */
  readonly salt: number;
  /** The tests that are most likely to fail come first. */
  readonly inputs: readonly (readonly Test[])[];
  readonly always: readonly Output[];
  readonly choices: readonly Choice[];
}

const breadth = ({ gids, isWanted }: Test): number =>
  !isWanted ? 2 ** 21 : gids.includes(0) ? 2 ** 20 : gids.length;

function makeReady({ rules, inputLayers, level }: RuleMap, { gidOf }: Numbering): ReadyRule[] {
  function testOf({ layer, x, y, anyOf, noneOf }: Condition): Test {
    const unwanted = new Set([NO_TILE, ...noneOf.map(gidOf)]);
    const isWanted = anyOf.length > 0;
    const gids = isWanted ? anyOf.map(gidOf).filter((gid) => !unwanted.has(gid)) : [...unwanted].slice(1);
    return { layer: inputLayers.indexOf(layer), x, y, gids: [...new Set(gids)], isWanted };
  }
  const outputOf = (output: Output): Output => ({
    ...output,
    tiles: output.tiles
      .map(({ x, y, gid }) => ({ x, y, gid: gidOf(gid) }))
      .filter(({ gid }) => gid !== NO_TILE),
  });
  const name = hash(...Array.from(fileName(level.path ?? ''), (letter) => letter.charCodeAt(0)));
  return rules.flatMap((rule) => {
    const inputs = rule.inputs
      .map((conditions) => conditions.map(testOf).sort((a, b) => breadth(a) - breadth(b)))
      .filter((tests) => tests.every(({ gids, isWanted }) => !isWanted || gids.length > 0));
    if (rule.disabled || inputs.length === 0 || rule.always.length + rule.choices.length === 0) return [];
    return {
      rule,
      salt: hash(name, rule.origin.x, rule.origin.y),
      inputs,
      always: rule.always.map(outputOf),
      choices: rule.choices.map(({ weight, outputs }) => ({ weight, outputs: outputs.map(outputOf) })),
    };
  });
}

const latest = new WeakMap<RuleMap, { key: string; rules: readonly ReadyRule[] }>();

/** Only those that can match and do something. */
export function readyRules(ruleMap: RuleMap, numbering: Numbering): readonly ReadyRule[] {
  let known = latest.get(ruleMap);
  if (known?.key !== numbering.key)
    latest.set(ruleMap, (known = { key: numbering.key, rules: makeReady(ruleMap, numbering) }));
  return known.rules;
}
