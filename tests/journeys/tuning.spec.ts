import { expectAccessible } from './accessible';
import { expect, test } from './app';

const room = (...rows) => ['#######', ...rows, '#######'].join('\n');
const PACK = [room('#@$  .#'), room('#@$.  #', '#     #'), room('#@$ . #')].join('\n\n');

test('a pack is tuned from its table, and lost cells are hatched', async ({ app, page }) => {
  await app.open();
  await app.drop({ 'pack.txt': PACK });
  await expect(page.getByText('Opened 3 Sokoban levels')).toBeVisible();
  await app.menu('View', 'Table of the levels…');
  const rows = page.getByRole('table', { name: 'Levels' }).locator('tbody tr');
  await expect(rows).toHaveText([/Beatable3 shortest3$/, /Beatable1 shortest1$/, /Beatable2 shortest2$/]);
  await app.button('Pushes').click();
  await expect(rows.getByRole('rowheader')).toHaveText([/-2/, /-3/, /-1/]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(app.button('pack-2.tmj')).toHaveAttribute('aria-current', 'true');

  await app.menu('View', 'Shade where a crate is lost');
  const shade = page.getByRole('img', { name: 'Where a crate is lost' });
  const isDrawn = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => shade.evaluate(isDrawn)).toBe(true);
});

test('what a solution never needs leads to its place', async ({ app, page }) => {
  const thing = (id, type, x, y) =>
    `<object id="${id}" type="${type}" x="${x * 16}" y="${y * 16}" width="16" height="16"/>`;
  const things = [thing(1, 'player', 0, 0), thing(2, 'goal', 2, 0), thing(3, 'door', 3, 2)];
  await app.open();
  await app.drop({
    'hall.tmx': `<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16"><objectgroup id="1">${things.join('')}</objectgroup></map>`,
  });
  await expect(app.readout('Verdict')).toHaveText('Beatable in 2 moves (shortest)');
  await app.readout('Verdict').click();
  await expect(page.getByRole('list', { name: 'Never needed' })).toHaveText('doorx: 3, y: 2');
  await page.keyboard.press('Escape');
  await app.menu('View', 'Table of the levels…');
  await expect(app.button('hall.tmx').and(page.locator('table button'))).toBeFocused();
  await expect(app.button('door 3,2')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(app.readout('Cursor')).toContainText('x: 3, y: 2');
});
