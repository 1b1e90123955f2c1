import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { deadEndText } from '../../check/deadEnds/deadEnd';
import { checkAgain, goToProblem, LONG_SECONDS, useCheck, watchDeadEnd } from '../../store/check/checking';

/** Whether the player can get stuck. It is said only of a level on a grid that can be won. */
export function DeadEndNote(): ReactNode {
  const { conclusion, deadEnd, problems, crashed } = useCheck();
  const verdict = conclusion?.verdict;
  const isSearched = verdict && ('moves' in verdict || (deadEnd && deadEnd.answer !== 'unknown'));
  if (verdict?.verdict !== 'solved' || !isSearched || (crashed && !deadEnd)) return null;
  const found = deadEnd?.answer === 'found' ? deadEnd : undefined;
  const timedOut = deadEnd?.answer === 'unknown' && deadEnd.reason === 'time';
  // As a problem it is in the list, with its place.
  const isListed = problems?.some(({ kind }) => kind === 'dead-end');
  if (isListed && !found && !timedOut) return null;
  return (
    <section className="check-level" aria-label="Dead ends">
      {!deadEnd && <p className="muted">Looking for dead ends…</p>}
      {deadEnd && !isListed && (
        <p>
          {deadEndText(deadEnd)}.{found?.mishap.text && <span className="muted"> {found.mishap.text}.</span>}
        </p>
      )}
      <div>
        {found && (
          <button type="button" className="button" onClick={watchDeadEnd}>
            <Eye size={14} />
            Watch the player get stuck
          </button>
        )}
        {found && !isListed && (
          <button type="button" className="button" onClick={() => void goToProblem(found.mishap)}>
            Show where
          </button>
        )}
        {timedOut && (
          <button type="button" className="button" onClick={() => checkAgain(LONG_SECONDS)}>
            Search for a minute
          </button>
        )}
      </div>
    </section>
  );
}
