import { pngChunk, SIGNATURE, word } from '../../formats/images/writing/chunks';
import { joined } from '../../level/bytes';
import type { Rect, Size } from '../../level/geometry/plane';
import { nextTask } from '../../storage/background/task';

const EIGHT_BIT_RGBA = Uint8Array.of(8, 6, 0, 0, 0);
const BLOCK: Size = { width: 1024, height: 256 };
const BAND_BYTES = 2 ** 25;
/** A browser deflates in the page's own time, so it gets this much at once. */
const PIECE_BYTES = 2 ** 18;
const FILTER_LEFT = 1;

/** The RGBA pixels of a part of a picture, row by row. */
export type PixelSource = (block: Rect) => Uint8Array | Uint8ClampedArray;

/** Tiles repeat, and deflate finds that by itself. Only a row like a photograph's packs better as differences. */
function filter(row: Uint8Array): void {
  let [flat, gentle] = [0, 0];
  for (let at = 6; at < row.length; at += 4) {
    const step = Math.abs((row[at] ?? 0) - (row[at - 4] ?? 0));
    if (step === 0) flat++;
    else if (step < 8) gentle++;
  }
  const width = row.length / 4;
  const [isSmooth, isGrainy] = [gentle >= width / 4, flat < width / 10];
  if (!isSmooth && !isGrainy) return;
  row[0] = FILTER_LEFT;
  for (let at = row.length - 1; at > 4; at--) row[at] = (row[at] ?? 0) - (row[at - 4] ?? 0);
}

async function* pieces(
  { width, height }: Size,
  pixelsOf: PixelSource,
  pause: () => Promise<void>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const stride = 1 + 4 * width;
  const most = Math.min(BLOCK.height, Math.ceil(BAND_BYTES / stride));
  const pieceBytes = Math.ceil(PIECE_BYTES / stride) * stride;
  for (let y = 0; y < height; y += most) {
    const rows = Math.min(most, height - y);
    const band = new Uint8Array(rows * stride);
    for (let x = 0; x < width; x += BLOCK.width) {
      await pause();
      const columns = Math.min(BLOCK.width, width - x);
      const pixels = pixelsOf({ x, y, width: columns, height: rows });
      for (let row = 0; row < rows; row++) {
        band.set(pixels.subarray(4 * row * columns, 4 * (row + 1) * columns), row * stride + 1 + 4 * x);
      }
    }
    for (let start = 0; start < band.length; start += pieceBytes) {
      if (start > 0) await pause();
      const piece = band.subarray(start, start + pieceBytes);
      for (let at = 0; at < piece.length; at += stride) filter(piece.subarray(at, at + stride));
      yield piece;
    }
  }
}

/**
 * Encodes a picture that is never whole in memory, without holding up the page.
 * @param pause Is awaited between blocks, and may throw.
 */
export async function encodePng(size: Size, pixelsOf: PixelSource, pause = nextTask): Promise<Uint8Array> {
  const { readable, writable } = new CompressionStream('deflate');
  const parts = [SIGNATURE, pngChunk('IHDR', word(size.width), word(size.height), EIGHT_BIT_RGBA)];
  async function write(): Promise<void> {
    const writer = writable.getWriter();
    for await (const piece of pieces(size, pixelsOf, pause)) await writer.write(piece);
    await writer.close();
  }
  const [packed] = await Promise.all([new Response(readable).arrayBuffer(), write()]);
  for (let at = 0; at < packed.byteLength; at += 8 * PIECE_BYTES) {
    if (at > 0) await pause();
    parts.push(pngChunk('IDAT', new Uint8Array(packed).subarray(at, at + 8 * PIECE_BYTES)));
  }
  return joined([...parts, pngChunk('IEND')]);
}
