import { CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { figuresOf, restText } from '../../check/tuning/wording';
import { fileName } from '../../level/paths';
import { cellText } from '../../level/wording';
import { goToProblem, useCheck } from '../../store/check/checking';
import { useStore } from '../../store/store';

/** What the open level's solution takes, and what it never needs. */
export function TuningNote(): ReactNode {
  const tuning = useCheck((state) => state.tuning);
  const open = useStore(({ path }) => path);
  if (!tuning) return undefined;
  const { unneeded } = tuning;
  const [figures, rest] = [figuresOf(tuning).join(' and '), restText(tuning, unneeded.length)];
  const sentences = [
    figures && `The solution takes ${figures}.`,
    (unneeded.length > 0 || rest) && `${figures ? 'It' : 'The solution'} never needs:`,
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <div className="check-tuning">
        <p className="muted">{sentences.join(' ')}</p>
        {(unneeded.length > 0 || rest) && (
          <ul aria-label="Never needed">
            {unneeded.map((each, index) => (
              <li key={index}>
                <button type="button" className="check-problem" onClick={() => void goToProblem(each)}>
                  <CircleSlash size={14} />
                  <span>{each.text}</span>
                  <span className="muted check-place">
                    {each.cell &&
                      [each.path !== open && fileName(each.path), cellText(each.cell)]
                        .filter(Boolean)
                        .join('\n')}
                  </span>
                </button>
              </li>
            ))}
            {rest && <li className="muted">{rest}</li>}
          </ul>
        )}
      </div>
    )
  );
}
