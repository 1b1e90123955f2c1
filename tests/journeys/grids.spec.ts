import { expect, test } from './app';

// The panda maze. 8 is the goal and 9 the player, the other way round from the first guess.
const MAZE = `const level = [
  [1, 1, 1, 1, 1, 1, 1, 1],
  [1, 8, 1, 0, 9, 0, 0, 1],
  [1, 0, 0, 1, 0, 1, 0, 1],
  [1, 0, 0, 0, 0, 1, 0, 1],
  [1, 0, 1, 0, 1, 1, 0, 1],
  [1, 0, 1, 0, 0, 0, 0, 1],
  [1, 1, 1, 1, 1, 1, 1, 1],
];
`;

const openExports = (app) => app.menu('File', 'Export to an engine…');

test('a pasted array gets its roles, is won, and comes out as it went in', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), `window.ran = true; // maze\n${MAZE}`);
  await app.map.press('ControlOrMeta+v');
  await expect(page.getByLabel('Role of 1')).toHaveValue('wall');
  await page.getByLabel('Role of 9').selectOption('Player');
  await page.getByLabel('Role of 8').selectOption('Goal');
  await app.button('Tile of 1').press('Enter');
  await page.getByRole('dialog', { name: 'Tile of 1' }).getByRole('application').press('ArrowRight');
  await page.keyboard.press('Enter');
  await app.button('Create project').click();
  await expect(app.button('Pasted grid.tmx')).toBeVisible();
  await app.walk('ddllluu');
  await expect(app.readout('Game')).toContainText(/won/i);
  expect(await page.evaluate('window.ran')).toBeUndefined();

  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  const saved = await app.downloadOf();
  await app.open('robots');
  await app.drop({ [saved.name]: saved.bytes });
  await expect(app.button('Pasted grid.tmx')).toBeVisible();
  await openExports(app);
  await expect(page.getByText('The project lacks')).toBeHidden();
  await page.getByRole('radio', { name: 'JavaScript array' }).click();
  await app.button('Copy grid').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(MAZE);
});

test('a CSV of tile ids takes the open map’s tileset, and a ragged one names its row', async ({
  app,
  page,
}) => {
  const csv = `${Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (_, x) => y * 20 + x - 1)).join('\n')}\n`;
  await app.open('wrap-world');
  await app.menu('File', 'Import a CSV or an array…');
  await page.getByLabel('CSV, or an array').fill('1;1;1\n1;0\n1;1;1');
  await expect(page.getByRole('alert')).toHaveText('Line 2: row 2 has 2 numbers, but row 1 has 3.');
  await expect(app.button('Create project')).toBeDisabled();
  await app.button('Cancel').click();

  await app.drop({ 'world.csv': csv });
  await expect(page.getByLabel('The numbers are')).toHaveValue('0');
  await expect(page.getByLabel('Role of 2', { exact: true })).toHaveValue('wall');
  await page.getByLabel('Find a number').fill('397');
  await page.getByLabel('Role of 397').selectOption('Player');
  await app.button('Create project').click();
  await expect(app.button('world.tmx')).toBeVisible();
  await openExports(app);
  const { name, bytes } = await app.downloadOf(() => app.button('Download grid').click());
  expect([name, bytes.toString()]).toEqual(['world.csv', csv]);
});
