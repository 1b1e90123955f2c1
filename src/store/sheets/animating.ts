// Adds and removes frames and poses of what the pixel editor shows. Each is one undo step.
import { Refusal } from '../../edit/refusal';
import { type Room, withPlaceFreed } from '../../edit/sheets/copies';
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
import { type Document, tilesetDocument, withDocuments } from '../../project/documents';
import type { Workspace } from '../../project/openWorkspace';
import { whyCopied } from '../../project/painting/copies';
import { withPaint } from '../../project/painting/paintedDocuments';
import { currentSource, spellingIn } from '../../project/project';
import type { Transaction } from '../../project/transaction';
import { showFrame, showPose } from '../pixels/frames';
import { usePixelEditor } from '../pixels/pixelEditor';
import { subjectOf } from '../pixels/subject';
import { notify } from '../shell/shell';
import { rework, stepTo } from './reworking';
import { roomFor } from './room';

interface Shown {
  readonly tileset: Tileset;
  readonly animated: Animated;
  /** The frame that is drawn on. */
  readonly at: number;
}

/** Nothing for what has no frames of its own, such as a block of tiles. */
export function shownAnimation(): Shown | undefined {
  const { target } = usePixelEditor.getState();
  const { tileset, pose, at = 0 } = subjectOf() ?? {};
  const animated = target?.kind === 'tiles' && target.ids.length === 1 ? target.ids[0] : pose;
  return tileset && animated !== undefined ? { tileset, animated, at } : undefined;
}

/** For a tileset that is no part of the open map, as a character is not. */
function writing(
  { project, path }: Workspace,
  label: string,
  { tileset, paint = new Map() }: Reworked,
): Transaction {
  const documents = new Map<string, Document>([
    [spellingIn(project, tileset.path ?? ''), tilesetDocument(tileset)],
  ]);
  for (const { path: file, bytes } of tilesetImages(tileset))
    if (file && bytes && !currentSource(project)(file)) documents.set(file, { bytes });
  return withPaint(project, path, { documents, step: { label, origin: path } }, paint);
}

async function stepFor(
  workspace: Workspace,
  label: string,
  old: Tileset,
  work: Reworked,
): Promise<Transaction> {
  const { editor } = workspace.desk;
  const use = editor.level.tilesets.find((each) => each.tileset === old);
  return use
    ? stepTo(workspace, label, withReworked(editor, use.firstGid, work))
    : writing(workspace, label, work);
}

/** The room on the sheet, or that which there would be `after` a change. */
type RoomFinder = (after?: Reworked) => Promise<Room>;

/** Resolves to what was shown before the change, if that was made. */
async function changing(
  label: string,
  change: (shown: Shown, room: RoomFinder) => Promise<Reworked>,
): Promise<Shown | undefined> {
  let shown: Shown | undefined;
  const isMade = await rework('Changing the frames', async (workspace, task) => {
    shown = shownAnimation();
    if (!shown) throw new Refusal('The pixel editor shows nothing that has frames.');
    const { tileset, animated } = shown;
    const ids = framesOf(tileset, animated).map(({ tileId }) => tileId);
    const room: RoomFinder = async (after) => {
      const { documents } = after ? await stepFor(workspace, label, tileset, after) : {};
      const project = documents ? withDocuments(workspace.project, documents) : workspace.project;
      return roomFor({ ...workspace, project }, tileset, ids, task);
    };
    return stepFor(workspace, label, tileset, await change(shown, room));
  });
  return isMade ? shown : undefined;
}

export async function addFrame(): Promise<void> {
  const shown = await changing('Add frame', async ({ tileset, animated, at }, room) =>
    withFrameAdded(tileset, animated, at, await room()),
  );
  if (shown) showFrame(shown.at + 1);
}

export async function addPose(pose: PoseName): Promise<void> {
  const shown = await changing('Add pose', async ({ tileset, animated, at }, room) =>
    withPoseAdded(tileset, pose, framesOf(tileset, animated)[at], await room()),
  );
  if (shown) showPose(pose);
}

/** Its picture goes too, unless something else uses it or the sheet is one that is never written to. */
export async function removeFrame(): Promise<void> {
  const removal = { clears: false };
  const shown = await changing('Remove frame', async ({ tileset, animated, at }, room) => {
    const [work, frame] = [withoutFrame(tileset, animated, at), framesOf(tileset, animated)[at]];
    if (!frame || !tileset.image || whyCopied(tileset.image)) return work;
    const freed = withPlaceFreed(work, frame.tileId, await room(work));
    removal.clears = freed !== work;
    return freed;
  });
  if (!shown) return;
  showFrame(Math.max(0, shown.at - 1));
  if (removal.clears)
    notify({
      kind: 'info',
      text: 'Nothing else used that frame, so its place on the sheet is clear again. Undo brings it back.',
    });
}
