import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from './app';

/** Two tiles: an opaque one with a magenta corner, and one in which every pixel has another alpha. */
const pixelAt = (x, y) =>
  x + y === 0 ? [255, 0, 255, 255] : [8 * x, 201, 15 * y + 7, x < 16 ? 255 : 16 * y + x - 16];
const pixels = (width, height, at) =>
  Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width))).flat();
const SHEET = encode({ width: 32, height: 16, data: Uint8Array.from(pixels(32, 16, pixelAt)) });
const keyed = (x, y) => (x + y === 0 ? [0, 0, 0, 0] : pixelAt(x, y));

const mapOf = (
  orientation,
) => `<map orientation="${orientation}" staggeraxis="y" staggerindex="odd" width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png" trans="ff00ff" width="32" height="16"/></tileset>
<layer id="1" name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;

/** Playwright hears of no download in Firefox, so there the file is taken from the folder that it is saved to. */
async function engineImages(app, folder, name) {
  const download = () => app.button('JSON for Phaser').click();
  let files;
  if (folder) {
    await download();
    await expect(() => (files = unzipSync(readFileSync(join(folder, `${name}-json.zip`))))).toPass({
      timeout: 15_000,
    });
  } else files = unzipSync((await app.downloadOf(download)).bytes);
  return (image) => [...decode(files[`${name}-images/${image}.png`]).data];
}

test('exported art has its exact pixels', async ({ app, page, launchOptions }) => {
  await app.open('panda-maze');
  await app.drop({ 'exact.tmx': mapOf('staggered'), 'sheet.png': SHEET });
  await expect(page).toHaveTitle(/exact/);
  await app.menu('File', 'Export to an engine…');
  const imageOf = await engineImages(app, launchOptions.downloadsPath, 'exact');
  expect(imageOf('sheet')).toEqual(pixels(32, 16, keyed));
});
