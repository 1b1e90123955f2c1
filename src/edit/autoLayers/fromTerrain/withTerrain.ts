import { DEFAULT_GROUP, nameOfTileset, type RuleSet } from '../../../level/rules/ruleSet';
import { withGroupsAt } from '../reuse/groups';
import { RIM, type TerrainChoice, terrainRules } from './terrainRules';

/** The rule set with a group for each terrain: below the groups that only decorate, and above those that fill. */
export function withTerrainRules(
  ruleSet: RuleSet,
  choice: TerrainChoice,
  nameOf: (terrain: number) => string,
): RuleSet {
  const valueGroups = new Map(ruleSet.valueGroups);
  const groups = terrainRules(choice, (values, terrain) => {
    if (values.length === 1) return values[0] ?? 0;
    const stem = `on_${nameOf(terrain).replace(/[^\p{L}\p{N}]+/gu, '_')}`;
    let name = stem;
    for (let number = 2; valueGroups.has(name); number++) name = `${stem}_${number}`;
    valueGroups.set(name, values.filter(Boolean));
    return name;
  }).map(({ terrain, rules }) => ({
    ...DEFAULT_GROUP,
    name: terrain === RIM ? 'Top and left of the map' : nameOf(terrain).trim() || 'Terrain',
    rules,
  }));
  const filling = ruleSet.groups.findIndex(({ rules }) =>
    rules.some(({ stops, chance, noise }) => stops && chance >= 1 && !noise),
  );
  const tileset = ruleSet.groups.some(({ rules }) => rules.length > 0)
    ? ruleSet.tileset
    : nameOfTileset(choice.rules.use.tileset);
  return withGroupsAt(
    { ...ruleSet, tileset, valueGroups },
    filling < 0 ? ruleSet.groups.length : filling,
    groups,
  );
}
