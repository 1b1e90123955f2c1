import type { Level } from '../../../level/level';
import type { ProjectPath } from '../../../level/paths';
import { withProperty } from '../../../level/properties/properties';
import { AUTO, type AutoLayer } from '../../../level/rules/autoLayer';
import { type RuleSet, withRuleSet } from '../../../level/rules/ruleSet';
import type { Tileset } from '../../../level/tileset';
import type { Editor } from '../../editor';
import { replaceLayer } from '../../layers/tree';
import { addAutoLayer, newRules } from '../adding';
import { copiesAlone, type Copy, withCopies } from './copying';
import { valuesDrawnBy } from './groups';
import { nextValue, withValue } from './ownValues';
import { rulesSample } from './sample';

/** A sample of the values that a rule set mostly draws. If none of its groups is on, it shows them all. */
export function sampleOfGroups(like: Level, tileset: Tileset, ruleSet: RuleSet): Level {
  const usual = ruleSet.groups.filter(({ enabled, optional, biomes }) => enabled && !optional && !biomes[0]);
  const groups =
    usual.length > 0
      ? usual
      : ruleSet.groups.map((group) => ({ ...group, enabled: true, optional: false, biomes: [] }));
  const values = valuesDrawnBy(groups).map(
    (value) => (typeof value === 'string' ? ruleSet.valueGroups.get(value)?.[0] : value) || 1,
  );
  return rulesSample(like, tileset, { ...ruleSet, groups }, values.length > 0 ? [...new Set(values)] : [1]);
}

/**
 * Carries out a copy, and adds its value if that is the next new one. A rule set has one sheet, so a copy for another
 * gets a file of its own: for this layer, or with another value for a new layer on the same source. `groupId` is the
 * layer that has the copy, and `place` gives an unused path.
 */
export function reused(
  editor: Editor,
  auto: AutoLayer,
  ruleSet: RuleSet,
  copy: Copy,
  place: (wanted: ProjectPath) => ProjectPath,
): { editor: Editor; groupId: number } {
  const isNewValue = copy.value === nextValue(editor.level, ruleSet);
  const level = isNewValue ? withValue(editor.level, ruleSet) : editor.level;
  const groupId = auto.group.layer.id;
  if (copy.to === copy.from)
    return {
      editor: { ...editor, level: withRuleSet(level, auto.path, withCopies(ruleSet, copy)) },
      groupId,
    };

  const name = copy.to.name || 'Copy';
  const { path } = newRules(level, name, copy.to, place, copy.to);
  const copies = copiesAlone(ruleSet, copy);
  if (copy.value !== undefined) {
    const rules = { path, ruleSet: copies, tilesets: [] };
    const added = addAutoLayer({ ...editor, level, layerId: groupId }, name, rules, auto.source?.layer.id);
    return { editor: added, groupId: added.layerId };
  }
  const switched = replaceLayer(withRuleSet(level, path, copies), groupId, (group) => [
    { ...group, properties: withProperty(group.properties, { name: AUTO.rules, type: 'file', value: path }) },
  ]);
  return { editor: { ...editor, level: switched }, groupId };
}
