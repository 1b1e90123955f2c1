// The exact pixels of an image are seldom asked for, but then at once. So they are kept packed, in bands of rows.
import { inflate } from 'pako';
import type { Rect } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { blankRgba, copyRgba, croppedRgba } from '../../level/pixels/rgba';
import { nextTask } from './task';

/** A band is packed or unpacked in a millisecond or two. */
const BAND_PIXELS = 2 ** 15;
/** Packing so few would cost more than it saves. */
const FEW_PIXELS = 2 ** 12;
/** The first frames need the time, and often the pixels too. */
const WAIT_MS = 2000;

interface Band {
  readonly packed: Uint8Array;
  unpacked?: WeakRef<Uint8Array>;
}

let last = Promise.resolve();

async function deflated(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Response(bytes.slice()).body?.pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class KeptPixels {
  #whole: Rgba | undefined;
  readonly #bands: Band[] = [];
  readonly #width: number;
  readonly #rows: number;

  constructor(image: Rgba) {
    [this.#whole, this.#width, this.#rows] = [image, image.width, Math.ceil(BAND_PIXELS / image.width)];
    // One image at a time, and one that cannot be packed stays whole.
    if (image.width * image.height > FEW_PIXELS)
      setTimeout(() => void (last = last.then(() => this.#pack()).catch(() => undefined)), WAIT_MS);
  }

  /** How many bytes it holds on to. */
  get size(): number {
    return this.#whole?.rgba.length ?? this.#bands.reduce((sum, { packed }) => sum + packed.length, 0);
  }

  /** As `croppedRgba`. */
  read(rect: Rect): Rgba {
    if (this.#whole) return croppedRgba(this.#whole, rect);
    const [target, width, rows] = [blankRgba(rect), this.#width, this.#rows];
    for (let at = Math.max(0, Math.floor(rect.y / rows)); at * rows < rect.y + rect.height; at++) {
      const band = this.#bands[at];
      if (!band) break;
      let rgba = band.unpacked?.deref();
      if (!rgba) band.unpacked = new WeakRef((rgba = inflate(band.packed)));
      copyRgba(
        target,
        { width, height: rgba.length / 4 / width, rgba },
        { x: rect.x, y: rect.y - at * rows },
      );
    }
    return target;
  }

  async #pack(): Promise<void> {
    const [rgba = new Uint8Array(), step] = [this.#whole?.rgba, 4 * this.#width * this.#rows];
    for (let at = 0; at < rgba.length; at += step) {
      await nextTask();
      this.#bands.push({ packed: await deflated(rgba.subarray(at, at + step)) });
    }
    this.#whole = undefined;
  }
}
