import { channelsOf } from '../level/properties/colour';
import type { Colour } from '../level/properties/properties';

/** White is no tint, and leaves translucent pixels as they are. */
export const isTint = (tint: Colour | undefined): tint is Colour =>
  !!tint && channelsOf(tint).some((channel) => channel < 255);

/** Cuts a colour key out of pixels that are not premultiplied, and multiplies a tint in. It changes `data`. */
export function recolour(data: Uint8Array | Uint8ClampedArray, colourKey?: Colour, tint?: Colour): void {
  const key = colourKey ? channelsOf(colourKey) : undefined;
  const factors = isTint(tint) ? channelsOf(tint) : undefined;
  if (!key && !factors) return;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (key && alpha === 255 && data[at] === key[0] && data[at + 1] === key[1] && data[at + 2] === key[2]) {
      // An engine that smooths would blend the key's colour into its neighbours.
      data[at] = data[at + 1] = data[at + 2] = data[at + 3] = 0;
    } else if (factors && alpha > 0) {
      // Tiled tints a translucent pixel as it looks on white, and then makes it translucent again.
      for (let channel = 0; channel < 3; channel++) {
        const onWhite = ((data[at + channel] ?? 0) * alpha) / 255 + 255 - alpha;
        data[at + channel] = Math.round((onWhite * (factors[channel] ?? 0)) / 255);
      }
      data[at + 3] = Math.round((alpha * factors[3]) / 255);
    }
  }
}
