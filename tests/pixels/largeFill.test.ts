import { expect, test, vi } from 'vitest';
import { filledFrom } from '../../src/edit/pixels/fill';
import { PIXEL_SETTINGS } from '../../src/edit/pixels/settings';
import { blockSurface, pixelOn } from '../../src/edit/pixels/surface';
import { rememberRaster } from '../../src/level/pixels/paint';
import { rasterOf } from '../../src/level/pixels/raster';
import { RED } from './support';

test('a small fill on a large image reads only what lies near it', () => {
  const rect = { x: 0, y: 0, width: 1024, height: 1024 };
  const pixels = new Uint32Array(1024 ** 2).fill(RED, 500 * 1024 + 30, 500 * 1024 + 34);
  const image = { ...rect, path: 'large.png', bytes: new Uint8Array(1) };
  rememberRaster(image.bytes, rasterOf({ ...rect, rgba: new Uint8Array(pixels.buffer) }));
  const surface = blockSurface([{ image, rect }], 1, true);
  const spotAt = vi.spyOn(surface, 'spotAt');
  const editor = filledFrom({ pixels: PIXEL_SETTINGS }, surface, { x: 31, y: 500 });
  expect(spotAt.mock.calls.length).toBeLessThan(200);
  const { colour } = PIXEL_SETTINGS;
  expect([29, 30, 33, 34].map((x) => pixelOn(editor, surface, { x, y: 500 }))).toEqual([
    0,
    colour,
    colour,
    0,
  ]);
});
