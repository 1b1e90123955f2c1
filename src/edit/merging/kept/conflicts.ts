// Conflicts that are kept in the merged file. Each is a change whose `after` is ours, which the level holds, and
// whose `before` is theirs. So taking it back takes theirs.
import { conflictName, conflictNotes, conflictNumber, isConflictNote } from '../../../level/conflictNotes';
import type { Level } from '../../../level/level';
import type { Property } from '../../../level/properties/properties';
import { type Change, partsOf } from '../../changes/change';
import { wordsOf } from '../../changes/words';
import { changeFrom, type Data, dataOf, isData } from './changeData';
import { hasPlace, type Landmarks, landmarksOf, placedIn } from './landmarks';
import { conflictLine } from './words';

/** Goes up with any change to the form, or to the parts of the model that it holds. */
const VERSION = 1;

const LINE_LENGTH = 100;

export type Conflict = Change & {
  /** What to say of it, where the change alone does not tell what is at stake. */
  readonly says?: string;
  /** A clash in what the model has no field for, which only the file's format can read. */
  readonly unknown?: object;
  /** The property that it was read from. */
  readonly note?: Property;
};

/** A conflict that no change to the model settles. Without `unknown`, it only asks someone to look. */
export const spokenConflict = (says: string, unknown?: object): Conflict => ({
  kind: 'many',
  changes: [],
  says,
  unknown,
});

export const isSpoken = (conflict: Conflict): boolean => partsOf(conflict).length === 0;

/** JSON in which whatever is short stays on one line. */
function printed(value: unknown, indent = ''): string {
  const line = JSON.stringify(value);
  if (!isData(value) || line.length <= LINE_LENGTH) return line;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const items = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(
      ([key, inner]) => `${open === '[' ? '' : `${JSON.stringify(key)}: `}${printed(inner, `${indent} `)}`,
    );
  return `${open}\n${indent} ${items.join(`,\n${indent} `)}\n${indent}${close}`;
}

/** JSON lets these stand, but XML or Tiled's editor of texts would change them. */
const escaped = (json: string): string =>
  json.replace(
    /[\x7f-\xa0\u2028\u2029\ufffe\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function textOf(change: Conflict, level: Level): string {
  const { says } = change;
  const bare: Conflict = { ...change, note: undefined };
  const { before, after, ...rest } = dataOf(bare, level);
  const words = (says ?? conflictLine(change)).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  const map = hasPlace(change) ? landmarksOf(level) : undefined;
  return `${words}\n${escaped(printed({ version: VERSION, says, ours: after, theirs: before, ...rest, map }))}`;
}

/** Nothing if the note is damaged or from a later version, or if its place was lost in a resize. */
export function conflictIn(note: Property, level: Level): Conflict | undefined {
  if (typeof note.value !== 'string') return undefined;
  try {
    const { version, ours, theirs, map, ...rest } = JSON.parse(note.value.replace(/^.*/, '')) as Data;
    if (version !== VERSION) return undefined;
    const kept = changeFrom({ ...rest, before: theirs, after: ours }, level);
    const change = map ? placedIn(level, kept, map as Landmarks) : kept;
    // Finding its words goes through most of it.
    return change && (typeof rest.says === 'string' || wordsOf(change) !== '')
      ? { ...change, note }
      : undefined;
  } catch {
    return undefined;
  }
}

export const conflictsIn = (level: Level): Conflict[] =>
  conflictNotes(level).flatMap((note) => conflictIn(note, level) ?? []);

/** The level with these conflicts and no others. A note that cannot be read stays, since nobody has settled it. */
export function withConflicts(level: Level, conflicts: readonly Conflict[]): Level {
  const wanted = new Set(conflicts.map(({ note }) => note?.value));
  const kept = level.properties.filter(
    (property) => !isConflictNote(property) || wanted.has(property.value) || !conflictIn(property, level),
  );
  const notes = kept.filter(isConflictNote);
  const texts = new Set(notes.map(({ value }) => value));
  const last = notes.reduce((most, note) => Math.max(most, conflictNumber(note)), 0);
  const added = conflicts
    .filter(({ note }) => !note || !texts.has(note.value))
    .map((conflict, index): Property => {
      const name = conflictName(last + index + 1);
      return { name, type: 'string', value: textOf(conflict, level) };
    });
  const isSame = added.length === 0 && kept.length === level.properties.length;
  return isSame ? level : { ...level, properties: [...kept, ...added] };
}
