// Conflicts that were still unsettled when their file was merged again.
import { conflictName, conflictNotes } from '../../../level/conflictNotes';
import { placedLayers, placedObjects } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import type { Property, Spelled } from '../../../level/properties/properties';
import { mergedValue, type Versions } from '../threeWay';

type Numbered = Spelled & { readonly id: number };

/** The ids that the merge gave to a side's parts, which it tells by their spelling. */
function newIds(side: Level, merged: Level, partsOf: (level: Level) => Numbered[]): Map<number, number> {
  const ids = new Map(partsOf(merged).map(({ asRead, id }) => [asRead, id]));
  return new Map(partsOf(side).map(({ asRead, id }) => [id, (asRead && ids.get(asRead)) ?? id]));
}

function renumberer(side: Level, merged: Level): (note: Property) => Property {
  const objects = newIds(side, merged, (level) => placedObjects(level).map(({ object }) => object));
  const layers = newIds(side, merged, (level) => placedLayers(level).map(({ layer }) => layer));
  // Within a JSON string every quote has a backslash before it, so only real references match.
  const REFERENCE = /("(object|layer|parent)":\s*\{\s*"id":\s*)(\d+)/g;
  const renumbered = (_: string, start: string, kind: string, id: string): string =>
    `${start}${(kind === 'object' ? objects : layers).get(Number(id)) ?? id}`;
  return (note) =>
    note.type === 'string' ? { ...note, value: note.value.replace(REFERENCE, renumbered) } : note;
}

/** `merged` with the notes of `versions`, but for those that one side has settled. */
export function withCarriedNotes(merged: Level, versions: Versions<Level>): Level {
  const texts = versions.map((level) => new Set(conflictNotes(level).map(({ value }) => value)));
  const [inBase, inOurs, inTheirs] = texts;
  const isOpen = ({ value }: Property): boolean =>
    !!mergedValue(inBase?.has(value), inOurs?.has(value), inTheirs?.has(value));
  const [, ours, theirs] = versions;
  const own = conflictNotes(ours).filter(isOpen);
  const others = conflictNotes(theirs).filter((note) => isOpen(note) && !inOurs?.has(note.value));
  if (own.length + others.length === 0) return merged;
  const notes = [...own.map(renumberer(ours, merged)), ...others.map(renumberer(theirs, merged))];
  const properties = notes.map((note, index) => ({ ...note, name: conflictName(index + 1) }));
  return { ...merged, properties: [...merged.properties, ...properties] };
}
