import { strFromU8, unzipSync, zipSync } from 'fflate';
import { searchGame } from '../project/searchGame';
import { expect, test } from './app';

const LEVEL = `<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16" nextobjectid="5">
 <objectgroup id="1" name="Things">
  <object id="1" type="player" x="0" y="0" width="16" height="16"/>
  <object id="2" type="Rock" x="32" y="0" width="16" height="16"/>
  <object id="3" type="goal" x="64" y="0" width="16" height="16"/>
  <object id="4" x="16" y="0" width="16" height="16">
   <properties>
    <property name="gold" type="int" value="12"/>
   </properties>
  </object>
 </objectgroup>
</map>`;

const OBJECT_TYPES =
  '<objecttypes><objecttype name="Rock"><property name="solid" type="bool" default="true"/></objecttype></objecttypes>';

const dialogOf = (page) => page.getByRole('dialog', { name: 'Classes and enums' });

async function enter(page, label, text) {
  await dialogOf(page).getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function savedTexts(app) {
  const files = unzipSync((await app.downloadOf()).bytes);
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

test('a class is defined from an object, keeps the object types, and counts at once', async ({
  app,
  page,
}) => {
  const dialog = dialogOf(page);
  await app.open();
  await app.drop({ 'level.tmx': LEVEL, 'objecttypes.xml': OBJECT_TYPES });
  await expect(page.getByText(/^Not beatable/)).toBeVisible();
  const at = await app.grid();
  await app.button('Select objects').click();
  await page.mouse.click(...at(1, 0));
  await app.button('Define class…').click();
  await enter(page, 'Name', 'Chest');
  await expect(dialog.getByLabel('gold', { exact: true })).toHaveValue('12');

  await app.button('New enum').click();
  await enter(page, 'Name', 'Lock');
  await enter(page, 'New value', 'none');
  await page.keyboard.type('iron\n');
  await app.button('Chest').click();
  await app.button('Add member').click();
  await expect(page.getByRole('menuitem', { name: 'Chest' })).toHaveCount(0);
  await page.getByRole('menuitem', { name: 'Lock' }).click();
  await enter(page, 'Member name', 'lock');
  await dialog.getByLabel('lock', { exact: true }).selectOption('iron');
  await enter(page, 'Godot scene', ' res://chest.tscn ');
  await expect(dialog.getByLabel('godotScene', { exact: true })).toHaveValue('res://chest.tscn');
  await enter(page, 'Godot scene', '');
  await expect(dialog.getByLabel('godotScene', { exact: true })).toHaveCount(0);
  await app.button('Rock').click();
  await dialog.getByLabel('solid', { exact: true }).uncheck();
  await app.button('Close').click();

  await expect(page.getByText(/^Beatable/)).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Class' })).toHaveValue('Chest');
  await expect(page.getByLabel('lock', { exact: true }).locator(':checked')).toHaveText('iron');
  await app.button('Undo').click();
  await expect(page.getByText(/^Not beatable/)).toBeVisible();
  await expect(app.readout('Save state')).toHaveText(/^Saved/);
  await app.reload();
  const { propertyTypes } = JSON.parse((await savedTexts(app))['level.tiled-project']);
  expect(propertyTypes).toMatchObject([
    { name: 'Chest', members: [{ value: 12 }, { propertyType: 'Lock', value: 'iron' }] },
    { name: 'Lock', values: ['none', 'iron'] },
    { name: 'Rock', members: [{ name: 'solid', value: true }] },
  ]);
});

test('new names and a new order follow through a game, each as one step', async ({ app, page }) => {
  const dialog = dialogOf(page);
  await app.open();
  await app.drop({ 'game.zip': zipSync(Object.fromEntries(searchGame())) });
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await page.getByRole('radio', { name: 'Slime' }).dblclick();
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('Slime');
  await app.button('Close').click();
  await app.menu('Edit', 'Classes and enums…');
  await app.button('Slime').click();
  // The click that ends the typing is an edit of its own, which waits for the new name.
  await dialog.getByLabel('Name', { exact: true }).fill('Blob');
  await dialog.getByRole('button', { name: 'Layer' }).click();
  await expect(dialog.getByRole('button', { name: 'Layer' })).toHaveAttribute('aria-pressed', 'true');
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('Slime');
  await dialog.getByRole('button', { name: 'Redo' }).click();
  await app.button('Change hp').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await enter(page, 'Member name', 'life');
  await expect(dialog.getByLabel('life', { exact: true })).toHaveValue('3');
  await app.button('Change life').click();
  await page.getByRole('menuitem', { name: 'Number', exact: true }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog', { name: 'Delete “Blob”?' })).toContainText(
    /used 4 times, in .*boss\.tx/,
  );
  await app.button('Cancel').click();

  await app.button('Size').click();
  await app.button('Move big up').click();
  await expect(dialog.getByLabel('Value 1')).toHaveValue('big');
  await app.button('Mood').click();
  await app.button('Remove calm').click();
  await app.button('Use “angry”').click();
  await expect(dialog.getByLabel('Value 1')).toHaveValue('angry');
  await app.button('Close').click();

  // It was rewritten without being open.
  await expect(page.locator('.recent-map', { hasText: 'b.tmj' }).getByLabel('Changed')).toBeVisible();
  const saved = await savedTexts(app);
  expect(saved['boss.tx']).toMatch(/type="Blob"[^]*name="life" type="float"/);
  expect(saved['a.tmx']).toContain('propertytype="Size" value="0"');
  expect(saved['b.tmj']).toContain('"mood": "angry"');
});
