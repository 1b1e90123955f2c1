// A tileset in a file of its own. Its maps are out of sight, so whatever gives a tile another id is a conflict.
import { isConflictNote, withoutNotes } from '../../../level/conflictNotes';
import { DEFAULT_LEVEL, type Level } from '../../../level/level';
import { fileName } from '../../../level/paths';
import { DEFAULT_TILESET, type Tileset } from '../../../level/tileset';
import { someNames } from '../../../level/wording';
import { partsOf } from '../../changes/change';
import { changesBetween } from '../../changes/changesBetween';
import { alike } from '../alike';
import { type Conflict, spokenConflict } from '../kept/conflicts';
import type { MergedLevel } from '../merged';
import { eachOf, type Versions } from '../threeWay';
import { mergedTileset } from './mergedTileset';
import { collidingIds, layoutOf, type Moves, movesOf, slicingOf, withMovedIds } from './tileIds';

/** A map with nothing but the tileset and its conflicts, so that what compares and settles maps serves it too. */
export function asLevel(tileset: Tileset): Level {
  return {
    ...DEFAULT_LEVEL,
    path: tileset.path,
    properties: tileset.properties.filter(isConflictNote),
    tilesets: [{ firstGid: 1, tileset: withoutNotes(tileset) }],
  };
}

export function tilesetIn({ tilesets, properties }: Level): Tileset {
  const tileset = tilesets[0]?.tileset ?? DEFAULT_TILESET;
  return { ...tileset, properties: [...tileset.properties, ...properties] };
}

const between = (theirs: Tileset, ours: Tileset): Conflict[] =>
  changesBetween(asLevel(theirs), asLevel(ours));

/** Taking theirs lets their tiles have the ids, and moves ours. */
function collision(merged: Tileset, versions: Versions<Tileset>, [, , move]: Moves): Conflict[] {
  const ids = collidingIds(versions);
  if (!move || ids.length === 0) return [];
  const swaps = new Map(ids.flatMap((id) => [[id, move(id)] as const, [move(id), id] as const]));
  const swapped = withMovedIds(merged, (id) => swaps.get(id) ?? id);
  const tiles = new Map([...merged.tiles].map(([id, tile]) => [id, swapped.tiles.get(id) ?? tile]));
  const moves = ids.map(
    (id) => `${fileName(versions[2].tiles.get(id)?.image?.path ?? 'a tile')} from ${id} to ${move(id)}`,
  );
  return [
    {
      kind: 'many',
      changes: between({ ...swapped, tiles }, merged).flatMap(partsOf),
      says: `Both sides added tiles with the same ids. Theirs moved (${someNames(moves)}), so maps from their side that use those now show ours`,
    },
  ];
}

/** There is no value to choose: someone must look at the maps. */
function newLayout([base, ours, theirs]: Versions<Tileset>, moves: Moves): Conflict[] {
  const sides = [
    ['Our', 'their', ours, theirs, moves[2]],
    ['Their', 'our', theirs, ours, moves[1]],
  ] as const;
  return sides.flatMap(([who, whose, side, other, move]): Conflict[] => {
    if (!base.image || !side.image || !other.image || alike(base, other)) return [];
    const isRecut = slicingOf(side) !== slicingOf(base) && slicingOf(other) === slicingOf(base);
    const describesTiles = !alike(base.tiles, other.tiles) || !alike(base.terrainSets, other.terrainSets);
    const says = move
      ? `${who} sheet has ${layoutOf(side).columns} columns, not ${layoutOf(other).columns}, which gives its tiles other ids. The tileset follows, but tiles that were placed on maps on ${whose} side do not`
      : isRecut && describesTiles
        ? `${who} sheet is cut into other tiles, so what ${whose} side says of its tiles may now be on the wrong ones`
        : undefined;
    return says ? [spokenConflict(says)] : [];
  });
}

/** As `merged`, for what `asLevel` gives. */
export function mergedTilesetFile(...levels: Versions<Level>): MergedLevel {
  const versions = eachOf(levels, tilesetIn);
  const moves = movesOf(versions);
  const [base, ours, theirs] = eachOf(versions, (each, side) => withMovedIds(each, moves[side]));
  const tileset = mergedTileset(base, ours, theirs);
  const conflicts = [
    ...between(mergedTileset(base, theirs, ours), tileset),
    ...collision(tileset, versions, moves),
    ...newLayout(versions, moves),
  ];
  return { level: asLevel(tileset), conflicts, notes: [] };
}
