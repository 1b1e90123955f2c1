import { readFileSync } from 'node:fs';
import { autoGame, ruleFile } from '../autoLayers/support';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

/** In the dialogs, in CSS pixels. */
const SIDE = 48;
/** Past all the tiles of the built-in sheet, which stands in for the art. */
const FIRST_VALUE = 1001;

function game() {
  const files = autoGame(ruleFile([]), { width: 8, height: 8 });
  const walls = Array.from({ length: 64 }, (_, at) => (at % 8 < 4 && at > 31 ? FIRST_VALUE : 0));
  const map = new TextDecoder()
    .decode(files.get('a.tmx'))
    .replace('firstgid="65"', `firstgid="${FIRST_VALUE}"`)
    .replace(/(name="Cave values"[^/]*)\/>/, `$1><data encoding="csv">${walls}</data></layer>`);
  const picture = readFileSync('public/examples/tilewalk.png');
  files.set('a.tmx', Buffer.from(map)).set('art.png', picture).set('values.png', picture);
  for (const name of ['art.tsx', 'values.tsx'])
    files.set(
      name,
      Buffer.from(new TextDecoder().decode(files.get(name)).replace(/(png") width[^/]*/, '$1')),
    );
  return [...files].map(([name, bytes]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) }));
}

async function sheetPoints({ page }) {
  const sheet = page.getByRole('application', { name: 'Sheet' });
  await sheet.click({ trial: true });
  const { x, y } = await sheet.locator('canvas').locator('..').boundingBox();
  return (column, row) => [x + (column + 0.5) * SIDE, y + (row + 0.5) * SIDE];
}

test('a block of the sheet becomes rules, which are then copied to another block', async ({ app, page }) => {
  await app.open();
  await app.pick(game());
  await page.getByText('Cave', { exact: true }).first().click();
  await app.menu('Layer', 'Edit the rules…');
  await page.getByRole('button', { name: /From a terrain/ }).click();
  let slot = await sheetPoints(app);
  await app.drag([slot(0, 1), slot(2, 3)]);
  await page.getByRole('combobox', { name: 'Around it' }).selectOption('Not drawn');
  await expect(page.getByText(/This makes 9 rules/)).toBeVisible();
  await expectAccessible(page);
  await app.button('Add rules').click();
  await expect(page.getByText('9 rules', { exact: true })).toHaveCount(1);
  const first = await app.picture();

  await page
    .getByRole('region', { name: 'Rules' })
    .getByRole('button', { name: 'More', exact: true })
    .click();
  await page.getByRole('menuitem', { name: /On another block/ }).click();
  const copy = page.getByRole('dialog').getByRole('button', { name: 'Copy', exact: true });
  await expect(copy).toBeDisabled();
  slot = await sheetPoints(app);
  await page.mouse.click(...slot(0, 4));
  await expectAccessible(page);
  await copy.click();
  await expect(app.button('Value 1 2 9 rules')).toBeVisible();
  await expect.poll(() => app.picture()).not.toBe(first);
  await app.button('Undo').click();
  await expect.poll(() => app.picture()).toBe(first);
});
