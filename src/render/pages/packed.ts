/** Premultiplied red, green, blue and alpha in one signed 32-bit number, red lowest, as `ImageData` has them. */
export type Packed = number;

/** From premultiplied channels of 0 to 255. */
export const pack = (red: number, green: number, blue: number, alpha: number): Packed =>
  (red + 0.5) | ((green + 0.5) << 8) | ((blue + 0.5) << 16) | ((alpha + 0.5) << 24);

/** Lays one colour over another, two channels at a time and without a branch. */
export function over(top: Packed, under: Packed): Packed {
  const clear = 255 - (top >>> 24);
  const even = (Math.imul(under & 0xff00ff, clear) + 0x800080) | 0;
  const odd = (Math.imul((under >>> 8) & 0xff00ff, clear) + 0x800080) | 0;
  const evenKept = ((even + ((even >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff;
  const oddKept = (odd + ((odd >>> 8) & 0xff00ff)) & 0xff00ff00;
  return (top + (evenKept | oddKept)) | 0;
}

/** The colour as `ImageData` wants it: not premultiplied. */
export function straight(colour: Packed): number {
  const alpha = colour >>> 24;
  if (alpha === 255 || alpha === 0) return colour;
  const gain = 255 / alpha;
  return pack((colour & 255) * gain, ((colour >> 8) & 255) * gain, ((colour >> 16) & 255) * gain, alpha);
}

/** The colour at so many 256ths of its strength. */
export const faded = (colour: Packed, strength: number): Packed =>
  ((Math.imul(colour & 0xff00ff, strength) >>> 8) & 0xff00ff) |
  (Math.imul((colour >>> 8) & 0xff00ff, strength) & 0xff00ff00);

export const strengthOf = (opacity: number): number => Math.round(Math.min(1, Math.max(0, opacity)) * 256);
