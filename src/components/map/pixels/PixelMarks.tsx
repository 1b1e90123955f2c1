import type { ReactNode } from 'react';
import { useLiveCanvas } from '../../../hooks/useLiveCanvas';
import { pixelPainter } from './pixelPainter';

/** One of the map's own canvases, while pixels are drawn on it. */
export function PixelMarks(): ReactNode {
  return <canvas ref={useLiveCanvas(pixelPainter)} />;
}
