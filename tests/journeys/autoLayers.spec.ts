import { expectAccessible } from './accessible';
import { expect, test } from './app';

test('an auto layer is added, painted and given a value, as one row', async ({ app, page }) => {
  const rows = page.getByRole('list', { name: 'Layers' }).locator('.row-name');
  await app.open('panda-maze');
  const before = await rows.count();
  await app.button('Add a layer').click();
  await page.getByRole('menuitem', { name: 'New auto layer…' }).click();
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue('Forest');
  await expectAccessible(page);
  await app.button('Add').click();
  const trees = page.getByRole('radio', { name: 'Trees' });
  await expect(trees).toBeChecked();
  await app.map.press('1');
  await expect(trees).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radiogroup', { name: 'Values' }).getByRole('radio').nth(1)).toBeChecked();
  await page.keyboard.press('ArrowLeft');

  const at = await app.grid();
  const blank = await app.picture();
  await app.drag([at(3, 3), at(5, 3), at(5, 4)]);
  await expect(app.readout('Cursor')).toContainText('x: 5, y: 4');
  await expect(page.getByText('Trees on Forest').first()).toBeVisible();
  await expect(rows).toHaveCount(before + 1);
  const drawn = await app.picture();
  expect(drawn).not.toBe(blank);
  await app.button('Show on the map').click();
  expect(await app.picture()).not.toBe(drawn);
  await app.button('Show on the map').click();

  await app.button('Add value').click();
  await expect(page.getByLabel('Value name')).toBeFocused();
  await page.keyboard.type('Lava\n');
  await page.getByLabel('Plays as').selectOption('hazard');
  await app.drag([at(3, 5)]);
  await expect(page.getByText('Lava on Forest').first()).toBeVisible();
  expect(await app.picture()).not.toBe(drawn);
  await expectAccessible(page);

  await app.menu('Layer', 'Turn into plain layers');
  await expect(app.button('Forest values')).toBeVisible();
  await app.button('Undo').click();
  await expect(rows).toHaveCount(before + 1);
});
