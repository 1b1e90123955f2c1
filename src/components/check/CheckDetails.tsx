import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../check/problems';
import { foundRunOf, headline } from '../../check/verdict';
import { useCommand } from '../../hooks/useCommand';
import { fileName } from '../../level/paths';
import {
  checkAgain,
  goToProblem,
  LONG_SECONDS,
  showProblems,
  storeRun,
  useCheck,
} from '../../store/check/checking';
import { placesOf, stopOf, useTour } from '../../store/check/tour';
import { levelMapsOf } from '../../project/ruleMaps';
import { problemCount, useProblems } from '../../store/problems/problems';
import { showPanel } from '../../store/shell/panels';
import { useStore } from '../../store/store';
import { cellText, counted } from '../../level/wording';
import { TuningNote } from '../tuning/TuningNote';
import { DeadEndNote } from './DeadEndNote';
import { LevelStart } from './LevelStart';
import { MarkRow } from './MarkRow';
import { badgeOf, explanation } from './wording';

function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const stop = useTour((tour) => stopOf(tour, problem));
  const places = placesOf(problem);
  const { path, cell } = places[stop ?? 0] ?? problem;
  const elsewhere = useStore((state) => state.path !== path);
  const among = stop === undefined ? counted(places.length, 'place') : `${stop + 1} of ${places.length}`;
  const place = [elsewhere && fileName(path), cell && cellText(cell), places.length > 1 && among].filter(
    Boolean,
  );
  return (
    <li>
      <button
        type="button"
        className="check-problem"
        title={places.length > 1 ? 'Each click goes to the next place' : undefined}
        onClick={() => void goToProblem(problem)}
      >
        <TriangleAlert size={14} />
        <span>{problem.text}</span>
        <span className="muted check-place">{place.join('\n')}</span>
      </button>
    </li>
  );
}

function GameProblems(): ReactNode {
  const count = useProblems(problemCount);
  const hasOtherMaps = useStore(({ project }) => levelMapsOf(project).length > 1);
  function show(): void {
    showProblems(false);
    showPanel('problems');
  }
  return (
    (hasOtherMaps || count > 0) && (
      <div>
        <button type="button" className="button" onClick={show}>
          The whole game{count > 0 && `: ${counted(count, 'problem')}`}
        </button>
      </div>
    )
  );
}

export function CheckDetails(): ReactNode {
  const { conclusion, problems, crashed } = useCheck();
  const shade = useCommand('shadeUnreachable');
  const verdict = conclusion?.verdict;
  const timedOut = verdict?.verdict === 'unknown' && verdict.reason === 'time';
  return (
    <>
      <div className="check-verdict">
        <h2>{verdict ? headline(verdict) : badgeOf({ conclusion, crashed }).text}</h2>
        {conclusion && <p className="muted">{explanation(conclusion)}</p>}
        {crashed && <p className="muted">Your work is not affected. The next edit starts a new check.</p>}
        {(timedOut || crashed) && (
          <button type="button" className="button" onClick={() => checkAgain(LONG_SECONDS)}>
            {crashed ? 'Check again' : 'Search for a minute'}
          </button>
        )}
        {(conclusion?.kept === 'wins' || foundRunOf(verdict)) && conclusion?.stored !== 'wins' && (
          <button type="button" className="button" onClick={() => void storeRun()}>
            Store the winning run in the map
          </button>
        )}
      </div>
      <MarkRow />
      <LevelStart />
      {problems?.length === 0 && <p className="muted">No problems found.</p>}
      {!!problems?.length && (
        <ul aria-label="Problems">
          {problems.map((problem, index) => (
            <ProblemRow key={index} problem={problem} />
          ))}
        </ul>
      )}
      <DeadEndNote />
      <TuningNote />
      <GameProblems />
      <label>
        <input type="checkbox" checked={shade.checked} onChange={shade.run} />
        {shade.label}
      </label>
    </>
  );
}
