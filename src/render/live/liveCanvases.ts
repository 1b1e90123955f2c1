import { intersection, ORIGIN, type Rect, type Size } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import { type ImageKey, keyOf, knownRaster } from '../../level/pixels/paint';
import { type Raster, rgbaOf } from '../../level/pixels/raster';
import type { Colour } from '../../level/properties/properties';
import { type Art, coloursKey, RECOLOURED_PER_IMAGE } from '../art';
import type { Context, Picture } from '../platform';
import { recolour } from '../recolour';
import { changedPixels } from './changedPixels';
import type { Pictures } from './livePixels';

/** The canvases of an image that was not drawn for so many strokes are let go. */
const IDLE_STROKES = 16;

interface Copy {
  readonly context: Context;
  raster: Raster;
}

interface Sheet {
  /** By colour key and tint. */
  readonly copies: Map<string, Copy>;
  lastStroke: number;
}

/** The pictures of images that are being drawn on. Each keeps one canvas, on which only what changed is put. */
export class LiveCanvases {
  readonly #sheets = new Map<ImageKey, Sheet>();
  #strokes = 0;

  constructor(private readonly art: Art) {}

  endStroke(): void {
    this.#strokes++;
    for (const [key, { lastStroke }] of this.#sheets)
      if (this.#strokes - lastStroke > IDLE_STROKES) this.#sheets.delete(key);
  }

  forget(): void {
    this.#sheets.clear();
  }

  /** The canvas of `image`, showing `raster`. */
  picture(
    image: LevelImage,
    raster: Raster,
    tint: Colour | undefined,
    decoded: Pictures | undefined,
  ): Picture {
    const key = keyOf(image);
    let sheet = this.#sheets.get(key);
    if (!sheet) this.#sheets.set(key, (sheet = { copies: new Map(), lastStroke: 0 }));
    sheet.lastStroke = this.#strokes;
    const colours = coloursKey(image.colourKey, tint);
    const last = sheet.copies.get(colours);
    if (last?.raster === raster) return last.context.canvas;

    const { width, height } = raster;
    const isFitting = last?.raster.width === width && last.raster.height === height;
    const file = (image.colourKey ?? tint) ? decoded?.recoloured.get(colours) : decoded?.picture;
    const kept = isFitting ? last : file && this.#copyOf(file, knownRaster(image.bytes), raster);
    const context = kept?.context ?? this.art.platform.createContext(width, height);
    const whole = { ...ORIGIN, width, height };
    for (const changed of (kept && changedPixels(kept.raster, raster)) ?? [whole]) {
      const area = intersection(changed, whole);
      if (area) this.#put(context, raster, area, image.colourKey, tint);
    }
    if (!last && sheet.copies.size >= RECOLOURED_PER_IMAGE) sheet.copies.clear();
    sheet.copies.set(colours, { context, raster });
    return context.canvas;
  }

  /** Copying a decoded picture is many times quicker than putting all of its pixels. */
  #copyOf(picture: Picture, raster: Raster | undefined, { width, height }: Size): Copy | undefined {
    if (!raster) return undefined;
    const context = this.art.platform.createContext(width, height);
    context.drawImage(picture, 0, 0);
    return { context, raster };
  }

  #put(context: Context, raster: Raster, area: Rect, colourKey?: Colour, tint?: Colour): void {
    const pixels = context.createImageData(area.width, area.height);
    pixels.data.set(rgbaOf(raster, area).rgba);
    if (colourKey ?? tint) recolour(pixels.data, colourKey, tint);
    context.putImageData(pixels, area.x, area.y);
    const parts = this.art.cutOuts.get(context.canvas);
    for (const [key, { rect }] of parts ?? []) if (intersection(rect, area)) parts?.delete(key);
  }
}
