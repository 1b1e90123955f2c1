import { DRAWN_KINDS, withShapes } from '../../../edit/tilesets/collision';
import { tracedShapes } from '../../../edit/tilesets/trace';
import type { TilesetUse } from '../../../level/level';
import type { MapObject } from '../../../level/objects';
import { averagedRgba } from '../../../level/pixels/rgba';
import { tileSource } from '../../../level/tileset';
import { inSlices } from '../../../storage/background/task';
import { whileBusy } from '../../../store/shell/shell';
import { getState, levelOf } from '../../../store/store';
import { editTiles } from '../../../store/tilesets/editing';
import { art } from '../../../store/view/art';

/** In pixels. A larger tile is traced from a smaller picture. */
const LONGEST_SIDE = 128;

/**
 * Gives each tile the outline of its own pixels in place of its boxes and polygons. A clear tile stays as it is.
 * Resolves to why nothing was traced, if so.
 */
export async function traceTiles(
  { firstGid, tileset }: TilesetUse,
  ids: readonly number[],
): Promise<string | undefined> {
  let refusal: string | undefined;
  await whileBusy('Tracing', async (task) => {
    const traced = new Map<number, MapObject[]>();
    function trace(id: number): void {
      const source = tileSource(tileset, id);
      const pixels = source && art.pixels(source.image, source.rect);
      if (!pixels) return;
      const { rect } = source;
      const scale = Math.min(1, LONGEST_SIDE / Math.max(rect.width, rect.height));
      const [width, height] = [Math.ceil(rect.width * scale), Math.ceil(rect.height * scale)];
      const shapes = tracedShapes(averagedRgba(pixels, { width, height }), rect);
      if (shapes.length > 0) traced.set(id, shapes);
    }
    await inSlices(ids, trace, task);
    if (traced.size === 0) refusal = 'There are no opaque pixels to trace.';
    else if (
      !levelOf(getState()).tilesets.some((use) => use.firstGid === firstGid && use.tileset === tileset)
    )
      refusal = 'Nothing was traced, since the tileset has changed meanwhile.';
    else
      editTiles('Trace collision', firstGid, [...traced.keys()], (tile) =>
        withShapes(tile, traced.get(tile.id) ?? [], DRAWN_KINDS),
      );
  });
  return refusal;
}
