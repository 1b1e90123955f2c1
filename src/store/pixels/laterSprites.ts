import { readCells } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { ownSprites } from '../../level/characters/ownSprites';
import type { LevelImage } from '../../level/image';
import { keyOf, knownRaster } from '../../level/pixels/paint';
import { withPaint } from '../../project/painting/paintedDocuments';
import { dispatch } from '../dispatch';
import { gestureEnded } from '../editing/waiting';
import { getState } from '../store';
import { loadRasters } from './loadRasters';

/** The shipped sheet only grows by rows at its foot, so an older copy is given those rows. */
export async function addLaterSprites(own: LevelImage, shipped: LevelImage): Promise<void> {
  await loadRasters([own, shipped]);
  await gestureEnded();
  const { project, path, desk } = getState();
  const [old, all] = [knownRaster(own.bytes), knownRaster(shipped.bytes)];
  // A sheet of another width is no copy.
  if (!old || old.width !== all?.width || ownSprites(desk.settled) !== own) return;
  const rows = { x: 0, y: old.height, width: all.width, height: all.height - old.height };
  const draft = new GridDraft(old.pixels);
  draft.write(rows, readCells(all.pixels, rows));
  const paint = new Map([[keyOf(own), { image: own, raster: { ...all, pixels: draft.finish() } }]]);
  // Undoing just this would only make it happen again.
  const step = { label: 'Add new built-in sprites', isPassive: true };
  dispatch(withPaint(project, path, { documents: new Map(), step }, paint));
}
