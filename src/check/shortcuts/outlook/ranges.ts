import { clamp } from '../../../level/geometry/plane';
import { type Flags, flagValue } from '../../../level/script/flags';
import { type Condition, FLAG_LIMIT, type Operator } from '../../../level/script/syntax';
import type { Range } from './shortage';

export type RangeOf = (flag: string) => Range;

const truth = (isSure: boolean, isPossible: boolean): Range => ({
  low: Number(isSure),
  high: Number(isPossible),
});
const mayBeTrue = ({ low, high }: Range): boolean => low !== 0 || high !== 0;
const mayBeFalse = ({ low, high }: Range): boolean => low <= 0 && high >= 0;
const not = (range: Range): Range => truth(!mayBeTrue(range), mayBeFalse(range));
const less = (a: Range, b: Range): Range => truth(a.high < b.low, a.low < b.high);
const minus = (a: Range, b: Range): Range => ({ low: a.low - b.high, high: a.high - b.low });

const OPERATIONS: Record<Operator, (a: Range, b: Range) => Range> = {
  '+': (a, b) => ({ low: a.low + b.low, high: a.high + b.high }),
  '-': minus,
  '==': (a, b) => not(minus(a, b)),
  '!=': (a, b) => not(not(minus(a, b))),
  '<': less,
  '<=': (a, b) => not(less(b, a)),
  '>': (a, b) => less(b, a),
  '>=': (a, b) => not(less(a, b)),
  and: (a, b) => truth(!mayBeFalse(a) && !mayBeFalse(b), mayBeTrue(a) && mayBeTrue(b)),
  or: (a, b) => truth(!mayBeFalse(a) || !mayBeFalse(b), mayBeTrue(a) || mayBeTrue(b)),
};

function valuesOf(condition: Condition, rangeOf: RangeOf): Range {
  switch (condition.kind) {
    case 'number':
      return { low: condition.value, high: condition.value };
    case 'flag':
      return rangeOf(condition.flag);
    case 'not':
      return not(valuesOf(condition.of, rangeOf));
    default:
      return OPERATIONS[condition.kind](
        valuesOf(condition.left, rangeOf),
        valuesOf(condition.right, rangeOf),
      );
  }
}

export const mayHold = (condition: Condition | undefined, rangeOf: RangeOf): boolean =>
  !condition || mayBeTrue(valuesOf(condition, rangeOf));

export const mayFail = (condition: Condition | undefined, rangeOf: RangeOf): boolean =>
  !!condition && mayBeFalse(valuesOf(condition, rangeOf));

/** What a flag may be set to, and the most that may be taken from and added to that. */
interface Changes {
  low: number;
  high: number;
  down: number;
  up: number;
}

/** The values that flags might ever have, in whatever order the changes that it is told of happen. */
export class Ranges {
  readonly #changes = new Map<string, Changes>();

  constructor(readonly first: Flags) {}

  #changesOf(flag: string): Changes {
    const value = flagValue(this.first, flag);
    const changes = this.#changes.get(flag) ?? { low: value, high: value, down: 0, up: 0 };
    this.#changes.set(flag, changes);
    return changes;
  }

  set(flag: string, value: number): void {
    const changes = this.#changesOf(flag);
    changes.low = Math.min(changes.low, value);
    changes.high = Math.max(changes.high, value);
  }

  add(flag: string, amount: number): void {
    this.#changesOf(flag)[amount < 0 ? 'down' : 'up'] += amount;
  }

  readonly of: RangeOf = (flag) => {
    const { low, high, down, up } = this.#changesOf(flag);
    return {
      low: clamp(low + down, -FLAG_LIMIT, FLAG_LIMIT),
      high: clamp(high + up, -FLAG_LIMIT, FLAG_LIMIT),
    };
  };
}
