import { writePng } from '../formats/images/writePng';
import type { Paint } from '../level/pixels/paint';
import type { Documents } from './documents';
import { type Project, spellingIn } from './project';

/** The files that keep a gesture's paint. */
export const paintedDocuments = (project: Project, paint: Paint): Documents =>
  new Map(
    [...paint.values()].flatMap(({ image: { path, bytes }, raster }) =>
      path ? [[spellingIn(project, path), { bytes: writePng(raster, bytes) }]] : [],
    ),
  );
