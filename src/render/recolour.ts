import { channelsOf } from '../level/properties/colour';
import type { Colour } from '../level/properties/properties';

/** Cuts a colour key out of pixels that are not premultiplied, and multiplies a tint in. It changes `data`. */
export function recolour(data: Uint8ClampedArray, colourKey?: Colour, tint?: Colour): void {
  const key = colourKey ? channelsOf(colourKey) : undefined;
  const factors = channelsOf(tint ?? '#ffffff');
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (key && alpha === 255 && data[at] === key[0] && data[at + 1] === key[1] && data[at + 2] === key[2]) {
      data[at + 3] = 0;
    } else if (tint) {
      // Tiled tints a translucent pixel as it looks on white, and then makes it translucent again.
      for (let channel = 0; channel < 3; channel++) {
        const onWhite = ((data[at + channel] ?? 0) * alpha) / 255 + 255 - alpha;
        data[at + channel] = (onWhite * (factors[channel] ?? 0)) / 255;
      }
      data[at + 3] = (alpha * factors[3]) / 255;
    }
  }
}
