import { ChevronLeft, ChevronRight, Palette, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { TilesetUse } from '../../level/level';
import type { AnimationFrame } from '../../level/tileset';
import { openPixelEditor } from '../../store/pixels/pixelEditor';
import { tileTarget } from '../../store/pixels/target';
import { NumberInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { TilePicture } from './TilePicture';

interface Props {
  readonly use: TilesetUse;
  readonly id: number;
  readonly frames: readonly AnimationFrame[];
  readonly onChange: (frames: readonly AnimationFrame[], label: string) => void;
}

/** The running animation beside its frames, which are reordered by dragging or by their arrows. */
export function AnimationEditor({ use, id, frames, onChange }: Props): ReactNode {
  const dragged = useRef<number>(undefined);
  function move(from: number | undefined, to: number): void {
    const frame = frames[from ?? -1];
    if (from !== undefined && frame && from !== to)
      onChange(frames.toSpliced(from, 1).toSpliced(to, 0, frame), 'Move frame');
  }
  return (
    <div className="animation">
      <div className="chequered animation-preview" role="img" aria-label="The animation, running">
        <TilePicture use={use} id={id} size={96} frames={frames} />
      </div>
      {frames.length === 0 && (
        <p className="muted">
          This tile stands still. Choose “Add frames”, then click tiles in the sheet in their order.
        </p>
      )}
      <ul className="frames" aria-label="Frames">
        {frames.map((frame, at) => (
          <li
            key={at}
            onDragOver={(event) => event.preventDefault()}
            onDrop={() => move(dragged.current, at)}
          >
            <div
              className="chequered"
              title={`Tile ${frame.tileId}`}
              draggable
              onDragStart={() => (dragged.current = at)}
              onDragEnd={() => (dragged.current = undefined)}
            >
              <TilePicture use={use} id={frame.tileId} size={48} />
              <IconButton
                small
                className="frame-pixels"
                label={`Edit the pixels of frame ${at + 1}`}
                icon={Palette}
                onClick={() => openPixelEditor({ ...tileTarget(use, id), frame: at })}
              />
            </div>
            <NumberInput
              whole
              least={1}
              most={2 ** 31 - 1}
              label={`Milliseconds of frame ${at + 1}`}
              value={frame.duration}
              onCommit={(duration) => onChange(frames.with(at, { ...frame, duration }), 'Time frame')}
            />
            <div>
              <IconButton
                small
                label={`Move frame ${at + 1} earlier`}
                icon={ChevronLeft}
                disabled={at === 0}
                onClick={() => move(at, at - 1)}
              />
              <IconButton
                small
                label={`Remove frame ${at + 1}`}
                icon={X}
                onClick={() => onChange(frames.toSpliced(at, 1), 'Remove frame')}
              />
              <IconButton
                small
                label={`Move frame ${at + 1} later`}
                icon={ChevronRight}
                disabled={at === frames.length - 1}
                onClick={() => move(at, at + 1)}
              />
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
