import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { movementOf } from '../../level/settings';
import { progress } from '../../play';
import type { SpriteName } from '../../render/things/sprites';
import { useStore } from '../../store/store';
import { Sprite } from '../controls/Sprite';

const MOST_HEARTS = 6;

function Left({ sprite, count, what }: { sprite: SpriteName; count: number; what: string }): ReactNode {
  return (
    count > 0 && (
      <span className="chip-item" role="img" aria-label={`${count} ${what} left`}>
        <Sprite name={sprite} size={24} />
        {count}
      </span>
    )
  );
}

/** Lives, score and what is left to do. */
export function Hud(): ReactNode {
  const now = useStore(
    useShallow(({ play }) => {
      const game = play?.run.game;
      return (
        game && {
          lives: game.lives,
          score: game.score,
          status: game.status,
          ...progress(play.run.level, game),
        }
      );
    }),
  );
  if (!now) return null;
  const { lives, score, hasGoal, goalOpen, sandbox, status } = now;
  return (
    <div className="hud">
      <span className="chip-item hearts" role="img" aria-label={`Lives: ${lives}`}>
        {Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, (_, index) => (
          <Sprite key={index} name="heart" size={24} />
        ))}
        {(lives === 0 || lives > MOST_HEARTS) && (
          <span className="muted">{lives === 0 ? 'No lives' : `× ${lives}`}</span>
        )}
      </span>
      <span>
        <span className="muted">Score</span> {score}
      </span>
      <Left sprite="pickup" count={now.pickupsLeft} what="pickups" />
      <Left sprite="prize-acorn" count={now.prizesLeft} what="prizes" />
      <Left sprite="robot" count={now.robotsLeft} what="robots" />
      {hasGoal && goalOpen && status === 'playing' && (
        <span className="chip-item">
          <Sprite name="goal-open" size={24} />
          Reach the goal
        </span>
      )}
      {sandbox && <span className="muted">Free roam</span>}
    </div>
  );
}

/** The keys that do something in the level being played. */
export function PlayKeys(): ReactNode {
  const has = useStore(
    useShallow(({ play }) => {
      const game = play?.run.game.status === 'playing' ? play.run.game : undefined;
      const diagonals = play !== undefined && movementOf(play.run.level) === 'grid8';
      return (
        game && {
          player: !!game.player,
          paddle: game.paddles.length > 0,
          robots: game.robots.length > 0,
          diagonals,
        }
      );
    }),
  );
  if (!has) return null;
  const hints: [shown: boolean, keys: string, text: string][] = [
    [has.player, 'W A S D', 'move'],
    [has.player && has.diagonals, 'Q E Z C', 'diagonals'],
    [has.paddle, 'A D', 'or the pointer steers'],
    [has.player && has.robots, 'Space', 'wait'],
    [has.player && has.robots, 'T', 'teleport'],
    [true, 'R', 'restart'],
    [!has.robots, 'P', 'pause'],
    [true, 'Esc', 'edit'],
  ];
  return (
    <p className="chip wrapping">
      {hints
        .filter(([shown]) => shown)
        .map(([, keys, text]) => (
          <span key={keys} className="chip-item">
            <kbd>{keys}</kbd> {text}
          </span>
        ))}
    </p>
  );
}
