import type { Point, Size } from '../../level/plane';
import type { ShrunkTile } from './shrink';

/** Builds a zoomed-out picture from shrunk tiles in memory, a layer at a time. */
export class SmallPicture {
  readonly #layer: Float32Array;
  readonly #flat: Float32Array;

  /** `fold` is how many tile pixels make one picture pixel, as a power of two, once cells are that small. */
  constructor(
    private readonly size: Size,
    private readonly fold: Point,
  ) {
    this.#layer = new Float32Array(size.width * size.height * 4);
    this.#flat = new Float32Array(size.width * size.height * 4);
  }

  /**
   * Adds a tile, anchored at a point in tile pixels, to the current layer. Partial cover adds up until a
   * pixel is full, and only then hides what was there, so tiles that share a pixel leave no seam.
   */
  add(tile: ShrunkTile, anchorX: number, anchorY: number): void {
    const { size, fold } = this;
    const layer = this.#layer;
    const { pixels } = tile;
    const weight = 1 / (1 << (fold.x + fold.y));
    for (let row = 0; row < tile.height; row++) {
      const y = (anchorY + tile.y + row) >> fold.y;
      if (y < 0 || y >= size.height) continue;
      for (let column = 0; column < tile.width; column++) {
        const x = (anchorX + tile.x + column) >> fold.x;
        const from = (row * tile.width + column) * 4;
        const alpha = (pixels[from + 3] ?? 0) * weight;
        if (alpha === 0 || x < 0 || x >= size.width) continue;
        const to = (y * size.width + x) * 4;
        const under = layer[to + 3] ?? 0;
        const kept = under > 0 && under + alpha > 1 ? (1 - alpha) / under : 1;
        for (let channel = 0; channel < 4; channel++) {
          layer[to + channel] = (layer[to + channel] ?? 0) * kept + (pixels[from + channel] ?? 0) * weight;
        }
      }
    }
  }

  /** Lays the current layer over those before it, and starts a new one. */
  finishLayer(opacity: number): void {
    const [layer, flat] = [this.#layer, this.#flat];
    for (let at = 0; at < flat.length; at += 4) {
      const alpha = (layer[at + 3] ?? 0) * opacity;
      if (alpha === 0) continue;
      for (let channel = at; channel < at + 4; channel++) {
        flat[channel] = (flat[channel] ?? 0) * (1 - alpha) + (layer[channel] ?? 0) * opacity;
      }
    }
    layer.fill(0);
  }

  copyTo({ data }: ImageData): void {
    const flat = this.#flat;
    for (let at = 0; at < flat.length; at += 4) {
      const alpha = flat[at + 3] ?? 0;
      if (alpha === 0) continue;
      for (let channel = at; channel < at + 3; channel++)
        data[channel] = ((flat[channel] ?? 0) / alpha) * 255;
      data[at + 3] = alpha * 255;
    }
  }
}
