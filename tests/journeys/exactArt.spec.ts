// These journeys also run in Firefox with `privacy.resistFingerprinting`, where every canvas gives back noise.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { decode, encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

const pixels = (width, height, at) =>
  Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width))).flat();

/** Two tiles: a blue one with its top half in the colour key, and one in which every pixel has another alpha. */
const KEY = [255, 0, 255, 255];
const pixelAt = (x, y) =>
  x >= 16 ? [8 * x, 201, 15 * y + 7, 16 * y + x - 16] : y < 8 ? KEY : [20, 90, 200, 255];
const keyed = (x, y) => (pixelAt(x, y) === KEY ? [0, 0, 0, 0] : pixelAt(x, y));

const filesOf = (orientation, layer = '') => ({
  'exact.tmx': `<map orientation="${orientation}" staggeraxis="y" staggerindex="odd" width="2" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png" trans="ff00ff"/></tileset>
<layer id="1" name="Ground" width="2" height="1" ${layer}><data encoding="csv">1,2</data></layer>
<objectgroup id="2"><object id="1" type="player" x="16" width="16" height="16"/></objectgroup></map>`,
  'sheet.png': encode({ width: 32, height: 16, data: Uint8Array.from(pixels(32, 16, pixelAt)) }),
});

async function open(app, files) {
  await app.open('panda-maze');
  await app.drop(files);
  await expect(app.page).toHaveTitle(/exact/);
}

test('exported art has its exact pixels, and a picture is right or refused', async ({
  app,
  page,
  launchOptions,
  browserName,
}) => {
  await open(app, filesOf('staggered'));
  await app.menu('File', 'Export to an engine…');
  const files = unzipSync(await app.saved('JSON for Phaser', 'exact-json.zip', launchOptions.downloadsPath));
  const imageOf = (name) => decode(files[`exact-images/${name}.png`]);
  expect([...imageOf('sheet').data]).toEqual(pixels(32, 16, keyed));

  const { layers } = JSON.parse(Buffer.from(files['exact.json']).toString());
  const { offsetx, offsety } = layers.find(({ type }) => type === 'imagelayer');
  const { width, data } = imageOf('Ground-picture-1');
  const start = (x, y) => 4 * ((y - offsety) * width + x - offsetx);
  expect(pixels(32, 16, (x, y) => [...data.subarray(start(x, y), start(x + 1, y))])).toEqual(
    pixels(32, 16, keyed),
  );

  if (browserName === 'firefox') {
    await app.button('Download PNG').click();
    await expect(page.getByRole('alert')).toContainText('Allow this site to read canvas data');
  } else {
    const picture = decode(await app.saved('Download PNG'));
    expect([...picture.data.subarray(4 * 12 * picture.width).subarray(0, 4)]).toEqual(pixelAt(0, 12));
    await expectAccessible(page);
  }
});

/** How many pixels of the window have a colour, give or take one. */
async function shown(page, colour) {
  const { data, channels } = decode(await page.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += channels)
    if (colour.every((value, channel) => Math.abs(data[at + channel] - value) <= 1)) count++;
  return count;
}

test('colour keys and tints look right in the editor, a game file and a link', async ({
  app,
  page,
  launchOptions,
}, info) => {
  async function expectArt() {
    await expect.poll(() => shown(page, [20, 45, 200])).toBeGreaterThan(500);
    expect(await shown(page, [255, 0, 255])).toBe(0);
  }
  await open(app, filesOf('orthogonal', 'tintcolor="#ff80ff"'));
  await expectArt();
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const file = info.outputPath('exact.html');
  writeFileSync(file, await app.saved('Download HTML file', 'exact.html', launchOptions.downloadsPath));
  for (const address of [pathToFileURL(file).href, link]) {
    await page.goto(address);
    await page.getByRole('button', { name: 'Play' }).click();
    await expectArt();
  }
});
