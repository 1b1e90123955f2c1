import './advice.css';
import { clsx } from 'clsx';
import { EyeOff, History, Lightbulb, LoaderCircle, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { focusMap } from '../../../hooks/keyboard/focus';
import { useCommand } from '../../../hooks/useCommand';
import { cellCentre } from '../../../level/geometry';
import { dismissAdvice } from '../../../store/play/advice/actions';
import { startAdvising } from '../../../store/play/advice/advisor';
import { notify } from '../../../store/shell/shell';
import { type State, useStore } from '../../../store/store';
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
    notify({ kind: 'info', text: 'Turn it on again under Level > Rewind and hints.' });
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

/** In CSS pixels: how far down the map the notice reaches. */
const COVERED = 64;

/** How far a hint has to move down so as not to cover its own arrow. */
function clearance({ play, advice, view }: State): number {
  const cell = play?.run.game.player?.cell;
  if (!cell || advice.hint?.kind !== 'move') return 0;
  const { level } = play.run;
  const y = (cellCentre(level, cell).y - view.y) * view.zoom;
  const reach = 1.2 * level.tileHeight * view.zoom;
  return y > 0 && y - reach < COVERED ? Math.round(y + reach) : 0;
}

/** Keeps the game judged, and says the hint, or that the win was lost. */
export function AdviceNotice(): ReactNode {
  useEffect(() => startAdvising(), []);
  const text = useStore(({ play, advice }) => play && adviceText(play.run.level, advice));
  const kind = useStore(({ advice }) => (advice.loss ? 'loss' : advice.hint?.kind));
  const marginTop = useStore(clearance);
  if (!text) return null;
  const isThinking = kind === 'thinking';
  const Icon = kind === 'loss' ? History : isThinking ? LoaderCircle : Lightbulb;
  return (
    <div
      className={clsx('chip advice', { busy: isThinking })}
      style={{ marginTop }}
      role="group"
      aria-label="Advice"
    >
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
