import { expectAccessible } from './accessible';
import { expect, test } from './app';

const ROOM = ['#######', '#     #', '#@ $ .#', '#     #', '#######'].join('\n');

test('a play-test says when the win was lost, rewinds to before it, and hints the way to the end', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ 'room.xsb': ROOM });
  await expect(app.readout('Verdict')).toHaveText(/Beatable in 3 moves/);
  await app.button('Play').click();
  await app.walk('urrdll');
  const advice = page.getByRole('group', { name: 'Advice' });
  await expect(advice).toContainText('The win was lost at move 4.');
  await expect(page.getByRole('img', { name: 'Where the win was lost' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('b');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('3');
  await expect(advice).toBeHidden();
  await app.button('Hint').click();
  await expect(advice).toHaveText('Go left (A). 4 moves to go.');
  for (const [move, hint] of [
    ['l', 'Go down (S)'],
    ['d', 'Go right (D)'],
    ['r', 'That wins'],
  ]) {
    await app.walk(`${move}h`);
    await expect(advice).toContainText(hint);
  }
  await app.walk('r');
  await expect(app.readout('Game')).toContainText(/won/i);
});
