// A merge of models leaves each part spelled as one side had it. This merges the spelling too: encodings, line ends,
// indentation, comments, and whatever the model has no field for.
import type { Grid } from '../../level/cells/grid';
import { sameCells } from '../../level/cells/gridDraft';
import { mapLayers, tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { Spelled } from '../../level/properties/properties';
import { eachOf, type Versions } from '../../level/versions';
import type { CellFormat } from '../cells/format';
import { quoted } from '../formatError';
import { type Origin, originOf } from '../schema/origin';
import { changedOne, mergedNode, type OnClash } from '../syntax/mergeNodes';
import type { TreeNode } from '../syntax/tree';
import { packedAsRead } from './cellData';
import { STORED } from './cellFormat';
import { OVERRIDES } from './templates';

type Fields = Readonly<Record<string, unknown>>;

/** These come from other files, or hold no spelling. */
const PASSED_BY = new Set(['template', 'types', 'characters', 'ruleSets', 'bytes', 'points', 'marks']);

/** What Tiled knows and the model does not. */
const CARRIED = /^@?(target|format|compressionlevel)$/;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** What an item of a list goes by in every version. */
function identity(item: unknown, index: number): unknown {
  if (!isFields(item)) return index;
  if (isFields(item.tileset)) return item.tileset.path ?? item.tileset.name;
  return item.id ?? item.name ?? item.tileId ?? index;
}

/** Of several that go by the same, none can be told for certain. */
function byIdentity(items: readonly unknown[]): Map<unknown, unknown> {
  const known = new Map<unknown, unknown>();
  items.forEach((item, at) =>
    known.set(identity(item, at), known.has(identity(item, at)) ? undefined : item),
  );
  return known;
}

function mergedOrigin(own: Origin, [base, ours, theirs]: Versions<Origin>, onClash: OnClash): Origin {
  if (ours.syntax !== theirs.syntax) return base.syntax === ours.syntax ? theirs : ours;
  if (ours.node.name !== own.node.name || theirs.node.name !== own.node.name) return own;
  const old = base.syntax === ours.syntax ? base.node : undefined;
  const merged = { ...own, node: mergedNode(old, ours.node, theirs.node, onClash), memos: { ...own.memos } };

  const stored = eachOf([base, ours, theirs], STORED.get);
  const format = changedOne(...eachOf(stored, (cells) => cells?.format));
  const layouts = eachOf(stored, (cells) =>
    cells?.format.encoding === format?.encoding ? cells : undefined,
  );
  if (format) STORED.set(merged, { ...(changedOne(...layouts) ?? layouts[1] ?? layouts[2]), format });

  const overrides = eachOf([base, ours, theirs], (origin) => OVERRIDES.get(origin) ?? []);
  const isStated = (name: string): boolean => changedOne(...eachOf(overrides, (all) => all.includes(name)));
  if (OVERRIDES.get(own)) OVERRIDES.set(merged, [...new Set(overrides.flat())].filter(isStated));
  return merged;
}

/** A side's own grid, if it has these cells, since that is written with the compressed bytes that it came in. */
function gridAsRead(cells: Grid, versions: Versions<Grid>): Grid {
  const [base, ours, theirs] = versions;
  const [old, own] = [packedAsRead.get(base), packedAsRead.get(ours)];
  const sides = old?.key === own?.key && sameCells(base, ours) ? [theirs, ours] : [ours, theirs];
  return sides.find((side) => packedAsRead.has(side) && sameCells(side, cells)) ?? cells;
}

/** Gives `value` itself if nothing in it changes. */
function respelled(value: unknown, versions: Versions<unknown>, onClash: OnClash): unknown {
  if (!isFields(value) || !versions.every(isFields)) return value;
  if (Array.isArray(value) || value instanceof Map) {
    const itemsOf = (list: unknown): unknown[] => [...(list as unknown[]).values()];
    const known = eachOf(versions, (list) => byIdentity(itemsOf(list)));
    const old = itemsOf(value);
    const items = old.map((item, at) =>
      respelled(
        item,
        eachOf(known, (all) => all.get(identity(item, at))),
        onClash,
      ),
    );
    if (items.every((item, at) => item === old[at])) return value;
    return value instanceof Map ? new Map([...value.keys()].map((key, at) => [key, items[at]])) : items;
  }
  const parts = versions as Versions<Fields>;
  if (parts.some(({ kind, type }) => kind !== value.kind || type !== value.type)) return value;
  const changes = Object.entries(value).flatMap(([key, old]) => {
    if (PASSED_BY.has(key) || !isFields(old)) return [];
    const inner = eachOf(parts, (part) => part[key]);
    if (!inner.every(isFields)) return [];
    const fresh =
      key === 'asRead'
        ? mergedOrigin(old as unknown as Origin, inner as Versions<Origin>, onClash)
        : key === 'cells'
          ? gridAsRead(old as unknown as Grid, inner as Versions<Grid>)
          : respelled(old, inner, onClash);
    return fresh === old ? [] : [[key, fresh] as const];
  });
  return changes.length === 0 ? value : { ...value, ...Object.fromEntries(changes) };
}

const shown = (nodes: readonly TreeNode[]): string =>
  nodes.length === 0
    ? 'nothing'
    : nodes.map(({ value }) => (value === undefined ? '…' : quoted(String(value)))).join(', ');

/** `notes` is told where both sides changed something that the model has no field for. */
export function withMergedSpelling<Root extends Spelled>(
  merged: Root,
  versions: Versions<Root>,
  notes: Set<string>,
): Root {
  return respelled(merged, versions, (ours, theirs) => {
    const { name = '', role } = ours[0] ?? theirs[0] ?? {};
    if (role && !CARRIED.test(name)) return;
    notes.add(
      `Both sides changed ${quoted(name.replace('@', ''))}, which Tilewalk does not know. Ours is kept: ${shown(ours)}. Theirs was ${shown(theirs)}.`,
    );
  }) as Root;
}

/** Tiled stores all of a map's layers as it finds the last one. */
const formatOf = (level: Level): CellFormat | undefined =>
  STORED.get(originOf(tileLayers(level).at(-1)?.layer))?.format;

/** Where one side has changed how the map stores its cells, the other's new layers follow. */
export function withOneCellFormat(merged: Level, versions: Versions<Level>): Level {
  const formats = eachOf(versions, formatOf);
  const [old, format] = [JSON.stringify(formats[0]), changedOne(...formats)];
  if (!format || JSON.stringify(format) === old) return merged;
  const known = new Set(tileLayers(versions[0]).map(({ layer }) => layer.id));
  return mapLayers(merged, (layer) => {
    const origin = originOf(layer);
    if (!origin || known.has(layer.id) || JSON.stringify(STORED.get(origin)?.format) !== old) return layer;
    const asRead = { ...origin, memos: { ...origin.memos } };
    if (layer.kind === 'tiles') STORED.set(asRead, { format });
    return { ...layer, asRead };
  });
}
