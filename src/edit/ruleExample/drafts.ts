// Turns cases into as few rules as will do, each asking as little as it can.
import { add, boundsOf, type Point } from '../../level/geometry/plane';
import { DEFAULT_RULE, type Piece, type Rule } from '../../level/rules/ruleSet';
import { type Case, distance } from './cases';
import {
  allowed,
  ANY,
  canBothHold,
  type Condition,
  implies,
  isInReach,
  kindOf,
  type Mirror,
  mirroredCondition,
  narrowed,
  type Shape,
  SHAPE_KINDS,
  SIDES,
  sidesOf,
  spotOf,
  withBits,
} from './conditions';
import { repeatIn } from './repeats';
import { grouped, lookOf, mirroredPieces, type Sample } from './samples';

/** A rule that has no pattern yet. */
export interface Draft extends Pick<Rule, 'choices' | 'chance' | 'mirror' | 'every'> {
  readonly condition: Condition;
  readonly shape: Shape;
  /** The choices take turns over a block of `every`, rather than by chance. */
  readonly repeats?: boolean;
}

/** A tile is listed once for each share that it has, of about so many. */
const SHARES = 12;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

function choicesOf(samples: readonly Sample[]): (readonly Piece[])[] {
  const looks = [...grouped(samples, ({ look }) => look)].sort(([a], [b]) => (a < b ? -1 : 1));
  const scale = Math.min(1, Math.max(SHARES, 2 * looks.length) / samples.length);
  const shares = looks.map(([, { length }]) => Math.max(1, Math.round(length * scale)));
  const unit = shares.reduce(gcd, 0);
  return looks.flatMap(([, alike], at) =>
    alike.slice(0, (shares[at] ?? 1) / unit).map(({ pieces }) => pieces),
  );
}

const hundredths = (share: number): number => Math.min(1, Math.max(0.01, Math.round(share * 100) / 100));

const draftOf = ({ condition, shape }: Case, samples: readonly Sample[], chance: number): Draft => ({
  condition,
  shape,
  choices: choicesOf(samples),
  chance: hundredths(chance),
  mirror: DEFAULT_RULE.mirror,
  every: DEFAULT_RULE.every,
});

function groundDraft(whole: Case): Draft {
  const repeat = repeatIn(whole.samples);
  return { ...draftOf(whole, whole.samples, 1), ...(repeat && { ...repeat, repeats: true }) };
}

const outcomeOf = ({ choices, chance, every, mirror, repeats }: Draft): string =>
  JSON.stringify([repeats ? choices.map(lookOf) : choices.map(lookOf).sort(), chance, every, mirror]);

/** For the tiles that every cell has. The first that matches wins, so none need ask what those before it have settled. */
export function groundDrafts(cases: readonly Case[]): Draft[] {
  const rank = ({ shape }: Case): number => SHAPE_KINDS.indexOf(kindOf(shape));
  let rest = cases
    .toSorted(
      (a, b) =>
        rank(a) - rank(b) ||
        distance(b.shape, 0) - distance(a.shape, 0) ||
        a.samples.length - b.samples.length,
    )
    .map(groundDraft)
    .map((draft) => ({ draft, outcome: outcomeOf(draft) }));
  const drafts: Draft[] = [];
  for (let first = rest[0]; first; first = rest[0]) {
    const { draft, outcome } = first;
    const rivals = rest.filter((each) => each.outcome !== outcome);
    let { condition } = draft;
    for (const spot of [...condition.keys()].reverse()) {
      const wider = withBits(condition, spot, ANY);
      if (!rivals.some((rival) => canBothHold(wider, rival.draft.condition))) condition = wider;
    }
    drafts.push({ ...draft, condition });
    rest = rest.filter((each) => !implies(each.draft.condition, condition));
  }
  return drafts;
}

