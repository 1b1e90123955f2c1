// Rules that draw a terrain set's tiles on painted values.
import { flipsOf, withoutFlips } from '../../../level/cells/gid';
import { ORIGIN, type Point } from '../../../level/geometry/plane';
import { groupBy } from '../../../level/groupBy';
import {
  DEFAULT_RULE,
  PAST_THE_EDGE,
  type Piece,
  placeOfId,
  type Rule,
  type Term,
} from '../../../level/rules/ruleSet';
import { placeOf } from '../../terrain/face';
import { CORNERS, hasSpot, isCorner, type Marks, SPOTS, turn } from '../../terrain/marks';
import type { Pattern, Rules } from '../../terrain/rules';
import { decisionsFor } from './decisions';

export interface TerrainChoice {
  readonly rules: Rules;
  /** The value that each terrain is drawn on, where 0 is empty cells. Other terrains get no rules. */
  readonly values: ReadonlyMap<number, number>;
  /** A corner set's tiles lie half a cell off, so that each of their corners is the middle of a cell. */
  readonly isBetween: boolean;
}

/** The terms for a cell that is of one of `values`. */
export type TermFor = (values: readonly number[], terrain: number) => Term['value'];

const MIDDLE = 4;

/** Where a spot's neighbour is in a pattern of 3x3. */
const neighbourAt = (spot: number): number => 6 * placeOf(spot).y + 2 * placeOf(spot).x;

/** The same for the cell at a corner of a tile that lies to the right of and below its own cell. */
const cornerAt = (spot: number): number => MIDDLE + 3 * placeOf(spot).y + placeOf(spot).x;

function patternOf(terms: readonly (readonly [at: number, term: Term])[]): Rule['pattern'] {
  const byPlace = new Map(terms);
  const places = terms.every(([at]) => at === MIDDLE) ? [MIDDLE] : [0, 1, 2, 3, 4, 5, 6, 7, 8];
  return places.map((at) => byPlace.get(at));
}

/** What a terrain lies on: the next on its way to the outside. */
const groundOf = (rules: Rules, terrain: number): number =>
  rules.byCell ? rules.outside : (rules.between(terrain, rules.outside) ?? rules.outside);

/** The terrain, what it lies on, and so on, without the outside. */
const pileOf = (rules: Rules, terrain: number): number[] =>
  terrain === rules.outside ? [] : [terrain, ...pileOf(rules, groundOf(rules, terrain))];

/** The patterns that show a terrain and nothing but its ground. */
function patternsOf(rules: Rules, terrain: number): Pattern[] {
  const allowed = [terrain, groundOf(rules, terrain)];
  return rules
    .patterns()
    .filter(({ marks, terrain: own }) => (rules.byCell ? own === terrain : marks.includes(terrain)))
    .filter(({ marks }) => rules.spots.every((spot) => allowed.includes(marks[spot] ?? 0)));
}

const maskOf = (isSet: (spot: number) => boolean): number =>
  SPOTS.reduce((mask, spot) => mask | (Number(isSet(spot)) << spot), 0);

/** The spots at which a tile goes on into its neighbours. In a corner set an edge does if one of its ends does. */
function joinsOf({ spots }: Rules, marks: Marks, terrain: number): number {
  const is = (spot: number): boolean => marks[spot] === terrain;
  return maskOf((spot) => (spots.includes(spot) ? is(spot) : is(turn(spot, 1)) || is(turn(spot, -1))));
}

/** What it costs to get each spot wrong. The top counts most, since it is walked on. */
const COSTS = [24, 2, 16, 1, 16, 1, 16, 2];

