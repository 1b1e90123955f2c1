import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { cssColour } from '../../level/colour';
import { textProperty } from '../../level/properties';
import { counted } from '../../level/wording';
import { progress } from '../../play';
import type { SpriteName } from '../../render/things/sprites';
import { tintOf } from '../../render/things/tint';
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

/** The keys that the player carries. */
function Keys(): ReactNode {
  const keys = useStore(({ play }) => play?.run.game.keys);
  return [...new Set(keys)].map((colour) => {
    const count = keys?.filter((other) => other === colour).length ?? 0;
    const name = counted(count, `${colour} key`.trim());
    return (
      <span key={colour} className="chip-item" role="img" aria-label={name} title={name}>
        <KeyRound size={20} strokeWidth={1.5} fill={cssColour(tintOf(colour) ?? '#d8d4cc')} />
        {count > 1 && count}
      </span>
    );
  });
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
  const title = useStore(({ play }) => play && textProperty(play.run.level.properties, 'title'));
  if (!now) return null;
  const { lives, score, hasGoal, goalOpen, sandbox, status } = now;
  return (
    <div className="hud">
      {title && (
        <span className="clipped hud-title" title={title}>
          {title}
        </span>
      )}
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
      <Left sprite="target" count={now.targetsLeft} what="targets" />
      <Left sprite="robot" count={now.robotsLeft} what="robots" />
      <Keys />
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
