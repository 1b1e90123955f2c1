import './advice.css';
import type { ReactNode } from 'react';
import { useLiveCanvas } from '../../../hooks/useLiveCanvas';
import { advicePainter } from './advicePainter';

export function AdviceMarks(): ReactNode {
  const ref = useLiveCanvas(advicePainter);
  return <canvas ref={ref} className="advice-marks" aria-hidden />;
}
