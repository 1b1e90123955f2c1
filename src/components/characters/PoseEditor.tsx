import { type ReactNode, useState } from 'react';
import { withAdded, withDuration, withFrames, withSwapped } from '../../edit/characters/corrections';
import type { Draft } from '../../edit/characters/guess';
import {
  type Animations,
  type Direction,
  DIRECTIONS,
  FRAME_MS,
  poseFor,
  type PoseName,
  type Poses,
} from '../../level/characters/poses';
import { tileSource } from '../../level/tileset';
import { Field } from '../controls/Fields';
import { PortraitPicture } from '../controls/Portrait';
import { Count } from '../tilesets/SliceCount';
import { FramePicker } from './FramePicker';
import { type ChosenPose, PoseTable } from './PoseTable';
import { TagField } from './TagField';

interface Props {
  readonly draft: Draft;
  readonly cell: number;
  /** The tags of the Aseprite file that the character follows. */
  readonly animations: Animations | undefined;
  /** Why there are no frames to show. */
  readonly fault: string | undefined;
  readonly onChange: (draft: Draft) => void;
  /** Whether the project has the character as it is shown. */
  readonly isKept: boolean;
  readonly onDraw: (pose: PoseName) => void;
}

/** Every pose in motion, and the frames of the chosen one beside those of the sheet. */
export function PoseEditor({ draft, cell, animations, fault, onChange, isKept, onDraw }: Props): ReactNode {
  const { tileset, poses } = draft;
  const [chosen, setChosen] = useState<ChosenPose>(() => ({
    action: 'walk',
    facing: DIRECTIONS.find((direction) => poses.has(`walk ${direction}`)) ?? 'down',
  }));
  const { action, facing } = chosen;
  const name = `${action} ${facing}` as const;
  const frames = poses.get(name) ?? [];
  const shown = poseFor(poses, { action, facing, side: 'right' });
  const change = (changed: Poses): void => onChange({ tileset, poses: changed });
  const remove = (at: number): void => change(withFrames(poses, name, frames.toSpliced(at, 1)));
  function turn(to: Direction): void {
    change(withSwapped(poses, facing, to));
    setChosen({ action, facing: to });
  }
  return (
    <>
      <section className="character-sheet">
        {fault ? (
          <p className="form-error" role="status">
            {fault}
          </p>
        ) : (
          <FramePicker
            tileset={tileset}
            used={frames.map(({ tileId }) => tileId)}
            onAdd={(ids) => change(withAdded(poses, name, ids))}
            onTakeBack={() => remove(-1)}
          />
        )}
        <p className="muted">A click adds a frame to “{name}”, and with Shift all up to it.</p>
      </section>
      <section className="character-poses">
        <PoseTable draft={draft} cell={cell} chosen={chosen} onChoose={setChosen} />
        <div className="pose-strip">
          <div className="pose-frames" role="group" aria-label={`Frames of ${name}`}>
            {frames.map(({ tileId }, at) => {
              const source = tileSource(tileset, tileId);
              const label = `Remove frame ${tileId + 1}`;
              return (
                <button key={at} type="button" aria-label={label} title={label} onClick={() => remove(at)}>
                  {source && <PortraitPicture portrait={source} size={28} />}
                </button>
              );
            })}
            {frames.length === 0 && <p className="muted">No frames of its own. Add some from the sheet.</p>}
          </div>
          {shown && !fault && (
            <button type="button" className="toggle" onClick={() => onDraw(shown.name)}>
              {isKept ? 'Edit pixels' : 'Use it and edit pixels'}
            </button>
          )}
        </div>
        <div className="pose-fields">
          {animations && <TagField draft={draft} pose={name} animations={animations} onChange={onChange} />}
          <Count
            label="ms a frame"
            least={10}
            value={frames[0]?.duration ?? FRAME_MS}
            onChange={(duration) => change(withDuration(poses, action, duration))}
          />
          <Field label="Really faces" about="Swaps the two directions, in every action" stacked>
            <select
              className="input"
              aria-label="Really faces"
              value={facing}
              onChange={({ target }) => turn(target.value as Direction)}
            >
              {DIRECTIONS.map((direction) => (
                <option key={direction}>{direction}</option>
              ))}
            </select>
          </Field>
          <button type="button" className="button" onClick={() => change(withFrames(poses, name))}>
            Clear the pose
          </button>
        </div>
      </section>
    </>
  );
}
