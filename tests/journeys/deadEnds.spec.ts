import { expectAccessible } from './accessible';
import { expect, test } from './app';

const ROOM = ['#######', '#     #', '#@ $ .#', '#     #', '#######'].join('\n');

test('a dead end is a note that can be watched, and a problem once the level forbids it', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ 'room.xsb': ROOM });
  const badge = page.locator('.check-badge');
  const note = page.getByRole('region', { name: 'Dead ends' });
  await expect(badge).toHaveText(/Beatable in 3 moves/);
  await badge.click();
  await expect(note).toContainText(
    'The player can get stuck in 4 moves. A crate is pushed to the wrong place.',
  );
  await expect(badge).not.toContainText('problem');
  await expectAccessible(page);

  await app.button('Watch the player get stuck').click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('4');
  await expect(app.button(/Go on from here/)).toBeVisible();
  await expect(page.getByText('No timing was found')).toBeHidden();
  await app.button('Stop').click();

  await app.button('More level settings').click();
  await page.getByRole('checkbox', { name: 'Never stuck' }).check();
  await expect(badge).toContainText('1 problem');
  await badge.click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('can get stuck in 4 moves');
});
