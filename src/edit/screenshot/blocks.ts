import { mixed, type Raster } from './raster';

/** Odd, so that their powers never become 0 in 32 bits. */
const BASES = { x: 0x2c1b3c6d, y: 0x297a2d39 };

function powersOf(base: number, count: number): Int32Array {
  const powers = new Int32Array(count + 1).fill(1);
  for (let at = 1; at <= count; at++) powers[at] = Math.imul(powers[at - 1] ?? 0, base);
  return powers;
}

/** Answers questions about any rectangle of a picture in constant time, from summed-area tables. */
export class Blocks {
  readonly width: number;
  readonly height: number;
  private readonly stride: number;
  private readonly hashes: Int32Array;
  private readonly changesAcross: Int32Array;
  private readonly changesDown: Int32Array;
  private readonly powersX: Int32Array;
  private readonly powersY: Int32Array;

  constructor({ width, height, pixels }: Raster) {
    [this.width, this.height, this.stride] = [width, height, width + 1];
    const table = (): Int32Array => new Int32Array((width + 1) * (height + 1));
    [this.hashes, this.changesAcross, this.changesDown] = [table(), table(), table()];
    [this.powersX, this.powersY] = [powersOf(BASES.x, width), powersOf(BASES.y, height)];
    for (let y = 0, from = 0; y < height; y++) {
      let [hash, across, down] = [0, 0, 0];
      for (let x = 0; x < width; x++, from++) {
        const pixel = pixels[from] ?? 0;
        const above = y * this.stride + x + 1;
        const at = above + this.stride;
        hash = (Math.imul(hash, BASES.x) + mixed(1, pixel)) | 0;
        if (x > 0 && pixel !== pixels[from - 1]) across++;
        if (y > 0 && pixel !== pixels[from - width]) down++;
        this.hashes[at] = Math.imul(this.hashes[above] ?? 0, BASES.y) + hash;
        this.changesAcross[at] = (this.changesAcross[above] ?? 0) + across;
        this.changesDown[at] = (this.changesDown[above] ?? 0) + down;
      }
    }
  }

  /** Equal for equal blocks, and seldom for others. It has 30 bits, which engines keep unboxed. */
  hash(x: number, y: number, width: number, height: number): number {
    const { hashes, stride } = this;
    const shift = this.powersX[width] ?? 0;
    const top = y * stride + x;
    const bottom = top + height * stride;
    const upper = (hashes[top + width] ?? 0) - Math.imul(hashes[top] ?? 0, shift);
    const lower = (hashes[bottom + width] ?? 0) - Math.imul(hashes[bottom] ?? 0, shift);
    return (lower - Math.imul(upper, this.powersY[height] ?? 0)) >> 2;
  }

  /** The pairs of unlike pixels side by side within the block. */
  across(x: number, y: number, width: number, height: number): number {
    return this.sum(this.changesAcross, x + 1, y, width - 1, height);
  }

  /** The pairs of unlike pixels one above the other within the block. */
  down(x: number, y: number, width: number, height: number): number {
    return this.sum(this.changesDown, x, y + 1, width, height - 1);
  }

  private sum(table: Int32Array, x: number, y: number, width: number, height: number): number {
    const top = y * this.stride + x;
    const bottom = top + height * this.stride;
    return (
      (table[bottom + width] ?? 0) - (table[bottom] ?? 0) - (table[top + width] ?? 0) + (table[top] ?? 0)
    );
  }
}
