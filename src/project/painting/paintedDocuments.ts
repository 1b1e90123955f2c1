import { Refusal } from '../../edit/refusal';
import { writePng } from '../../formats/images/writePng';
import { knownBands } from '../../formats/images/writing/bandedPng';
import { sameBytes } from '../../level/bytes';
import { SHIPPED_SPRITES, SPRITES_CLASS } from '../../level/characters/ownSprites';
import { fileName, isInTiled, type ProjectPath, withoutExtension } from '../../level/paths';
import type { Paint, Painted } from '../../level/pixels/paint';
import { type Documents, withDocuments } from '../documents';
import { currentSource, type Project, spellingIn } from '../project';
import type { StepName, Transaction } from '../transaction';
import { copyPath, whyCopied } from './copies';
import { adoptingSprites } from './ownSprites';
import { type Copy, type Replaced, replacingEmbedded, replacingFile } from './replacing';

interface Kept extends Replaced {
  readonly notice?: string;
}

/** Makes `bytes` a new file, which takes the image's place. */
function copied(project: Project, map: ProjectPath, { image, raster }: Painted, bytes: Uint8Array): Kept {
  const { width, height } = raster;
  const named = (stem: string): Copy => ({ path: copyPath(project, stem), bytes, width, height });
  const kept = (copy: Copy, { documents, spared }: Replaced): Kept => ({
    spared,
    documents: new Map([[copy.path, { bytes }], ...documents]),
    notice: `${whyCopied(image) ?? ''} You are drawing on a copy, ${fileName(copy.path)}, which takes its place.`,
  });
  const { path } = image;
  if (path === undefined) {
    const found =
      image.bytes && replacingEmbedded(project, map, image.bytes, (home) => named(withoutExtension(home)));
    if (!found) throw new Refusal('That image is no longer in the project.');
    return kept(found.copy, found);
  }
  const isSprites = path === SHIPPED_SPRITES;
  const copy = named(isSprites ? SPRITES_CLASS : withoutExtension(spellingIn(project, path)));
  return kept(
    copy,
    isSprites
      ? { documents: adoptingSprites(project, map, copy) }
      : replacingFile(project, { ...image, path }, copy),
  );
}

function keeping(project: Project, map: ProjectPath, painted: Painted): Kept {
  const { path, bytes: old } = painted.image;
  if (path !== undefined && path !== SHIPPED_SPRITES) {
    if (isInTiled(path)) throw new Refusal(`${fileName(path)} is built into Tiled, and cannot be changed.`);
    // Writing would undo whatever has happened to the file since.
    if (!old || !sameBytes(old, currentSource(project)(path)))
      throw new Refusal(`${fileName(path)} has changed meanwhile. Draw that again.`);
  }
  const bytes = writePng(painted.raster, old);
  if (bytes === old) return { documents: new Map() };
  if (path === undefined || whyCopied(painted.image)) return copied(project, map, painted, bytes);
  const losesPalette = knownBands(old)?.palette && !knownBands(bytes)?.palette;
  return {
    documents: new Map([[spellingIn(project, path), { bytes }]]),
    notice: losesPalette
      ? `${fileName(path)} now has more than 256 colours, and is saved without a palette.`
      : undefined,
  };
}

/**
 * The edit of `map` with the files that keep its paint. An image that must not be overwritten is copied, and the copy
 * takes its place everywhere. Throws a `Refusal`.
 */
export function withPaint(
  project: Project,
  map: ProjectPath,
  edit: { readonly documents: Documents; readonly step: StepName },
  paint: Paint,
): Transaction {
  let { documents, step } = edit;
  for (const painted of paint.values()) {
    const kept = keeping(withDocuments(project, documents), map, painted);
    documents = new Map([...documents, ...kept.documents].filter(([path]) => !kept.spared?.includes(path)));
    if (kept.notice) step = { ...step, notice: [step.notice ?? [], kept.notice].flat().join(' ') };
    // Undo would spare a new Tiled project that was saved, as it spares the art of an edit.
    if (painted.image.path === SHIPPED_SPRITES) step = { ...step, isEdit: false };
  }
  return { documents, step };
}
