// Adds and removes frames and poses of what the pixel editor shows. Each is one undo step.
import type { Room } from '../../edit/sheets/copies';
import {
  type Animated,
  framesOf,
  withFrameAdded,
  withoutFrame,
  withPoseAdded,
} from '../../edit/sheets/frames';
import { type Reworked, withReworked } from '../../edit/sheets/rows';
import type { PoseName } from '../../level/characters/poses';
import { tilesetImages } from '../../level/images';
import type { Tileset } from '../../level/tileset';
import { type Document, tilesetDocument } from '../../project/documents';
import { withPaint } from '../../project/painting/paintedDocuments';
import { currentSource, spellingIn } from '../../project/project';
import { dispatch } from '../dispatch';
import { edit, finishTool } from '../editing/editing';
import { showFrame, showPose } from '../pixels/frames';
import { usePixelEditor } from '../pixels/pixelEditor';
import { subjectOf } from '../pixels/subject';
import { attempt, notify, whileBusy } from '../shell/shell';
import { getState, levelOf, type State } from '../store';
import { withRoom } from './room';

interface Shown {
  readonly tileset: Tileset;
  readonly animated: Animated;
  /** The frame that is drawn on. */
  readonly at: number;
}

/** Nothing for what has no frames of its own, such as a block of tiles. */
export function shownAnimation(state: State = getState()): Shown | undefined {
  const { target } = usePixelEditor.getState();
  const { tileset, pose, at = 0 } = subjectOf(state) ?? {};
  const animated = target?.kind === 'tiles' && target.ids.length === 1 ? target.ids[0] : pose;
  return tileset && animated !== undefined ? { tileset, animated, at } : undefined;
}

/** For a tileset that is no part of the open map, as a character is not. */
function writeFiles(label: string, { tileset, paint = new Map() }: Reworked): void {
  const { project, path } = getState();
  const documents = new Map<string, Document>([
    [spellingIn(project, tileset.path ?? ''), tilesetDocument(tileset)],
  ]);
  for (const { path: file, bytes } of tilesetImages(tileset))
    if (file && bytes && !currentSource(project)(file)) documents.set(file, { bytes });
  const transaction = withPaint(project, path, { documents, step: { label, origin: path } }, paint);
  dispatch(transaction);
  if (transaction.step?.notice) notify({ kind: 'info', text: transaction.step.notice });
}

function keep(label: string, old: Tileset, work: Reworked): void {
  const use = levelOf(getState()).tilesets.find(({ tileset }) => tileset === old);
  if (use) edit(label, (editor) => withReworked(editor, use.firstGid, work));
  else writeFiles(label, work);
}

/** Makes a change that copies the shown frame, and then calls `show`. */
function copying(
  label: string,
  change: (shown: Shown, room: Room) => Reworked,
  show: (shown: Shown) => void,
): Promise<boolean> {
  finishTool();
  let shown: Shown | undefined;
  return whileBusy('Finding a free place', (task) =>
    withRoom(
      (state) => {
        shown = shownAnimation(state);
        return shown
          ? [
              {
                tileset: shown.tileset,
                ids: framesOf(shown.tileset, shown.animated).map(({ tileId }) => tileId),
              },
            ]
          : [];
      },
      (roomOf) =>
        attempt(() => {
          if (!shown) return;
          keep(label, shown.tileset, change(shown, roomOf(shown.tileset)));
          show(shown);
        }),
      task,
    ),
  );
}

export const addFrame = (): Promise<boolean> =>
  copying(
    'Add frame',
    ({ tileset, animated, at }, room) => withFrameAdded(tileset, animated, at, room),
    ({ at }) => showFrame(at + 1),
  );

export const addPose = (pose: PoseName): Promise<boolean> =>
  copying(
    'Add pose',
    ({ tileset, animated, at }, room) => withPoseAdded(tileset, pose, framesOf(tileset, animated)[at], room),
    () => showPose(pose),
  );

export function removeFrame(): void {
  finishTool();
  const shown = shownAnimation();
  if (!shown) return;
  attempt(() => {
    keep('Remove frame', shown.tileset, withoutFrame(shown.tileset, shown.animated, shown.at));
    showFrame(Math.max(0, shown.at - 1));
  });
}
