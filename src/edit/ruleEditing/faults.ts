// Why a rule that is on can draw nothing, or not all, whatever is painted.
import { samePoint } from '../../level/geometry/plane';
import type { Rule } from '../../level/rules/ruleSet';
import { OUTSIDE, type Plan, type ReadyRule, type Test } from '../autoLayers/plan';

export type RuleFault =
  | { readonly kind: 'noTiles' | 'noChance' | 'noSuchValue' | 'offSheet' | 'partlyOffSheet' }
  | { readonly kind: 'stopped'; readonly by: Rule };

const isMiddle = ({ x, y }: Test): boolean => x === 0 && y === 0;

/** A rule's own cell is never outside the map. */
const takes = (test: Test, code: number): boolean =>
  !!test.accepts[code] && !(code === OUTSIDE && isMiddle(test));

/** Whether `wide`, mirrored in that way, matches wherever `narrow` does. */
const includes = (wide: ReadyRule, narrow: ReadyRule, mirroring: number): boolean =>
  wide.tests.every(({ x, y, accepts }) => {
    const place = { x: mirroring & 1 ? -x : x, y: mirroring & 2 ? -y : y };
    const test = narrow.tests.find((each) => samePoint(each, place));
    return test?.accepts.every((_, code) => !takes(test, code) || accepts[code]);
  });

const beatOf = ({ every, from, checker }: Rule): string =>
  every.x * every.y === 1 ? '' : JSON.stringify([every.x, every.y, from.x, from.y, checker]);

function alwaysStops(earlier: ReadyRule, later: ReadyRule): boolean {
  const { rule, covers, mirrorings } = earlier;
  return (
    (rule.stops || covers.every(Boolean)) &&
    rule.chance >= 1 &&
    !rule.noise &&
    later.mirrorings.every((own) => mirrorings.some((other) => includes(earlier, later, own ^ other))) &&
    ['', beatOf(later.rule)].includes(beatOf(rule))
  );
}

/** It is never wrong, but does not see a rule that only several earlier ones stop between them. */
export function faultOf(plan: Plan | undefined, rule: Rule): RuleFault | undefined {
  if (rule.choices.every((pieces) => pieces.length === 0)) return { kind: 'noTiles' };
  if (rule.chance === 0) return { kind: 'noChance' };
  const ready = plan?.rules.find((each) => each.rule.id === rule.id);
  if (!plan || !ready) return undefined;
  const gids = ready.gids.flat();
  if (!gids.some(Boolean)) return { kind: 'offSheet' };
  if (ready.tests.some((test) => !test.accepts.some((_, code) => takes(test, code))))
    return { kind: 'noSuchValue' };
  const stopper = plan.rules.find((each) => each.index < ready.index && alwaysStops(each, ready));
  if (stopper) return { kind: 'stopped', by: stopper.rule };
  return gids.includes(0) ? { kind: 'partlyOffSheet' } : undefined;
}
