import type { Rule, Term } from '../../level/rules/ruleSet';

type Pattern = Rule['pattern'];

/** With the same middle. A smaller one loses its rim. */
export function resizedPattern(pattern: Pattern, side: number): Pattern {
  const old = Math.sqrt(pattern.length);
  const shift = (old - side) / 2;
  return Array.from({ length: side * side }, (_, at) => {
    const [x, y] = [(at % side) + shift, Math.floor(at / side) + shift];
    return x >= 0 && x < old ? pattern[y * old + x] : undefined;
  });
}

/** What a click with `held` makes of a cell: that term, then its opposite, and then nothing. */
export function nextTerm(now: Term | undefined, held: Term): Term | undefined {
  if (now?.value !== held.value) return held;
  return now.isNot === held.isNot ? { ...held, isNot: !held.isNot } : undefined;
}
