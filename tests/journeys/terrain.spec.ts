import { expect, test } from './app';

/** In the terrain dialogs, in CSS pixels. */
const SIDE = 48;

async function newMap(app) {
  await app.open();
  await app.menu('File', 'New map…');
  await app.page.getByRole('radio', { name: 'Across' }).click();
  await app.button('Create').click();
  await expect(app.readout('Save state')).toHaveText('Saved');
  return app.grid();
}

const radio = (app, name) => app.page.getByRole('radio', { name, exact: true });

async function expectTile(app, point, text) {
  await app.page.mouse.move(...point);
  await expect(app.page.getByText(text, { exact: true })).toBeVisible();
}

/** Gives a function from a column and row of the dialog's sheet to the page. */
async function sheetPoints(app) {
  const sheet = app.page.getByRole('application', { name: 'Sheet' });
  await sheet.click({ trial: true });
  const { x, y } = await sheet.locator('canvas').locator('..').boundingBox();
  return (column, row) => [x + column * SIDE, y + row * SIDE];
}

test('built-in terrains are painted across the seam, on their own layers, and erased', async ({
  app,
  page,
}) => {
  const at = await newMap(app);
  const blank = await app.picture();

  await radio(app, 'Water').click();
  await app.drag([at(0, 4), at(3, 4)]);
  await expectTile(app, at(23, 3), 'Tile 32 on Ground');
  await radio(app, 'Fence').click();
  await app.drag([at(8, 8), at(10, 8)]);
  await expectTile(app, at(9, 8), 'Tile 93 on Scenery');

  await page.keyboard.down('Alt');
  await page.mouse.click(...at(9, 8));
  await page.keyboard.up('Alt');
  await expectTile(app, at(8, 8), 'Tile 95 on Scenery');

  for (let step = 0; step < 3; step++) await app.button('Undo').click();
  expect(await app.picture()).toBe(blank);
});

test('a block of the sheet becomes a terrain, with its layout guessed, and lasts', async ({ app, page }) => {
  const at = await newMap(app);
  await app.button('New terrain…').click();
  const slot = await sheetPoints(app);

  await app.drag([slot(0.5, 4.5), slot(4.5, 6.5)]);
  await expect(radio(app, '3×3 + corners: 15 tiles')).toBeChecked();
  await expect(page.getByText('Every cell of the sample has its tile.')).toBeVisible();
  await app.drag([slot(0.5, 1.5), slot(2.5, 3.5)]);
  await expect(radio(app, '3×3: A patch')).toBeChecked();
  await expect(page.getByText(/No tile fits the \d+ red cells/)).toBeVisible();
  await app.drag([slot(4.5, 8.5), slot(7.5, 11.5)]);
  await expect(radio(app, '16-tile edge: Strips right')).toBeChecked();

  await page.getByRole('dialog').getByLabel('Name').fill('Paddock');
  await app.button('Create').click();
  await expect(radio(app, 'Paddock')).toBeChecked();
  await page.mouse.click(...at(5, 5));
  await expectTile(app, at(5, 5), 'Tile 95 on Scenery');

  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  await radio(app, 'Paddock').click();
  await page.mouse.click(...at(6, 5));
  await expectTile(app, at(5, 5), 'Tile 92 on Scenery');
});

test('a set is made from marks alone', async ({ app, page }) => {
  const at = await newMap(app);
  await app.button('Edit terrain marks…').click();
  await app.button('Add a set').click();
  await page.getByLabel('Name of terrain 1').fill('Sand');
  const slot = await sheetPoints(app);

  await app.drag([
    slot(0.9, 1.9),
    slot(2.1, 1.9),
    slot(2.1, 3.1),
    slot(0.9, 3.1),
    slot(0.9, 2.1),
    slot(1.9, 2.1),
    slot(1.9, 2.9),
    slot(1.1, 2.9),
    slot(1.1, 3.1),
  ]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Mark some tiles to see a sample.')).toBeVisible();
  await app.button('Do again').click();
  await app.button('Close').click();

  await radio(app, 'Sand').click();
  await page.mouse.click(...at(5, 5));
  await expectTile(app, at(5, 5), 'Tile 17 on Ground');
  await expectTile(app, at(4, 4), 'Tile 8 on Ground');
  await expectTile(app, at(6, 5), 'Tile 18 on Ground');
});
