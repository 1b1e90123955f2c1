import { unzipSync } from 'fflate';
import { keep, SHEET } from '../support/ldtk';
import { expect, test } from './app';

test('a dropped LDtk project plays at once, outlasts a reload and saves whole', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'keep.ldtk': JSON.stringify(keep()), 'sheet.png': SHEET });
  await expect(page.getByText('Imported 2 levels from LDtk')).toBeVisible();
  await app.button('Show').click();
  await expect(page.getByRole('dialog')).toContainText('until you paint their values: Collisions in Hall');
  await page.keyboard.press('Escape');

  await expect(page.getByRole('list', { name: 'Layers' }).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('radio', { name: 'Chest', exact: true })).toBeVisible();

  await app.map.focus();
  await app.walk('uu');
  await expect(app.readout('Player')).toHaveText('x: 1, y: 1');
  await app.walk('drrr');
  await expect(app.readout('Player')).toHaveText('x: 3, y: 2');

  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  const { name, bytes } = await app.downloadOf();
  expect([name, ...Object.keys(unzipSync(bytes)).sort()]).toEqual([
    'keep.zip',
    'Attic.tmj',
    'Hall.tmj',
    'art/sheet.png',
    'keep.tiled-project',
    'keep.world',
    'rules/Collisions.rules.json',
    'templates/Chest.tj',
    'tilesets/Collisions values.png',
    'tilesets/Collisions values.tsj',
    'tilesets/Entity cutouts.tsj',
    'tilesets/Sheet.tsj',
  ]);
});
