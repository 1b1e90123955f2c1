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
  await expect(badge(app)).toHaveText(/^Not beatable.*2 problems$/, SLOW);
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
  // Above the list, which would hide the middle.
  expect(await app.cursorAt(x + width / 2, y + height / 6)).toEqual({ x: 77, y: 6 });
});

test('a winning run is kept, replayed after edits and stored in the map', async ({ app, page }) => {
  await app.open();
  await app.drop({
    'run.tmx': mapWith('<property name="movement" value="free"/>', [
      ['player', 38, 4],
      ['goal', 42, 4],
    ]),
  });
  await expect(badge(app)).toHaveText('Beatable: a run was found', SLOW);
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
  await expect(badge(app)).toHaveText('Beatable: a run was found', SLOW);
  await badge(app).click();
  await expect(page.getByText('It is not your own last run, which no longer wins')).toBeVisible();
  await page.keyboard.press('Escape');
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

/** A row of things. `portal b.tmx` leads to that map. */
const row = (things, properties = '') =>
  `<map orientation="orthogonal" width="${things.length}" height="1" tilewidth="16" tileheight="16">
 <properties>${properties}</properties><objectgroup>${things
   .map((thing, x) => {
     const [type, map] = thing.split(' ');
     const more = map ? `<properties><property name="map" value="${map}"/></properties>` : '';
     return `<object id="${x + 1}" type="${type}" x="${x * 16}" width="16" height="16">${more}</object>`;
   })
   .join('')}</objectgroup></map>`;

const mapButton = (app, name) => app.page.getByRole('button', { name, exact: true });

test('a level is judged from its start, whichever of its maps is open', async ({ app }) => {
  await app.open();
  await app.drop({
    'vault.tmx': row(['player', 'door', 'goal']),
    'yard.tmx': row(['player', 'key', 'portal Vault.tmx']),
  });
  await expect(mapButton(app, 'vault.tmx')).toHaveAttribute('aria-current', 'true');
  await expect(badge(app)).toHaveText(/^Beatable in 4 moves \(shortest\)from yard.tmx$/, SLOW);
  await app.button('Watch the solution').click();
  await expect(app.readout('Game')).toHaveText('Won', SLOW);
  await app.button('Stop').click();

  await mapButton(app, 'vault.tmx').click();
  await expect(mapButton(app, 'vault.tmx')).toHaveAttribute('aria-current', 'true');
  await badge(app).click();
  await app.button('Make this map the start').click();
  await expect(badge(app)).toHaveText(/^Not beatable2 problems$/, SLOW);
  await app.page.getByLabel('Judge from').selectOption('yard.tmx');
  await expect(badge(app)).toHaveText(/^Beatable.*from yard.tmx$/, SLOW);
});

test('following a problem into another map keeps the verdict', async ({ app, page }) => {
  await app.open();
  await app.drop({
    'a.tmx': row(['player', 'portal c.tmx']),
    'b.tmx': row(['player', 'wall', 'portal c.tmx']),
    'c.tmx': row(['player', 'goal']),
  });
  await mapButton(app, 'b.tmx').click();
  await expect(badge(app)).toHaveText(/^Not beatablefrom b.tmx/, SLOW);
  await badge(app).click();
  await page.getByRole('button', { name: 'A goal cannot be reached' }).click();
  await expect(mapButton(app, 'c.tmx')).toHaveAttribute('aria-current', 'true');
  await expect(badge(app)).toHaveText(/^Not beatablefrom b.tmx/, SLOW);
  await expect(page.getByLabel('Judge from').getByRole('option')).toHaveText(['a.tmx', 'b.tmx']);
});

test('Share packs the whole game, judges every level and says what a later start leaves out', async ({
  app,
  page,
}) => {
  const next = (number) => `<property name="next" value="level-${number}.tmx"/>`;
  await app.open();
  await app.drop({
    'level-1.tmx': row(['player', 'goal'], next(2)),
    'level-2.tmx': row(['player', 'goal'], next(3)),
    'level-3.tmx': row(['player', 'goal'], next(4)),
    'level-4.tmx': row(['player', 'wall', 'goal']),
  });
  await mapButton(app, 'level-2.tmx').click();
  await expect(mapButton(app, 'level-2.tmx')).toHaveAttribute('aria-current', 'true');
  await app.button('Share').click();
  const dialog = page.getByRole('dialog', { name: 'Share' });
  const verdict = dialog.getByRole('status', { name: 'Verdict' });
  await expect(verdict).toHaveText('Not beatable: 1 of 4 levels', SLOW);
  await expect(dialog).toContainText('level-1.tmx, and the 3 maps that it leads to');

  await dialog.getByLabel('Start in').selectOption('level-2.tmx');
  await expect(verdict).toHaveText('Not beatable: 1 of 3 levels', SLOW);
  await expect(dialog).toContainText('Starting here leaves out level-1.tmx.');

  await dialog.getByRole('button', { name: 'level-4.tmx: Not beatable' }).click();
  await expect(mapButton(app, 'level-4.tmx')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('button', { name: 'A goal cannot be reached' })).toBeVisible(SLOW);
});
