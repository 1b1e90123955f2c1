// A layer as the renderer shows it at full size, but made of decoded pixels, so that no canvas is read back.
import { grown, type Rect, wholeOf } from '../../level/geometry/plane';
import { type Gid, withoutFlips } from '../../level/cells/gid';
import type { ImageLayer, TileLayer } from '../../level/layers';
import type { Level } from '../../level/level';
import { modulo } from '../../level/geometry/wrap';
import { imagesOf } from '../../level/images';
import type { Rgba } from '../../level/pixels/raster';
import { blankRgba } from '../../level/pixels/rgba';
import type { Art } from '../../render/art';
import { FrameClock } from '../../render/clock';
import { unwrapped } from '../../render/picture';
import { forEachTileOver } from '../../render/tiles/drawCells';
import { TilePen } from '../../render/tiles/tilePen';
import { drawTilePixels, ownPixels } from '../../render/tiles/tilePixels';
import { inSlices } from '../../storage/background/task';
import { placementOf } from './tileLayers';

/** Gives the pixels of a rectangle of the world. */
type Painter = (block: Rect) => Promise<Rgba>;

function tilePainter(art: Art, level: Level, layer: TileLayer): Painter {
  const pen = new TilePen(level, art, new FrameClock(0), layer.tint);
  const tiles = new Map<Gid, Rgba | undefined>();
  // The editor would draw a placeholder for a tile without an image.
  function pixelsOf(gid: Gid): Rgba | undefined {
    if (!tiles.has(gid)) tiles.set(gid, placementOf(level, gid) && ownPixels(pen, gid));
    return tiles.get(gid);
  }
  return async (block) => {
    const [target, shown] = [blankRgba(block), new Array<[Gid, Rect]>()];
    forEachTileOver(level, { layer, offset: layer.offset }, grown(block, 1), (gid, left, bottom) =>
      shown.push([gid, pen.boxAt(gid, Math.round(left) - block.x, Math.round(bottom) - block.y)]),
    );
    await inSlices(shown, ([gid, box]) => {
      const pixels = pixelsOf(withoutFlips(gid));
      if (pixels) drawTilePixels(target, pixels, pen, gid, box);
    });
    return target;
  };
}

function imagePainter(art: Art, layer: ImageLayer): Painter {
  const { image, tint } = layer;
  const decoded = (image && art.pixels(image, wholeOf(image), tint)) ?? blankRgba({ width: 1, height: 1 });
  const source = new Uint32Array(decoded.rgba.buffer);
  /** The image's column or row at a place in the world, or -1. */
  function lineAt(place: number, offset: number, length: number, repeats: boolean): number {
    const line = place - Math.round(offset);
    return repeats ? modulo(line, length) : line < length ? line : -1;
  }
  return async (block) => {
    const target = blankRgba(block);
    const pixels = new Uint32Array(target.rgba.buffer);
    const columns = Array.from({ length: block.width }, (_, x) =>
      lineAt(block.x + x, layer.offset.x, decoded.width, layer.repeatX),
    );
    await inSlices(new Array<never>(block.height).keys(), (y) => {
      const row = lineAt(block.y + y, layer.offset.y, decoded.height, layer.repeatY);
      if (row < 0) return;
      const start = y * block.width;
      columns.forEach(
        (column, x) => (pixels[start + x] = column < 0 ? 0 : (source[row * decoded.width + column] ?? 0)),
      );
    });
    return target;
  };
}

/** At full opacity, and with animations at their start. Tiles without an image are left out. */
export async function layerPainter(art: Art, level: Level, layer: TileLayer | ImageLayer): Promise<Painter> {
  await art.load(imagesOf({ ...level, layers: [layer] }));
  return layer.kind === 'tiles' ? tilePainter(art, unwrapped(level), layer) : imagePainter(art, layer);
}
