// Why a condition never holds.
import { flagUsesOf } from '../../../level/meaning/flagUses';
import { thingsOf } from '../../../level/meaning/things';
import { laterForms } from '../../../level/meaning/forms';
import { memoize } from '../../../level/memoize';
import { flagsIn, holds } from '../../../level/script/flags';
import { conditionText } from '../../../level/script/print';
import { actionsOf } from '../../../level/script/script';
import type { Condition, Operator } from '../../../level/script/syntax';
import { indexBy } from '../../../play/places/board';
import type { LinkedMaps } from '../../linkedMaps';
import { type Claim, factsAt, never, type Located, inMap } from './cause';
import { cellsOf, isMover, nounOf, type Evidence } from './evidence';

/** The end of a sentence, the things that it speaks of, and what it claims. */
export interface Reason {
  readonly text: string;
  readonly things: readonly Located[];
  readonly claims: readonly Claim[];
  /** Those of the things that are out of reach, which has a cause of its own. */
  readonly missed?: readonly Located[];
  /** Those that never set the flag for want of a condition of their own. */
  readonly waiting?: readonly { setter: Located; flag: string; condition: Condition }[];
}

const settersByFlag = memoize(({ places }: LinkedMaps) =>
  indexBy(
    [...places.values()].flatMap(({ path, level }) =>
      inMap(
        path,
        [...thingsOf(level), ...laterForms(level)].filter((thing) => flagUsesOf(thing).length > 0),
      ),
    ),
    ({ thing }) => [...new Set(flagUsesOf(thing).flatMap(({ flag, role }) => (role === 'set' ? flag : [])))],
  ),
);

const settersOf = ({ linked }: Evidence, flag: string): Located[] => settersByFlag(linked).get(flag) ?? [];

const flagsOf = (condition: Condition): string[] => [...new Set(flagsIn(condition).map(({ flag }) => flag))];

const OPPOSITES: Partial<Record<string, Operator>> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

export function negated(condition: Condition): Condition {
  if (condition.kind === 'not') return condition.of;
  const opposite = OPPOSITES[condition.kind];
  if (opposite && 'left' in condition) return { ...condition, kind: opposite };
  if (condition.kind !== 'and' && condition.kind !== 'or') return { kind: 'not', of: condition };
  const kind = condition.kind === 'and' ? 'or' : 'and';
  return { kind, left: negated(condition.left), right: negated(condition.right) };
}

/** The smallest part that never holds, and keeps the whole from holding. */
function culpritIn(evidence: Evidence, condition: Condition): Condition {
  const isJoined = condition.kind === 'and' || condition.kind === 'or';
  const part = isJoined && [condition.left, condition.right].find((each) => !evidence.mayHold(each));
  return part ? culpritIn(evidence, part) : condition;
}

const neverHolds = (condition: Condition): Claim => never([{ is: 'holds', condition }]);

function nameOf(evidence: Evidence, things: readonly Located[]): string {
  const [noun = 'thing', other] = new Set(things.map((each) => nounOf(evidence, each)));
  return other ? 'thing' : noun;
}

/** The condition that keeps a thing from ever setting the flag, if one does. */
function awaitedBy(evidence: Evidence, { thing: { script } }: Located, flag: string): Condition | undefined {
  if (script?.when && !evidence.mayHold(script.when)) return script.when;
  const writes = actionsOf(script).filter((action) => 'flag' in action && action.flag === flag);
  return writes.every(({ only }) => only && !evidence.mayHold(only)) ? writes[0]?.only : undefined;
}

function isOutOfRange(condition: Condition, flag: string, least: number, most: number): boolean {
  if (!Number.isFinite(most - least)) return false;
  for (let value = least; value <= most; value++)
    if (holds(condition, new Map([[flag, value]]))) return false;
  return true;
}

/** `isBehind` says whether the way to a thing is barred by the one whose condition this is. */
export function whyNever(
  evidence: Evidence,
  whole: Condition,
  isBehind: (thing: Located) => boolean,
): Reason {
  const condition = culpritIn(evidence, whole);
  const claims = [neverHolds(whole), neverHolds(condition)];
  const flags = flagsOf(condition);
  const things = flags.flatMap((flag) => settersOf(evidence, flag));
  const [flag] = flags;
  const wanted = `"${conditionText(condition)}"`;
  if (flag === undefined || flags.length > 1) {
    const isJoint = condition.kind === 'and';
    const text = isJoint ? `the parts of ${wanted} are never true together` : `${wanted} is never true`;
    return { text, things, claims };
  }
  if (things.length === 0) {
    const unset = neverHolds({ kind: 'flag', flag });
    return { text: `nothing sets the flag "${flag}"`, things, claims: [...claims, unset] };
  }
  const missed = things.filter((each) => !evidence.mayUse(each));
  const [least, most] = evidence.rangeOf(flag);
  if (missed.length === things.length && least === 0 && most === 0) {
    const setter = `${things.length > 1 ? 'every' : 'the'} ${nameOf(evidence, things)} that sets "${flag}"`;
    const unreached = [...claims, never(factsAt('comesTo', things))];
    return things.every(isBehind)
      ? { text: `${setter} is behind it`, things, claims: unreached }
      : { text: `${setter} is out of reach`, things, claims: unreached, missed };
  }
  const beyond = (kind: '<' | '>', value: number): Claim =>
    neverHolds({ kind, left: { kind: 'flag', flag }, right: { kind: 'number', value } });
  const range =
    least === most
      ? `is always ${most}`
      : least === 0
        ? `never gets above ${most}`
        : `stays between ${least} and ${most}`;
  const text =
    condition.kind === 'flag'
      ? `the flag "${flag}" is never set`
      : isOutOfRange(condition, flag, least, most)
        ? `it needs ${wanted}, and "${flag}" ${range}`
        : `${wanted} is never true`;
  const waiting = (least === most ? things : []).flatMap((setter) => {
    const awaited = missed.includes(setter) ? undefined : awaitedBy(evidence, setter, flag);
    return awaited ? { setter, flag, condition: awaited } : [];
  });
  const noun = nameOf(evidence, missed);
  const rest = `. ${missed.length > 1 ? `Some ${noun}s` : `One ${noun}`} that would change it cannot be reached`;
  return {
    text: missed.length > 0 ? text + rest : text,
    things: [...missed, ...things],
    claims: [...claims, beyond('<', least), beyond('>', most), never(factsAt('comesTo', missed))],
    missed,
    waiting,
  };
}

/** For a condition that holds at times, but too briefly: the plates that it hangs on, if no crate ever comes to them. */
export function platesWithoutCrate(evidence: Evidence, condition: Condition): Reason | undefined {
  for (const flag of flagsOf(condition)) {
    const things = settersOf(evidence, flag);
    const cells = things.flatMap((each) => cellsOf(evidence, each));
    const without: Condition = { kind: 'and', left: condition, right: negated({ kind: 'flag', flag }) };
    const arePlates = things.every((each) => each.thing.kind === 'plate' && !isMover(evidence, each));
    if (
      things.length === 0 ||
      !arePlates ||
      cells.some(evidence.mayHaveCrate) ||
      evidence.mayHold(condition, flag)
    )
      continue;
    const plate = things.length > 1 ? 'a plate' : 'the plate';
    return {
      text: `only while the player stands on ${plate}: it needs a crate, and none can be pushed there`,
      things,
      claims: [never(factsAt('crateOn', cells)), neverHolds(without)],
    };
  }
  return undefined;
}
