// Which tilesets a merged map has, and how each version's tile ids change in them.
import { type Gid, withoutFlips } from '../../../level/cells/gid';
import { cellAt, forEachTile } from '../../../level/cells/grid';
import { cellsOf, tileLayers } from '../../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import { isArt } from '../../../level/rules/autoLayer';
import { isCollection, sheetLayout, tileIds, type Tileset } from '../../../level/tileset';
import { someNames } from '../../../level/wording';
import { gidTranslation, matchTilesets, paired } from '../../changes/matching';
import { shiftBetween } from '../../changes/shift';
import { ownObjects } from '../../layers/rows';
import type { SheetMove } from '../../tilesets/sheetMove';
import { alike } from '../alike';
import { type Conflict, spokenConflict } from '../kept/conflicts';
import { mergedOrder } from '../order';
import { eachOf, type Versions } from '../threeWay';
import { mergedTileset } from '../tilesets/mergedTileset';
import { layoutOf, type Moves, movesOf, withMovedIds } from '../tilesets/tileIds';
import { columnChanges, moveAcross, type Sighting } from './columns';
import { partsOf, signatureOf } from './parts';

type Uses = Versions<TilesetUse | undefined>;

/** One tileset: as each version has it, and as the merged map will. */
export interface Entry {
  readonly uses: Uses;
  readonly tileset: Tileset;
  readonly moves: Moves;
  /** They removed it, but we still need it. */
  readonly isSpared: boolean;
}

/** Each tileset of either side, in the merged order. */
function matched([base, ours, theirs]: Versions<Level>): Uses[] {
  const [inOurs, inTheirs] = [
    matchTilesets(base.tilesets, ours.tilesets),
    matchTilesets(base.tilesets, theirs.tilesets),
  ];
  const ourNew = ours.tilesets.filter((use) => ![...inOurs.values()].includes(use));
  const theirNew = theirs.tilesets.filter((use) => ![...inTheirs.values()].includes(use));
  const twins = paired(ourNew, theirNew, [
    ({ tileset }) => tileset.path,
    { key: ({ tileset }) => tileset.name, fits: (a, b) => alike(a.tileset, b.tileset) },
  ]);
  const nameOf = ([, own, other]: Uses): string => {
    const tileset = (own ?? other)?.tileset;
    return tileset?.path ?? `${tileset?.name} ${signatureOf(tileset)}`;
  };
  const added = [
    ...ourNew.map((use): Uses => [undefined, use, twins.get(use)]),
    ...theirNew.flatMap((use): Uses[] =>
      [...twins.values()].includes(use) ? [] : [[undefined, undefined, use]],
    ),
  ].sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const all = [...base.tilesets.map((use): Uses => [use, inOurs.get(use), inTheirs.get(use)]), ...added];
  const orders = eachOf([base, ours, theirs], ({ tilesets }, side) =>
    tilesets.map((use) => all.findIndex((uses) => uses[side] === use)),
  );
  return mergedOrder(...orders).flatMap((at) => all.slice(Number(at), Number(at) + 1));
}

/** The tiles, without flips, that a side has painted, or that the objects show which it added or changed. */
function newlyShown(base: Level, side: Level): Gid[] {
  const [translated, shift] = [gidTranslation(base.tilesets, side.tilesets), shiftBetween(base, side)];
  const gids = new Set<Gid>();
  for (const { layer } of tileLayers(side).filter((placed) => !isArt(placed))) {
    const old = cellsOf(base, layer.id);
    forEachTile(layer.cells, (x, y, gid) => {
      if (translated(cellAt(old, x - shift.x, y - shift.y)) !== gid) gids.add(withoutFlips(gid));
    });
  }
  for (const { object } of ownObjects(side)) {
    const old = object.gid ? partsOf(base).objects.get(object.id)?.item : undefined;
    if (!old || !alike({ ...old, gid: translated(old.gid) }, object)) gids.add(withoutFlips(object.gid));
  }
  return [...gids];
}

export const idsAmong = (gids: Iterable<Gid>, level: Level, use: TilesetUse): number[] =>
  [...gids].flatMap((gid) => {
    const tile = resolveGid(level.tilesets, gid);
    return tile?.firstGid === use.firstGid ? tile.id : [];
  });

function hasTile(tileset: Tileset, id: number): boolean {
  if (isCollection(tileset)) return tileset.tiles.has(id);
  return [layoutOf(tileset), sheetLayout(tileset)].some(({ columns, rows }) => id < columns * rows);
}

/** How the ids of `from` change, where `to` may lack some of its tiles. */
function cutting(from: Tileset, to: Tileset, move: SheetMove | undefined): SheetMove | undefined {
  const cut: SheetMove = (id) => {
    const fresh = move?.(id) ?? id;
    return hasTile(from, id) && !hasTile(to, fresh) ? undefined : fresh;
  };
  return move || tileIds(from).some((id) => cut(id) === undefined) ? cut : undefined;
}

const STILL: Moves = [undefined, undefined, undefined];

