import type { Exported, ExportOptions, ExportRequest } from '../exporter';
import { canvasPng, checkReadBack } from '../images/canvasPng';
import { drawPicture, type PicturePlan } from '../levelPicture';
import { oneFile } from './plainFiles';

const planOf = ({ scale = 1, margin = 0, schematic, area }: ExportOptions): PicturePlan => ({
  style: schematic ? 'schematic' : 'art',
  scale,
  margin,
  cells: area,
});

/** Throws if the browser would give only noise. */
export async function pictureFile({
  art,
  level,
  out,
  options = {},
  pause,
}: ExportRequest): Promise<Exported> {
  const notes = checkReadBack(art.platform);
  const context = await drawPicture(art, level, planOf(options), pause);
  return oneFile(out, { bytes: await canvasPng(art.platform, context, pause), notes });
}
