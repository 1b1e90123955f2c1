import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { restText, secondsText } from '../../check/tuning/wording';
import { fileName } from '../../level/paths';
import { cellText, counted } from '../../level/wording';
import { showLevel } from '../../store/check/checking';
import { goToFault } from '../../store/problems/goToFault';
import { useLevelTable } from '../../store/problems/levelTable';
import type { LevelState } from '../../store/problems/methods';
import { closeDialog } from '../../store/shell/shell';
import { VERDICT_ICONS } from '../check/CheckBadge';
import { badgeOf } from '../check/wording';

/** The level's own list has the rest. */
const MOST_SHOWN = 5;

interface Props {
  readonly level: LevelState;
  /** Only its buttons are tab stops. */
  readonly isCurrent: boolean;
}

function Jump({
  isCurrent,
  go,
  title,
  children,
}: {
  isCurrent: boolean;
  go: () => Promise<void>;
  title: string;
  children: ReactNode;
}): ReactNode {
  function onClick(): void {
    closeDialog();
    void go();
  }
  return (
    <button type="button" tabIndex={isCurrent ? 0 : -1} title={title} onClick={onClick}>
      {children}
    </button>
  );
}

function Unneeded({ level: { start, tuning }, isCurrent }: Props): ReactNode {
  const shown = tuning?.unneeded.slice(0, MOST_SHOWN) ?? [];
  const rest = tuning && restText(tuning, shown.length);
  return (
    <div className="unneeded">
      {shown.map((each, index) => (
        <Jump
          key={index}
          isCurrent={isCurrent}
          title={[fileName(each.path), each.cell && cellText(each.cell)].filter(Boolean).join(', ')}
          go={() => goToFault(each)}
        >
          {each.text} {each.cell && <span className="muted">{`${each.cell.x},${each.cell.y}`}</span>}
        </Jump>
      ))}
      {rest && (
        <Jump isCurrent={isCurrent} title="Open the level with its list" go={() => showLevel(start)}>
          {rest}
        </Jump>
      )}
    </div>
  );
}

function Row({ level, isCurrent }: Props): ReactNode {
  const { start, number, conclusion, tuning, problemCount, isPending } = level;
  const { text, tone } = badgeOf({ conclusion, crashed: !isPending });
  const verdict = conclusion?.verdict;
  const Icon = VERDICT_ICONS[isPending ? 'waiting' : tone];
  const word = verdict?.verdict === 'solved' ? 'Beatable' : 'Reachable';
  const isShortest = verdict && 'moves' in verdict && verdict.shortest;
  return (
    <tr className={clsx({ current: isCurrent })} onFocus={() => useLevelTable.setState({ current: start })}>
      <td className="figure muted">{number}</td>
      <th scope="row">
        <Jump isCurrent={isCurrent} title={start} go={() => showLevel(start, problemCount > 0)}>
          {fileName(start)}
        </Jump>
      </th>
      <td title={text}>
        <div className="level-verdict">
          <Icon size={14} className={tone} />
          <span>
            {tone === 'good' ? word : text}
            {problemCount > 0 && <span className="bad"> · {counted(problemCount, 'problem')}</span>}
          </span>
        </div>
      </td>
      <td className="figure">
        {tuning?.moves?.toLocaleString('en')}{' '}
        <span className="muted proof">
          {tuning?.moves !== undefined && (isShortest ? 'shortest' : 'at most')}
        </span>
      </td>
      <td className="figure">{!!tuning?.pushes && tuning.pushes.toLocaleString('en')}</td>
      <td className="figure">{tuning?.seconds !== undefined && secondsText(tuning.seconds)}</td>
      <td>
        <Unneeded level={level} isCurrent={isCurrent} />
      </td>
    </tr>
  );
}

export const LevelRow = memo(Row);
