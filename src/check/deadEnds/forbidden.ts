// Where the author has said that the player must never get stuck, a dead end is a problem.
import { forbidsDeadEnds } from '../../level/meaning/settings';
import type { Problem } from '../problem';
import type { Survey } from '../solve';
import { isSandbox, type Verdict } from '../verdict';
import { type DeadEnd, deadEndText } from './deadEnd';
import { findDeadEnd } from './findDeadEnd';

function problemsFrom({ linked }: Survey, deadEnd: DeadEnd): Problem[] {
  if (deadEnd.answer === 'none') return [];
  const text = deadEndText(deadEnd);
  if (deadEnd.answer === 'unknown') return [{ kind: 'dead-end', path: linked.start, text }];
  const { path, cell, text: why } = deadEnd.mishap;
  return [{ kind: 'dead-end', path, cell, text: why ? `${text}. ${why}` : text }];
}

/** It searches only if the level's start forbids dead ends, and there is a win to lose. A doubt is a problem too. */
export function forbiddenDeadEnd(
  surveyed: Survey,
  verdict: Verdict,
  shouldStop: () => boolean,
): { readonly deadEnd?: DeadEnd; readonly problems: readonly Problem[] } {
  const { levels, start } = surveyed.linked;
  const level = levels(start);
  if (!level || !forbidsDeadEnds(level) || verdict.verdict === 'unsolvable' || isSandbox(verdict))
    return { problems: [] };
  const deadEnd = findDeadEnd(surveyed, verdict, shouldStop);
  return { deadEnd, problems: problemsFrom(surveyed, deadEnd) };
}
