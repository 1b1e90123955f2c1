// Between rules and the map: where a rule applies, and which rules drew in a cell.
import { grown, type Point, type Rect } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { AutoLayer } from '../../level/rules/autoLayer';
import { type Rule, RULE_LIMITS, type RuleSet } from '../../level/rules/ruleSet';
import { type Inputs, matchesIn } from '../autoLayers/match';
import { type Plan, planOf } from '../autoLayers/plan';
import { inputsOf } from '../autoLayers/redraw';
import { changeGroup } from './groups';
import { changeRule, placedRules } from './rules';

const SOME_TILE: Rule['choices'] = [[{ column: 0, row: 0, flips: 0, x: 0, y: 0 }]];

/** By the id of the rule that is made to run. */
const trialsOf = memoize<RuleSet, Map<number, RuleSet>>(() => new Map());

/** The layer's plan. If that leaves the rule out, because it is off or has no tiles yet, one that does not. */
export function planWith(level: Level, auto: AutoLayer, id: number): Plan | undefined {
  const [plan, ruleSet] = [planOf(level, auto), auto.rules?.ruleSet];
  const placed = ruleSet && placedRules(ruleSet).get(id);
  if (!placed || plan?.rules.some(({ rule }) => rule.id === id)) return plan;
  const trial =
    trialsOf(ruleSet).get(id) ??
    changeGroup(changeRule(ruleSet, id, { enabled: true, choices: SOME_TILE }), placed.groupAt, {
      enabled: true,
      optional: false,
      biomes: [],
    });
  trialsOf(ruleSet).set(id, trial);
  return planOf(level, { ...auto, rules: { path: auto.path, ruleSet: trial } });
}

/** Where in `area` any of these rules applies. Both count values, and may lie on any copy of a wrapping map. */
export function placesOf(plan: Plan, inputs: Inputs, ids: ReadonlySet<number>, area: Rect): Point[] {
  const matches = matchesIn(plan, inputs, area);
  const places = plan.rules.flatMap(({ rule, index }) => (ids.has(rule.id) && matches[index]) || []);
  return [...new Map(places.map((place) => [place.y * area.width + place.x, place])).values()];
}

/** For each choice, the values that its tiles mostly cover, counted from the rule's own. */
const coveredBy = ({ cell, scale }: Plan, { choices, offset }: Rule): Point[][] =>
  choices.map((pieces) =>
    pieces.map(({ x, y }) => ({
      x: Math.round(x + offset.x / cell.width / scale),
      y: Math.round(y + offset.y / cell.height / scale),
    })),
  );

const coverOf = memoize((plan: Plan) => {
  const byRule = plan.rules.map(({ rule }) => coveredBy(plan, rule));
  const reach = byRule.flat(2).reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  return { byRule, reach: Math.min(reach, RULE_LIMITS.reach) };
});

/** The rules that have put a tile in a cell, the topmost first. */
export function rulesAt(level: Level, auto: AutoLayer, cell: Point): Rule[] {
  const [plan, inputs] = [planOf(level, auto), inputsOf(auto)];
  if (!plan || !inputs) return [];
  const { byRule, reach } = coverOf(plan);
  const [x, y] = [Math.floor(cell.x / plan.scale), Math.floor(cell.y / plan.scale)];
  const matches = matchesIn(plan, inputs, grown({ x, y, width: 1, height: 1 }, reach));
  return plan.rules
    .filter(({ index, gids }) =>
      matches[index]?.some((match) =>
        byRule[index]?.[match.choice]?.some(
          (piece, at) =>
            gids[match.choice]?.[at] &&
            match.x + (match.mirroring & 1 ? -piece.x : piece.x) === x &&
            match.y + (match.mirroring & 2 ? -piece.y : piece.y) === y,
        ),
      ),
    )
    .map(({ rule }) => rule);
}
