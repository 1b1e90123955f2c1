import { DUNGEON } from './dungeon';
import { FOREST } from './forest';
import { GROUND } from './ground';
import { buildRuleSet } from './ruleSet';

export const RULE_SETS = {
  forest: buildRuleSet(FOREST),
  dungeon: buildRuleSet(DUNGEON),
  ground: buildRuleSet(GROUND),
};
