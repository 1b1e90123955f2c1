import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useCommand } from '../../hooks/useCommand';
import { counted } from '../../level/wording';
import { type Game, type Harm, TICK_MS } from '../../play';
import { stopAndReturn } from '../../store/playAcrossMaps';
import { restart, setPaused } from '../../store/playing';
import { useStore } from '../../store/store';
import { Sprite } from '../controls/Sprite';

const ENDINGS: Record<Harm, string> = {
  hazard: 'You touched a hazard.',
  robot: 'A robot caught you.',
  bear: 'The bear got you.',
  pit: 'The bear fell into the pit.',
};

function summaryOf({ score, turn, tick, player, events, status }: Game): string {
  const cause = events.flatMap((event) => (event.kind === 'hurt' ? event.cause : []))[0];
  const length = player && !player.body ? counted(turn, 'move') : `${Math.round((tick * TICK_MS) / 1000)} s`;
  return `${status === 'lost' && cause ? `${ENDINGS[cause]} ` : ''}${score > 0 ? `Score ${score} in` : status === 'won' ? 'Done in' : 'After'} ${length}.`;
}

/** Shown over the map when the game is won, lost or paused. */
export function ResultCard(): ReactNode {
  const newField = useCommand('newField');
  const nextLevel = useCommand('nextLevel');
  const takeBack = useCommand('takeBack');
  const result = useStore(
    useShallow(({ play }) => {
      const game = play?.run.game;
      const over = game && game.status !== 'playing';
      return over
        ? { won: game.status === 'won', summary: summaryOf(game), walker: !!game.player }
        : play?.paused;
    }),
  );
  if (!result) return null;
  if (typeof result === 'string') {
    return (
      <button type="button" className="chip" onClick={() => setPaused(undefined)}>
        {result === 'timeline' ? 'Go on from here' : 'Resume'} <kbd aria-hidden>P</kbd>
      </button>
    );
  }
  const { won, summary, walker } = result;
  return (
    <section className="card" aria-labelledby="result">
      <Sprite name={walker ? (won ? 'panda-down' : 'panda-hurt') : 'bear'} size={64} />
      <h2 id="result">{won ? 'You win!' : 'Out of lives'}</h2>
      <p className="muted">{summary}</p>
      <div className="card-actions">
        {nextLevel.enabled && (
          <button type="button" className="button primary" onClick={nextLevel.run}>
            {nextLevel.label} <kbd aria-hidden>Enter</kbd>
          </button>
        )}
        <button type="button" className={nextLevel.enabled ? 'button' : 'button primary'} onClick={restart}>
          Restart <kbd aria-hidden>R</kbd>
        </button>
        {!won && (
          <button type="button" className="button" onClick={takeBack.run}>
            Rewind <kbd aria-hidden>Backspace</kbd>
          </button>
        )}
        {newField.enabled && (
          <button type="button" className="button" onClick={newField.run}>
            {newField.label}
          </button>
        )}
        <button type="button" className="button" onClick={() => void stopAndReturn()}>
          Back to editing <kbd aria-hidden>Esc</kbd>
        </button>
      </div>
    </section>
  );
}
