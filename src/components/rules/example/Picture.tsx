import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useArtVersion } from '../../../hooks/useArtVersion';
import { prepareCanvas } from '../../../hooks/useLiveCanvas';
import type { Size } from '../../../level/geometry/plane';
import type { Context } from '../../../render/platform';

interface Props extends Size {
  readonly draw: (context: Context) => void;
  /** Without one it is hidden from screen readers. */
  readonly label?: string;
}

/** A canvas that is drawn again when `draw` or any image changes. */
export function Picture({ width, height, draw, label }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const artVersion = useArtVersion();
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    prepareCanvas(context, { width, height }, devicePixelRatio);
    draw(context);
  }, [width, height, draw, artVersion]);
  return <canvas ref={canvas} className="example-picture" role={label && 'img'} aria-label={label} />;
}
