import type { ReactNode } from 'react';
import { useStore } from '../../store/store';
import { Sprite } from '../controls/Sprite';

/** What a character is saying. */
export function Speech(): ReactNode {
  const text = useStore(({ play }) => play?.run.game.speech?.text);
  return (
    text && (
      <div key={text} className="chip speech" role="status">
        <Sprite name="npc" size={32} />
        <p>{text}</p>
      </div>
    )
  );
}
