import { expectAccessible } from './accessible';
import { expect, test } from './app';

const MAGENTA = '#ff00fe';

const canvasOf = (page) => page.getByRole('application', { name: 'Picture' });

/** Opens it on the meadow's grass, with a colour that the sheet does not have. */
async function openEditor(app) {
  await app.open();
  await app.pickTile(0, 0);
  await app.button('Edit pixels').click();
  await expect(canvasOf(app.page)).toBeFocused();
  await expect(app.page.getByRole('radiogroup', { name: 'The sheet’s colours' })).toBeVisible();
  const field = app.page.getByRole('textbox', { name: 'Colour', exact: true });
  await field.fill(MAGENTA);
  await field.press('Enter');
}

const magentaOnMap = (app) =>
  app.map
    .locator('canvas')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xfffe00ff);
    });

test('the map and a running game change under the pencil, and Escape calls a stroke off', async ({
  app,
  page,
}) => {
  await openEditor(app);
  const { x, y, width, height } = await canvasOf(page).boundingBox();
  const [middle, edge] = [
    [x + width / 2, y + height / 2],
    [x + width - 5, y + height / 2],
  ];
  await page.mouse.move(...middle);
  await page.mouse.down();
  await page.mouse.move(...edge);
  await expect.poll(() => magentaOnMap(app)).toBe(true);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect.poll(() => magentaOnMap(app)).toBe(false);
  await expect(app.button('Undo')).toBeDisabled();

  await app.button('Play').click();
  await app.drag([middle, edge]);
  await expect.poll(() => magentaOnMap(app)).toBe(true);
  await page.keyboard.press('l');
  await expect(app.button('Line of pixels')).toHaveAttribute('aria-pressed', 'true');
  const before = await app.readout('Player').textContent();
  await app.walk('d');
  await expect(app.readout('Player')).not.toHaveText(before);
  await expectAccessible(page);
});

test('the keyboard alone draws, and its keys leave the map alone', async ({ app, page }) => {
  await openEditor(app);
  await canvasOf(page).focus();
  for (const key of ['p', 'ArrowUp', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Space'])
    await page.keyboard.press(key);
  await expect(app.readout('Pixel')).toHaveText(`10, 8 · ${MAGENTA}`);
  await expect(app.button('Brush')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('e');
  await page.keyboard.press('Enter');
  await expect(app.readout('Pixel')).toHaveText('10, 8 · clear');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.readout('Pixel')).toHaveText(`10, 8 · ${MAGENTA}`);
  await expectAccessible(page);
  await app.button('Close the pixel editor').press('Enter');
  await expect(app.map).toBeFocused();
});
