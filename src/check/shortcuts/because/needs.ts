// What a win in one map takes, and which of it can never be had.
import type { Thing } from '../../../level/meaning/things';
import { actionsOf } from '../../../level/script/script';
import { neededPickups } from '../../../play/actors/pickup';
import { formsOfKind, scriptedForms, thingsOfKind } from '../../../play/places/board';
import { isPlain } from '../../../play/places/presence';
import { cellCount, mostCrates, plainTargets, type Reach, targetsToVisit } from '../reach';
import { type Cause, cause, factsAt, never, nounOf, type Placed, placed } from './cause';
import { platesWithoutCrate } from './conditions';
import { around, isMover, type Outlook } from './outlook';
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
function whyNotHad(ways: Ways, need: Placed): Unmet | undefined {
  const { outlook } = ways;
  const { when } = need.thing.script ?? {};
  const noun = nounOf(need.thing);
  if (when && !outlook.mayHold(when) && !actionsOf(need.thing.script).some(({ verb }) => verb === 'become'))
    return { roots: ways.whyNot(need, when, `This ${noun} never appears`), results: [] };
  if (outlook.mayUse(need)) return undefined;
  const text = `${isWinner(need.thing) ? `The ${noun} that wins the level` : `A ${noun}`} cannot be reached`;
  const claim = never(isMover(outlook, need) ? [] : factsAt('comesTo', [need]));
  return { roots: ways.whyMissed(need), results: cause('unreachable', text, [need], claim) };
}

/** The same of a thing whose action wins. */
function whyNoWin(ways: Ways, winner: Placed): Unmet | undefined {
  const wins = actionsOf(winner.thing.script).filter(({ verb }) => verb === 'win');
  const conditions = wins.flatMap(({ only }) => (only && !ways.outlook.mayHold(only) ? only : []));
  const start = `This ${nounOf(winner.thing)} never wins the level`;
  return conditions.length === wins.length
    ? { roots: conditions.flatMap((only) => ways.whyNot(winner, only, start)), results: [] }
    : whyNotHad(ways, winner);
}

/** A goal that hangs on a plate, which only the player ever holds. */
function whyFleeting(outlook: Outlook, goal: Placed): Cause[] {
  const when = goal.thing.script?.when;
  const plates = when && platesWithoutCrate(outlook, when);
  if (!plates) return [];
  return cause(
    'unmet-condition',
    `This goal is there ${plates.text}`,
    [goal, ...plates.things],
    ...plates.claims,
  );
}

/** Crates and targets that lie behind a door or a gate, where no crate is spare. */
function lockedCrates(ways: Ways, { path, level }: Reach): Cause[] {
  const { outlook } = ways;
  const targets = placed(path, plainTargets(level));
  const crates = mostCrates(level) > cellCount(plainTargets(level)) ? [] : thingsOfKind(level, 'crate');
  const loose = placed(path, crates.filter(isPlain)).filter(
    ({ cell }) => !targets.some((target) => target.cell.x === cell.x && target.cell.y === cell.y),
  );
  return [...targets.filter((target) => !outlook.mayHaveCrate(target)), ...loose]
    .filter((each) => ![each, ...around(outlook, each)].some(outlook.mayComeTo))
    .slice(0, MOST_NAMED)
    .flatMap((each) => ways.whyMissed(each, true));
}

/** They are not enough to explain the verdict if they only rule out an action that wins, beside a goal. */
export function unmetNeeds(ways: Ways, reach: Reach): Unmet & { readonly isEnough: boolean } {
  const { path, level } = reach;
  const { outlook } = ways;
  const goals = placed(path, formsOfKind(level, 'goal'));
  const winners = placed(path, scriptedForms(level).filter(isWinner).slice(0, MOST_NAMED));
  const isLost = (need: Placed): boolean =>
    !outlook.mayUse(need) || (!!need.thing.script?.when && !outlook.mayHold(need.thing.script.when));
  const first = (needs: Placed[]): Placed[] => needs.filter(isLost).slice(0, MOST_NAMED);
  // Any one goal would do, and every pickup is needed. A crate may come to a target that the player does not.
  const needs = [
    ...(goals.every(isLost) ? first(goals) : []),
    ...first(placed(path, neededPickups(level))),
    ...(outlook.isExact ? [] : first(placed(path, targetsToVisit(level)))),
  ];
  const noWins = winners.flatMap((winner) => whyNoWin(ways, winner) ?? []);
  const missing = needs.flatMap((need) => whyNotHad(ways, need) ?? []);
  const others = [
    ...lockedCrates(ways, reach),
    ...(goals.length === 1 ? goals.flatMap((goal) => whyFleeting(outlook, goal)) : []),
  ];
  const unmet = [...noWins, ...missing];
  return {
    roots: [...unmet.flatMap(({ roots }) => roots), ...others],
    results: unmet.flatMap(({ results }) => results),
    isEnough: missing.length + others.length > 0 || (goals.length === 0 && noWins.length > 0),
  };
}
