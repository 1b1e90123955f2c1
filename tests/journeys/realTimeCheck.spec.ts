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

/** Put before the script of the worker that starts searches. Each of them then fills its thread for ever. */
const ENDLESS_SEARCHES = `
  self.searches = [];
  self.Worker = class extends Worker {
    constructor() {
      super('data:text/javascript,postMessage(0); onmessage = () => { for (;;); }');
    }
    postMessage(order) {
      if (order.kind === 'call') this.number = searches.push('running') - 1;
      super.postMessage(order);
    }
    terminate() {
      if (this.number >= 0) searches[this.number] = 'ended';
      super.terminate();
    }
  };`;

test('painting goes on beside a search that never ends, and ends it', async ({ app, page, context }) => {
  await context.route('**/checkRelay*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: ENDLESS_SEARCHES + (await response.text()) });
  });
  const { wall, verdict } = await drawLedges(app);
  const relay = page.workers().find((worker) => worker.url().includes('checkRelay'));
  const searches = () => relay.evaluate(() => self.searches);
  await expect.poll(async () => (await searches()).at(-1)).toBe('running');
  await expect(verdict).toHaveText('Checking…');

  const [{ length }, before] = [await searches(), await app.picture()];
  await wall(8, 17);
  expect(await app.picture()).not.toBe(before);
  await expect.poll(async () => (await searches())[length - 1]).toBe('ended');
});
