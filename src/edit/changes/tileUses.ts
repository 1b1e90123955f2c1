// Taking back a new tileset or tile first takes back its uses, so that the old tiles return and leave no holes.
import type { Gid } from '../../level/cells/gid';
import { resolveGid, type TilesetUse } from '../../level/level';
import type { CellsChange, Change, SingleChange } from './change';
import { findTileset } from './tilesetRefs';

/** The needs of the new tileset or tile that a gid shows. Nothing for an older one. */
type NeedsOf = (gid: Gid) => Change[] | undefined;

/** Only the cells that show it go back with it, and the rest of their patch stays. */
function noteCells(patch: CellsChange, needsOf: NeedsOf): void {
  const parts = new Map<Change[], number[]>();
  patch.after.forEach((gid, at) => {
    const needs = needsOf(gid);
    if (needs && !parts.get(needs)?.push(at)) parts.set(needs, [at]);
  });
  for (const [needs, indexes] of parts) {
    const part = (key: 'xs' | 'ys' | 'before' | 'after'): number[] =>
      indexes.map((at) => patch[key][at] ?? 0);
    needs.push(
      indexes.length === patch.xs.length
        ? patch
        : { ...patch, xs: part('xs'), ys: part('ys'), before: part('before'), after: part('after') },
    );
  }
}

/** `inTilesets`, where each new tileset and tile needs what `inLayers` placed of it. `tilesets` are the newer ones. */
export function withUses(
  inTilesets: readonly SingleChange[],
  inLayers: readonly SingleChange[],
  tilesets: readonly TilesetUse[],
): SingleChange[] {
  /** By a tileset's first gid, or by that and a tile's id. */
  const added = new Map<string, Change[]>();
  const changes = inTilesets.map((change) => {
    if ((change.kind !== 'tileset' && change.kind !== 'tile') || change.before) return change;
    const first = findTileset(tilesets, change.tileset)?.firstGid;
    const needs: Change[] = [];
    added.set(change.kind === 'tile' ? `${first} ${change.id}` : `${first}`, needs);
    return { ...change, needs };
  });
  if (added.size === 0) return changes;
  const known = new Map<Gid, Change[] | undefined>();
  const needsOf: NeedsOf = (gid) => {
    if (!known.has(gid)) {
      const tile = resolveGid(tilesets, gid);
      known.set(gid, tile && (added.get(`${tile.firstGid}`) ?? added.get(`${tile.firstGid} ${tile.id}`)));
    }
    return known.get(gid);
  };
  for (const change of inLayers) {
    if (change.kind === 'cells') noteCells(change, needsOf);
    else if ((change.kind === 'object' || change.kind === 'field') && typeof change.after?.gid === 'number')
      needsOf(change.after.gid)?.push(change);
  }
  return changes;
}
