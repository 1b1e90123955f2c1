// Taking changes back. The list need not be fresh: each change finds its place after any of the others.
import type { Gid } from '../../level/cells/gid';
import { withGidsForAllTiles } from '../../level/cells/gidRanges';
import { forEachTile, type Grid } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { usedGids } from '../../level/cells/usedGids';
import { contains, type Rect } from '../../level/geometry/plane';
import { groupBy } from '../../level/groupBy';
import { DEFAULT_TILE_LAYER, type Layer } from '../../level/layers';
import { mapLayers } from '../../level/layerTree';
import { DEFAULT_LEVEL, type Level } from '../../level/level';
import { type Change, partsOf, type ResizeChange, type SingleChange, type TilesetChange } from './change';
import { ownTakenBack } from './fields';
import { isBack, layerMovedBack, layerTakenBack } from './layersTakenBack';
import { objectChangedBy, objectsTakenBack } from './objectsTakenBack';
import { withOldTiles, withOldTilesets, withTilesets } from './oldTiles';
import { ranked } from './order';
import { boundsOf, carriedTo, cellsWithin, oldBoundsOf } from './resizing';
import { sameFrame } from './shift';
import { findTileset } from './tilesetRefs';
import { takenBackInTileset, tilesetChangedBy } from './tilesetTakenBack';

const gidsIn = (layers: readonly Layer[]): Set<Gid> => usedGids({ ...DEFAULT_LEVEL, layers });

/** The older version's tiles that taking it back puts on the map. */
function oldGids(change: SingleChange): Iterable<Gid> {
  if (change.kind === 'cells') return change.before;
  if (change.kind === 'object') return [change.before?.gid ?? 0];
  if (change.kind === 'layer') return gidsIn(change.before ? [change.before] : []);
  if (change.kind === 'resize')
    return gidsIn(change.cutOff.map(({ cells }) => ({ ...DEFAULT_TILE_LAYER, cells })));
  return change.kind === 'field' && typeof change.before.gid === 'number' ? [change.before.gid] : [];
}

function painted(level: Level, layerId: number, paint: (draft: GridDraft) => void): Level {
  return mapLayers(level, (layer) => {
    if (layer.id !== layerId || layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    paint(draft);
    const cells: Grid = draft.finish();
    return cells === layer.cells ? layer : { ...layer, cells };
  });
}

function resizeTakenBack(level: Level, change: ResizeChange, gidOf: (gid: Gid) => Gid): Level {
  const whole = change.cutOff.reduce(
    (result, { layer, cells }) =>
      painted(result, layer.id, (draft) => forEachTile(cells, (x, y, gid) => draft.set(x, y, gidOf(gid)))),
    level,
  );
  return mapLayers(carriedTo('before', whole, change), (layer) =>
    layer.kind === 'tiles' ? { ...layer, cells: cellsWithin(layer.cells, boundsOf(change.before)) } : layer,
  );
}

function tilesetTakenBack(level: Level, { tileset: ref, before, after, tilesets }: TilesetChange): Level {
  if (before && !after) {
    const old = tilesets && findTileset(tilesets.before, ref);
    const use = old ?? { firstGid: 1, tileset: before };
    return withOldTilesets(
      level,
      old
        ? tilesets.before
        : [...level.tilesets.filter((each) => each !== findTileset(level.tilesets, ref)), use],
      new Map([[use, 0]]),
    );
  }
  const own =
    level.tilesets.find(({ tileset }) => !ref.twin && tileset === after) ?? findTileset(level.tilesets, ref);
  if (!own) return level;
  if (!before)
    return withTilesets(
      level,
      level.tilesets.filter((use) => use !== own),
    );
  return {
    ...level,
    tilesets: level.tilesets.map((use) => (use === own ? { ...use, tileset: before } : use)),
  };
}

/** For all but changes to objects. `bounds` are the map's cells, counted as the change counts them. */
function singleTakenBack(
  level: Level,
  change: SingleChange,
  gidOf: (gid: Gid) => Gid,
  bounds: Rect | undefined,
): Level {
  const ref = tilesetChangedBy(change);
  if (ref) {
    const own = findTileset(level.tilesets, ref);
    if (!own) return level;
    const tileset = takenBackInTileset(own.tileset, change);
    return { ...level, tilesets: level.tilesets.map((use) => (use === own ? { ...use, tileset } : use)) };
  }
  switch (change.kind) {
    case 'field':
    case 'property': {
      const { owner } = change;
      if (owner.kind !== 'layer') return ownTakenBack(level, change);
      return mapLayers(level, (layer) => (layer.id === owner.layer.id ? ownTakenBack(layer, change) : layer));
    }
    case 'cells':
      return painted(level, change.layer.id, (draft) =>
        change.before.forEach((gid, at) => {
          const cell = { x: change.xs[at] ?? 0, y: change.ys[at] ?? 0 };
          if (!bounds || contains(bounds, cell)) draft.set(cell.x, cell.y, gidOf(gid));
        }),
      );
    case 'resize':
      return sameFrame(level, change.before) ? level : resizeTakenBack(level, change, gidOf);
    case 'layer':
      return isBack(level, change) ? level : layerTakenBack(level, change, gidOf, bounds);
    case 'layerPlace':
      return layerMovedBack(level, change);
    case 'tileset':
      return tilesetTakenBack(level, change);
    case 'tilesetOrder': {
      const order = change.before.map((each) => findTileset(level.tilesets, each));
      return withTilesets(
        level,
        ranked(level.tilesets, (use) => order.indexOf(use)),
      );
    }
    default:
      return level;
  }
}

/** For one change, or any number to objects, of one comparison. */
function batchTakenBack(given: Level, changes: readonly SingleChange[]): Level {
  const [first] = changes;
  if (!first) return given;
  const gids = new Set<Gid>();
  let last = 0;
  for (const change of changes) for (const gid of oldGids(change)) if (gid !== last) gids.add((last = gid));
  const [level, gidOf] = withOldTiles(given, first.tilesets?.before, gids);
  // Changes count from the corner of the resized map, which the level may no longer be.
  const undone = first.resize && sameFrame(level, first.resize.before) ? first.resize : undefined;
  const framed = undone ? carriedTo('after', level, undone) : level;
  const older = objectChangedBy(first)
    ? objectsTakenBack(framed, changes, gidOf)
    : singleTakenBack(framed, first, gidOf, undone ? oldBoundsOf(undone) : boundsOf(level));
  const result = undone ? carriedTo('before', older, undone) : older;
  return result.tilesets === given.tilesets ? result : withGidsForAllTiles(result);
}

/** The level with all of these taken back, which is quicker than one by one. */
export function allTakenBack(level: Level, changes: readonly Change[]): Level {
  const ordered = new Set<SingleChange>();
  function add(change: SingleChange): void {
    if (ordered.has(change)) return;
    for (const needed of change.needs ?? []) partsOf(needed).forEach(add);
    ordered.add(change);
  }
  for (const change of changes) partsOf(change).forEach(add);
  let [batch, previous]: [number, SingleChange | undefined] = [0, undefined];
  const batches = groupBy(ordered, (change) => {
    const joins =
      previous &&
      objectChangedBy(previous) &&
      objectChangedBy(change) &&
      previous.tilesets?.before === change.tilesets?.before;
    previous = change;
    return joins ? batch : ++batch;
  });
  return [...batches.values()].reduce(batchTakenBack, level);
}

/**
 * The level with `before` where the change is, and with whatever that needs to be valid. The art of auto layers is
 * left for `redrawn`, as after any edit.
 */
export const takenBack = (level: Level, change: Change): Level => allTakenBack(level, [change]);
