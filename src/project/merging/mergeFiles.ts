// Merges three versions of a file. It reads no tileset, template or image: while git merges, those may be either
// side's or absent.
import { changesBetween } from '../../edit/changes/changesBetween';
import { withCarriedNotes } from '../../edit/merging/kept/carried';
import { conflictsIn, withConflicts } from '../../edit/merging/kept/conflicts';
import { mergedOverConflicts } from '../../edit/merging/kept/reopened';
import { type Side, settled } from '../../edit/merging/kept/settling';
import { merged, type MergedLevel } from '../../edit/merging/merged';
import { mergedTilesetFile } from '../../edit/merging/tilesets/tilesetFile';
import { FormatError, type Written } from '../../formats';
import { withMergedSpelling, withOneCellFormat } from '../../formats/tiled/mergeSpelling';
import { sameBytes } from '../../level/bytes';
import { conflictNotes, withoutNotes } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { type CustomTypes, NO_TYPES } from '../../level/properties/customTypes';
import type { Property } from '../../level/properties/properties';
import { type DocumentKind, readDocument, writeDocument } from './document';
import { withRoomForTilesets } from './tilesetRoom';

export interface MergeRequest {
  readonly kind: DocumentKind;
  /** Where the file lies, which its references are relative to. */
  readonly path: ProjectPath;
  /** Empty if both sides added the file. */
  readonly base: Uint8Array;
  readonly ours: Uint8Array;
  readonly theirs: Uint8Array;
  /** These tell which members of a class name objects, where JSON does not. */
  readonly types?: CustomTypes;
  /** Settles the conflicts of this merge. */
  readonly take?: Side;
}

export interface MergedFile extends Written {
  /** The properties that keep its conflicts, those of earlier merges too. */
  readonly conflicts: readonly Property[];
}

function readVersion(request: MergeRequest, version: 'base' | 'ours' | 'theirs'): Level {
  const { kind, path, types = NO_TYPES } = request;
  try {
    return readDocument(kind, path, (wanted) => (wanted === path ? request[version] : undefined), types);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const whose = { base: 'the common', ours: 'our', theirs: 'their' }[version];
    throw new FormatError(path, `${whose} version cannot be read: ${error.detail}`);
  }
}

/** With no common version, nothing tells who changed what, so every difference is a conflict. */
const bothAdded = (ours: Level, theirs: Level): MergedLevel => ({
  level: {
    ...ours,
    nextLayerId: Math.max(ours.nextLayerId, theirs.nextLayerId),
    nextObjectId: Math.max(ours.nextObjectId, theirs.nextObjectId),
  },
  conflicts: changesBetween(theirs, ours),
  notes: [],
});

/** Throws a `FormatError` if a version cannot be read. */
export function mergeFiles(request: MergeRequest): MergedFile {
  const { kind, path, take } = request;
  const [ours, theirs] = [readVersion(request, 'ours'), readVersion(request, 'theirs')];
  const base = request.base.length > 0 ? readVersion(request, 'base') : undefined;
  const whole = (bytes: Uint8Array, level: Level): MergedFile => ({
    bytes,
    notes: [],
    conflicts: conflictNotes(level),
  });
  if (sameBytes(request.theirs, request.base) || sameBytes(request.theirs, request.ours))
    return whole(request.ours, ours);
  if (sameBytes(request.ours, request.base)) return whole(request.theirs, theirs);

  const result = base
    ? mergedOverConflicts(kind === 'map' ? merged : mergedTilesetFile, [base, ours, theirs])
    : bothAdded(withoutNotes(ours), withoutNotes(theirs));
  const notes = new Set(result.notes);
  const versions = [base ?? withoutNotes(ours), ours, theirs] as const;
  let level = withCarriedNotes(withRoomForTilesets(result.level, [ours, theirs]), versions);
  if (base) level = withOneCellFormat(withMergedSpelling(level, versions, notes), versions);
  level = take
    ? settled(level, result.conflicts, take)
    : withConflicts(level, [...conflictsIn(level), ...result.conflicts]);
  const written = writeDocument(kind, level, path);
  return { bytes: written.bytes, notes: [...notes, ...written.notes], conflicts: conflictNotes(level) };
}
