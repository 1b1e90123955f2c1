import { swatches } from '../support/images';
import { expect, test } from './app';

const names = (page) => page.getByRole('list', { name: 'Layers' }).locator('.row-name');

/** A point of a control, as shares of its width and height. */
async function pointOf(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

async function expectInMiddle(app, cell) {
  const [x, y] = await pointOf(app.map);
  await expect.poll(() => app.cursorAt(x + 1, y + 1).then(() => app.cursorAt(x, y))).toEqual(cell);
}

test('layers are added, named, dragged into a group, folded and deleted, and all is undone', async ({
  app,
  page,
}) => {
  await app.open('meadow');
  await app.button('Add a layer').click();
  await page.getByRole('menuitem', { name: 'New tile layer' }).click();
  await expect(app.button('Smart')).toHaveAttribute('aria-pressed', 'false');
  for (const [name, start] of [
    ['By menu', () => app.menu('Layer', 'Rename layer')],
    ['By key', () => page.keyboard.press('F2')],
    ['Roofs', () => app.button('By key').dblclick()],
  ]) {
    await start();
    await expect(page.getByLabel('Layer name')).toBeFocused();
    await page.keyboard.type(`${name}\n`, { delay: 20 });
    await expect(app.button(name)).toBeVisible();
  }
  await page.keyboard.press('ControlOrMeta+Shift+G');
  await app.drag([await pointOf(app.button('Scenery')), await pointOf(app.button('Group'))]);
  await expect(names(page)).toHaveText(['Group', 'Scenery', 'Roofs', 'Above', 'Things', 'Ground']);
  await page.keyboard.press('Alt+ArrowUp');
  await app.button('Fold Group').click();
  await expect(names(page)).toHaveText(['Scenery', 'Group', 'Above', 'Things', 'Ground']);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(app.button('Above')).toHaveAttribute('aria-current', 'true');
  await app.button('Group').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete layer' }).click();
  await expect(names(page)).toHaveText(['Scenery', 'Above', 'Things', 'Ground']);

  for (let step = 0; step < 8; step++) await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  await expect(names(page)).toHaveText(['Above', 'Things', 'Scenery', 'Ground']);
});

test('a slider drag or a colour is one step, and dimming is none', async ({ app, page }) => {
  await app.open('wrap-world');
  const plain = await app.picture();
  await page.keyboard.press('PageUp');
  await page.keyboard.press('Shift+H');
  expect(await app.picture()).not.toBe(plain);
  await expect(app.button('Undo')).toBeDisabled();
  await page.keyboard.press('Shift+H');
  await page.keyboard.press('PageDown');

  const slider = page.getByRole('slider', { name: 'Layer opacity' });
  await app.drag([await pointOf(slider, 0.9), await pointOf(slider, 0.7), await pointOf(slider, 0.3)]);
  const faint = await app.picture();
  expect(faint).not.toBe(plain);
  await app.button('More layer settings').click();
  await page.getByLabel('Tint', { exact: true }).fill('#ff0000');
  expect(await app.picture()).not.toBe(faint);
  await app.button('Undo').click();
  expect(await app.picture()).toBe(faint);
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  await expect(slider).toHaveValue('100');
});

test('a picked image becomes a layer that outlasts a reload', async ({ app, page }) => {
  await app.open('panda-maze');
  const file = { name: 'sky.png', mimeType: 'image/png', buffer: swatches(['#0000ff']) };
  await app.pick([file], () => app.menu('Layer', 'New image layer…'));
  await page.getByLabel('Repeat x').check();
  await page.getByLabel('Repeat y').check();
  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  await expect(app.button('sky')).toBeVisible();
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data];
  await expect.poll(() => app.map.locator('canvas').first().evaluate(corner)).toEqual([0, 0, 255, 255]);
});

test('a map is resized, shifted and cropped, and its player goes along', async ({ app, page }) => {
  await app.open('panda-maze');
  await app.button('Resize…').click();
  await page.getByLabel('Width (cells)').fill('9000');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('8,192');
  await page.getByLabel('Width (cells)').fill('12');
  await page.getByRole('radio', { name: 'Right', exact: true }).check();
  await app.button('Resize').click();
  await expect(page.getByText('12 × 7 cells')).toBeVisible();
  await app.button('Play').click();
  await expect(app.readout('Player')).toHaveText('x: 8, y: 1');
  await app.button('Stop').click();

  await app.menu('Level', 'Shift…');
  await page.getByLabel('Down (cells)').fill('-2');
  await app.button('Shift').click();
  await app.menu('Level', 'Crop to the contents');
  await expect(page.getByText('8 × 7 cells')).toBeVisible();
  await app.button('Play').click();
  await expect(app.readout('Player')).toHaveText('x: 4, y: 6');
});

test('the overview and J move the view, and the red dot moves the start', async ({ app, page }) => {
  await app.open('wrap-world');
  await page.keyboard.press('j');
  await page.getByLabel('Column and row').fill('x: 20, y: 3');
  await page.keyboard.press('Enter');
  await expectInMiddle(app, { x: 20, y: 3 });

  const overview = page.getByRole('img', { name: 'Overview' });
  const [middleX, middleY] = await pointOf(overview);
  const side = ((await overview.boundingBox()).height - 10) / 24;
  const at = (x, y) => [middleX + (x + 0.5 - 16) * side, middleY + (y + 0.5 - 12) * side];
  await page.mouse.click(...at(9, 17));
  await expectInMiddle(app, { x: 9, y: 17 });

  await app.drag([at(0, 0), at(4, 2), at(12, 10)]);
  await app.button('Play').click();
  await expect(app.readout('Player')).toHaveText('x: 12, y: 10');
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
});
