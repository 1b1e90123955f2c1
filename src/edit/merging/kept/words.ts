import { type Change, partsOf, reversed } from '../../changes/change';
import { wordsOf } from '../../changes/words';

const WHOLE_THINGS = ['layer', 'object', 'tileset', 'tile', 'terrainSet'];

/** One line that tells which side did what. `after` is ours, which the page calls mine. */
export function conflictLine(change: Change, [our, ours] = ['our', 'ours']): string {
  const [first] = partsOf(change);
  if (first && WHOLE_THINGS.includes(first.kind)) {
    if (!first.after) return `${wordsOf(change)} on ${our} side, but not on theirs`;
    if (!first.before) return `${wordsOf(reversed(change))} on their side, but not on ${ours}`;
  }
  // "Erased" and the like are then said of theirs.
  return `${wordsOf(reversed(change))} [${ours} → theirs]`;
}
