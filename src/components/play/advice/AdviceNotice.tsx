import './advice.css';
import { clsx } from 'clsx';
import { EyeOff, History, Lightbulb, LoaderCircle, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { focusMap } from '../../../hooks/keyboard/focus';
import { useCommand } from '../../../hooks/useCommand';
import { dismissAdvice } from '../../../store/play/advice/actions';
import { startAdvising } from '../../../store/play/advice/advisor';
import { notify } from '../../../store/shell/shell';
import { useStore } from '../../../store/store';
import { IconButton } from '../../controls/IconButton';
import { adviceText } from './wording';

/** Each of the notice's buttons takes the notice away, so the keys go back to the game. */
const thenToMap = (action: () => void) => (): void => {
  action();
  focusMap();
};

function LossButtons(): ReactNode {
  const [rewind, tell] = [useCommand('rewindToWin'), useCommand('tellLostWin')];
  function turnOff(): void {
    tell.run();
    notify({ kind: 'info', text: `Level > Hints > ${tell.label} turns this on again.` });
  }
  return (
    <>
      <button type="button" className="button" aria-keyshortcuts="B" onClick={thenToMap(rewind.run)}>
        Rewind to before it <kbd aria-hidden>B</kbd>
      </button>
      {tell.checked && (
        <IconButton label="Never say when the win is lost" icon={EyeOff} small onClick={thenToMap(turnOff)} />
      )}
    </>
  );
}

/** Keeps the game judged, and says the hint, or that the win was lost. */
export function AdviceNotice(): ReactNode {
  useEffect(() => startAdvising(), []);
  const text = useStore(({ play, advice }) => play && adviceText(play.run.level, advice));
  const kind = useStore(({ advice }) => (advice.loss ? 'loss' : advice.hint?.kind));
  if (!text) return null;
  const isThinking = kind === 'thinking';
  const Icon = kind === 'loss' ? History : isThinking ? LoaderCircle : Lightbulb;
  return (
    <div className={clsx('chip advice', { busy: isThinking })} role="group" aria-label="Advice">
      <p>
        <Icon size={16} className={clsx({ spinner: isThinking })} />
        {text}
      </p>
      <div className="advice-buttons">
        {kind === 'loss' && <LossButtons />}
        <IconButton label="Dismiss" icon={X} small onClick={thenToMap(dismissAdvice)} />
      </div>
    </div>
  );
}
