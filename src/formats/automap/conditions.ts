// What the input layers of a rule ask for.
import type { Condition } from '../../level/automap/ruleMap';
import type { Gid } from '../../level/cells/gid';
import { cellAt } from '../../level/cells/grid';
import type { Point } from '../../level/geometry/plane';
import { type Level, resolveGid } from '../../level/level';
import { tileProperties } from '../../level/properties/inheritance';
import { textProperty } from '../../level/properties/properties';
import { FormatError } from '../formatError';
import { fileName } from '../../level/paths';
import { groupsOf, type InputLayer } from './ruleLayers';
import { MATCH_TYPES } from './specialTiles';

/** `None` is a cell without a tile. */
export type MatchType = (typeof MATCH_TYPES)[number] | 'Tile' | 'None';

/** Throws a `FormatError` for a tile whose tileset is missing, since it might be a special one. */
export function matchTypeOf(level: Level, gid: Gid): MatchType {
  const found = resolveGid(level.tilesets, gid);
  if (!found) return 'None';
  if (found.tileset.missing)
    throw new FormatError(level.path ?? '', `its tileset ${fileName(found.tileset.path ?? '')} is missing`);
  const stated = textProperty(tileProperties(level.types, found.tile), 'MatchType');
  return MATCH_TYPES.find((type) => type === stated) ?? 'Tile';
}

const inEachFlip = (gid: Gid, { freeFlips }: InputLayer): Gid[] =>
  freeFlips.reduce((gids, bit) => gids.flatMap((each) => [each, (each ^ bit) >>> 0]), [gid]);

/** All that the plain input layers name within a rule, which is what "other" is not. */
function namedTiles(level: Level, layers: readonly InputLayer[], region: readonly Point[]): Gid[] {
  const named = layers.flatMap((layer) =>
    (layer.isNot ? [] : region).flatMap(({ x, y }) => {
      const gid = cellAt(layer.cells, x, y);
      const type = matchTypeOf(level, gid);
      return type === 'Tile' ? inEachFlip(gid, layer) : type === 'Empty' ? 0 : [];
    }),
  );
  return [...new Set(named)];
}

/** For the layers of one index and one target. A cell that holds only Ignore gives a condition that always holds. */
function conditionsOn(
  level: Level,
  [target, layers]: [string, readonly InputLayer[]],
  region: readonly Point[],
  isLegacy: boolean,
): Condition[] {
  const named = namedTiles(level, layers, region);
  const gapsMeanOther = isLegacy && !layers.some(({ isNot }) => isNot);
  return region.flatMap(({ x, y }) => {
    const [yes, no]: [Gid[][], Gid[][]] = [[], []];
    let [negates, ignores] = [false, false];
    for (const layer of layers) {
      const [wanted, unwanted] = layer.isNot ? [no, yes] : [yes, no];
      const gid = cellAt(layer.cells, x, y);
      const type = matchTypeOf(level, gid);
      if (type === 'Tile') wanted.push(inEachFlip(gid, layer));
      else if (type === 'Empty' || (type === 'None' && layer.autoEmpty)) wanted.push([0]);
      else if (type === 'NonEmpty') unwanted.push([0]);
      else if (type === 'Other') unwanted.push(named);
      negates ||= type === 'Negate';
      ignores ||= type === 'Ignore';
    }
    if (gapsMeanOther && yes.length === 0) no.push(named, [0]);
    const [anyOf, noneOf] = negates ? [no.flat(), yes.flat()] : [yes.flat(), no.flat()];
    return anyOf.length + noneOf.length > 0 || ignores ? { layer: target, x, y, anyOf, noneOf } : [];
  });
}

/** The conditions of each index that says anything about `region`, at their cells of the rule map. */
export function inputsIn(
  level: Level,
  layers: readonly InputLayer[],
  region: readonly Point[],
  isLegacy: boolean,
): Condition[][] {
  return Array.from(groupsOf(layers, ({ index }) => index).values(), (ofIndex) =>
    [...groupsOf(ofIndex, ({ target }) => target)].flatMap((group) =>
      conditionsOn(level, group, region, isLegacy),
    ),
  ).filter((conditions) => conditions.length > 0);
}
