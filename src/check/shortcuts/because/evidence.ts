import { withoutFlips } from '../../../level/cells/gid';
import { resolveGid } from '../../../level/level';
import { lockColour } from '../../../level/meaning/lockColour';
import { flagOf } from '../../../level/meaning/presets';
import { objectClass } from '../../../level/properties/inheritance';
import { actionsOf } from '../../../level/script/script';
import type { Condition } from '../../../level/script/syntax';
import { castOf } from '../../../play';
import { thingsAt } from '../../../play/places/board';
import type { Budget } from '../../budget';
import type { LinkedMaps } from '../../linkedMaps';
import type { Place } from '../../problem';
import type { Blockage } from '../outlook';
import { mayHold } from '../outlook/ranges';
import { isReached, type Reaches } from '../reach';
import type { Located } from './cause';

/** What might ever happen in a level. Each "no" is certain. */
export interface Evidence {
  readonly linked: LinkedMaps;
  readonly reaches: Reaches;
  readonly budget: Budget;
  /** Each "yes" about flags is certain too. */
  readonly isExact: boolean;
  readonly mayComeTo: (place: Place) => boolean;
  readonly mayStandOn: (place: Place) => boolean;
  readonly mayHaveCrate: (place: Place) => boolean;
  /** Whether the player might set it off, or take it. */
  readonly mayUse: (thing: Located) => boolean;
  /** At all, or while the flag `unset` is 0. */
  readonly mayHold: (condition: Condition, unset?: string) => boolean;
  /** A flag is never outside these. */
  readonly rangeOf: (flag: string) => readonly [least: number, most: number];
  /** Whether it was seen to be taken or opened. */
  readonly hasGone: (thing: Located) => boolean;
  /** Whether a step there was seen to cost a life. */
  readonly hasHurt: (place: Place) => boolean;
}

/** The cells that a thing takes up as the level begins. */
export function cellsOf({ reaches, budget }: Pick<Evidence, 'reaches' | 'budget'>, at: Located): Place[] {
  const { path, cell, thing } = at;
  const plan = reaches.get(path)?.plan;
  return plan?.indexesOf(thing, cell, budget).map((index) => ({ path, cell: plan.cellAt(index) })) ?? [];
}

/** The cells from which one step leads there, walls too. */
export function around({ reaches }: Pick<Evidence, 'reaches'>, { path, cell }: Place): Place[] {
  const plan = reaches.get(path)?.plan;
  if (!plan || plan.indexOf(cell) < 0) return [];
  return Array.from({ length: plan.ways }, (_, way) => plan.beside(plan.indexOf(cell), way))
    .filter((index) => index >= 0)
    .map((index) => ({ path, cell: plan.cellAt(index) }));
}

export function isMover({ linked }: Pick<Evidence, 'linked'>, { path, thing }: Located): boolean {
  const level = linked.levels(path);
  return !!level && castOf(level).movers.has(thing.key);
}

/** Whether its condition never lets it be there. */
export const isAbsent = (evidence: Evidence, { thing: { script } }: Located): boolean =>
  !!script?.when &&
  !evidence.mayHold(script.when) &&
  !actionsOf(script).some(({ verb }) => verb === 'become');

export const mayTake = (evidence: Evidence, at: Located): boolean =>
  evidence.mayUse(at) && !isAbsent(evidence, at);

/** What its author would call it. */
export function nounOf({ linked }: Pick<Evidence, 'linked'>, { path, thing }: Located): string {
  const { kind, object, gid } = thing;
  const level = linked.levels(path);
  if (kind === 'key' || kind === 'door') return `${lockColour(thing)} ${kind}`.trim();
  if (kind !== 'custom' || !level) return kind === 'npc' ? 'character' : kind;
  const className = object
    ? objectClass(level, object)
    : resolveGid(level.tilesets, withoutFlips(gid))?.tile?.className;
  return [className, object?.name && `"${object.name}"`].find(Boolean) ?? (object ? 'object' : 'tile');
}

/** Whether it can be set off from the cells that the player might come to. What moves may come to the player. */
export function isWithinReach(evidence: Evidence, mayComeTo: Evidence['mayComeTo'], at: Located): boolean {
  if (isMover(evidence, at)) return evidence.mayUse(at);
  const cells = cellsOf(evidence, at);
  const sides = at.thing.script?.onBump.length ? cells.flatMap((cell) => around(evidence, cell)) : [];
  return [...cells, ...sides].some(mayComeTo);
}

/** As far as the flood can tell. */
export function floodEvidence(linked: LinkedMaps, reaches: Reaches, budget: Budget): Evidence {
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
    hasGone: () => false,
    hasHurt: () => false,
  };
}

/** What the `outlook` shortcut shows, on top of what the flood does. */
export function outlookEvidence(flood: Evidence, blockage: Blockage): Evidence {
  const mayComeTo = ({ path, cell }: Place): boolean =>
    blockage.mayComeTo(path, flood.reaches.get(path)?.plan.indexOf(cell) ?? -1);
  return {
    ...flood,
    mayComeTo,
    mayStandOn: mayComeTo,
    mayHaveCrate({ path, cell }) {
      const level = flood.linked.levels(path);
      const plates = level ? thingsAt(level, 'plate', cell) : [];
      // A plate's flag is 0 at a gate only if no crate ever holds it.
      return !plates.some(({ properties }) => blockage.flags.get(flagOf(properties))?.high === 0);
    },
    mayUse: (at) => isWithinReach(flood, mayComeTo, at),
    mayHold: (condition, unset) =>
      mayHold(condition, (flag) => (flag === unset ? { low: 0, high: 0 } : blockage.rangeOf(flag))),
    rangeOf: (flag) => [blockage.rangeOf(flag).low, blockage.rangeOf(flag).high],
  };
}
