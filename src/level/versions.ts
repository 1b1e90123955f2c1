/** The three versions of a thing that is being merged. */
export type Versions<Value> = readonly [base: Value, ours: Value, theirs: Value];

export const eachOf = <Value, Result>(
  [base, ours, theirs]: Versions<Value>,
  change: (value: Value, at: number) => Result,
): Versions<Result> => [change(base, 0), change(ours, 1), change(theirs, 2)];
