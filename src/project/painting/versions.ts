// The history keeps the versions of a painted file in pieces, most of which they share.
import {
  type BandedPng,
  bytesApart,
  fileOf,
  knownBands,
  piecesOf,
} from '../../formats/images/writing/bandedPng';
import type { Document, Documents } from '../documents';

function inPieces(document: Document | undefined): Document | undefined {
  if (!document || document.level || document.pieces) return document;
  const pieces = piecesOf(document.bytes);
  return pieces ? joining(pieces) : document;
}

/** Apart from `inPieces`, so that the getter cannot hold on to the whole file. */
function joining(pieces: BandedPng): Document {
  let last: WeakRef<Uint8Array> | undefined;
  return {
    pieces,
    get bytes() {
      const file = last?.deref() ?? fileOf(pieces);
      last = new WeakRef(file);
      return file;
    },
  };
}

/** The same documents, without the whole files that strokes wrote. Those are put together again when they are read. */
export function withoutPaintedFiles(documents: Documents): Documents {
  const slim = new Map([...documents].map(([path, document]) => [path, inPieces(document)]));
  return [...slim].some(([path, document]) => document !== documents.get(path)) ? slim : documents;
}

/** The memory that a version in pieces takes beside the next. */
export const piecesApart = (old: BandedPng, fresh: Document | undefined): number =>
  bytesApart(old, fresh?.pieces ?? knownBands(fresh?.bytes));

/** The size that the documents in pieces have as whole files. */
export const wholeSize = (documents: Documents): number =>
  [...documents.values()]
    .flatMap((document) => document?.pieces?.bands ?? [])
    .reduce((sum, { chunk }) => sum + chunk.length, 0);
