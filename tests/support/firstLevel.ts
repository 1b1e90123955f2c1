import { expect } from '../journeys/app';

/** Follows `docs/first-level.md` step by step, and calls `picture` where that page shows one. Gives the game's file. */
export async function followFirstLevel(app, picture) {
  const { page } = app;
  const verdict = page.getByLabel('Verdict', { exact: true });
  const choose = (name) => page.getByRole('radio', { name: new RegExp(`^${name}$`, 'i') }).click();
  await app.open();
  await app.menu('File', 'New map…');
  await app.button('Create').click();
  await expect(page.getByLabel('Project name')).toHaveValue('My level');
  const at = await app.grid();
  const drag = (...cells) => app.drag(cells.map((cell) => at(...cell)));
  async function place(thing, cell) {
    await choose(thing);
    await page.mouse.click(...at(...cell));
  }

  await choose('Water');
  await drag([4, 5], [7, 5], [8, 6], [3, 6], [4, 7], [7, 7], [6, 8]);
  await choose('Stone wall');
  await drag([13, 3], [20, 3], [20, 9], [13, 9], [13, 3]);
  await place('Player', [10, 13]);
  await place('Goal', [17, 5]);
  await expect(verdict).toHaveText('Not beatable');
  await verdict.click();
  await expect(page.getByText('A goal cannot be reached')).toBeVisible();
  await picture('not-beatable');
  await page.keyboard.press('Escape');

  await place('Door', [16, 9]);
  await place('Key', [6, 2]);
  await expect(verdict).toHaveText('Beatable in 39 moves (shortest)');

  await app.walk('uuuuuuuuuuullll');
  await app.walk('rrrrddddddddrrrrrruuuuur');
  await expect(app.readout('Game')).toHaveText('Won');
  await picture('won');
  await page.keyboard.press('Escape');

  await app.button('Share').click();
  return app.downloadOf(() => app.button('Download HTML file').click());
}
