import { filled } from '../../art/picture';
import { encodePng } from '../../art/png';
import { mapText, OWN, rowsOf, levelFrom, TILESETS } from '../automap/support';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

test("a project's automapping rules run on command and while drawing", async ({ app, page }) => {
  const saved = async () =>
    rowsOf(
      levelFrom((await app.downloadOf(() => app.menu('File', 'Download as TMX'))).bytes.toString()),
      'B',
    );
  await app.open();
  await page.getByRole('menuitem', { name: 'Edit', exact: true }).click();
  await expect(page.getByRole('menu')).not.toContainText('Automap');
  await page.keyboard.press('Escape');

  await app.drop({
    ...TILESETS,
    'art.png': encodePng(filled('g', 48)),
    'rules.txt': 'edges.tmx',
    'edges.tmx': mapText([
      ['input_A', '1x'],
      ['output_B', '.5'],
    ]),
    'town.tmx': mapText([['A', '1..... ...... ......']], { tilesets: OWN }),
  });
  await expect(page.getByRole('navigation', { name: 'Recent maps' })).toHaveText('town.tmx');
  await page.keyboard.press('ControlOrMeta+m');
  await expect(app.button('Undo')).toBeEnabled();
  expect(await saved()).toBe('.5.... ...... ......');

  await app.menu('Edit', 'Automap while drawing');
  await app.button('Brush').click();
  const at = await app.grid();
  await app.drag([at(3, 1), at(3, 2)]);
  expect(await saved()).toBe('.5.... ....5. ....5.');
  await app.button('Undo').click();
  expect(await saved()).toBe('.5.... ...... ......');

  await app.tab('Files');
  await page.getByRole('treeitem', { name: /edges/ }).dblclick();
  await expect(page.getByText('Automapping rules', { exact: true })).toBeVisible();
  await expect(page.getByText(/missing|built into/i)).toHaveCount(0);
  await expectAccessible(page);
});
