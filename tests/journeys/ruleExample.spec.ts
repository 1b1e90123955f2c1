import { encode } from 'fast-png';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

/** Four by four tiles of 16 pixels, each of one colour. */
const SHEET = encode({
  width: 64,
  height: 64,
  data: Uint8Array.from(
    { length: 4 * 64 * 64 },
    (_, at) => [at & 255 & 192, (at >> 12) * 60, 120, 255][at % 4],
  ),
});

test('rules are learned from an example by keyboard, and the example is taken up again', async ({
  app,
  page,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await app.open();
  await app.drop({
    'a.tmx': `<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16"><tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="art.png" width="64" height="64"/></tileset></map>`,
    'art.png': SHEET,
  });
  await expect(
    page
      .getByRole('tab', { name: /a\.tmx/ })
      .or(page.getByText('a.tmx'))
      .first(),
  ).toBeVisible();
  await app.menu('Layer', 'New auto layer…');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ index: 0 });
  await app.button('Add, and make rules').click();
  await page.getByRole('button', { name: /From an example/ }).click();

  const sheet = page.getByRole('application', { name: 'Sheet' });
  await sheet.focus();
  await press('Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown Shift+ArrowDown Enter');
  await expect(page.getByText('Drawn by 9 rules')).toBeVisible();
  // Another block takes its place: two columns, mirrored.
  await press('ArrowUp ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowDown Enter');
  await expect(page.getByText('Drawn by 6 rules')).toBeVisible();
  await press('ControlOrMeta+z');
  await expect(page.getByText('Drawn by 9 rules')).toBeVisible();
  await press('ArrowDown Enter');
  await page.getByRole('application', { name: 'Example' }).focus();
  await press('ArrowUp ArrowRight Enter');
  await expect(page.getByText('Drawn by 10 rules')).toBeVisible();
  await press('ControlOrMeta+z');
  await expect(page.getByText('Drawn by 9 rules')).toBeVisible();
  await app.button('Single block').press('Enter');
  await expect(app.button('Single block')).toBeHidden();
  await expectAccessible(page);
  await app.button('Use these rules').click();
  await expect(app.button('Wall: single blocks 1 rule')).toBeVisible();

  await page
    .getByRole('region', { name: 'Rules' })
    .getByRole('button', { name: 'More', exact: true })
    .click();
  await page.getByRole('menuitem', { name: /From an example/ }).click();
  await expect(app.button('Pillar')).toBeVisible();
  await expect(app.button('Single block')).toBeHidden();
});

test('rules are learned from a painted part of the map, which is then let go', async ({ app, page }) => {
  const cells = '0,0,0,0,0, 0,1,2,3,0, 0,5,6,7,0, 0,9,10,11,0, 0,0,0,0,0';
  await app.open();
  await app.drop({
    'a.tmx': `<map orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16"><tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="art.png" width="64" height="64"/></tileset><layer id="1" name="Sketch" width="5" height="5"><data encoding="csv">${cells}</data></layer></map>`,
    'art.png': SHEET,
  });
  await expect(page.getByText('Sketch').first()).toBeVisible();
  await page.keyboard.press('r');
  await page.keyboard.press('ControlOrMeta+a');
  await app.menu('Layer', 'New auto layer…');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ index: 0 });
  await app.button('Add, and make rules').click();
  await page.getByRole('button', { name: /From an example/ }).click();
  await app.button('Learn from the selection').click();
  await expect(page.getByText('Drawn by 9 rules')).toBeVisible();
  await app.button('Use these rules').click();

  await page
    .getByRole('region', { name: 'Rules' })
    .getByRole('button', { name: 'More', exact: true })
    .click();
  await page.getByRole('menuitem', { name: /From an example/ }).click();
  await app.button('Learn from the selection').click();
  await expect(page.getByText(/First select a painted part/)).toBeVisible();
});
