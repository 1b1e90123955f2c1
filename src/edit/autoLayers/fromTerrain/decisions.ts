/** The neighbours in `asked` are as in `joined`. Both are sets of bits, and the others do not matter. */
export interface Case {
  readonly asked: number;
  readonly joined: number;
}

const bitCount = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

/**
 * A short list of cases, such that the first that a neighbourhood fits has its outcome. `outcomes` has one for each
 * neighbourhood of 8 bits.
 */
export function decisionsFor<Outcome>(outcomes: readonly Outcome[]): (Case & { outcome: Outcome })[] {
  const all = [...outcomes.keys()];
  let cases = all
    .toSorted((a, b) => bitCount(a) - bitCount(b))
    .flatMap((asked) => [...Map.groupBy(all, (bits) => bits & asked)].map(([joined, open]) => ({ asked, joined, open })));
  const decisions: (Case & { outcome: Outcome })[] = [];
  while (cases.length > 0) {
    const { asked, joined, open } = cases
      .filter(({ open }) => open.every((bits) => outcomes[bits] === outcomes[open[0] ?? 0]))
      .reduce((best, each) => (each.open.length > best.open.length ? each : best));
    decisions.push({ asked, joined, outcome: outcomes[open[0] ?? 0] as Outcome });
    cases = cases
      .map((each) => ({ ...each, open: each.open.filter((bits) => (bits & asked) !== joined) }))
      .filter((each) => each.open.length > 0);
  }
  return decisions;
}