/** A stamp asks for room, and for ground under it where it had that. Left to chance, it keeps clear of its like. */
function stampDraft(whole: Case, alike: readonly Sample[], joins: number): Draft {
  const pieces = alike[0]?.pieces ?? [];
  const feet =
    whole.shape & 4 ? pieces.filter(({ y }) => y === 0).map((foot) => add(foot, { x: 0, y: 1 })) : [];
  const condition = [...pieces, ...feet].filter(isInReach).reduce((sofar: Condition, { x, y }: Point) => {
    const spot = spotOf(x, y);
    const bits = [joins, ~joins].find((each) => alike.every(({ bitAt }) => bitAt(spot) & each));
    return narrowed(sofar, spot, bits ?? ANY);
  }, whole.condition);
  const places = whole.samples.filter(({ bitAt }) =>
    [...condition].every(([spot, bits]) => bitAt(spot) & bits),
  );
  const { width, height } = boundsOf(pieces);
  const isSure = places.length === alike.length;
  const every = isSure ? DEFAULT_RULE.every : { x: width + 1, y: whole.shape & 5 ? 1 : height + 1 };
  const chance =
    (alike.length * every.x * every.y) / (places.length + alike.length * (every.x * every.y - 1));
  return { ...draftOf({ ...whole, condition }, alike, chance), every };
}

/** The one draft that holds just where two do, if they differ in a single cell. */
function united(a: Draft, b: Draft): Draft | undefined {
  const spots = new Set([...a.condition.keys(), ...b.condition.keys()]);
  const [spot, other] = [...spots].filter(
    (each) => allowed(a.condition, each) !== allowed(b.condition, each),
  );
  if (spot === undefined || other !== undefined || outcomeOf(a) !== outcomeOf(b)) return undefined;
  return {
    ...a,
    condition: withBits(a.condition, spot, allowed(a.condition, spot) | allowed(b.condition, spot)),
  };
}

/** For what lies over the ground or in empty cells. These stop no other rule, so their conditions stay apart. */
export function detailDrafts(cases: readonly Case[], joins: number): Draft[] {
  const waiting = cases.flatMap((each) => {
    const singles = each.samples.filter(({ pieces }) => pieces.length === 1);
    const stamps = each.samples.filter(({ pieces }) => pieces.length > 1);
    return [
      ...[...grouped(stamps, ({ look }) => look).values()].map((alike) => stampDraft(each, alike, joins)),
      ...(singles.length > 0 ? [draftOf(each, singles, singles.length / each.samples.length)] : []),
    ];
  });
  const drafts: Draft[] = [];
  for (const draft of waiting) {
    const at = drafts.findIndex((other) => united(other, draft));
    const [partner] = at < 0 ? [] : drafts.splice(at, 1);
    const both = partner && united(partner, draft);
    if (both) waiting.push(both);
    else drafts.push(draft);
  }
  // What grows along a floor or a wall also grows at its ends, unless the example shows otherwise.
  for (const [at, draft] of drafts.entries()) {
    const side = [1, 2, 4, 8].indexOf(sidesOf(draft.shape));
    if (side < 0 || draft.chance === 1 || draft.choices.some(({ length }) => length > 1)) continue;
    const condition = SIDES.filter((_, other) => (side + other) % 2 === 1).reduce(
      (sofar, spot) => withBits(sofar, spot, ANY),
      draft.condition,
    );
    const isInTheWay = (other: Case | Draft): boolean =>
      canBothHold(condition, other.condition) && !canBothHold(draft.condition, other.condition);
    if (![...cases, ...drafts].some(isInTheWay)) drafts[at] = { ...draft, condition };
  }
  return drafts;
}

/** A draft and its mirror image become one, unless that would take cells from a draft between them. */
export function folded(drafts: readonly Draft[], axis: Mirror): Draft[] {
  const result = [...drafts];
  const reachOf = ({ condition, mirror }: Draft): Condition[] =>
    mirror.x ? [condition, mirroredCondition(condition, 'x')] : [condition];
  for (const [at, draft] of result.entries()) {
    if (draft.mirror.x && axis === 'y') continue;
    const image = mirroredCondition(draft.condition, axis);
    const outcome = outcomeOf({ ...draft, choices: draft.choices.map((each) => mirroredPieces(each, axis)) });
    const later = result.slice(at + 1);
    const next = later.findIndex((other) => reachOf(other).some((each) => canBothHold(each, image)));
    const twin = later[next];
    if (!twin || !implies(image, twin.condition) || !implies(twin.condition, image)) continue;
    if (outcomeOf(twin) !== outcome) continue;
    result.splice(at + 1 + next, 1);
    const isFlipped = draft.choices[0]?.[0]?.flips && !canBothHold(draft.condition, image);
    result[at] = { ...(isFlipped ? twin : draft), mirror: { ...draft.mirror, [axis]: true } };
  }
  return result;
}
