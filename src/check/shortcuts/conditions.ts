// How far the flags are from what would open the way. It only sets the order of a search.
import { memoize } from '../../level/memoize';
import { type Flags, holds } from '../../level/script/flags';
import { actionsOf } from '../../level/script/script';
import type { Condition } from '../../level/script/syntax';
import type { Cast } from '../../play';
import { scriptedForms } from '../../play/places/board';

const HINDERING = ['hazard', 'door', 'npc', 'enemy', 'robot'];
const HELPING = ['goal', 'key', 'portal', 'pickup', 'platform'];

/** How many of its comparisons must change for a condition to come out as `wanted`. */
function gap(condition: Condition, wanted: boolean, flags: Flags): number {
  if (condition.kind === 'not') return gap(condition.of, !wanted, flags);
  if (condition.kind !== 'and' && condition.kind !== 'or') return Number(holds(condition, flags) !== wanted);
  const [left, right] = [gap(condition.left, wanted, flags), gap(condition.right, wanted, flags)];
  return (condition.kind === 'and') === wanted ? left + right : Math.min(left, right);
}

/** Makes a function that counts what stands between the flags and every gate being open, and every goal there. */
export const unmetConditions = memoize((casts: readonly Cast[]) => {
  const wishes = new Map<Condition | undefined, boolean>();
  for (const cast of casts) {
    for (const thing of scriptedForms(cast.level)) {
      const { kind, script } = thing;
      if (HELPING.includes(kind)) wishes.set(script?.when, true);
      else if (HINDERING.includes(kind) || cast.isSolid(thing)) wishes.set(script?.when, false);
      for (const { verb, only } of actionsOf(script))
        if (verb === 'win' || verb === 'remove') wishes.set(only, true);
    }
  }
  return memoize((flags: Flags): number => {
    let sum = 0;
    for (const [condition, wanted] of wishes) if (condition) sum += gap(condition, wanted, flags);
    return sum;
  });
});
