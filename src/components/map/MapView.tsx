import { clsx } from 'clsx';
import { type ReactNode, useId, useRef } from 'react';
import { MAP_ID } from '../../hooks/keyboard/focus';
import { useCursorKeys } from '../../hooks/keyboard/useCursorKeys';
import { usePalmRejection } from '../../hooks/pointer/usePalmRejection';
import { useClickToWalk } from '../../hooks/pointer/useClickToWalk';
import { useGamepad } from '../../hooks/play/useGamepad';
import { useDragPan } from '../../hooks/pointer/useDragPan';
import { useGameFocus } from '../../hooks/play/useGameFocus';
import { useGameLoop } from '../../hooks/play/useGameLoop';
import { useHover } from '../../hooks/pointer/useHover';
import { useKeys } from '../../hooks/keyboard/useKeys';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import { useMapSize } from '../../hooks/useMapSize';
import { useToolPointer } from '../../hooks/pointer/useToolPointer';
import { useWheel } from '../../hooks/pointer/useWheel';
import { previewOf } from '../../store/editing/tools';
import { type State, useStore } from '../../store/store';
import { Wires } from '../flags/Wires';
import { onDemand } from '../onDemand';
import { overlayPainter } from './overlayPainter';
import { gamePainter } from './gamePainter';

const PixelMarks = onDemand(async () => (await import('./pixels/PixelMarks')).PixelMarks);

function cursorOf(state: State): string {
  const { pan, play, tool } = state;
  if (pan === 'dragging') return 'grabbing';
  const { cursor } = previewOf(state);
  if (cursor) return cursor;
  if ((play && tool === 'hand') || tool === 'select') return pan ? 'grab' : 'default';
  return pan || tool === 'hand' ? 'grab' : 'crosshair';
}

/** Hosts the canvases, and turns what happens on them into the store's actions. */
export function MapView(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const scene = useLiveCanvas(gamePainter);
  const overlay = useLiveCanvas(overlayPainter);
  const cursor = useStore(cursorOf);
  const ready = useStore((state) => state.ready);
  const hasCellCursor = useStore((state) => state.cursor !== undefined && !state.play);
  const drawsPixels = useStore((state) => state.tool === 'pixels');
  const helpId = useId();
  useMapSize(ref);
  usePalmRejection();
  useCursorKeys(ref);
  useHover(ref);
  useDragPan(ref);
  useWheel(ref);
  useToolPointer(ref);
  useKeys(ref);
  useGameFocus(ref);
  useGameLoop(ref);
  useClickToWalk(ref);
  useGamepad();
  return (
    <div
      ref={ref}
      id={MAP_ID}
      className={clsx('map', { ringed: hasCellCursor })}
      data-part="map"
      aria-describedby={helpId}
      role="application"
      aria-label="Map"
      aria-busy={!ready}
      tabIndex={0}
      style={{ cursor }}
    >
      <canvas ref={scene} />
      <Wires />
      {drawsPixels && <PixelMarks />}
      <canvas ref={overlay} />
      <span id={helpId} hidden>
        The arrows move the cursor, and Enter uses the tool there. W, A, S and D play. The question mark lists
        every key.
      </span>
    </div>
  );
}
