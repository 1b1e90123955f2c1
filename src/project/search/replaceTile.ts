import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import { changedGids, changedGrid } from '../../level/cells/gidRanges';
import { nextFirstGid } from '../../level/cells/usedGids';
import { findLayer, mapLayers } from '../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { mapped, patched } from '../../level/properties/classedParts';
import { isArt } from '../../level/rules/autoLayer';
import type { Tileset } from '../../level/tileset';
import { Refusal } from '../../edit/refusal';
import type { Files } from '../project';
import { cellsWhere } from './cells';
import { contentKind, contentOf, mapOwnTilesets, statesTile } from './content';
import { type TileId, tilesetKey } from './query';
import type { Rewrite } from './rewriting';
import { holding, identityOf } from './sameTileset';

export interface TileReplacement {
  readonly kind: 'tile';
  readonly from: TileId;
  readonly to: TileId;
  /** The file of the new tile's tileset, or a map that embeds it. */
  readonly home: ProjectPath;
}

type Tell = (what: string, count: number, refusal?: string) => void;

/** A tile's own animation stays, since that is what the old tile looks like. */
function inFrames(tileset: Tileset, { from, to }: TileReplacement, holdsNew: boolean, tell: Tell): Tileset {
  const refusal = holdsNew ? undefined : 'an animation has tiles of one tileset only';
  const old = [...tileset.tiles.values()];
  const tiles = mapped(old, (tile) => {
    const count = tile.id === from.id ? 0 : tile.animation.filter(({ tileId }) => tileId === from.id).length;
    if (count > 0) tell(`Frames of tile ${tile.id}`, count, refusal);
    if (count === 0 || refusal) return tile;
    return {
      ...tile,
      animation: tile.animation.map((frame) =>
        frame.tileId === from.id ? { ...frame, tileId: to.id } : frame,
      ),
    };
  });
  return tiles === old ? tileset : { ...tileset, tiles: new Map(tiles.map((tile) => [tile.id, tile])) };
}

/** Flips stay. An instance that shows its template's tile follows the template. */
function inLayers(level: Level, isOld: (gid: Gid) => boolean, fresh: Gid, tell: Tell): Level {
  const replaced = (gid: Gid): Gid => (isOld(withoutFlips(gid)) ? withFlips(fresh, flipsOf(gid)) : gid);
  return mapLayers(level, (layer) => {
    const placed = findLayer(level, layer.id);
    const drawnBy = placed && isArt(placed) ? placed.parent?.layer : undefined;
    const refusal = drawnBy && 'rules draw it, so change the tile in the rules';
    const name = drawnBy?.name ?? layer.name;
    const where = name && ` on ${name}${placed?.locked && !drawnBy ? ' (locked)' : ''}`;
    if (layer.kind === 'tiles') {
      const { count } = cellsWhere(layer.cells, isOld);
      if (count === 0) return layer;
      tell(`Cells${where}`, count, refusal);
      return refusal ? layer : { ...layer, cells: changedGrid(layer.cells, replaced) };
    }
    if (layer.kind !== 'objects') return layer;
    const objects = mapped(layer.objects, (object) => {
      if (!isOld(withoutFlips(object.gid)) || !statesTile(level, object)) return object;
      tell(`Objects${where}`, 1, refusal);
      return refusal ? object : { ...object, gid: replaced(object.gid) };
    });
    return patched(layer, { objects });
  });
}

/** The level with a gid for tile `id` of a tileset that has grown into the numbers of the next one. */
function withRoom(level: Level, { firstGid }: TilesetUse, id: number): Level {
  const next = level.tilesets.find((use) => use.firstGid > firstGid)?.firstGid ?? Infinity;
  const shift = firstGid + id + 1 - next;
  if (shift <= 0) return level;
  const tilesets = level.tilesets.map((use) =>
    use.firstGid < next ? use : { ...use, firstGid: use.firstGid + shift },
  );
  return changedGids({ ...level, tilesets }, (gid) => (withoutFlips(gid) < next ? gid : gid + shift));
}

/** A file that lacks the new tile's tileset gets it. */
export function replacingTile(files: Files, replacement: TileReplacement): Rewrite {
  const { from, to, home } = replacement;
  const kind = contentKind(files, home);
  const [holdsOld, holdsNew] = [holding(files, from), holding(files, to)];
  const tilesets = kind ? contentOf(files, home, kind).level.tilesets : [];
  const target = tilesets.find(({ tileset }) => tilesetKey(tileset, home) === to.tileset)?.tileset;
  if (!target || target.missing)
    throw new Refusal('The tileset of the new tile is no longer in the project.');

  return (content, told) => {
    const { path, level: old } = content;
    const tell: Tell = (before, count, refusal) => told({ before, count, refusal });
    const hasOld = (tileset: Tileset): boolean => holdsOld(identityOf(tileset, path));
    const hasNew = (tileset: Tileset): boolean => holdsNew(identityOf(tileset, path));
    const isReplaced = (tileset: Tileset): boolean =>
      hasOld(tileset) && !(from.id === to.id && hasNew(tileset));
    if (!old.tilesets.some(({ tileset }) => isReplaced(tileset))) return old;
    const level = mapOwnTilesets(content, (tileset) =>
      isReplaced(tileset) ? inFrames(tileset, replacement, hasNew(tileset), tell) : tileset,
    );

    const isTemplate = content.kind === 'template';
    const present =
      old.tilesets.find(({ tileset }) => tilesetKey(tileset, path) === to.tileset) ??
      old.tilesets.find(({ tileset }) => hasNew(tileset));
    const firstGid = present?.firstGid ?? (isTemplate ? 1 : nextFirstGid(old));
    const refusal =
      isTemplate && !present && !target.path
        ? 'a template cannot use a tileset that is embedded in a map'
        : undefined;
    const room = present ? withRoom(level, present, to.id) : level;
    const gids = room.tilesets.flatMap(({ firstGid: first, tileset }) => {
      const gid = first + from.id;
      return isReplaced(tileset) && resolveGid(room.tilesets, gid)?.firstGid === first ? gid : [];
    });
    const isOld = (gid: Gid): boolean => gids.includes(gid);
    const changed = inLayers(room, isOld, firstGid + to.id, (what, count, own) =>
      tell(what, count, own ?? refusal),
    );
    if (changed === room || refusal) return level;
    if (present) return changed;
    tell(`Gets the tileset ${target.name}`, 0);
    const added = { ...(isTemplate && old.tilesets[0]), firstGid, tileset: target };
    return { ...changed, tilesets: isTemplate ? [added] : [...changed.tilesets, added] };
  };
}
