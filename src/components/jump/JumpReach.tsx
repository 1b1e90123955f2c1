import './jump.css';
import type { ReactNode } from 'react';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import { isPlatformer } from '../../play';
import { levelOf, useStore } from '../../store/store';
import { reachPainter } from './reachPainter';

function ReachCanvas(): ReactNode {
  const ref = useLiveCanvas(reachPainter);
  return <canvas ref={ref} className="jump-reach" aria-hidden />;
}

/** Shows over a platformer map where one jump leads from the hovered cell. */
export function JumpReach(): ReactNode {
  const shown = useStore(
    (state) => state.preferences.jumpReach && !state.play && isPlatformer(levelOf(state)),
  );
  return shown && <ReachCanvas />;
}
