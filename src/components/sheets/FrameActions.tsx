import { CopyMinus, CopyPlus, PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { POSE_NAMES, posesOf } from '../../level/characters/poses';
import type { Subject } from '../../store/pixels/subject';
import { addFrame, addPose, removeFrame, shownAnimation } from '../../store/sheets/animating';
import { IconButton } from '../controls/IconButton';
import { PickMenu } from '../controls/PickMenu';
import { Tip } from '../controls/Tip';

/** The buttons that change which frames and poses the pixel editor's subject has. */
export function FrameActions({ subject: { tileset, pose, frames } }: { subject: Subject }): ReactNode {
  if (!tileset || !shownAnimation()) return null;
  const poses = posesOf(tileset);
  const lacking = pose ? POSE_NAMES.filter((name) => !poses.has(name)) : [];
  const add = (): void => void addFrame();
  return (
    <>
      {frames.length > 1 ? (
        <IconButton small label="Add a frame" tip="Add a copy of this frame" icon={CopyPlus} onClick={add} />
      ) : (
        <Tip text="Animate it, starting from a copy">
          <button type="button" className="button" onClick={add}>
            <CopyPlus size={14} /> Add a frame
          </button>
        </Tip>
      )}
      {(frames.length > 1 || (pose && poses.size > 1)) && (
        <IconButton
          small
          label={frames.length > 1 ? 'Remove this frame' : 'Remove this pose'}
          icon={CopyMinus}
          onClick={removeFrame}
        />
      )}
      {lacking.length > 0 && (
        <PickMenu items={lacking.map((name) => ({ label: name, run: () => void addPose(name) }))}>
          <IconButton
            small
            label="Add a pose"
            tip="Add a pose, starting from a copy of this frame"
            icon={PersonStanding}
          />
        </PickMenu>
      )}
    </>
  );
}
