// What stands in for a tile whose image is missing: two squares of each of two shades.
import type { Gid } from '../../level/cells/gid';
import { clamp, type Rect } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import type { Context } from '../platform';

const [DARK, LIGHT, SATURATION] = [0.52, 0.62, 0.28];

/** Red, green and blue. Each tile has its own hue, so the map's shape still reads. */
const shadeOf = (gid: Gid, lightness: number): number[] =>
  [0, 8, 4].map((start) => {
    const turn = (start + ((gid & 0xffff) * 137) / 30) % 12;
    return Math.round(
      255 * (lightness - SATURATION * (1 - lightness) * clamp(Math.min(turn - 3, 9 - turn), -1, 1)),
    );
  });

export function drawPlaceholder(context: Context, gid: Gid, { x, y, width, height }: Rect): void {
  context.fillStyle = `rgb(${shadeOf(gid, LIGHT).join()})`;
  context.fillRect(x, y, width, height);
  context.fillStyle = `rgb(${shadeOf(gid, DARK).join()})`;
  context.fillRect(x, y, width / 2, height / 2);
  context.fillRect(x + width / 2, y + height / 2, width / 2, height / 2);
}

export const placeholderPixels = (gid: Gid): Rgba => ({
  width: 2,
  height: 2,
  rgba: Uint8Array.from([DARK, LIGHT, LIGHT, DARK].flatMap((lightness) => [...shadeOf(gid, lightness), 255])),
});
