// An auto layer's rules, made ready to run on one map.
import { type Gid, withFlips } from '../../level/cells/gid';
import type { Point } from '../../level/geometry/plane';
import { type Topology, topologyOf } from '../../level/geometry/wrap';
import { cachedPerTiles, gridOf, type TileMeanings } from '../../level/incremental';
import type { Level, TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { hash } from '../../level/random';
import { activeGroups, type AutoLayer, type MirrorMode, valueTilesOf } from '../../level/rules/autoLayer';
import {
  findTileset,
  idAtPlace,
  type Rule,
  type RuleSet,
  sideOf,
  type Term,
} from '../../level/rules/ruleSet';
import { sheetLayout } from '../../level/tileset';
import { type Band, bandsOf, type Lattice } from './bands';

/** Cells are matched as codes: these three, and then one for each value that the map's tiles have. */
export const [EMPTY, OUTSIDE, UNNAMED] = [0, 1, 2];
const FIRST_VALUE = 3;

/** A term, `x` and `y` cells from the middle. It holds for the codes at which `accepts` is 1. */
export interface Test extends Point {
  readonly accepts: Uint8Array;
}

export interface ReadyRule {
  readonly rule: Rule;
  /** Its place among the rules that apply. */
  readonly index: number;
  readonly tests: readonly Test[];
  /** The ways in which it is tried: 1 mirrors x, and 2 mirrors y. */
  readonly mirrorings: readonly number[];
  /** For each choice, each piece's tile, or 0 where the sheet has none. */
  readonly gids: readonly (readonly Gid[])[];
  /** For each choice, whether it hides all below it. */
  readonly covers: readonly boolean[];
}

export interface Plan extends Lattice {
  /** Equal for plans that draw the same picture. It is stored with the art. */
  readonly fingerprint: string;
  /** Equal for plans that also number their tiles alike. */
  readonly numbering: string;
  readonly seed: number;
  readonly mirrorMode: MirrorMode | undefined;
  readonly topology: Topology;
  readonly isInfinite: boolean;
  readonly rules: readonly ReadyRule[];
  /** By code: the rules that may match a cell of it, and those that match in the midst of such cells. */
  readonly byCode: readonly (readonly ReadyRule[])[];
  readonly amidst: readonly (readonly ReadyRule[])[];
  readonly codes: ReadonlyMap<Gid, number>;
  /** Bottom first. */
  readonly bands: readonly Band[];
  /** In values: how far a pattern looks, and how far from its rule's cell a tile in a tile layer may lie. */
  readonly radius: number;
  readonly reach: number;
}

function testsOf(rule: Rule, { valueGroups }: RuleSet, values: readonly number[]): Test[] {
  const side = sideOf(rule);
  function holds({ value, isNot }: Term, found: number | undefined): number {
    if (found === undefined) return 0;
    const is =
      typeof value === 'number' ? value === found : (valueGroups.get(value)?.includes(found) ?? false);
    return Number(is !== isNot);
  }
  return rule.pattern.flatMap((term, at) => {
    if (!term) return [];
    const accepts = Uint8Array.from([0, rule.outside, NaN, ...values], (found) => holds(term, found));
    return { x: (at % side) - (side >> 1), y: Math.floor(at / side) - (side >> 1), accepts };
  });
}

function readyRules(
  rules: readonly Rule[],
  ruleSet: RuleSet,
  { firstGid, tileset }: TilesetUse,
  values: readonly number[],
): ReadyRule[] {
  const opaque = new Set(ruleSet.opaque.map(({ column, row }) => `${column},${row}`));
  return rules.map((rule, index) => {
    const { mirror, choices, alpha, offset, jitter } = rule;
    const isInPlace =
      alpha >= 1 && [offset.x, offset.y, ...jitter.x, ...jitter.y].every((each) => each === 0);
    return {
      rule,
      index,
      tests: testsOf(rule, ruleSet, values),
      mirrorings: [0, 1, 2, 3].filter((way) => (mirror.x || !(way & 1)) && (mirror.y || !(way & 2))),
      gids: choices.map((pieces) =>
        pieces.map((piece) => {
          const id = idAtPlace(tileset, piece);
          return id === undefined ? 0 : withFlips(firstGid + id, piece.flips);
        }),
      ),
      covers: choices.map(
        (pieces) => isInPlace && pieces.some(({ column, row }) => opaque.has(`${column},${row}`)),
      ),
    };
  });
}

function digest(value: unknown): string {
  // The same rules may have been made in the page or read from their file, with their members in another order.
  const text = JSON.stringify(value, (_, each: unknown) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.entries(each)
          .filter(([, member]) => member !== undefined)
          .sort(([a], [b]) => (a < b ? -1 : 1))
      : each,
  );
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits = hash(bits, text.charCodeAt(at));
  return bits.toString(36);
}

function makePlan(level: Level, auto: AutoLayer, ruleSet: RuleSet, use: TilesetUse): Plan {
  const { seed, scale, mirrorMode } = auto;
  const { hangs, opaque, valueGroups } = ruleSet;
  const active = activeGroups(level, auto, ruleSet).flatMap((group) =>
    group.rules.filter(({ enabled, choices, chance }) => enabled && choices.length > 0 && chance > 0),
  );
  const valueTiles = valueTilesOf(level);
  const values = [...new Set(valueTiles.values())];
  const codeOf = new Map(values.map((value, at) => [value, FIRST_VALUE + at]));
  const rules = readyRules(active, ruleSet, use, values);
  const { tileset, firstGid } = use;
  const lattice = { scale, hangs, cell: { width: level.tileWidth, height: level.tileHeight }, tileset };
  const bands = bandsOf(active, lattice);
  const perCode = (counts: (test: Test) => boolean): ReadyRule[][] =>
    Array.from({ length: FIRST_VALUE + values.length }, (_, code) =>
      rules.filter(({ tests }) => tests.every((test) => !counts(test) || test.accepts[code])),
    );
  const inCells = bands
    .flatMap((band) => (band.offset ? band.rules : []))
    .flatMap((at) => active[at]?.choices.flat() ?? []);
  const shape = [gridOf(level), tileset.tileWidth, tileset.tileHeight];
  return {
    ...lattice,
    fingerprint: digest([active, [...valueGroups], opaque, hangs, seed, scale, shape]) + (mirrorMode ?? ''),
    numbering: JSON.stringify([firstGid, sheetLayout(tileset), [...valueTiles]]),
    seed,
    mirrorMode,
    topology: topologyOf(level),
    isInfinite: level.infinite,
    rules,
    byCode: perCode(({ x, y }) => x === 0 && y === 0),
    amidst: perCode(() => true),
    codes: new Map([...valueTiles].map(([gid, value]) => [gid, codeOf.get(value) ?? UNNAMED])),
    bands,
    radius: active.reduce((most, rule) => Math.max(most, sideOf(rule) >> 1), 1),
    reach: inCells.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0),
  };
}

/** Of one rule set. Maps of a game differ in their seeds and sizes. */
const MOST_PLANS = 16;

const knownPlans: (tiles: TileMeanings) => (ruleSet: RuleSet) => Map<string, Plan> = cachedPerTiles(() =>
  memoize(() => new Map<string, Plan>()),
);

/** Nothing if the layer lacks its rules, its source or its tileset. */
export function planOf(level: Level, auto: AutoLayer): Plan | undefined {
  const ruleSet = auto.rules?.ruleSet;
  const use = ruleSet && auto.source && findTileset(level, ruleSet.tileset);
  if (!use || use.tileset.missing || use.tileset.image?.width === 0) return undefined;
  const groups = activeGroups(level, auto, ruleSet).map(({ name }) => name);
  const key = JSON.stringify([gridOf(level), auto.seed, auto.scale, auto.mirrorMode, groups]);
  const plans = knownPlans(level)(ruleSet);
  const plan = plans.get(key) ?? makePlan(level, auto, ruleSet, use);
  if (plans.size >= MOST_PLANS) plans.clear();
  plans.set(key, plan);
  return plan;
}
