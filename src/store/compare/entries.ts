// Changes and conflicts in the one shape in which they are listed and marked.
import { type Change, type LayerRef, partsOf } from '../../edit/changes/change';
import { layerName, wordsOf } from '../../edit/changes/words';
import { rowOf, paintedLayers } from '../../edit/layers/rows';
import { conflictIn } from '../../edit/merging/kept/conflicts';
import { conflictLine } from '../../edit/merging/kept/words';
import { asLevel } from '../../edit/merging/tilesets/tilesetFile';
import type { Gid } from '../../level/cells/gid';
import { conflictNotes, conflictWords } from '../../level/conflictNotes';
import type { Rect } from '../../level/geometry/plane';
import { groupBy } from '../../level/groupBy';
import { findLayer, type PlacedLayer, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Property } from '../../level/properties/properties';
import { boundsOfMarks, type Mark, marksOf, type Tone, toneOf } from './places';

export interface Entry {
  /** The same for as long as the change is. */
  readonly key: string;
  /** Its `after` is what the open map holds, in a conflict too. Absent for a note that cannot be read. */
  readonly change?: Change;
  /** The property that keeps a conflict. */
  readonly note?: Property;
  /** Of the tileset whose file keeps the conflict, unless the map's does. */
  readonly firstGid?: Gid;
  readonly words: string;
  readonly tone: Tone;
  readonly group: { readonly key: string; readonly name: string };
  readonly home?: PlacedLayer;
  readonly isHidden: boolean;
  readonly marks: readonly Mark[];
  readonly bounds?: Rect;
}

const MAP = { key: 'map', name: 'The map' };
const TILESETS = { key: 'tilesets', name: 'Tilesets' };

function layerOf(change: Change): LayerRef | undefined {
  const [part] = partsOf(change);
  const subject = part && 'owner' in part ? part.owner : part;
  if (subject && 'layer' in subject) return subject.layer;
  return subject && 'object' in subject ? subject.object.layer : undefined;
}

function isOfTileset(change: Change): boolean {
  const [part] = partsOf(change);
  return !!part && (part.kind === 'tilesetOrder' || 'tileset' in ('owner' in part ? part.owner : part));
}

function entryOf(level: Level, change: Change, said: string): Omit<Entry, 'key'> {
  const layer = layerOf(change);
  const home = layer && findLayer(level, layer.id);
  const shown = home && rowOf(home).layer;
  const row = shown && shown.id !== layer.id ? shown : layer;
  const ofLayer = row && { key: `${row.id}`, name: layerName(row) };
  const [marks, prefix] = [marksOf(level, change), `${ofLayer?.name ?? 'Map'}: `];
  const seen = paintedLayers(level).find((placed) => placed.layer === home?.layer) ?? home;
  return {
    change,
    words: said.startsWith(prefix) ? said.slice(prefix.length) : said,
    tone: toneOf(change),
    group: ofLayer ?? (isOfTileset(change) ? TILESETS : MAP),
    home,
    isHidden: seen?.visible === false,
    marks,
    bounds: boundsOfMarks(marks),
  };
}

/** The map's own first, and then the layers from the top, as their panel has them. */
function inGroups(level: Level, entries: readonly Entry[]): Entry[] {
  const groups = groupBy(entries, ({ group }) => group.key);
  const layers = placedLayers(level).map(({ layer }) => `${layer.id}`);
  const order = new Set([MAP.key, TILESETS.key, ...layers.reverse(), ...groups.keys()]);
  return [...order].flatMap((key) => groups.get(key) ?? []);
}

export function* changeEntries(level: Level, changes: readonly Change[]): Generator<number, Entry[]> {
  const [entries, seen] = [new Array<Entry>(), new Map<string, number>()];
  for (const change of changes) {
    const entry = entryOf(level, change, wordsOf(change));
    const name = `${entry.group.key} ${entry.words}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    entries.push({ ...entry, key: `${name} ${seen.get(name)}` });
    yield entries.length / changes.length;
  }
  return inGroups(level, entries);
}

export function* conflictEntries(level: Level): Generator<number, Entry[]> {
  const entries: Entry[] = [];
  for (const use of [undefined, ...level.tilesets]) {
    const notes = conflictNotes(use?.tileset ?? level);
    if (notes.length === 0) continue;
    const holder = use ? asLevel(use.tileset) : level;
    for (const note of notes) {
      const conflict = conflictIn(note, holder);
      const words = `${conflictWords(note) || note.name} (their side cannot be read)`;
      const entry = conflict
        ? entryOf(holder, conflict, conflict.says ?? conflictLine(conflict, ['my', 'mine']))
        : { words, group: MAP, isHidden: false, marks: [] };
      const [group, key] = [use ? TILESETS : entry.group, `${use?.firstGid} ${note.name}`];
      entries.push({ ...entry, tone: 'changed', key, group, note, firstGid: use?.firstGid });
      yield 0;
    }
  }
  return inGroups(level, entries);
}
