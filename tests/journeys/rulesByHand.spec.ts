import { strFromU8, unzipSync } from 'fflate';
import { autoGame, ruleFile } from '../autoLayers/game';
import { swatches } from '../support/images';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

test.use({ viewport: { width: 1280, height: 720 } });

test('rules are made by hand beside the map, put in order, and found again from it', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({
    ...Object.fromEntries(autoGame(ruleFile([], { groups: [] }))),
    'art.png': swatches(['#a52', '#2a4'], { width: 64, height: 128 }),
    'values.png': swatches(['#777', '#36f']),
  });
  await app.button('Edit the rules of Cave').click();
  const rules = page.getByRole('region', { name: 'Rules' });
  await expect(rules.getByRole('button', { name: /^From an example/ })).toBeFocused();
  const sheet = rules.getByRole('application', { name: 'Tiles of the rule' });
  const lit = () =>
    page.locator('.rule-marks').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((byte, at) => at % 4 === 3 && byte).length;
    });

  await rules.getByRole('button', { name: /^By hand/ }).click();
  await sheet.click({ position: { x: 10, y: 10 } });
  await page.getByRole('radiogroup', { name: 'Values' }).getByRole('radio', { name: 'Value 1' }).click();
  const at = await app.grid();
  await app.drag([at(2, 3), at(5, 3), at(5, 4), at(2, 4)]);
  await expect(app.readout('Drawn by')).toContainText('Group #1');

  await app.button('Back to the rules').click();
  await app.button('New rule').click();
  await expect(app.button('Own cell: Value 1')).toBeFocused();
  await app.walk(['ArrowUp', 'Enter']);
  await expect(app.button('1 up: Empty')).toBeFocused();
  await sheet.focus();
  await app.walk(['ArrowRight', 'Enter']);
  await rules.getByRole('button', { name: /^More settings/ }).click();
  await expectAccessible(page);

  await app.button('Back to the rules').click();
  const rows = rules.getByRole('listitem');
  await rows.nth(1).hover();
  await expect.poll(lit).toBeGreaterThan(0);
  await page.keyboard.press('Alt+ArrowDown');
  await expect(rows.nth(2)).toContainText('Never applies: Group #1 always comes first');
  await expectAccessible(page);
  const { x, y } = await rows.nth(2).boundingBox();
  await app.drag([
    [x + 120, y + 20],
    [x + 120, y - 10],
    [x + 120, y - 32],
  ]);
  await expect(rows.filter({ hasText: 'Never applies' })).toHaveCount(0);

  await app.button('Pick a rule on the map').click();
  await page.mouse.click(...at(3, 3));
  await expect(app.button('1 up: Empty')).toBeVisible();
  await page.mouse.move(...at(3, 4));
  await page.keyboard.press('Shift+N');
  await expect(rules.getByRole('heading', { name: 'Group #2' })).toBeVisible();

  const files = unzipSync((await app.downloadOf()).bytes);
  expect(JSON.parse(strFromU8(files['cave.rules.json'])).groups[0].rules).toEqual([
    { id: 2, pattern: ['? . ?', '? 1 ?', '? ? ?'], tiles: ['1,0'] },
    { id: 1, pattern: ['? ? ?', '? 1 ?', '? ? ?'], tiles: ['0,0'] },
  ]);
});

test('the game keeps its keys when a rule is opened with the mouse', async ({ app, page }) => {
  await app.open('ramble');
  await app.button('Edit the rules of Forest').click();
  await app.button('Play').click();
  await page
    .getByRole('button', { name: /^Tall trees #1/ })
    .first()
    .click();
  await expect(app.button('Own cell: Trees')).toBeVisible();
  await app.walk(['ArrowRight', 'ArrowLeft', 'Backspace']);
  await expect(app.button('Undo')).toBeDisabled();
  await expect(app.map).toBeFocused();
});
