import { geometryOf } from '../../level/geometry';
import type { Level } from '../../level/level';
import type { Rect, Size } from '../../level/geometry/plane';
import type { Preview } from './tool';

export const sizeNote = ({ width, height }: Size): string | undefined =>
  width * height > 1 ? `${width} × ${height}` : undefined;

/** A frame round the cells being dragged over, with their size. */
export const areaPreview = (level: Level, area: Rect): Preview => ({
  outlines: [geometryOf(level).areaOutline(area)],
  note: sizeNote(area),
});
