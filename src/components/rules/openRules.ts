import type { Level } from '../../level/level';
import type { AutoLayer } from '../../level/rules/autoLayer';
import type { RuleSet } from '../../level/rules/ruleSet';

/** The rules that are open. */
export interface OpenRules {
  /** Without the gesture under way. */
  readonly level: Level;
  readonly auto: AutoLayer;
  readonly ruleSet: RuleSet;
}

export interface WayProps extends OpenRules {
  /** Goes back to the list of rules. */
  readonly onDone: () => void;
}
