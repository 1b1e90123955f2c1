import type { Condition } from '../../../level/script/syntax';
import { castOf } from '../../../play';
import type { Budget } from '../../budget';
import type { LinkedMaps } from '../../linkedMaps';
import type { Place } from '../../problem';
import { isReached, type Reaches } from '../reach';
import type { Placed } from './cause';

/** What might ever happen in a level. Each "no" is certain. */
export interface Outlook {
  readonly linked: LinkedMaps;
  readonly reaches: Reaches;
  readonly budget: Budget;
  /** Each "yes" about flags is certain too. */
  readonly isExact: boolean;
  readonly mayComeTo: (place: Place) => boolean;
  readonly mayStandOn: (place: Place) => boolean;
  readonly mayHaveCrate: (place: Place) => boolean;
  /** Whether the player might set it off, or take it. */
  readonly mayUse: (thing: Placed) => boolean;
  readonly mayHold: (condition: Condition) => boolean;
  /** A flag is never outside these. */
  readonly rangeOf: (flag: string) => readonly [least: number, most: number];
  /** Whether a step there was seen to cost a life. */
  readonly hasHurt: (place: Place) => boolean;
}

/** The cells that a thing takes up as the level begins. */
export function cellsOf({ reaches, budget }: Pick<Outlook, 'reaches' | 'budget'>, at: Placed): Place[] {
  const { path, cell, thing } = at;
  const plan = reaches.get(path)?.plan;
  return plan?.indexesOf(thing, cell, budget).map((index) => ({ path, cell: plan.cellAt(index) })) ?? [];
}

/** The cells from which one step leads there, walls too. */
export function around({ reaches }: Pick<Outlook, 'reaches'>, { path, cell }: Place): Place[] {
  const plan = reaches.get(path)?.plan;
  if (!plan || plan.indexOf(cell) < 0) return [];
  return Array.from({ length: plan.ways }, (_, way) => plan.beside(plan.indexOf(cell), way))
    .filter((index) => index >= 0)
    .map((index) => ({ path, cell: plan.cellAt(index) }));
}

export function isMover({ linked }: Pick<Outlook, 'linked'>, { path, thing }: Placed): boolean {
  const level = linked.levels(path);
  return !!level && castOf(level).movers.has(thing.key);
}

/** As far as the flood can tell. */
export function floodOutlook(linked: LinkedMaps, reaches: Reaches, budget: Budget): Outlook {
  function mayComeTo({ path, cell }: Place): boolean {
    const reach = reaches.get(path);
    return !!reach?.cells[reach.plan.indexOf(cell)];
  }
  return {
    linked,
    reaches,
    budget,
    isExact: false,
    mayComeTo,
    mayStandOn: mayComeTo,
    mayHaveCrate: () => true,
    mayUse(at) {
      const reach = reaches.get(at.path);
      return (!!reach && isReached(reach, at.thing)) || cellsOf({ reaches, budget }, at).some(mayComeTo);
    },
    mayHold: () => true,
    rangeOf: () => [-Infinity, Infinity],
    hasHurt: () => false,
  };
}
