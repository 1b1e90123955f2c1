// The groups of a rule set, and the layers that turn the optional ones on.
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { patched } from '../../level/properties/classedParts';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { AUTO, type AutoLayer } from '../../level/rules/autoLayer';
import { DEFAULT_GROUP, type RuleGroup, type RuleSet } from '../../level/rules/ruleSet';
import { unusedName } from '../../level/wording';
import { Refusal } from '../refusal';
import { unusedRuleId } from './rules';

/** A copy of `like` at `at`, with a name and ids of its own. */
export function insertGroup(
  ruleSet: RuleSet,
  at: number,
  like: RuleGroup = { ...DEFAULT_GROUP, name: 'Group' },
): RuleSet {
  let id = 0;
  const rules = like.rules.map((rule) => ({ ...rule, id: (id = unusedRuleId(ruleSet, id)) }));
  const group = { ...like, name: unusedName(like.name, ruleSet.groups), rules };
  return { ...ruleSet, groups: ruleSet.groups.toSpliced(at, 0, group) };
}

export function changeGroup(ruleSet: RuleSet, at: number, change: Partial<RuleGroup>): RuleSet {
  const old = ruleSet.groups[at];
  const group = old && patched(old, change);
  if (!group || group === old) return ruleSet;
  if (change.name === '') throw new Refusal('A group needs a name.');
  if (ruleSet.groups.some((other) => other !== old && other.name === group.name))
    throw new Refusal(`There is a group called “${group.name}” already.`);
  return { ...ruleSet, groups: ruleSet.groups.with(at, group) };
}

export const removeGroup = (ruleSet: RuleSet, at: number): RuleSet => ({
  ...ruleSet,
  groups: ruleSet.groups.toSpliced(at, 1),
});

/** Puts it before the group that is at `before` now. */
export function moveGroup(ruleSet: RuleSet, from: number, before: number): RuleSet {
  const [group, to] = [ruleSet.groups[from], before > from ? before - 1 : before];
  if (!group || to === from || !ruleSet.groups[to]) return ruleSet;
  return { ...ruleSet, groups: ruleSet.groups.toSpliced(from, 1).toSpliced(to, 0, group) };
}

/** The level in which `auto` has these optional groups on. */
export function withOptions(level: Level, auto: AutoLayer, options: readonly string[]): Level {
  const value = [...new Set(options)].filter(Boolean).join('\n');
  if (value === auto.options.join('\n')) return level;
  return mapLayers(level, (layer) =>
    layer.id === auto.group.layer.id
      ? patched(layer, {
          properties: value
            ? withProperty(layer.properties, { name: AUTO.options, type: 'string', value })
            : withoutProperty(layer.properties, AUTO.options),
        })
      : layer,
  );
}
