import { Move } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { movementOf } from '../../level/settings';
import { keyOfPush } from '../../runtime/keys';
import { pressPlayKey, releasePlayKey, waysOf } from '../../store/playInput';
import { getState, useStore } from '../../store/store';

/** The share of the pad's width, round its middle, that points nowhere. */
const DEAD_ZONE = 0.12;

/** Holds whichever key `keyAt` names for as long as a finger is on it. */
function Thumb({
  label,
  className = 'thumb',
  keyAt,
  children,
}: {
  label: string;
  className?: string;
  keyAt: (event: PointerEvent) => string | undefined;
  children?: ReactNode;
}): ReactNode {
  const finger = useRef<{ id: number; key?: string }>(undefined);
  function hold({ pointerId }: PointerEvent, key: string | undefined): void {
    if (finger.current?.id !== pointerId || finger.current.key === key) return;
    if (finger.current.key) releasePlayKey(finger.current.key);
    finger.current.key = key;
    if (key) pressPlayKey(key);
  }
  function onDown(event: PointerEvent): void {
    // The focus stays on the map.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    finger.current ??= { id: event.pointerId };
    hold(event, keyAt(event));
  }
  function onEnd(event: PointerEvent): void {
    hold(event, undefined);
    if (finger.current?.id === event.pointerId) finger.current = undefined;
  }
  return (
    <button
      type="button"
      className={className}
      aria-label={label}
      tabIndex={-1}
      onPointerDown={onDown}
      onPointerMove={(event) => hold(event, keyAt(event))}
      onPointerUp={onEnd}
      onPointerCancel={onEnd}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children ?? label}
    </button>
  );
}

function wayAt({ currentTarget, clientX, clientY }: PointerEvent): string | undefined {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const push = { x: (clientX - left) / width - 0.5, y: (clientY - top) / height - 0.5 };
  return Math.hypot(push.x, push.y) > DEAD_ZONE ? keyOfPush(push, waysOf(getState())) : undefined;
}

/** A pad and buttons for the thumbs, on screens that are touched. */
export function TouchControls(): ReactNode {
  const has = useStore(
    useShallow(({ play }) => {
      const game = play?.run.game.status === 'playing' ? play.run.game : undefined;
      const jumps = play !== undefined && movementOf(play.run.level) === 'platformer';
      return game?.player && { jumps, robots: game.robots.length > 0, npcs: game.npcs.length > 0 };
    }),
  );
  if (!has) return null;
  return (
    <div className="touch-controls">
      <Thumb label="Direction pad" className="thumb pad" keyAt={wayAt}>
        <Move size={108} strokeWidth={0.9} />
      </Thumb>
      <div className="thumb-buttons">
        {has.robots && <Thumb label="Teleport" keyAt={() => 'KeyT'} />}
        <Thumb label={has.jumps ? 'Jump' : has.npcs ? 'Talk' : 'Wait'} keyAt={() => 'Space'} />
      </div>
    </div>
  );
}
