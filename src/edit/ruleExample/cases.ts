// Sorts samples into cases by the least that tells their tiles apart: sides, then corners, other values, and depth.
import {
  ANY,
  type Condition,
  CORNERS,
  narrowed,
  type Shape,
  SIDES,
  sidesOf,
  type Spot,
  spotOf,
} from './conditions';
import { repeatIn } from './repeats';
import { grouped, type Sample } from './samples';

/** Within a case, tiles differ only by chance. No two cases hold at once. */
export interface Case {
  readonly condition: Condition;
  /** For an outline that the example lacks, these two are those of the nearest that it has. */
  readonly shape: Shape;
  readonly samples: readonly Sample[];
}

/** Whether the value at `spot` is among `bits`. */
interface Question {
  readonly spot: Spot;
  readonly bits: number;
  /** How much it must explain, in nats, to be more than a coincidence. */
  readonly doubt: number;
}

const NEAR = [...SIDES, ...CORNERS];
const DEEP = [2, 3].flatMap((far) => [spotOf(0, -far), spotOf(far, 0), spotOf(0, far), spotOf(-far, 0)]);
const AROUND = Array.from({ length: 25 }, (_, at) => spotOf((at % 5) - 2, Math.floor(at / 5) - 2)).filter(
  (spot) => ![spotOf(0, 0), ...NEAR, ...DEEP].includes(spot),
);

/** Any question seems to explain about so many nats for each further tile. */
const LUCK_PER_LOOK = 0.7;

const sumOf = (counts: Int32Array): number => counts.reduce((sum, count) => sum + count, 0);

const looksIn = (counts: Int32Array): number => counts.reduce((sum, count) => sum + Math.sign(count), 0);

/** In nats, for so many samples of each look. */
function disorder(counts: Int32Array): number {
  const total = sumOf(counts);
  return counts.reduce((sum, count) => sum + (count && count * Math.log(total / count)), 0);
}

const answers = (samples: readonly Sample[], { spot, bits }: Question): [Sample[], Sample[]] => [
  samples.filter(({ bitAt }) => bitAt(spot) & bits),
  samples.filter(({ bitAt }) => !(bitAt(spot) & bits)),
];

/** Whether the eight cells around decide the tile. */
function isConsistent(samples: readonly Sample[]): boolean {
  const seen = new Map<string, string>();
  return samples.every(({ bitAt, look }) => {
    const around = NEAR.map(bitAt).join();
    if (!seen.has(around)) seen.set(around, look);
    return seen.get(around) === look;
  });
}

function bestQuestion(
  samples: readonly Sample[],
  joins: number,
  bits: readonly number[],
): Question | undefined {
  const looks = [...grouped(samples, ({ look }) => look).values()];
  if (looks.length < 2) return undefined;
  // Of two that explain as much, the earlier wins: depth is counted from above.
  const ask = (spots: readonly Spot[], each: number, doubt: number): Question[] =>
    spots.map((spot, at) => ({ spot, bits: each, doubt: doubt + at / 100 }));
  const inner = CORNERS.filter((_, at) => samples.some(({ shape }) => shape & (16 << at)));
  const near = [
    ...ask(inner, joins, 3),
    ...ask(CORNERS, joins, 4),
    ...bits.flatMap((bit) => ask(NEAR, bit, 4.5)),
  ];
  const isExact = isConsistent(samples);
  if (!isExact && repeatIn(samples)) return undefined;
  const questions = isExact ? near : [...near, ...ask(DEEP, joins, 5), ...ask(AROUND, joins, 8)];
  const all = Int32Array.from(looks, ({ length }) => length);
  const atStake = disorder(all) - LUCK_PER_LOOK * (looks.length - 1);
  const rated = questions.flatMap((question) => {
    const yes = Int32Array.from(looks, (alike) =>
      alike.reduce((count, { bitAt }) => (bitAt(question.spot) & question.bits ? count + 1 : count), 0),
    );
    const no = all.map((count, at) => count - (yes[at] ?? 0));
    if (sumOf(yes) === 0 || sumOf(no) === 0) return [];
    const worth = atStake - disorder(yes) - disorder(no) - question.doubt;
    // Tiles that are seen at an inner corner, or in a row at some depth, and nowhere else, were drawn for it.
    const isRow =
      DEEP.includes(question.spot) && Math.min(sumOf(yes), sumOf(no)) >= Math.max(4, 2 * looks.length - 2);
    const isOwn =
      !(joins & 1) && (isRow || inner.includes(question.spot)) && looksIn(yes) + looksIn(no) === looks.length;
    return isExact || isOwn || worth > 0 ? { question, worth } : [];
  });
  return rated.sort((a, b) => b.worth - a.worth)[0]?.question;
}

function split(whole: Case, joins: number, bits: readonly number[]): Case[] {
  const question = bestQuestion(whole.samples, joins, bits);
  if (!question) return [whole];
  return answers(whole.samples, question).flatMap((samples, isNo) => {
    const condition = narrowed(whole.condition, question.spot, isNo ? ~question.bits : question.bits);
    const shape = samples.reduce((common, sample) => common & sample.shape, ANY);
    return split({ condition, shape, samples }, joins, bits);
  });
}

/** What it costs to lack the edge of each side. The top is what is walked on, and an edge too many is worst. */
const LACKING = [5, 2, 2.5, 2.1];
const EDGE_TOO_MANY = 6;

/** How poorly the tile for one outline serves for another. */
export const distance = (wanted: Shape, shown: Shape): number =>
  LACKING.reduce(
    (sum, cost, at) =>
      sum + (((wanted & ~shown) >> at) & 1) * cost + (((shown & ~wanted) >> at) & 1) * EDGE_TOO_MANY,
    0,
  );

/** `bits` are those of all values. With `fillsGaps`, the cases cover every outline. */
export function casesOf(
  samples: readonly Sample[],
  joins: number,
  bits: readonly number[],
  fillsGaps: boolean,
): Case[] {
  const conditionFor = (shape: Shape): Condition =>
    new Map(SIDES.map((spot, at) => [spot, shape & (1 << at) ? ~joins : joins]));
  // One tuft alone is taken for chance, wherever it stands.
  const isLoneTuft = joins & 1 && new Set(samples.flatMap(({ look, cell }) => (look ? cell : []))).size === 1;
  const shown = [...grouped(samples, ({ shape }) => sidesOf(shape))].flatMap(([shape, alike]) => {
    const whole = { condition: conditionFor(shape), shape, samples: alike };
    return isLoneTuft ? whole : split(whole, joins, bits.length > 2 ? bits : []);
  });
  const guessed = Array.from({ length: fillsGaps ? 16 : 0 }, (_, shape) => shape)
    .filter((shape) => !shown.some((each) => sidesOf(each.shape) === shape))
    .flatMap((shape) => {
      const cost = (each: Case): number => distance(shape, each.shape) + Number(each.shape > 15);
      const [nearest] = shown.toSorted((a, b) => cost(a) - cost(b) || b.samples.length - a.samples.length);
      return nearest ? { ...nearest, condition: conditionFor(shape) } : [];
    });
  return [...shown, ...guessed];
}
