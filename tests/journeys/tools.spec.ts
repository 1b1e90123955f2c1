import { sampleProject } from '../support/sampleProject';
import { App, expect, test } from './app';

const cellsOf = async (app) =>
  [
    ...(await app.downloadOf(() => app.menu('File', 'Download as TMX'))).bytes
      .toString()
      .matchAll(/"csv">\n([^<]*)\n</g),
  ].map(([, csv]) => csv.split('\n').map((row) => row.split(',').filter(Boolean).map(Number)));

async function dropSample(app) {
  const files = sampleProject();
  await app.drop({
    'a.tmx': files['maps/a.tmx'],
    'sét one.tsx': files['tiles/sét one.tsx'],
    'sheet.png': files['tiles/art/sheet.png'],
  });
  await expect(app.page.getByLabel('Project name')).toHaveValue('a');
}

test('a captured stamp is turned and painted, and a shape is drawn from the command palette', async ({
  app,
  page,
}) => {
  await app.open();
  await dropSample(app);
  const at = await app.grid();
  await app.pickTile(1, 0, 64);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('line\n');
  await app.drag([at(0, 0), at(0, 2)]);
  await app.drag([at(0, 0), at(1, 0)], 'right');
  await page.keyboard.press('b');
  await page.keyboard.press('z');
  await page.mouse.click(...at(2, 2));
  const turned = 0xa0000000;
  expect(await cellsOf(app)).toEqual([
    [
      [2, 1, 1],
      [2, 1, turned + 2],
      [2, 1, turned + 1],
    ],
  ]);
});

test('tiles cut in one tab are pasted in another project in another tab, with their tileset', async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await dropSample(app);
  const at = await app.grid();
  await page.keyboard.press('r');
  await app.drag([at(0, 0), at(1, 0)]);
  await page.keyboard.press('Control+x');
  expect((await cellsOf(app))[0][0]).toEqual([0, 0, 1]);

  const other = await new App(await context.newPage()).open('panda-maze');
  const there = await other.grid();
  await other.page.keyboard.press('Control+v');
  await expect(other.button('Brush')).toHaveAttribute('aria-pressed', 'true');
  await other.page.mouse.click(...there(2, 3));
  await expect(other.page.getByText('Tile 0 of one on Ground')).toBeVisible();
  await expect(other.readout('Save state')).toHaveText('Saved');
  await other.reload();
  await other.page.mouse.move(...there(1, 3));
  await expect(other.page.getByText('Tile 0 of one on Ground')).toBeVisible();
  await expect(other.page.getByRole('alert')).toHaveCount(0);
});

test('a drag with the middle button pastes nothing', async ({ app, page }) => {
  await app.open('panda-maze');
  const at = await app.grid();
  await page.evaluate(() => addEventListener('paste', () => (globalThis.wasPasted = true), true));
  await app.drag([at(1, 1), at(3, 2)], 'middle');
  expect(await page.evaluate(() => globalThis.wasPasted)).toBeUndefined();
});

test('what is typed in a field is kept, and the stroke that leaves it is whole', async ({ app, page }) => {
  await app.open();
  await dropSample(app);
  const at = await app.grid();
  await app.pickTile(1, 0, 64);
  await page.getByLabel('Lives').fill('6');
  await app.drag([at(0, 0), at(2, 0)]);
  expect((await cellsOf(app))[0][0]).toEqual([2, 2, 2]);
  await expect(page.getByLabel('Lives')).toHaveValue('6');
});
