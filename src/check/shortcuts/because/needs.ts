// What a win in one map takes, and which of it can never be had.
import type { Thing } from '../../../level/meaning/things';
import { actionsOf } from '../../../level/script/script';
import { neededPickups } from '../../../play/actors/pickup';
import { formsOfKind, scriptedForms, thingsOfKind } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import { cellCount, mostCrates, plainTargets, type Reach, targetsToVisit } from '../reach';
import { type Cause, cause, factsAt, never, type Located, inMap } from './cause';
import { platesWithoutCrate } from './conditions';
import { around, isAbsent, isMover, mayTake, nounOf, type Evidence } from './evidence';
import type { Ways } from './ways';

/** Of each sort of thing that is out of reach, so many are named and followed to their causes. */
const MOST_NAMED = 8;

export interface Unmet {
  readonly roots: Cause[];
  /** That the things themselves cannot be reached. */
  readonly results: Cause[];
}

const isWinner = ({ script }: Thing): boolean => actionsOf(script).some(({ verb }) => verb === 'win');

/** Nothing if it might be had. */
function whyNotHad(ways: Ways, need: Located): Unmet | undefined {
  const { evidence } = ways;
  const noun = nounOf(evidence, need);
  if (isAbsent(evidence, need)) return { roots: ways.whyAbsent(need), results: [] };
  if (evidence.mayUse(need)) return undefined;
  const text = `${isWinner(need.thing) ? `The ${noun} that wins the level` : `A ${noun}`} cannot be reached`;
  const claim = never(isMover(evidence, need) ? [] : factsAt('comesTo', [need]));
  return { roots: ways.whyMissed(need), results: cause('unreachable', text, [need], claim) };
}

/** The same of a thing whose action wins. */
function whyNoWin(ways: Ways, winner: Located): Unmet | undefined {
  const wins = actionsOf(winner.thing.script).filter(({ verb }) => verb === 'win');
  const conditions = wins.flatMap(({ only }) => (only && !ways.evidence.mayHold(only) ? only : []));
  const start = `This ${nounOf(ways.evidence, winner)} never wins the level`;
  return conditions.length === wins.length
    ? { roots: conditions.flatMap((only) => ways.whyNot(winner, only, start)), results: [] }
    : whyNotHad(ways, winner);
}

/** A goal that hangs on a plate, which only the player ever holds. */
function whyFleeting(evidence: Evidence, goal: Located): Cause[] {
  const when = goal.thing.script?.when;
  const plates = when && platesWithoutCrate(evidence, when);
  if (!plates) return [];
  return cause(
    'unmet-condition',
    `This goal is there ${plates.text}`,
    [goal, ...plates.things],
    ...plates.claims,
  );
}

/** Crates and targets that lie behind a door or a gate, and crates that never appear, where no crate is spare. */
function lockedCrates(ways: Ways, { path, level }: Reach): Cause[] {
  const { evidence } = ways;
  const targets = inMap(path, plainTargets(level));
  const crates = mostCrates(level) > cellCount(plainTargets(level)) ? [] : thingsOfKind(level, 'crate');
  const loose = inMap(path, crates.filter(isPlain)).filter(
    ({ cell }) => !targets.some((target) => target.cell.x === cell.x && target.cell.y === cell.y),
  );
  const locked = [...targets.filter((target) => !evidence.mayHaveCrate(target)), ...loose]
    .filter((each) => ![each, ...around(evidence, each)].some(evidence.mayComeTo))
    .slice(0, MOST_NAMED)
    .flatMap((each) => ways.whyMissed(each, true));
  return [...inMap(path, crates).flatMap((crate) => ways.whyAbsent(crate)), ...locked];
}

/** They are not enough to explain the verdict if they only rule out an action that wins, beside a goal. */
export function unmetNeeds(ways: Ways, reach: Reach): Unmet & { readonly isEnough: boolean } {
  const { path, level } = reach;
  const { evidence } = ways;
  const goals = inMap(path, formsOfKind(level, 'goal'));
  const winners = inMap(path, scriptedForms(level).filter(isWinner).slice(0, MOST_NAMED));
  const isLost = (need: Located): boolean => !mayTake(evidence, need);
  const first = (needs: Located[]): Located[] => needs.filter(isLost).slice(0, MOST_NAMED);
  // Any one goal would do, and every pickup is needed. A crate may come to a target that the player does not.
  const needs = [
    ...(goals.every(isLost) ? first(goals) : []),
    ...first(inMap(path, neededPickups(level))),
    ...(evidence.isExact ? [] : first(inMap(path, targetsToVisit(level)))),
  ];
  const noWins = winners.flatMap((winner) => whyNoWin(ways, winner) ?? []);
  const missing = needs.flatMap((need) => whyNotHad(ways, need) ?? []);
  const others = [
    ...lockedCrates(ways, reach),
    ...(goals.length === 1 ? goals.flatMap((goal) => whyFleeting(evidence, goal)) : []),
  ];
  const unmet = [...noWins, ...missing];
  return {
    roots: [...unmet.flatMap(({ roots }) => roots), ...others],
    results: unmet.flatMap(({ results }) => results),
    isEnough: missing.length + others.length > 0 || (goals.length === 0 && noWins.length > 0),
  };
}
