import { expectAccessible } from './accessible';
import { expect, test } from './app';

test('a new platformer is painted as shapes, and its link leaves out the sheets', async ({ app, page }) => {
  const choose = (name) => page.getByRole('radio', { name: new RegExp(`^${name}$`, 'i') }).click();
  await app.open();
  await app.menu('File', 'New map…');
  await choose('Platformer');
  await expectAccessible(page);
  await app.button('Create').click();
  await expect(page.getByLabel('Project name')).toHaveValue('My level');
  const at = await app.grid();
  const verdict = page.getByLabel('Verdict', { exact: true });

  // The first stroke is a wall of earth that is too high to jump.
  const blank = await app.picture();
  await app.drag([at(12, 14), at(12, 5)]);
  await expect.poll(() => app.picture()).not.toBe(blank);
  await choose('Player');
  await page.mouse.click(...at(9, 14));
  await choose('Goal');
  await page.mouse.click(...at(15, 14));
  await expect(verdict).toHaveText('Unknown: no win was found', { timeout: 20_000 });
  await page.getByRole('radiogroup', { name: 'Values' }).getByRole('radio', { name: 'Ladder' }).click();
  await app.drag([at(11, 14), at(11, 5)]);
  await expect(verdict).toHaveText(/^Beatable/, { timeout: 20_000 });

  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  // The sheets alone would take more than 10,000 characters.
  expect(link.length).toBeLessThan(6000);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.readout('Player')).toHaveText('x: 9, y: 14');
});
