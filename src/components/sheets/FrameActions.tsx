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
  const isStill = frames.length < 2;
  return (
    <>
      <Tip text={isStill ? 'Animate it, starting from a copy' : 'Add a copy of this frame'}>
        <button
          type="button"
          className={isStill ? 'button' : 'icon-button small'}
          aria-label="Add a frame"
          onClick={() => void addFrame()}
        >
          <CopyPlus size={15} />
          {isStill && 'Add a frame'}
        </button>
      </Tip>
      {(!isStill || (pose && poses.size > 1)) && (
        <IconButton
          small
          label={isStill ? 'Remove this pose' : 'Remove this frame'}
          icon={CopyMinus}
          onClick={() => void removeFrame()}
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
