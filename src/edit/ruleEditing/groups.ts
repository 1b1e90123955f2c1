// The groups of a rule set, and the layers that turn the optional ones on.
import { mapLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { patched } from '../../level/properties/classedParts';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { AUTO, type AutoLayer } from '../../level/rules/autoLayer';
import { DEFAULT_GROUP, optionOf, type RuleGroup, type RuleSet } from '../../level/rules/ruleSet';
import { unusedName } from '../../level/wording';
import { Refusal } from '../refusal';
import { unusedRuleId } from './rules';

/** Layers may ask for it. */
const isAskedFor = ({ optional, id }: RuleGroup): boolean => optional || id !== undefined;

/** The group under this name, and with the option that layers know it by, unless one of the `others` has that. */
export function groupNamed(group: RuleGroup, name: string, others: readonly RuleGroup[] = []): RuleGroup {
  if (!isAskedFor(group)) return { ...group, name };
  const taken = others.filter(isAskedFor).map((other) => ({ name: optionOf(other) }));
  const isTaken = taken.some((other) => other.name === optionOf(group));
  const id = isTaken ? unusedName(name, taken) : optionOf(group);
  return { ...group, name, id: id === name ? undefined : id };
}

/** A copy of `like` at `at`, with a name and ids of its own. */
export function insertGroup(
  ruleSet: RuleSet,
  at: number,
  like: RuleGroup = { ...DEFAULT_GROUP, name: 'Group' },
): RuleSet {
  let id = 0;
  const rules = like.rules.map((rule) => ({ ...rule, id: (id = unusedRuleId(ruleSet, id)) }));
  const group = groupNamed({ ...like, rules }, unusedName(like.name, ruleSet.groups), ruleSet.groups);
  return { ...ruleSet, groups: ruleSet.groups.toSpliced(at, 0, group) };
}

export function changeGroup(ruleSet: RuleSet, at: number, change: Partial<RuleGroup>): RuleSet {
  const old = ruleSet.groups[at];
  const group = old && patched(old, change);
  if (!group || group === old) return ruleSet;
  if (change.name === '') throw new Refusal('A group needs a name.');
  const others = ruleSet.groups.toSpliced(at, 1);
  if (others.some(({ name }) => name === group.name))
    throw new Refusal(`There is a group called “${group.name}” already.`);
  const named = groupNamed({ ...group, name: old.name }, group.name, isAskedFor(old) ? [] : others);
  return { ...ruleSet, groups: ruleSet.groups.with(at, named) };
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

/** Such a group is switched in each layer, and any other in the file. */
export const isLayersChoice = ({ optional, enabled, biomes }: RuleGroup): boolean =>
  optional && !(enabled && biomes.length > 0);

/** The level in which `auto` has this optional group on, or off. */
export function withOption(level: Level, auto: AutoLayer, group: RuleGroup, isOn: boolean): Level {
  const option = optionOf(group);
  if (auto.options.includes(option) === isOn) return level;
  const others = auto.options.filter((each) => each && each !== option);
  const value = (isOn ? [...others, option] : others).join('\n');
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
