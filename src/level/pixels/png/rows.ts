import { viewOf } from '../../bytes';

const FILTER = { none: 0, left: 1, up: 2, average: 3, paeth: 4 };

function paeth(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let channel = 0; channel < step; channel++) {
    for (let at = channel, left = 0, corner = 0; at < row.length; at += step) {
      const up = above[at] ?? 0;
      let guess = left;
      if (up !== corner) {
        const fromLeft = Math.abs(up - corner);
        const fromUp = Math.abs(left - corner);
        const fromCorner = Math.abs(left + up - 2 * corner);
        if (fromLeft > fromUp || fromLeft > fromCorner) guess = fromUp <= fromCorner ? up : corner;
      }
      row[at] = left = ((row[at] ?? 0) + guess) & 255;
      corner = up;
    }
  }
}

function addLeft(row: Uint8Array, step: number): void {
  for (let at = step; at < row.length; at++) row[at] = (row[at] ?? 0) + (row[at - step] ?? 0);
}

/** Four bytes at a time, with no carry from one to the next. */
function addAbove(row: Uint8Array, above: Uint8Array): void {
  const [to, from, end] = [viewOf(row), viewOf(above), row.length & ~3];
  for (let at = 0; at < end; at += 4) {
    const a = to.getInt32(at, true);
    const b = from.getInt32(at, true);
    to.setInt32(at, ((a & 0x7f7f7f7f) + (b & 0x7f7f7f7f)) ^ ((a ^ b) & 0x80808080), true);
  }
  for (let at = end; at < row.length; at++) row[at] = (row[at] ?? 0) + (above[at] ?? 0);
}

function addAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let at = 0; at < row.length; at++)
    row[at] = (row[at] ?? 0) + (((at < step ? 0 : (row[at - step] ?? 0)) + (above[at] ?? 0)) >> 1);
}

/** Undoes, in place, the filter that the first byte of each line names. `step` is the bytes of a pixel. */
export function unfilter(lines: Uint8Array, stride: number, step: number): void {
  let above: Uint8Array = new Uint8Array(stride);
  for (let at = 0; at < lines.length; at += stride) {
    const [filter, row] = [lines[at], new Uint8Array(lines.buffer, lines.byteOffset + at + 1, stride - 1)];
    if (filter === FILTER.left) addLeft(row, step);
    else if (filter === FILTER.up) addAbove(row, above);
    else if (filter === FILTER.average) addAverage(row, above, step);
    else if (filter === FILTER.paeth) paeth(row, above, step);
    else if (filter !== FILTER.none) throw new Error('its pixels are damaged');
    above = row;
  }
}

interface Samples {
  readonly channels: number;
  readonly depth: number;
  readonly palette: Uint8Array | undefined;
  /** The alphas of the palette, or else the one colour that is clear. */
  readonly transparency: Uint8Array | undefined;
}

/** Reads `count` pixels from the byte `from` on. They go to the pixel `to`, and to every `across`th after it. */
type RowReader = (from: number, count: number, to: number, across: number) => void;

const sampleOfKey = ({ transparency: key }: Samples, channel: number): number =>
  key && key.length > 2 * channel + 1 ? ((key[2 * channel] ?? 0) << 8) | (key[2 * channel + 1] ?? 0) : -1;

/** The pixel for each value of a single sample. */
function pixelTable(samples: Samples): Uint32Array {
  const { depth, palette, transparency } = samples;
  const table = new Uint8Array(4 << depth);
  for (let value = 0; value < 1 << depth; value++) {
    const grey = (value * 255) / ((1 << depth) - 1);
    for (let channel = 0; channel < 3; channel++)
      table[4 * value + channel] = palette ? (palette[3 * value + channel] ?? 0) : grey;
    table[4 * value + 3] = palette
      ? (transparency?.[value] ?? 255)
      : value === sampleOfKey(samples, 0)
        ? 0
        : 255;
  }
  return new Uint32Array(table.buffer);
}

function tableReader(samples: Samples, lines: Uint8Array, pixels: Uint32Array): RowReader {
  const [{ depth }, table] = [samples, pixelTable(samples)];
  const mask = (1 << depth) - 1;
  return (from, count, to, across) => {
    for (let bit = 0; bit < count * depth; bit += depth, to += across)
      pixels[to] = table[((lines[from + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & mask] ?? 0;
  };
}

/** Of a 16-bit sample the high byte is kept, as browsers do. */
function channelReader(samples: Samples, lines: Uint8Array, pixels: Uint32Array): RowReader {
  const { channels, depth, transparency } = samples;
  const bytes = depth / 8;
  const [green, blue] = channels < 3 ? [0, 0] : [bytes, 2 * bytes];
  const [hasAlpha, alphaAt] = [channels % 2 === 0, (channels - 1) * bytes];
  const key = Array.from({ length: channels }, (_, channel) => sampleOfKey(samples, channel));
  const sampleAt = (at: number): number =>
    bytes === 1 ? (lines[at] ?? 0) : ((lines[at] ?? 0) << 8) | (lines[at + 1] ?? 0);
  const isKey = (at: number): boolean =>
    key.every((sample, channel) => sample === sampleAt(at + channel * bytes));
  return (from, count, to, across) => {
    for (; count > 0; count--, from += channels * bytes, to += across) {
      const alpha = hasAlpha ? (lines[from + alphaAt] ?? 0) : transparency && isKey(from) ? 0 : 255;
      pixels[to] =
        (lines[from] ?? 0) |
        ((lines[from + green] ?? 0) << 8) |
        ((lines[from + blue] ?? 0) << 16) |
        (alpha << 24);
    }
  };
}

/** The commonest kind of screenshot. */
function opaqueReader(lines: Uint8Array, pixels: Uint32Array): RowReader {
  const view = viewOf(lines);
  return (from, count, to, across) => {
    // Each word starts a byte early, so that none ends past the last line.
    for (let at = from - 1; count > 0; count--, at += 3, to += across)
      pixels[to] = (view.getInt32(at, true) >> 8) | 0xff000000;
  };
}

export function rowReader(samples: Samples, lines: Uint8Array, rgba: Uint8Array): RowReader {
  const [{ channels, depth }, pixels] = [samples, new Uint32Array(rgba.buffer)];
  if (channels === 1 && depth <= 8) return tableReader(samples, lines, pixels);
  if (channels === 3 && depth === 8 && !samples.transparency) return opaqueReader(lines, pixels);
  const read = channelReader(samples, lines, pixels);
  if (channels < 4 || depth > 8) return read;
  return (from, count, to, across) =>
    across === 1 ? rgba.set(lines.subarray(from, from + 4 * count), 4 * to) : read(from, count, to, across);
}
