import { swatches, upsideDown, withBrokenProfile, withLinearGamma } from '../support/images';
import { expect, test } from './app';

const [CLAY, SKY] = [
  [200, 100, 50],
  [60, 140, 220],
];
const [WIDTH, HEIGHT] = [6, 5];
const dots = (format) => swatches([`rgb(${CLAY})`, `rgb(${SKY})`], { width: 4, format });

/** A map whose tiles are dots, `offset` from the bottom left of their cells. One cell, 3,1, has a clay dot. */
function mapOf(grid, [x, y], { layer = '', tiles = '' } = {}) {
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, at) => (at === WIDTH + 3 ? 1 : 0));
  return `<map ${grid} width="${WIDTH}" height="${HEIGHT}" tilewidth="40" tileheight="24">
    <tileset firstgid="1" name="Dots" tilewidth="4" tileheight="4">
      <tileoffset x="${x}" y="${y}"/><image source="dots.png"/>${tiles}
    </tileset>
    <layer name="Dots" width="${WIDTH}" height="${HEIGHT}" ${layer}><data encoding="csv">${cells}</data></layer>
  </map>`;
}

/** The middle of all that has this colour on the level's canvas, as a point of the page. */
function find(app, colour) {
  return app.map
    .locator('canvas')
    .first()
    .evaluate((canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let [x, y, count] = [0, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (wanted.some((value, channel) => Math.abs(data[4 * at + channel] - value) > 6)) continue;
        [x, y, count] = [x + (at % canvas.width), y + Math.floor(at / canvas.width), count + 1];
      }
      const box = canvas.getBoundingClientRect();
      const ratio = box.width / canvas.width;
      return count ? [box.x + (x / count) * ratio, box.y + (y / count) * ratio] : undefined;
    }, colour);
}

async function open(app, map, image = dots('png')) {
  await app.open();
  await app.drop({ 'dots.tmx': map, 'dots.png': image });
  await expect(app.page).toHaveTitle(/dots/i);
  await expect.poll(() => find(app, CLAY)).toBeDefined();
  await app.picture();
}

const ASIDE = 'offsetx="37" offsety="-21" parallaxx="0.6" parallaxy="1.3"';

// Each with a place near a corner of its cell, and the way from cell 3,1 to cell 2,2, in pixels.
for (const [grid, corner, way, layer] of [
  ['orientation="isometric"', [5, -10], [-40, 0]],
  ['orientation="isometric"', [18, -18], [-40, 0], ASIDE],
  ['orientation="staggered" staggeraxis="y" staggerindex="odd"', [18, -18], [-60, 12]],
  ['orientation="staggered" staggeraxis="x" staggerindex="even"', [5, -10], [-20, 36], ASIDE],
  ['orientation="hexagonal" hexsidelength="20" staggeraxis="x" staggerindex="odd"', [3, -10], [-30, 12]],
  [
    'orientation="hexagonal" hexsidelength="12" staggeraxis="y" staggerindex="even"',
    [18, -19],
    [-20, 18],
    ASIDE,
  ],
  ['orientation="oblique" skewx="12" skewy="0"', [-7, -18], [-28, 24], ASIDE],
]) {
  test(`hovering and painting find the cell with ${grid} ${layer ?? ''}`, async ({ app, page }) => {
    await open(app, mapOf(grid, corner, { layer }));
    const [x, y] = await find(app, CLAY);
    expect(await app.cursorAt(x, y)).toEqual({ x: 3, y: 1 });

    const zoom = parseFloat(await app.readout('Zoom').textContent()) / 100;
    const target = [x + way[0] * zoom, y + way[1] * zoom];
    expect(await app.cursorAt(...target)).toEqual({ x: 2, y: 2 });
    await page.mouse.click(x, y, { button: 'right' });
    await app.button('Brush').click();
    await page.mouse.click(...target);
    await app.button('Eraser').click();
    await page.mouse.click(x, y);
    await app.picture();
    const painted = await find(app, CLAY);
    expect(Math.hypot(painted[0] - target[0], painted[1] - target[1])).toBeLessThan(1.5);
  });
}

for (const [name, image] of [
  ['a gamma', withLinearGamma(dots('png'))],
  ['a bad profile', withBrokenProfile(dots('png'))],
  ['an orientation', upsideDown(swatches([`rgb(${CLAY})`, `rgb(${SKY})`], { format: 'jpeg' }))],
]) {
  test(`an image with ${name} shows its stored pixels`, async ({ app }) => {
    await open(app, mapOf('orientation="orthogonal"', [0, 0]), image);
    expect(await find(app, SKY)).toBeUndefined();
  });
}

test('an animated tile changes by itself', async ({ app }) => {
  const tiles =
    '<tile id="0"><animation><frame tileid="0" duration="770"/><frame tileid="1" duration="770"/></animation></tile>';
  await open(app, mapOf('orientation="isometric"', [18, -10], { tiles }));
  await expect.poll(() => find(app, SKY), { intervals: [200] }).toBeDefined();
});
