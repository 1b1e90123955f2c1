import { conflictIn } from '../../edit/merging/kept/conflicts';
import { Refusal } from '../../edit/refusal';
import { FormatError } from '../../formats';
import { conflictNotes, conflictNumber, conflictWords } from '../../level/conflictNotes';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Property } from '../../level/properties/properties';
import { counted } from '../../level/wording';
import { documentKind, readDocument, writeDocument } from '../../project/merging/document';
import { withFreshArt } from '../../project/merging/freshArt';
import { settled, type Side } from '../../project/merging/settling';
import { shownPath, writeToDisk } from '../disk';
import { openInput } from '../input';
import { FALLS_SHORT, say, tell, UsageError } from '../messages';
import { readTypes } from '../tiledProject';

/** A refusal is told as a fault of the file. */
export function orRefused<Result>(path: ProjectPath, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new FormatError(path, error.message) : error;
  }
}

/** Any conflict makes the command fall short. */
export function listConflicts(path: ProjectPath, notes: readonly Property[]): void {
  if (notes.length === 0) return;
  const file = shownPath(path);
  for (const note of notes) say(`${file}: conflict ${conflictNumber(note)}: ${conflictWords(note)}`);
  tell(
    `${file} has ${counted(notes.length, 'conflict')}, and holds ours for now. To settle: tilewalk conflicts ${/[^\w./-]/.test(file) ? `"${file}"` : file} --take ours (or theirs)`,
  );
  process.exitCode = FALLS_SHORT;
}

function chosen(path: ProjectPath, level: Level, numbers: readonly string[]): Property[] {
  const notes = conflictNotes(level);
  for (const number of numbers)
    if (!notes.some((note) => String(conflictNumber(note)) === number))
      throw new UsageError(`${shownPath(path)} has no conflict ${number}`);
  return notes.filter((note) => numbers.length === 0 || numbers.includes(String(conflictNumber(note))));
}

function withSide(path: ProjectPath, level: Level, notes: readonly Property[], side: Side): Level {
  if (side === 'ours')
    return { ...level, properties: level.properties.filter((each) => !notes.includes(each)) };
  const unreadable = (note: Property): never => {
    throw new FormatError(
      path,
      `theirs cannot be taken in conflict ${conflictNumber(note)}: its property is damaged or from a later Tilewalk, or its place was lost when the map was resized`,
    );
  };
  return settled(
    level,
    notes.map((note) => conflictIn(note, level) ?? unreadable(note)),
    side,
  );
}

export function conflicts(
  file: string,
  numbers: readonly string[],
  { take }: { readonly take?: Side },
): void {
  const { path, bytes, files, projects } = openInput(file);
  const kind = documentKind(bytes);
  if (!kind) throw new FormatError(path, 'this is not a Tiled map or tileset');
  const types = readTypes(projects);
  // As in the merge, no other file is read, so nothing else in this one changes.
  const level = readDocument(kind, path, (wanted) => (wanted === path ? files(wanted) : undefined), types);
  const notes = chosen(path, level, numbers);
  if (!take || notes.length === 0) {
    listConflicts(path, notes);
    return;
  }
  const result = orRefused(path, () => withSide(path, level, notes, take));
  const [plain, left] = [writeDocument(kind, result, path), conflictNotes(result)];
  const written = left.length > 0 ? plain : withFreshArt(result, plain, [], { path, files, types });
  writeToDisk(path, written.bytes);
  for (const note of written.notes) tell(`${shownPath(path)}: ${note}`);
  tell(`${shownPath(path)}: took ${take} in ${counted(notes.length, 'conflict')}`);
  listConflicts(path, left);
}
