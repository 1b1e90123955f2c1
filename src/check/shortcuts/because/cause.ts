import type { Thing } from '../../../level/meaning/things';
import type { ProjectPath } from '../../../level/paths';
import type { Condition } from '../../../level/script/syntax';
import type { Place, Problem, ProblemKind } from '../../problem';

/** What is true or false of one position, between two turns. */
export type Fact =
  /** `comesTo` counts the cells that the turn before led across too. */
  | ({ readonly is: 'comesTo' | 'standsOn' } & Place)
  /** Any crate, or the one with this key. */
  | ({ readonly is: 'crateOn' | 'crateOff'; readonly key?: string } & Place)
  | { readonly is: 'gone'; readonly path: ProjectPath; readonly key: string }
  | { readonly is: 'holds'; readonly condition: Condition }
  /** The player is in this map, and all is done that its goal waits for. */
  | { readonly is: 'goalOpen'; readonly path: ProjectPath }
  | { readonly is: 'won' };

/** Of the positions that can be come to: none has more than `most` of the facts, and one has `least` or more. */
export interface Claim {
  readonly facts: readonly Fact[];
  readonly most?: number;
  readonly least?: number;
}

/** Why a level cannot be won. The claims are what its text says, in a form that can be put to the test. */
export interface Cause extends Problem {
  readonly cell: Place['cell'];
  readonly claims: readonly Claim[];
}

/** A thing, and where it is. */
export interface Located extends Place {
  readonly thing: Thing;
}

/** A cause is marked in so many places at most. */
const MOST_PLACES = 100;

export const inMap = (path: ProjectPath, things: readonly Thing[]): Located[] =>
  things.map((thing) => ({ path, cell: thing.cell, thing }));

export const located = (things: readonly Omit<Located, 'cell'>[]): Located[] =>
  things.map(({ path, thing }) => ({ path, cell: thing.cell, thing }));

export const never = (facts: readonly Fact[]): Claim => ({ facts, most: 0 });

export const LOST = never([{ is: 'won' }]);

export const factsAt = (is: 'comesTo' | 'standsOn' | 'crateOn', places: readonly Place[]): Fact[] =>
  places.map(({ path, cell }) => ({ is, path, cell }));

export const cratesOn = (crates: readonly Located[], targets: readonly Located[]): Fact[] =>
  crates.flatMap(({ thing }) =>
    targets.map(({ path, cell }): Fact => ({ is: 'crateOn', path, cell, key: thing.key })),
  );

export const gone = (things: readonly Located[]): Fact[] =>
  things.map(({ path, thing }) => ({ is: 'gone', path, key: thing.key }));

export const placeName = ({ path, cell }: Place): string => `${cell.x} ${cell.y} ${path}`;

/** As a list of one, or of none if there is no place. */
export function cause(
  kind: ProblemKind,
  text: string,
  places: readonly Place[],
  ...claims: Claim[]
): Cause[] {
  const distinct = new Map(places.map(({ path, cell }) => [placeName({ path, cell }), { path, cell }]));
  const [first, ...others] = [...distinct.values()].slice(0, MOST_PLACES);
  return first ? [{ kind, text, ...first, ...(others.length > 0 && { others }), claims }] : [];
}

/** `this crate`, or `these 3 crates`. */
export const these = (count: number, noun: string): string =>
  count === 1 ? `this ${noun}` : `these ${count.toLocaleString('en')} ${noun}s`;
