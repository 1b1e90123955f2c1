import './mapPixels.css';
import type { ReactNode } from 'react';
import { mapSurface } from '../../../store/pixels/onMap/actions';
import { useStore } from '../../../store/store';
import { PixelToolOptions, PixelTools, PixelTurns } from '../../pixels/PixelTools';
import { Latches, TouchActions } from '../TouchOptions';

/** The pixel tools, in place of the map's tool options. */
export function PixelOptions(): ReactNode {
  const touched = useStore((state) => state.touched);
  return (
    <div className="options map-pixel-options" role="group" aria-label="Tool options">
      <PixelTools />
      <PixelToolOptions surfaceOf={mapSurface} />
      <span className="rule" />
      <PixelTurns surfaceOf={mapSurface} />
      {touched && <TouchActions />}
      {touched && <Latches />}
    </div>
  );
}
