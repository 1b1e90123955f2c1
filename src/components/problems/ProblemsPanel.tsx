import './problems.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { counted } from '../../level/wording';
import { problemCount, type ProblemsState, useProblems } from '../../store/problems/problems';
import { mapsWithOldArt, redrawMaps } from '../../store/rules/redrawing';
import { showDialog } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { entriesOf, filtered } from './entries';
import { ProblemTree } from './ProblemTree';

function statusOf({ report, share, failure }: ProblemsState, isPlaying: boolean): string {
  if (failure !== undefined) return `The check failed: ${failure} The next edit starts it again.`;
  const count = problemCount({ report });
  const found = count > 0 ? counted(count, 'problem') : 'No problems';
  if (share === 1) return `${found} in ${counted(report?.levels.length ?? 0, 'level')}`;
  const doing = isPlaying ? 'Checking goes on after the run' : 'Checking…';
  return count > 0 ? `${doing} · ${found} so far` : doing;
}

function Status(): ReactNode {
  const state = useProblems();
  const isPlaying = useStore(({ play }) => !!play);
  const isBusy = state.share < 1 && state.failure === undefined;
  return (
    <div className="problems-status">
      <output aria-label="State of the game" aria-live="off">
        {statusOf(state, isPlaying)}
      </output>
      {isBusy && <progress aria-label="Checked" value={state.share} />}
    </div>
  );
}

/** Every problem of the game, and every level's verdict. */
export function ProblemsPanel(): ReactNode {
  const report = useDeferredValue(useProblems((state) => state.report));
  const old = mapsWithOldArt({ report });
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);
  const all = useMemo(() => (report ? entriesOf(report) : []), [report]);
  const entries = useMemo(() => filtered(all, filter), [all, filter]);
  return (
    <>
      <Status />
      <button type="button" className="button problems-table" onClick={() => showDialog('levelTable')}>
        Table of the levels…
      </button>
      {old.length > 0 && (
        <button type="button" className="button problems-table" onClick={() => void redrawMaps(old)}>
          Redraw the art of {counted(old.length, 'map')}
        </button>
      )}
      <input
        type="search"
        className="input inset"
        aria-label="Filter problems"
        placeholder="Filter by file or words"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {entries.length > 0 && <ProblemTree key={filter} entries={entries} />}
      {entries.length === 0 && filter !== '' && <p className="empty">Nothing matches. Try fewer letters.</p>}
    </>
  );
}
