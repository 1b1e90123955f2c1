import { keyPixel, seenAs } from '../../edit/pixels/blocks';
import { changedChunks, CHUNK_SIZE, readCells } from '../../level/cells/grid';
import { intersection, type Rect } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { currentRaster, type Paint } from '../../level/pixels/paint';
import type { Raster } from '../../level/pixels/raster';
import type { Context } from '../../render/platform';
import { type Frame, frameSize, partSize } from '../../store/pixels/subject';
import { art } from '../../store/view/art';

const changedAreas = (from: Raster, to: Raster): Rect[] =>
  Array.from(changedChunks(from.pixels, to.pixels), ({ x, y }) => ({
    x: x * CHUNK_SIZE,
    y: y * CHUNK_SIZE,
    width: CHUNK_SIZE,
    height: CHUNK_SIZE,
  }));

/** With more changed chunks than this, a part is copied whole. */
const MOST_AREAS = 64;

function imageDataOf(raster: Raster, area: Rect, image: LevelImage): ImageData {
  const pixels = readCells(raster.pixels, area);
  const key = keyPixel(image);
  const shown = key ? pixels.map((pixel) => seenAs(pixel, key)) : pixels;
  return new ImageData(new Uint8ClampedArray(shown.buffer as ArrayBuffer), area.width, area.height);
}

const isLaidOutAlike = (a: Frame, b: Frame): boolean =>
  a === b ||
  (a.columns === b.columns &&
    a.parts.length === b.parts.length &&
    a.parts.every((part, at) => {
      const other = b.parts[at];
      return (
        part?.image.colourKey === other?.image.colourKey &&
        (['x', 'y', 'width', 'height'] as const).every((key) => part?.rect[key] === other?.rect[key])
      );
    }));

/** Gives a frame as a canvas of its own size. Each call copies only the pixels that changed since the last. */
export function framePicture(): (frame: Frame, paint: Paint | undefined) => Context['canvas'] {
  let shown: { frame: Frame; context: Context; rasters: (Raster | undefined)[] } | undefined;
  return (frame, paint) => {
    if (!shown || !isLaidOutAlike(shown.frame, frame)) {
      const { width, height } = frameSize(frame);
      shown = { frame, context: art.platform.createContext(width, height), rasters: [] };
    }
    shown.frame = frame;
    const [{ context, rasters }, { width, height }] = [shown, partSize(frame)];
    let change: { old: Raster; raster: Raster; areas: Rect[] } | undefined;
    frame.parts.forEach((part, at) => {
      const [old, raster] = [rasters[at], part && currentRaster(paint, part.image)];
      // While a new file is decoded, the old one stays in sight.
      if (!part || !raster || raster === old) return;
      rasters[at] = raster;
      if (old && (change?.old !== old || change.raster !== raster))
        change = { old, raster, areas: changedAreas(old, raster) };
      const { rect, image } = part;
      const [left, top] = [(at % frame.columns) * width, Math.floor(at / frame.columns) * height];
      for (const changed of old && change && change.areas.length <= MOST_AREAS ? change.areas : [rect]) {
        const area = intersection(changed, rect);
        if (area)
          context.putImageData(
            imageDataOf(raster, area, image),
            left + area.x - rect.x,
            top + area.y - rect.y,
          );
      }
    });
    return context.canvas;
  };
}
