import { counted } from '../../../level/wording';
import { isPlain } from '../../../play/places/presence';
import { type Cause, cause, gone, nounOf, type Placed } from './cause';
import type { Outlook } from './outlook';
import { locksOf } from './ways';

/** That the `doors`, which are of one colour, are more than the keys that can be had for them. Nothing if they are not. */
export function tooFewKeys(outlook: Outlook, colour: string, all: readonly Placed[]): Cause[] {
  const doors = all.filter(({ thing }) => isPlain(thing));
  const every = locksOf(outlook.linked, 'key', colour);
  const keys = every.filter(outlook.mayUse);
  const [first] = doors;
  if (!first || keys.length === 0 || doors.length <= keys.length) return [];
  const noun = nounOf(first.thing);
  const share = keys.length === 1 ? 'one key' : counted(keys.length, 'key');
  const missed = every.filter((key) => !keys.includes(key));
  const more = missed.length > 0 ? `: ${missed.length} more cannot be reached` : '';
  const text = `These ${doors.length === 2 ? `two ${noun}s` : counted(doors.length, noun)} share ${share}${more}`;
  return cause('too-few-keys', text, [...doors, ...keys, ...missed], {
    facts: gone(doors),
    most: keys.length,
  });
}
