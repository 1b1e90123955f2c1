import { lockColour } from '../../../level/meaning/lockColour';
import { counted } from '../../../level/wording';
import { isPlain } from '../../../play/places/presence';
import type { KeyShortage } from '../outlook';
import { type Cause, cause, gone, type Located, located, LOST, never } from './cause';
import { around, type Evidence, mayTake, nounOf } from './evidence';
import { locksOf } from './ways';

/** That the player can come to more doors of one colour than keys. Nothing if that is not so. */
export function tooFewKeys(evidence: Evidence, colour: string): Cause[] {
  const doors = locksOf(evidence.linked, 'door', colour).filter(
    (door) => isPlain(door.thing) && around(evidence, door).some(evidence.mayComeTo),
  );
  const every = locksOf(evidence.linked, 'key', colour);
  const keys = every.filter((key) => mayTake(evidence, key));
  const [first] = doors;
  if (!first || keys.length === 0 || doors.length <= keys.length) return [];
  const noun = nounOf(evidence, first);
  const share = keys.length === 1 ? 'one key' : counted(keys.length, 'key');
  const missed = every.filter((key) => !keys.includes(key));
  const more = missed.length > 0 ? `: ${missed.length} more cannot be had` : '';
  const text = `These ${doors.length === 2 ? `two ${noun}s` : counted(doors.length, noun)} share ${share}${more}`;
  return cause('too-few-keys', text, [...doors, ...keys, ...missed], {
    facts: gone(doors),
    most: keys.length,
  });
}

/** For a door that stays shut although a key for it might be had. */
export function whyStaysShut(evidence: Evidence, door: Located): Cause[] {
  const colour = lockColour(door.thing);
  const few = tooFewKeys(evidence, colour);
  if (few.length > 0 || !isPlain(door.thing) || evidence.hasGone(door)) return few;
  const keys = locksOf(evidence.linked, 'key', colour).filter(
    (key) => isPlain(key.thing) && evidence.hasGone(key),
  );
  if (keys.length === 0) return [];
  const text = `The ${colour || 'plain'} ${keys.length > 1 ? 'keys' : 'key'} can be taken, but never brought to this door`;
  const taken = keys.map((key) => ({ facts: gone([key]), least: 1 }));
  return cause('key-out-of-reach', text, [door, ...keys], never(gone([door])), ...taken);
}

/** That every win opens more doors of one colour than it can have keys for. */
export function keysShortOfWin(evidence: Evidence, shortage: KeyShortage): Cause[] {
  const [doors, keys, needed] = [
    located(shortage.doors.flat()),
    located(shortage.keys),
    shortage.doors.length,
  ];
  const [first] = doors;
  if (!first || keys.length === 0) return [];
  const noun = nounOf(evidence, first);
  const areAll = locksOf(evidence.linked, 'key', shortage.colour).length === keys.length;
  const few = keys.length === 1 ? 'one key' : counted(keys.length, 'key');
  const which = needed < doors.length ? `${needed} of these ${noun}s` : `these ${counted(needed, noun)}`;
  const supply = areAll
    ? `there ${keys.length === 1 ? 'is' : 'are'} only ${few}`
    : `only ${few} can be had for them`;
  const text =
    areAll && doors.length === 2
      ? `These two ${noun}s share one key`
      : `A win has to open ${which}, and ${supply}`;
  const claims = areAll ? [{ facts: gone(doors), most: keys.length }] : [];
  return cause('too-few-keys', text, [...doors, ...keys], LOST, ...claims);
}