/** The pattern for a cell with these neighbours, or the nearest where the set has none, as for a thin wall. */
function nearest(rules: Rules, patterns: readonly Pattern[], terrain: number, neighbours: number): Pattern {
  const has = (spot: number): boolean => hasSpot(neighbours, spot);
  const counts = (spot: number): boolean =>
    !isCorner(spot) || (rules.spots.includes(spot) && has(turn(spot, 1)) && has(turn(spot, -1)));
  const costs = patterns.map(({ marks }) => {
    const wrong = joinsOf(rules, marks, terrain) ^ neighbours;
    const cost = (spot: number): number => {
      if (counts(spot)) return hasSpot(wrong, spot) ? (COSTS[spot] ?? 0) : 0;
      return rules.spots.includes(spot) && marks[spot] === terrain ? 0.1 : 0;
    };
    return SPOTS.reduce((sum, spot) => sum + cost(spot), 0);
  });
  return patterns[costs.indexOf(Math.min(...costs))] as Pattern;
}

/** One rule for the tiles of each probability, the rarest first. */
function withTiles(rules: Rules, { marks, terrain }: Pattern, shape: Partial<Rule>): Rule[] {
  const { firstGid, tileset } = rules.use;
  const all = rules.variantsOf(marks, terrain);
  const tiles = all.some(({ weight }) => weight > 0)
    ? all.filter(({ weight }) => weight > 0)
    : all.slice(0, 1).map((tile) => ({ ...tile, weight: 1 }));
  const kinds = [...groupBy(tiles, ({ weight }) => weight)].sort(([a], [b]) => a - b);
  let left = tiles.reduce((sum, { weight }) => sum + weight, 0);
  return kinds.map(([weight, alike]) => {
    const chance = Math.max(1, Math.round((100 * weight * alike.length) / left)) / 100;
    left -= weight * alike.length;
    const choices = alike.map(({ gid }): Piece[] => [
      { ...placeOfId(tileset, withoutFlips(gid) - firstGid), flips: flipsOf(gid), ...ORIGIN },
    ]);
    return { ...DEFAULT_RULE, ...shape, chance, choices };
  });
}

/** The edges lie within the cells of the value. */
function rulesWithin(rules: Rules, terrain: number, value: number, joins: Term['value']): Rule[] {
  const patterns = patternsOf(rules, terrain);
  if (patterns.length === 0) return [];
  const outcomes = Array.from({ length: 256 }, (_, bits) => nearest(rules, patterns, terrain, bits));
  return decisionsFor(outcomes).flatMap(({ asked, joined, outcome }) => {
    const terms = SPOTS.filter((spot) => hasSpot(asked, spot)).map(
      (spot) => [neighbourAt(spot), { value: joins, isNot: !hasSpot(joined, spot) }] as const,
    );
    const pattern = patternOf([[MIDDLE, { value, isNot: false }], ...terms]);
    return withTiles(rules, outcome, { pattern, outside: value });
  });
}

/**
 * A tile lies to the right of and below its cell, so those along the map's top and left have no cell of their own. The
 * first cells draw them as well, moved back by one of these.
 */
const RIMS: readonly Point[] = [
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];

const isPast = (rim: Point, spot: number): boolean => placeOf(spot).x < rim.x || placeOf(spot).y < rim.y;

function ruleBetween(
  rules: Rules,
  tiles: Pattern,
  termAt: (spot: number) => Term,
  outside: number,
  rim = ORIGIN,
): Rule[] {
  const { tileWidth, tileHeight } = rules.use.tileset;
  const pattern = patternOf(
    CORNERS.map((spot) => [
      cornerAt(spot) - 3 * rim.y - rim.x,
      isPast(rim, spot) ? { value: PAST_THE_EDGE, isNot: false } : termAt(spot),
    ]),
  );
  const offset = { x: (tileWidth >> 1) - rim.x * tileWidth, y: (tileHeight >> 1) - rim.y * tileHeight };
  if (rim === ORIGIN) return withTiles(rules, tiles, { pattern, outside, offset });
  // The cell has its own tile still to get, and without a stop a rare variant would lie on the usual one.
  return withTiles(rules, tiles, { pattern, outside: PAST_THE_EDGE, offset, stops: false }).slice(-1);
}

