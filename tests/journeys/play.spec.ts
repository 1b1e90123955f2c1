import { expect, test } from './app';

test('the panda is stopped by stones, wins the maze, and Stop leaves the level as it was', async ({
  app,
  page,
}) => {
  await app.open('panda-maze');
  const before = await app.picture();
  await app.walk('lllud');
  await expect(app.readout('Player')).toHaveText('x: 3, y: 1');
  await expect(app.readout('Game')).toHaveText('Playing');
  for (const key of ['Right', 'Down', 'Down', 'Left', 'Left', 'Up', 'Left', 'Up'])
    await page.keyboard.press(`Arrow${key}`);
  await expect(app.readout('Game')).toHaveText('Won');
  await app.button('Restart').click();
  await expect(app.readout('Player')).toHaveText('x: 4, y: 1');
  await app.walk('ddllulu');
  await expect(page.getByText('Done in 7 moves.')).toBeVisible();
  await app.button('Stop').click();
  expect(await app.picture()).toBe(before);
  await expect(app.button('Undo')).toBeDisabled();
});

test('edges lead round, a held key repeats, and the camera follows', async ({ app, page }) => {
  await app.open('wrap-world');
  await app.walk('ul');
  await expect(app.readout('Player')).toHaveText('x: 31, y: 23');
  await app.walk('d');
  await page.keyboard.down('a');
  await expect(app.readout('Player')).toHaveText(/x: 1\d, y: 0/);
  await page.keyboard.up('a');
  const player = Number(/\d+/.exec(await app.readout('Player').textContent()));
  await expect.poll(async () => Math.abs((await app.cursorAt(740, 460)).x - player)).toBeLessThanOrEqual(3);
});

test('typing in a field does not start the game or change the tool', async ({ app, page }) => {
  await app.open('panda-maze');
  await page.getByLabel('Project name').fill('');
  await page.keyboard.type('web sad\n');
  await expect(page).toHaveTitle(/^web sad/);
  await expect(app.button('Play')).toBeVisible();
  await expect(app.button('Hand')).toHaveAttribute('aria-pressed', 'true');
});

test('the robots can be lost to, beaten, and scattered afresh', async ({ app }) => {
  await app.open('robots');
  await app.button('Play').click();
  await app.walk('......');
  await expect(app.readout('Game')).toHaveText('Lost');
  await app.page.keyboard.press('r');
  await app.walk('..r.dddc.');
  await expect(app.readout('Game')).toHaveText('Won');
  await app.page.keyboard.press('Escape');
  const before = await app.picture();
  await app.button('New field').click();
  expect(await app.picture()).not.toBe(before);
  await app.button('Undo').click();
  expect(await app.picture()).toBe(before);
});

test.describe('the bear game', () => {
  test.use({ viewport: { width: 1100, height: 500 } });

  /** Plays in the schematic view, on a clock that the test winds. */
  async function start(app) {
    await app.page.clock.install();
    await app.open('mushroom-bear');
    await app.button('Schematic view').click();
    await app.page.clock.pauseAt(Date.now() + 60_000);
    await app.button('Play').click();
  }

  /** The middle of the bear's brown on the page, if it is to be seen. */
  const bearX = (app) =>
    app.map
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let [sum, count] = [0, 0];
        for (let at = 0; at < data.length; at += 12) {
          if (data[at] === 130 && data[at + 1] === 80)
            [sum, count] = [sum + ((at / 4) % canvas.width), count + 1];
        }
        return count ? canvas.getBoundingClientRect().left + sum / count : undefined;
      });

  test('is won by following the bear with the pointer', async ({ app, page }) => {
    await start(app);
    for (let step = 0; step < 2500 && (await app.readout('Game').textContent()) === 'Playing'; step++) {
      const x = await bearX(app);
      // Meeting the bear off centre, now left and now right, spreads its flights over the whole field.
      if (x) await page.mouse.move(x + 18 * Math.sin(step / 17), 300);
      await page.clock.fastForward(80);
      await page.clock.runFor(16);
    }
    await expect(app.readout('Game')).toHaveText('Won');
    await expect(page.getByText(/^Score 60 in/)).toBeVisible();
  });

  test('is lost by leaving the mushroom alone, but not while the tab is hidden', async ({ app, page }) => {
    await start(app);
    const hide = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await hide(true);
    await page.clock.runFor(10_000);
    await expect(app.readout('Game')).toHaveText('Paused');
    await expect(page.getByRole('img', { name: 'Lives: 5' })).toBeVisible();
    await hide(false);
    for (let step = 0; step < 400 && (await app.readout('Game').textContent()) !== 'Lost'; step++)
      await page.clock.fastForward(200);
    await expect(page.getByText('The bear fell into the pit.')).toBeVisible();
  });
});
