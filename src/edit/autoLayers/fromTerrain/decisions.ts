import { groupBy } from '../../../level/groupBy';

/** The neighbours in `asked` are as in `joined`. Both are sets of bits, and the others do not matter. */
export interface Case {
  readonly asked: number;
  readonly joined: number;
}

const bitCount = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

function casesFor(kinds: readonly number[]): (Case & { kind: number })[] {
  const all = [...kinds.keys()];
  let cases = all
    .toSorted((a, b) => bitCount(a) - bitCount(b))
    .flatMap((asked) =>
      [...groupBy(all, (bits) => bits & asked)].map(([joined, open]) => ({ asked, joined, open })),
    );
  const chosen: (Case & { kind: number })[] = [];
  while (cases.length > 0) {
    const { asked, joined, open } = cases.reduce<(typeof cases)[number]>(
      (best, each) =>
        each.open.length > best.open.length &&
        each.open.every((bits) => kinds[bits] === kinds[each.open[0] ?? 0])
          ? each
          : best,
      { asked: 0, joined: 0, open: [] },
    );
    chosen.push({ asked, joined, kind: kinds[open[0] ?? 0] ?? 0 });
    for (const each of cases)
      if (((each.joined ^ joined) & each.asked & asked) === 0)
        each.open = each.open.filter((bits) => (bits & asked) !== joined);
    cases = cases.filter((each) => each.open.length > 0);
  }
  return chosen;
}

/** Most terrains tell the same neighbourhoods apart. */
const known = new Map<string, ReturnType<typeof casesFor>>();

/**
 * A short list of cases, such that the first that a neighbourhood fits has its outcome. `outcomes` has one for each
 * neighbourhood of 8 bits. Each case in turn is the one that settles most of those that are left.
 */
export function decisionsFor<Outcome>(outcomes: readonly Outcome[]): (Case & { outcome: Outcome })[] {
  const kinds = outcomes.map((outcome) => outcomes.indexOf(outcome));
  const cases = known.get(kinds.join()) ?? casesFor(kinds);
  known.set(kinds.join(), cases);
  return cases.map(({ asked, joined, kind }) => ({ asked, joined, outcome: outcomes[kind] as Outcome }));
}
