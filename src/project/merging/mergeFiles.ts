// Merges three versions of a file. The merge rests on no tileset, template or image: while git merges, those may be
// either side's or absent.
import { changesBetween } from '../../edit/changes/changesBetween';
import { withCarriedNotes } from '../../edit/merging/kept/carried';
import { conflictsIn, isSpoken, spokenConflict, withConflicts } from '../../edit/merging/kept/conflicts';
import { mergedOverConflicts } from '../../edit/merging/kept/reopened';
import { merged, type MergedLevel } from '../../edit/merging/merged';
import { mergedTilesetFile } from '../../edit/merging/tilesets/tilesetFile';
import { type FileSource, FormatError, type Written } from '../../formats';
import { withMergedSpelling, withOneCellFormat } from '../../formats/tiled/merging/spelling';
import { clashWords, unknownDifferences } from '../../formats/tiled/merging/unknownClashes';
import { overridesOf } from '../../formats/tiled/templates';
import { sameBytes } from '../../level/bytes';
import { conflictNotes, withoutNotes } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { type CustomTypes, NO_TYPES } from '../../level/properties/customTypes';
import type { Property } from '../../level/properties/properties';
import { type DocumentKind, readDocument, writeDocument } from './document';
import { withFreshArt } from './freshArt';
import { type Side, settled } from './settling';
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
  /** The files round it, for redrawing auto layers. */
  readonly files?: FileSource;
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

const mergedMap = (base: Level, ours: Level, theirs: Level): MergedLevel =>
  merged(base, ours, theirs, overridesOf);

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
  const { kind, path, take, files = () => undefined, types = NO_TYPES } = request;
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
    ? mergedOverConflicts(kind === 'map' ? mergedMap : mergedTilesetFile, [base, ours, theirs])
    : bothAdded(withoutNotes(ours), withoutNotes(theirs));
  const versions = [base ?? withoutNotes(ours), ours, theirs] as const;
  const clashes = base ? [] : unknownDifferences(ours, theirs);
  let level = withCarriedNotes(withRoomForTilesets(result.level, [ours, theirs]), versions);
  if (base) {
    level = withMergedSpelling(level, versions, (clash) => clashes.push(clash));
    level = withOneCellFormat(level, versions);
  }
  const found = [...result.conflicts, ...clashes.map((clash) => spokenConflict(clashWords(clash), clash))];
  level = take ? settled(level, found, take) : withConflicts(level, [...conflictsIn(level), ...found]);
  // Taking a side does not make these right.
  const warnings = result.conflicts.flatMap((each) => (take && isSpoken(each) ? (each.says ?? []) : []));
  const plain = writeDocument(kind, level, path);
  const written = { ...plain, notes: [...new Set([...result.notes, ...warnings, ...plain.notes])] };
  const conflicts = conflictNotes(level);
  // Settling may change the values again, so the art waits for that.
  if (conflicts.length > 0) return { ...written, conflicts };
  return {
    ...withFreshArt(level, written, [request.ours, request.theirs], { path, files, types }),
    conflicts,
  };
}
