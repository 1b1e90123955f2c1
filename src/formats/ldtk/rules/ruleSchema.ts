import * as z from 'zod';
import { RULE_LIMITS } from '../../../level/rules/ruleSet';
import { list } from '../schema';

// Rules are read apart from their project, since a project whose rules make no sense still has its tiles.

const whole = z.int().default(0);
const tileIds = z.array(z.int().min(0));

const RULE = z.object({
  uid: z.int(),
  active: z.boolean().default(true),
  size: z.int().min(1).max(RULE_LIMITS.pattern),
  pattern: z.array(z.int()),
  outOfBoundsValue: z.int().nullish(),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  tileRectsIds: list(tileIds),
  /** Before 1.5: the tiles to choose from, or those of the one stamp. */
  tileIds: tileIds.nullish(),
  tileMode: z.enum(['Single', 'Stamp']).default('Single'),
  pivotX: z.number().default(0),
  pivotY: z.number().default(0),
  chance: z.number().default(1),
  alpha: z.number().default(1),
  breakOnMatch: z.boolean().default(false),
  xModulo: z.int().default(1),
  yModulo: z.int().default(1),
  xOffset: whole,
  yOffset: whole,
  checker: z.enum(['None', 'Horizontal', 'Vertical']).default('None'),
  tileXOffset: whole,
  tileYOffset: whole,
  tileRandomXMin: whole,
  tileRandomXMax: whole,
  tileRandomYMin: whole,
  tileRandomYMax: whole,
  perlinActive: z.boolean().default(false),
  perlinSeed: whole,
  perlinScale: z.number().default(0.2),
  perlinOctaves: z.int().default(2),
});

export const RULE_GROUPS = z.array(
  z.object({
    uid: z.int().optional(),
    name: z.string().nullish(),
    active: z.boolean().default(true),
    isOptional: z.boolean().default(false),
    requiredBiomeValues: list(z.string()),
    biomeRequirementMode: whole,
    rules: list(RULE),
  }),
);

export type RuleJson = z.output<typeof RULE>;
