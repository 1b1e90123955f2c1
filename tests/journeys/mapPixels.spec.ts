import { expectAccessible } from './accessible';
import { expect, test } from './app';

/** How many pixels of the level's canvas are magenta. */
const magenta = (app) =>
  app.map
    .locator('canvas')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff00ff).length;
    });

test('a stroke on the map changes every use of its tiles, unless one is made unique, also during play', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Draw pixels on the map').click();
  const dock = page.getByRole('group', { name: 'Drawing on the map' });
  await dock.getByRole('textbox', { name: 'Colour', exact: true }).fill('#ff00ff');
  await page.keyboard.press('Enter');
  const box = await app.map.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 - 180];
  await page.mouse.move(x, y);
  await expect(dock).toContainText(/tile \d+ of .* Every use of it changes/);
  await expectAccessible(page);

  await page.mouse.click(x, y);
  await expect.poll(() => magenta(app)).toBeGreaterThan(0);
  const everywhere = await magenta(app);
  await app.button('Undo').click();
  await expect.poll(() => magenta(app)).toBe(0);

  await app.button('Make this one unique').click();
  await page.mouse.click(x, y);
  await expect(page.getByText('Drawing here changes nothing else')).toBeVisible();
  await page.mouse.click(x, y);
  await expect.poll(() => magenta(app)).toBeGreaterThan(0);
  const once = await magenta(app);
  expect(once).toBeLessThan(everywhere);

  await app.button('Play').click();
  await app.drag([
    [x, y],
    [x - 120, y],
  ]);
  await expect.poll(() => magenta(app)).toBeGreaterThan(10 * once);
  await expect(app.button('Stop')).toBeVisible();
});
