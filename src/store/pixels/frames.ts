import { modulo } from '../../level/geometry/wrap';
import type { PoseName } from '../../level/characters/poses';
import type { SpriteName } from '../../render/things/sprites';
import { finishTool } from '../editing/editing';
import { usePixelEditor } from './pixelEditor';
import { subjectOf } from './subject';

/** Frames loop. */
export function showFrame(at: number): void {
  finishTool();
  const frame = modulo(at, subjectOf()?.frames.length ?? 1);
  usePixelEditor.setState(({ target }) => ({ target: target && { ...target, frame } }));
}

export const stepFrame = (by: number): void => showFrame((subjectOf()?.at ?? 0) + by);

export function showPose(pose: PoseName): void {
  finishTool();
  const { target } = usePixelEditor.getState();
  if (target?.kind === 'character') usePixelEditor.setState({ target: { ...target, pose, frame: 0 } });
}

export function showSprite(name: SpriteName): void {
  finishTool();
  usePixelEditor.setState({ target: { kind: 'sprite', name } });
}
