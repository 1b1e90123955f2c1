import { expectAccessible } from './accessible';
import { expect, test } from './app';

const SLOW = { timeout: 30_000 };

/** Two ledges, with the player on one and the goal on the other, ten cells apart. */
async function drawLedges(app) {
  const { page } = app;
  const choose = (name) => page.getByRole('radio', { name: new RegExp(`^${name}$`, 'i') }).click();
  await app.open();
  await app.menu('File', 'New map…');
  await app.button('Create').click();
  await expect(page.getByLabel('Project name')).toHaveValue('My level');
  await page.getByRole('combobox', { name: 'Movement' }).selectOption('Platformer');
  async function wall(from, to) {
    await choose('Stone wall');
    const at = await app.grid();
    await app.drag([at(from, 10), at(to, 10)]);
  }
  await wall(1, 7);
  await wall(18, 22);
  const at = await app.grid();
  for (const [thing, x] of [
    ['Player', 2],
    ['Goal', 21],
  ]) {
    await choose(thing);
    await page.mouse.click(...at(x, 9));
  }
  return { wall, verdict: page.getByLabel('Verdict', { exact: true }) };
}

test('a gap that is too wide is marked, and once it is narrowed so is the tightest jump', async ({
  app,
  page,
}) => {
  const { wall, verdict } = await drawLedges(app);
  await expect(verdict).toHaveText('Unknown: no win was found', SLOW);
  await expect(page.getByRole('img', { name: 'Where the search got to' })).toBeVisible();
  await expect(page.getByRole('img', { name: /gap of 10 cells/ })).toBeVisible();
  await verdict.click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /gap of 10 cells/ }).click();
  await expect(app.readout('Cursor')).toHaveText(/x: [78], y: 9/);

  await wall(14, 17);
  await expect(page.getByRole('img', { name: /gap of 10 cells/ })).toHaveCount(0);
  await expect(verdict).toHaveText('Beatable: a run was found', SLOW);
  const jump = { name: /^Tightest jump: 1[123]0 ms to spare/ };
  await expect(page.getByRole('img', jump)).toBeVisible(SLOW);
  await verdict.click();
  await expect(page.getByRole('button', jump)).toBeVisible();
  await app.button('Store the winning run in the map').click();
  await expect(verdict).toHaveText('Beatable: the recorded run wins', SLOW);
  await page.keyboard.press('Escape');

  await app.button('Watch the solution').click();
  await expect(page.getByRole('img', jump)).toHaveCount(0);
  await expect(app.readout('Game')).toHaveText('Won', SLOW);
});

test('painting goes on beside a search that never ends, and ends it', async ({ app, page, context }) => {
  const workers = [];
  page.on('worker', (worker) => worker.url().includes('checkSearcher') && workers.push(worker));
  await context.route('**/checkSearcher*', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'onmessage = () => { console.log("searching"); for (;;); }',
    }),
  );
  const { wall, verdict } = await drawLedges(app);
  await page.waitForEvent('console', (message) => message.text() === 'searching');
  await expect(verdict).toHaveText('Checking…');
  await context.unrouteAll();

  const ended = workers.at(-1).waitForEvent('close');
  const before = await app.picture();
  await wall(8, 17);
  expect(await app.picture()).not.toBe(before);
  await ended;
  await expect(verdict).toHaveText('Beatable: a run was found', SLOW);
});
