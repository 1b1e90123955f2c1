import { type ReactNode, useEffect, useId, useRef } from 'react';
import { pixelOn } from '../../edit/pixels/surface';
import { sizeNote } from '../../edit/tools/areaPreview';
import { type Listen, useListeners } from '../../hooks/events';
import { usePixelCursor } from '../../hooks/pixels/usePixelCursor';
import { usePixelPointer } from '../../hooks/pixels/usePixelPointer';
import { watchPixels } from '../../hooks/pixels/usePixels';
import { useLiveCanvas } from '../../hooks/useLiveCanvas';
import { wrapCell } from '../../level/geometry/wrap';
import { editorSurface, pixelPreview } from '../../store/pixels/drawing';
import { usePixelView } from '../../store/pixels/pixelView';
import { frameSize, subjectOf } from '../../store/pixels/subject';
import { getState, type State } from '../../store/store';
import { canvasPainter } from './canvasPainter';
import { pixelName } from './colourNames';

function cursorOf(state: State): string {
  const { pan } = usePixelView.getState();
  return pan === 'dragging' ? 'grabbing' : pan ? 'grab' : (pixelPreview(state).cursor ?? 'crosshair');
}

/** Keeps the view told of the canvas's size, and gives the pointer its shape. */
const keepFitted: Listen = (element, { signal }) => {
  const observer = new ResizeObserver(() => {
    const { width, height } = element.getBoundingClientRect();
    usePixelView.setState({ size: { width, height } });
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  signal.addEventListener(
    'abort',
    watchPixels(() => (element.style.cursor = cursorOf(getState()))),
  );
};

export function PixelCanvas(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const canvas = useLiveCanvas(canvasPainter);
  const helpId = useId();
  useListeners(keepFitted, ref);
  usePixelPointer(ref);
  usePixelCursor(ref);
  return (
    <div
      ref={ref}
      className="pixel-canvas"
      role="application"
      aria-label="Picture"
      aria-describedby={helpId}
      tabIndex={0}
    >
      <canvas ref={canvas} />
      <span id={helpId} hidden>
        The arrows move the cursor, and Enter uses the tool there. Space takes hold to drag, and lets go.
      </span>
    </div>
  );
}

/** The pixel at the cursor, or else the size of the picture. */
function readoutOf(state: State): string {
  const [{ cursor }, surface, subject] = [usePixelView.getState(), editorSurface(state), subjectOf(state)];
  const at = cursor && surface && wrapCell(surface.topology, cursor);
  if (!at) return subject ? `${sizeNote(frameSize(subject.frame)) ?? 1} px` : '';
  const pixel = pixelOn(state.desk.editor, surface, at);
  return [`${at.x}, ${at.y}`, pixelPreview(state).note ?? (pixel !== undefined && pixelName(pixel))]
    .filter(Boolean)
    .join(' · ');
}

/** Writes its own text, so that moving the pointer renders nothing. It is spoken only for the keyboard's cursor. */
export function PixelReadout(): ReactNode {
  const ref = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    function show(): void {
      const [output, text] = [ref.current, readoutOf(getState())];
      if (!output || output.textContent === text) return;
      output.ariaLive = usePixelView.getState().cursor?.by === 'keys' ? 'polite' : 'off';
      output.textContent = text;
    }
    show();
    return watchPixels(show);
  }, []);
  return <output ref={ref} className="pixel-readout clipped" aria-label="Pixel" />;
}
