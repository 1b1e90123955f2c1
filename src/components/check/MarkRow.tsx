import { Spline, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileName } from '../../level/paths';
import { cellText } from '../../level/wording';
import { goToProblem, showProblems, useCheck } from '../../store/check/checking';
import { prefer } from '../../store/shell/shell';
import { useStore } from '../../store/store';
import { type Mark, markOf } from './marks';

/** The list would cover the mark. */
function goTo({ path, from }: Mark): void {
  showProblems(false);
  void goToProblem({ path, cell: from });
}

/** Names the tightest jump, or what stopped the search, and jumps there. */
export function MarkRow(): ReactNode {
  const { conclusion, playable, searched } = useCheck();
  const open = useStore(({ path }) => path);
  const shown = useStore(({ preferences }) => preferences.checkMarks);
  const mark = markOf({ conclusion, playable });
  if (!mark && !searched?.size) return undefined;
  return (
    <div className="check-mark">
      {mark && (
        <button type="button" className={`check-problem ${mark.kind}`} onClick={() => goTo(mark)}>
          {mark.kind === 'gap' ? <Unplug size={14} /> : <Spline size={14} />}
          <span>{mark.text}</span>
          <span className="muted check-place">
            {[mark.path !== open && fileName(mark.path), cellText(mark.from)].filter(Boolean).join('\n')}
          </span>
        </button>
      )}
      <label>
        <input type="checkbox" checked={shown} onChange={() => prefer({ checkMarks: !shown })} />
        Mark jumps and gaps on the map
      </label>
    </div>
  );
}
