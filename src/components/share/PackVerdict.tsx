import { type ReactNode, useEffect, useState } from 'react';
import type { LevelVerdict } from '../../check/game/gameCheck';
import type { Problem } from '../../check/problem';
import { fileName, type ProjectPath } from '../../level/paths';
import { counted } from '../../level/wording';
import { goToProblem, showLevel } from '../../store/check/checking';
import { judgeLevels } from '../../store/problems/questions';
import { closeDialog, messageOf } from '../../store/shell/shell';
import { VERDICT_ICONS } from '../check/CheckBadge';
import { badgeOfLevel, badgeOfPack } from './packWording';

const causeOf = ({ conclusion }: LevelVerdict): Problem | undefined => conclusion?.because?.[0];

function LevelRow({ level }: { level: LevelVerdict }): ReactNode {
  const { text, tone } = badgeOfLevel(level);
  const Icon = VERDICT_ICONS[tone];
  const cause = causeOf(level);
  async function show(): Promise<void> {
    closeDialog();
    await showLevel(level.start);
    if (cause) await goToProblem(cause, level.start);
  }
  return (
    <li>
      <button type="button" className={`check-problem ${tone}`} onClick={() => void show()}>
        <Icon size={14} />
        <span>
          <b>{fileName(level.start)}</b>: {text}
          {cause && `. ${cause.text}`}
        </span>
        <span className="muted">
          {level.problems.length > 0 && counted(level.problems.length, 'problem')}
        </span>
      </button>
    </li>
  );
}

interface Props {
  /** Of the levels that are packed. */
  readonly starts: readonly ProjectPath[];
  readonly onError: (text: string) => void;
  /** Shown beside the verdict. */
  readonly children: ReactNode;
}

/** Judges every level of a game, and lists those that fall short. */
export function PackVerdict({ starts, onError, children }: Props): ReactNode {
  const [verdicts, setVerdicts] = useState<readonly LevelVerdict[]>([]);
  useEffect(() => {
    const control = new AbortController();
    let found: readonly LevelVerdict[] = [];
    judgeLevels(starts, control.signal, (verdict) => setVerdicts((found = [...found, verdict]))).catch(
      (cause: unknown) => control.signal.aborted || onError(messageOf(cause)),
    );
    return () => control.abort();
  }, [starts, onError]);

  const { text, tone } = badgeOfPack(verdicts, starts.length);
  const Icon = VERDICT_ICONS[tone];
  const problems = verdicts.reduce((sum, level) => sum + level.problems.length, 0);
  const lacking = verdicts.filter(
    (level) => badgeOfLevel(level).tone !== 'good' || level.problems.length > 0,
  );
  return (
    <>
      <div className="share-verdict">
        <span className={`check-badge ${tone}`}>
          <Icon size={14} />
          <output aria-label="Verdict">{text}</output>
          {problems > 0 && <span className="check-count">{counted(problems, 'problem')}</span>}
        </span>
        {children}
      </div>
      {(starts.length > 1 ? lacking.length > 0 : verdicts.some(causeOf)) && (
        <ul className="share-levels" aria-label="Levels to look at">
          {lacking.map((level) => (
            <LevelRow key={level.start} level={level} />
          ))}
        </ul>
      )}
    </>
  );
}
