import { expectAccessible } from './accessible';
import { expect, test } from './app';

const SLOW = { timeout: 20_000 };

/** One row, so that nothing can be walked round. */
const corridor = (
  ...things
) => `<map orientation="orthogonal" width="90" height="1" tilewidth="16" tileheight="16">
 <objectgroup id="1" name="Things">${things
   .map(
     ([type, x], index) =>
       `<object id="${index + 1}" type="${type}" x="${x * 16}" y="0" width="16" height="16"/>`,
   )
   .join('')}</objectgroup>
</map>`;

/** While the badge's list is open, a place is shown above it. */
const [MIDDLE, ABOVE_LIST] = [1 / 2, 1 / 6];

async function cellAt(app, down) {
  const { x, y, width, height } = await app.map.boundingBox();
  return (await app.cursorAt(x + width / 2, y + height * down)).x;
}

test('a cause leads to each of its places, from the badge, the Problems tab and Share', async ({
  app,
  page,
}) => {
  const cause = /These two doors share one key/;
  await app.open();
  await app.drop({
    'hall.tmx': corridor(['player', 40], ['key', 42], ['door', 45], ['door', 48], ['goal', 50]),
  });
  await expect(app.readout('Verdict')).toContainText('Not beatable', SLOW);
  await app.readout('Verdict').click();
  const row = page.getByRole('list', { name: 'Problems' }).getByRole('button').first();
  await expect(row).toHaveText(/^These two doors share one key.*3 places$/s);
  await row.click();
  await row.press('Enter');
  await expect(row).toContainText('2 of 3');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const second = await cellAt(app, ABOVE_LIST);

  await app.tab('Problems');
  await page.getByRole('treeitem', { name: cause }).click(SLOW);
  await expect.poll(() => cellAt(app, MIDDLE)).toBe(42);

  await app.button('Share').click();
  await page.getByRole('dialog', { name: 'Share' }).getByRole('button', { name: cause }).click(SLOW);
  await expect(row).toContainText('1 of 3', SLOW);
  await page.keyboard.press('Escape');
  expect([await cellAt(app, ABOVE_LIST), second].sort()).toEqual([45, 48]);
});
