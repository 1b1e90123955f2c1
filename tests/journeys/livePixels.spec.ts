import { encode } from 'fast-png';
import { expect, test } from './app';

const [GREEN, BLACK] = [0xff40a030, 0xff000000];

const MAP = `<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="Grass" tilewidth="16" tileheight="16"><image source="grass.png" width="16" height="16"/></tileset>
<layer id="1" name="Ground" width="6" height="4"><data encoding="csv">${Array(24).fill(1)}</data></layer>
<objectgroup id="2"><object id="1" type="player" x="0" y="0" width="16" height="16"/>
<object id="2" type="goal" x="80" y="0" width="16" height="16"/></objectgroup></map>`;

const sheet = () =>
  encode({ width: 16, height: 16, data: new Uint8Array(new Uint32Array(256).fill(GREEN).buffer) });

/** Notes in each frame how much of the map has each of the colours. */
function watchMap(canvas, colours) {
  window.seen = [];
  (function look() {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    window.seen.push(colours.map((colour) => pixels.reduce((sum, pixel) => sum + (pixel === colour), 0)));
    requestAnimationFrame(look);
  })();
}

test('a running game changes under the pencil, goes on, and never shows a blank frame', async ({
  app,
  page,
}) => {
  await app.open();
  await app.pick([
    { name: 'lawn.tmx', mimeType: 'text/xml', buffer: Buffer.from(MAP) },
    { name: 'grass.png', mimeType: 'image/png', buffer: Buffer.from(sheet()) },
  ]);
  await expect(page).toHaveTitle(/lawn/);
  await app.button('Edit pixels').click();
  await app.button('Play').click();
  await app.walk('rr');
  const picture = page.getByRole('application', { name: 'Picture' });
  await app.map.locator('canvas').first().evaluate(watchMap, [GREEN, BLACK]);
  const black = () => page.evaluate(() => window.seen.at(-1)[1]);
  const { x, y, width, height } = await picture.boundingBox();
  async function startStroke() {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 30, y + height / 2);
    await expect.poll(black).toBeGreaterThan(0);
  }

  await startStroke();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect.poll(black).toBe(0);
  await startStroke();
  await page.mouse.up();
  await app.button('Undo').click();
  await expect.poll(black).toBe(0);
  await app.button('Redo').click();
  await expect.poll(black).toBeGreaterThan(0);
  const greens = await page.evaluate(() => window.seen.map(([green]) => green));
  expect(Math.min(...greens)).toBeGreaterThan(0.8 * Math.max(...greens));

  await expect(page.getByText('Beatable in 5 moves').first()).toBeVisible();
  await app.map.focus();
  await app.walk('rrr');
  await expect(page.getByText('Done in 5 moves.').first()).toBeVisible();
});