/** `ourIds` are those of the tiles that we have just placed, which they cannot take away. */
function mergedVersion(
  versions: Versions<Tileset>,
  ourIds: () => number[],
): Pick<Entry, 'tileset' | 'moves'> {
  const [base, ours, theirs] = versions;
  if (versions.some(({ path }) => path !== undefined))
    return { tileset: isSameFile(base, ours) && theirs.path !== ours.path ? theirs : ours, moves: STILL };
  // Which new tile of a collection gets another id must not rest on which side is ours.
  const swapped =
    isCollection(ours) && signatureOf(theirs) < signatureOf(ours) && movesOf([base, theirs, ours]);
  const moves: Moves = swapped ? [swapped[0], swapped[2], swapped[1]] : movesOf(versions);
  const tileset = mergedTileset(...eachOf(versions, (each, side) => withMovedIds(each, moves[side])));
  const cuts = eachOf(versions, (each, side) => cutting(each, tileset, moves[side]));
  const [, ourCut] = cuts;
  if (!ourCut || ourIds().every((id) => ourCut(id) !== undefined)) return { tileset, moves: cuts };
  return {
    tileset: ours,
    moves: eachOf(versions, (each) => cutting(each, ours, movesOf([each, ours, each])[0])),
  };
}

const isSameFile = (a: Tileset, b: Tileset): boolean =>
  a.path === b.path && (a.path !== undefined || alike(a, b));

/** For a tileset in a file of its own, whose sheet a side may have given other columns. */
function movesInFile(
  levels: Versions<Level>,
  uses: Versions<TilesetUse>,
  ourIds: () => number[],
  notes: string[],
): Moves {
  const [own, other] = ([1, 2] as const).map((side) => {
    const { changes, isLikely } = columnChanges(levels[0], levels[side], uses[0], uses[side]);
    return isLikely ? changes[0] : undefined;
  });
  const [old, wanted] = own ?? other ?? [];
  if (old === undefined || wanted === undefined) return STILL;
  const columns = [old, own?.[1] ?? old, other?.[1] ?? old] as const;
  const cut = moveAcross([columns[1], wanted]);
  const target = cut && ourIds().some((id) => cut(id) === undefined) ? old : wanted;
  notes.push(
    `The sheet of “${uses[1].tileset.name}” seems to have gone from ${old} to ${wanted} columns on one side, and the other's tiles were renumbered to fit.`,
  );
  return eachOf(columns, (from) => moveAcross([from, target]));
}

const isOneFile = (uses: Uses): uses is Versions<TilesetUse> =>
  uses[0]?.tileset.path !== undefined && uses.every((use) => use?.tileset.path === uses[0]?.tileset.path);

/** Where one side may have given a sheet other columns, and the other's new tiles rest on what cannot be told. */
export function columnDoubts(levels: Versions<Level>): Conflict[] {
  const placed = memoize((side: Level) => newlyShown(levels[0], side));
  const sides = [
    [1, 2, 'our', 'their'],
    [2, 1, 'their', 'our'],
  ] as const;
  return matched(levels)
    .filter(isOneFile)
    .flatMap((uses) => {
      const sighting = (side: 1 | 2): Sighting => columnChanges(levels[0], levels[side], uses[0], uses[side]);
      return sides.flatMap(([side, other, who, whose]) => {
        const { changes, isLikely } = sighting(side);
        const [first] = changes;
        // Sides that have changed alike need no renumbering.
        if (!first || alike(changes, sighting(other).changes)) return [];
        const [made, ...rivals] = [...(isLikely ? [] : [undefined]), ...changes.map(moveAcross)];
        const doubtful = idsAmong(placed(levels[other]), levels[other], uses[other]).filter((id) =>
          rivals.some((move) => move?.(id) !== (made ? made(id) : id)),
        );
        if (doubtful.length === 0) return [];
        const ids = someNames(doubtful.map((id) => String(made?.(id) ?? id)));
        return spokenConflict(
          `The sheet of “${uses[0].tileset.name}” may have got other columns on ${who} side, and the map does not tell ${isLikely ? 'how many' : 'for certain'}. Look at the tiles that were placed on ${whose} side (ids ${ids})`,
        );
      });
    });
}

/** The tilesets that stay. */
export function entriesOf(versions: Versions<Level>, notes: string[]): Entry[] {
  const placed = memoize((side: Level) => newlyShown(versions[0], side));
  return matched(versions).flatMap((uses): Entry | [] => {
    const [base, ours, theirs] = uses;
    const whole = ({ tileset }: TilesetUse, isSpared = false): Entry => ({
      uses,
      tileset,
      moves: STILL,
      isSpared,
    });
    const side = ours ?? theirs;
    if (!base) return side ? whole(side) : [];
    if (!ours) return [];
    const ourIds = (): number[] => idsAmong(placed(versions[1]), versions[1], ours);
    if (!theirs)
      return !isSameFile(base.tileset, ours.tileset) || ourIds().length > 0 ? whole(ours, true) : [];
    if (isOneFile(uses)) return { ...whole(ours), moves: movesInFile(versions, uses, ourIds, notes) };
    return { ...whole(ours), ...mergedVersion([base.tileset, ours.tileset, theirs.tileset], ourIds) };
  });
}
