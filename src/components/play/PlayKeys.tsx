import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { movementOf } from '../../level/settings';
import { type State, useStore } from '../../store/store';

/** The hints go once the player has plainly found the keys, since they lie over the map. */
const [MOVES_SHOWN, TICKS_SHOWN] = [12, 800];

/** Each as keys and what they do, with a tab between. */
function hintsFor({ play }: State): string[] {
  if (play?.run.game.status !== 'playing') return [];
  const { game, level, script, timeline } = play.run;
  if (script) return ['W A S D\ttake over', 'Esc\tedit'];
  if (timeline.end.inputs > MOVES_SHOWN && timeline.end.time > TICKS_SHOWN) return [];
  const movement = movementOf(level);
  const [walks, jumps] = [game.player !== undefined, movement === 'platformer'];
  const hints: [shown: boolean, hint: string][] = [
    [walks && !jumps, 'W A S D\tor click to move'],
    [walks && jumps, 'A D\trun'],
    [walks && jumps, 'Space\tjump'],
    [walks && jumps, 'W S\tclimb'],
    [walks && movement === 'grid8', 'Q E Z C\tdiagonals'],
    [game.paddles.length > 0, 'A D\tor the pointer steers'],
    [walks && !jumps && game.robots.length > 0, 'Space\twait'],
    [walks && game.robots.length > 0, 'T\tteleport'],
    [true, 'Backspace\trewind'],
    [true, 'R\trestart'],
    [true, 'Esc\tedit'],
  ];
  return hints.flatMap(([shown, hint]) => (shown ? hint : []));
}

/** The keys that do something in the level being played. */
export function PlayKeys(): ReactNode {
  const hints = useStore(useShallow(hintsFor));
  return (
    hints.length > 0 && (
      <p className="chip wrapping play-keys">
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
