import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { progress } from '../../play';
import { hintsOf } from '../../runtime/readouts';
import { hasTurns } from '../../runtime/rewind';
import { type State, useStore } from '../../store/store';

function hintsFor({ play }: State): string[] {
  const hints = play ? hintsOf(play.run) : [];
  const isHinted = play && hasTurns(play.run) && !progress(play.run.level, play.run.game).sandbox;
  return hints.length > 0 ? [...hints, ...(isHinted ? ['H\thint'] : []), 'Esc\tedit'] : hints;
}

/** The keys that do something in the level being played. */
export function PlayKeys(): ReactNode {
  const hints = useStore(useShallow(hintsFor));
  return (
    hints.length > 0 && (
      <p className="dock-row play-keys">
        {hints.map((hint) => {
          const [keys, text] = hint.split('\t');
          return (
            <span key={hint} className="chip-item">
              <kbd>{keys}</kbd> {text}
            </span>
          );
        })}
      </p>
    )
  );
}
