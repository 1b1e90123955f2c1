// A layer as the renderer shows it at full size, but made of decoded pixels, so that no canvas is read back.
import { grown, type Rect } from '../../level/geometry/plane';
import type { Gid } from '../../level/cells/gid';
import type { ImageLayer, TileLayer } from '../../level/layers';
import type { Level } from '../../level/level';
import { modulo } from '../../level/geometry/wrap';
import { groupBy } from '../../level/groupBy';
import { Affine } from '../../level/pixels/affine';
import type { Rgba } from '../../level/pixels/raster';
import { blankRgba, croppedRgba, wholeOf } from '../../level/pixels/rgba';
import { FrameClock } from '../../render/clock';
import { unwrapped } from '../../render/picture';
import { recolour } from '../../render/recolour';
import { forEachTileOver } from '../../render/tiles/drawCells';
import { type Look, shownGid } from '../../render/tiles/looks';
import { TilePen } from '../../render/tiles/tilePen';
import { drawTilePixels } from '../../render/tiles/tilePixels';
import { inSlices } from '../../storage/background/task';
import { gidsIn } from './grid';
import type { ImageFolder } from './images';

/** Gives the pixels of a rectangle of the world. */
type Painter = (block: Rect) => Promise<Rgba>;

async function tilePainter(level: Level, layer: TileLayer, images: ImageFolder): Promise<Painter> {
  const pen = new TilePen(level, images.art, new FrameClock(0));
  const looks = [...gidsIn(layer.cells)].flatMap(
    (gid) => pen.looks(shownGid(pen.looks, gid, pen.clock)) ?? [],
  );
  const tiles = new Map<Look, Rgba>();
  for (const look of [...groupBy(new Set(looks), ({ image }) => image.bytes).values()].flat()) {
    const sheet = await images.decoded(look.image);
    if (!sheet) continue;
    const tile = croppedRgba(sheet, look.rect);
    recolour(tile.rgba, look.image.colourKey, layer.tint);
    tiles.set(look, tile);
  }
  return async (block) => {
    const [target, shown] = [blankRgba(block), new Array<[Gid, Rect]>()];
    forEachTileOver(level, { layer, offset: layer.offset }, grown(block, 1), (gid, left, bottom) =>
      shown.push([gid, pen.boxAt(gid, Math.round(left) - block.x, Math.round(bottom) - block.y)]),
    );
    await inSlices(shown, ([gid, box]) =>
      drawTilePixels(target, new Affine(), pen, gid, box, (look) => tiles.get(look)),
    );
    return target;
  };
}

async function imagePainter(layer: ImageLayer, images: ImageFolder): Promise<Painter> {
  const decoded = (layer.image && (await images.decoded(layer.image))) ?? blankRgba({ width: 1, height: 1 });
  const source = new Uint32Array(croppedRgba(decoded, wholeOf(decoded)).rgba.buffer);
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
      recolour(
        target.rgba.subarray(4 * start, 4 * (start + block.width)),
        layer.image?.colourKey,
        layer.tint,
      );
    });
    return target;
  };
}

/** At full opacity, and with animations at their start. Tiles without an image are left out. */
export const layerPainter = (
  level: Level,
  layer: TileLayer | ImageLayer,
  images: ImageFolder,
): Promise<Painter> =>
  layer.kind === 'tiles' ? tilePainter(unwrapped(level), layer, images) : imagePainter(layer, images);