/** A rule for each of the 15 ways in which four cells may have the value. Too much of it looks better than a bite. */
function rulesBetween(rules: Rules, terrain: number, termOf: (has: boolean) => Term, rim = ORIGIN): Rule[] {
  const patterns = patternsOf(rules, terrain);
  return Array.from({ length: 15 }, (_, at) => at + 1).flatMap((bits) => {
    const has = (spot: number): boolean => hasSpot(bits, spot >> 1);
    if (CORNERS.some((spot) => has(spot) && isPast(rim, spot))) return [];
    const cost = ({ marks }: Pattern): number =>
      CORNERS.reduce(
        (sum, spot) => sum + (has(spot) === (marks[spot] === terrain) ? 0 : has(spot) ? 5 : 4),
        0,
      );
    const [tiles] = patterns.toSorted((a, b) => cost(a) - cost(b));
    return tiles ? ruleBetween(rules, tiles, (spot) => termOf(has(spot)), 0, rim) : [];
  });
}

/** For the tiles at which terrains meet that do not lie on each other. */
function meetings({ rules, values }: TerrainChoice): Rule[] {
  const plain = new Set([...values.keys()].flatMap((terrain) => patternsOf(rules, terrain)));
  const valueOf = (mark = 0): number | undefined =>
    values.get(mark) ?? (mark === rules.outside ? 0 : undefined);
  return rules
    .patterns()
    .filter((each) => !plain.has(each) && CORNERS.every((spot) => valueOf(each.marks[spot]) !== undefined))
    .filter(({ terrain }) => terrain !== rules.outside)
    .flatMap((each) =>
      ruleBetween(rules, each, (spot) => ({ value: valueOf(each.marks[spot]) ?? 0, isNot: false }), 0),
    );
}

export const canLieBetween = ({ spots }: Rules): boolean => spots.every(isCorner);

/** In place of a terrain: the rules for the map's top and left rim, and for where several terrains meet. */
export const [RIM, MEETINGS] = [-1, 0];

/** The rules, without ids, in the order in which they are to be tried. */
export function terrainRules(choice: TerrainChoice, termFor: TermFor): { terrain: number; rules: Rule[] }[] {
  const { rules, values } = choice;
  const isBetween = choice.isBetween && canLieBetween(rules);
  const topFirst = [...values].sort(([a], [b]) => pileOf(rules, b).length - pileOf(rules, a).length);
  const drawers = topFirst.map(([terrain, value]) => {
    const own = { value, isNot: false };
    if (terrain === rules.outside) {
      const plain = { marks: rules.allOf(terrain), terrain };
      const rulesAt = (rim: Point): Rule[] =>
        isBetween
          ? ruleBetween(rules, plain, () => own, value, rim)
          : withTiles(rules, plain, { pattern: [own] });
      return { terrain, rulesAt };
    }
    const above = topFirst.filter(([other]) => pileOf(rules, other).includes(terrain));
    const joins = termFor([...new Set(above.map(([, each]) => each))], terrain);
    function rulesAt(rim: Point): Rule[] {
      // Rules on the rim do not stop, and so must keep out of the way of a terrain that lies on theirs.
      const termOf = (has: boolean): Term => (has && rim !== ORIGIN ? own : { value: joins, isNot: !has });
      return isBetween
        ? rulesBetween(rules, terrain, termOf, rim)
        : rulesWithin(rules, terrain, value, joins);
    }
    return { terrain, rulesAt };
  });
  const shared = isBetween
    ? [
        { terrain: RIM, rules: RIMS.flatMap((rim) => drawers.flatMap(({ rulesAt }) => rulesAt(rim))) },
        { terrain: MEETINGS, rules: meetings(choice) },
      ]
    : [];
  return [...shared, ...drawers.map(({ terrain, rulesAt }) => ({ terrain, rules: rulesAt(ORIGIN) }))].filter(
    (each) => each.rules.length > 0,
  );
}
