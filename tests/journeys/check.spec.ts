import { expect, test } from './app';

const SLOW = { timeout: 20_000 };

const mapWith = (
  properties,
  objects,
) => `<map orientation="orthogonal" width="80" height="9" tilewidth="16" tileheight="16">
 <properties>${properties}</properties>
 <objectgroup id="1" name="Things">${objects
   .map(
     ([type, x, y, height = 1], index) =>
       `<object id="${index + 1}" type="${type}" x="${x * 16}" y="${y * 16}" width="16" height="${height * 16}"/>`,
   )
   .join('')}</objectgroup>
</map>`;

const badge = (app) => app.page.locator('button', { has: app.page.getByLabel('Verdict', { exact: true }) });

async function place(app, thing, point) {
  await app.page.getByRole('radio', { name: thing }).click();
  await app.page.mouse.click(...point);
}

test('the verdict follows edits, and the shade shows what they cut off', async ({ app, page }) => {
  await app.open('panda-maze');
  await expect(badge(app)).toHaveText('Beatable in 7 moves (shortest)', SLOW);
  await app.menu('View', 'Shade what cannot be reached');
  const at = await app.grid();
  const shaded = (cell) =>
    page.getByRole('img', { name: 'What cannot be reached' }).evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data[3] > 0;
      },
      at(...cell),
    );
  expect(await shaded([1, 1])).toBe(false);

  await place(app, 'Hazard', at(1, 2));
  expect(await badge(app).textContent()).not.toContain('Beatable');
  await expect(badge(app)).toHaveText(/^Not beatable.*1 problem$/, SLOW);
  await expect.poll(() => shaded([1, 1])).toBe(true);
  expect(await shaded([2, 2])).toBe(false);
  await expect(app.button('Watch the solution')).toBeDisabled();

  await app.button('Undo').click();
  await expect(badge(app)).toHaveText('Beatable in 7 moves (shortest)', SLOW);
});

test('the solution can be watched', async ({ app }) => {
  await app.open('panda-maze');
  await app.button('Watch the solution').click(SLOW);
  await expect(app.readout('Game')).toHaveText('Won', SLOW);
  await expect(app.readout('Player')).toHaveText('x: 1, y: 1');
});

test('a problem leads to its cause', async ({ app, page }) => {
  await app.open();
  await app.drop({
    'far.tmx': mapWith('', [
      ['player', 1, 1],
      ['goal', 3, 1],
      ['door', 77, 6],
    ]),
  });
  await expect(badge(app)).toHaveText(/^Beatable in 2 moves.*1 problem$/, SLOW);
  await badge(app).click();
  await page.getByRole('button', { name: 'The plain door has no key' }).click();
  await page.keyboard.press('Escape');
  const { x, y, width, height } = await app.map.boundingBox();
  expect(await app.cursorAt(x + width / 2, y + height / 2)).toEqual({ x: 77, y: 6 });
});

test('a winning run is kept, replayed after edits and stored in the map', async ({ app, page }) => {
  await app.open();
  await app.drop({
    'run.tmx': mapWith('<property name="movement" value="free"/>', [
      ['player', 38, 4],
      ['goal', 42, 4],
    ]),
  });
  await expect(badge(app)).toHaveText('Unknown: it runs in real time', SLOW);
  await app.button('Play').click();
  await page.keyboard.down('d');
  await expect(app.readout('Game')).toHaveText('Won', SLOW);
  await page.keyboard.up('d');
  await page.keyboard.press('Escape');
  await expect(badge(app)).toHaveText('Beatable: the recorded run wins', SLOW);

  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  await expect(badge(app)).toHaveText('Beatable: the recorded run wins', SLOW);
  await place(app, 'Hazard', (await app.grid())(40, 4));
  await expect(badge(app)).toHaveText('Your last run no longer wins', SLOW);
  await app.button('Undo').click();
  await expect(badge(app)).toHaveText('Beatable: the recorded run wins', SLOW);

  await app.menu('Level', 'Store the winning run in the map');
  expect(String((await app.downloadOf()).bytes)).toMatch(/name="winningRun" value="[^"]*hold:1,0,0/);
});

test('a worker that crashes is replaced', async ({ app, page, context }) => {
  await context.route('**/checkRelay*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }),
  );
  await app.open('panda-maze');
  await expect(badge(app)).toHaveText('The check failed', SLOW);
  await context.unrouteAll();
  await badge(app).click();
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(badge(app)).toHaveText('Beatable in 7 moves (shortest)', SLOW);
});
