// What changed between two pictures of a level's tiles. Every cache of drawn tiles goes by this.
import type { Gid } from '../../level/cells/gid';
import type { Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { currentRaster, type Paint } from '../../level/pixels/paint';
import { unretouched } from '../../level/pixels/retouch';
import { sheetLayout, type Tileset } from '../../level/tileset';
import { changedPixels } from './changedPixels';

/** All that the pixels of tiles come from at one moment. */
export interface Pixels {
  readonly tilesets: readonly TilesetUse[];
  readonly paint: Paint;
}

/** Gids without flips, with the animated tiles that show them. Nothing if any tile may have changed. */
export type ChangedTiles = ReadonlySet<Gid> | undefined;

export const NO_PAINT: Paint = new Map();

/** The same object for the same arguments. */
export const pixelsOf = memoize((paint: Paint) =>
  memoize((tilesets: Pixels['tilesets']): Pixels => ({ tilesets, paint })),
);

/** Nothing if that is unknown, or much. */
function changedIn(old: LevelImage, before: Paint, image: LevelImage, after: Paint): Rect[] | undefined {
  const [was, is] = [currentRaster(before, old), currentRaster(after, image)];
  if (was && is) return was === is ? [] : changedPixels(was, is);
  return old.bytes === image.bytes && was === is ? [] : undefined;
}

function* idsUnder(tileset: Tileset, { x, y, width, height }: Rect): Generator<number> {
  const { margin, spacing, tileWidth, tileHeight } = tileset;
  const { columns, rows } = sheetLayout(tileset);
  const span = (from: number, length: number, side: number, count: number): [number, number] => [
    Math.max(0, Math.floor((from - margin) / (side + spacing))),
    Math.min(count, Math.ceil((from + length - margin) / (side + spacing))),
  ];
  const [[left, right], [top, bottom]] = [
    span(x, width, tileWidth, columns),
    span(y, height, tileHeight, rows),
  ];
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) yield row * columns + column;
}

function changedIds(old: Tileset, before: Paint, tileset: Tileset, after: Paint): number[] | undefined {
  if (old.image && tileset.image)
    return changedIn(old.image, before, tileset.image, after)?.flatMap((area) => [
      ...idsUnder(tileset, area),
    ]);
  const ids = [];
  for (const { id, image } of tileset.tiles.values())
    if (image && changedIn(old.tiles.get(id)?.image ?? image, before, image, after)?.length !== 0)
      ids.push(id);
  return ids;
}

const animatedIn = memoize(({ tiles }: Tileset) =>
  [...tiles.values()].filter(({ animation }) => animation.length > 0),
);

export const changedTiles = memoize((after: Pixels) =>
  memoize((before: Pixels): ChangedTiles => {
    if (unretouched(before.tilesets) !== unretouched(after.tilesets)) return undefined;
    const gids = new Set<Gid>();
    for (const [at, { firstGid, tileset }] of after.tilesets.entries()) {
      const ids = changedIds(before.tilesets[at]?.tileset ?? tileset, before.paint, tileset, after.paint);
      if (!ids) return undefined;
      const own = new Set(ids);
      for (const id of own) gids.add(firstGid + id);
      for (const { id, animation } of own.size > 0 ? animatedIn(tileset) : [])
        if (animation.some(({ tileId }) => own.has(tileId))) gids.add(firstGid + id);
    }
    return gids;
  }),
);
