// A merge of models leaves each part spelled as one side had it. This merges the spelling too: encodings, line ends,
// indentation, comments, and whatever the model has no field for.
import type { Grid } from '../../../level/cells/grid';
import { sameCells } from '../../../level/cells/gridDraft';
import { mapLayers, tileLayers } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { eachOf, type Versions } from '../../../level/versions';
import type { CellFormat } from '../../cells/format';
import { type Origin, originOf } from '../../schema/origin';
import { changedOne, mergedNode, type OnClash } from '../../syntax/mergeNodes';
import { packedAsRead } from '../cellData';
import { STORED } from '../cellFormat';
import { respelled } from './respelled';
import { OVERRIDES } from '../templates';
import { type UnknownClash, unknownOnly } from './unknownClashes';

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

/** `onClash` hears where both sides changed something that the model has no field for. */
export const withMergedSpelling = (
  merged: Level,
  versions: Versions<Level>,
  onClash: (clash: UnknownClash) => void,
): Level =>
  respelled(merged, versions, {
    origin: (own, origins, part) => mergedOrigin(own, origins, unknownOnly(part, origins[1].syntax, onClash)),
    cells: gridAsRead,
  });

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
