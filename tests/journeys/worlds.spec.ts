import { strFromU8, unzipSync } from 'fflate';
import { GREEN, map, sheet, TILESET_FILE } from '../support/sampleProject';
import { expect, test } from './app';

const WORLD = `{
  "maps": [
    { "fileName": "maps/a.tmx", "x": 0, "y": 0, "music": "calm" },
    { "fileName": "maps/b.tmx", "x": 96, "y": 0 },
    { "fileName": "maps/c.tmx", "x": -96, "y": 0, "width": 48, "height": 48 }
  ],
  "type": "world"
}
`;

test('a world opens as an overview, where maps are moved and opened, and only the move is saved', async ({
  app,
  page,
}) => {
  const overview = page.getByRole('application', { name: 'World overview' });
  const chosen = app.readout('Chosen');
  const middleColour = () =>
    overview
      .locator('canvas')
      .evaluate((canvas) => [
        ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
      ]);
  await app.open();
  await app.drop({ 'land.world': WORLD });
  await expect(page.getByRole('alert')).toContainText('together with a.tmx, b.tmx and c.tmx');

  await app.drop({
    'land.world': WORLD,
    'a.tmx': map(['111', '111', '111']),
    'b.tmx': map(['222', '212', '222']),
    'sét one.tsx': TILESET_FILE,
    'sheet.png': sheet(GREEN),
  });
  await expect(page.getByRole('option')).toHaveText(['a.tmx', 'b.tmx', 'c.tmx missing']);
  await expect.poll(middleColour).toEqual(GREEN);

  // The world is fitted at 400%, with a.tmx in the middle.
  const box = await overview.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await app.drag([
    [x + 384, y],
    [x + 384 - 185, y + 70],
  ]);
  await expect(chosen).toHaveText('b.tmx at 48, 16');
  await page.keyboard.press('ArrowDown');
  await expect(chosen).toHaveText('b.tmx at 48, 32');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(chosen).toHaveText('b.tmx at 48, 16');
  await page.keyboard.press('Shift+Tab');
  await expect(chosen).toHaveText('a.tmx at 0, 0');

  await page.mouse.dblclick(x, y);
  await expect(overview).toBeHidden();
  await app.pickTile(1, 0, 64);
  await page.mouse.click(...(await app.grid())(1, 1));
  await app.button('Back to the world').click();
  await expect.poll(middleColour).toEqual([20, 20, 20, 255]);

  await expect(page.getByRole('dialog').getByLabel('Save state')).toHaveText('Saved');
  await page.reload();
  await expect(overview).toBeFocused();
  const saved = unzipSync((await app.downloadOf()).bytes);
  expect(Object.keys(saved)).toEqual(['land.world', 'maps/a.tmx']);
  expect(strFromU8(saved['land.world'])).toBe(WORLD.replace('"x": 96, "y": 0', '"x": 48, "y": 16'));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^b\.tmx/ })).toHaveAttribute('aria-current', 'true');

  await app.button('Back to the world').click();
  await expect(overview).toBeFocused();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByPlaceholder('a map’s name').fill('a.tmx');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^a\.tmx/ })).toHaveAttribute('aria-current', 'true');

  await app.menu('Level', 'New world…');
  await page.getByLabel('Name', { exact: true }).fill('second');
  await page.getByLabel('maps/a.tmx').uncheck();
  await app.button('Create').click();
  await app.button('Add maps…').click();
  await app.button('Add').click();
  await expect(chosen).toHaveText('a.tmx at 48, 0');
  await page.getByRole('option', { name: 'b.tmx' }).click();
  await app.button('Remove from world').click();
  const made = unzipSync((await app.downloadOf()).bytes);
  expect(JSON.parse(strFromU8(made['second.world'])).maps).toEqual([
    { fileName: 'maps/a.tmx', x: 48, y: 0, width: 48, height: 48 },
  ]);
});

test('a pattern’s maps move together until they are listed, and faults leave the rest working', async ({
  app,
  page,
}) => {
  const chosen = app.readout('Chosen');
  const world = {
    maps: [{ fileName: 'late.tmx', x: 960, y: 0 }, { x: 1 }],
    patterns: [{ regexp: 'r(\\d+)_(\\d+)\\.tmx', multiplierX: 48, multiplierY: 48 }],
  };
  const room = map(['111', '111', '111']);
  await app.open();
  await app.drop({
    'rooms.world': JSON.stringify(world),
    'r0_0.tmx': room,
    'r1_0.tmx': room,
    'sét one.tsx': TILESET_FILE,
    'sheet.png': sheet(GREEN),
  });
  await expect(page.getByRole('option')).toHaveText(['late.tmx missing', 'r0_0.tmx', 'r1_0.tmx']);
  await expect(page.getByRole('alert')).toContainText('fileName');
  // All of it is in view, though the open map lies far from its middle.
  const zoom = page.getByRole('dialog').getByLabel('Zoom', { exact: true });
  expect(parseFloat(await zoom.textContent())).toBeGreaterThan(50);

  await app.drop({ 'late.tmx': room }, page.getByRole('application', { name: 'World overview' }));
  await expect(page.getByRole('option')).toHaveText(['late.tmx', 'r0_0.tmx', 'r1_0.tmx']);
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Tab');
  await expect(chosen).toHaveText('r1_0.tmx at 48, 160');
  await app.button('Place one by one').click();
  await page.getByLabel('X', { exact: true }).fill('100');
  await page.keyboard.press('Enter');
  await expect(chosen).toHaveText('r1_0.tmx at 100, 160');
  await page.getByRole('option', { name: 'r0_0.tmx' }).click();
  await expect(chosen).toHaveText('r0_0.tmx at 0, 160');
  for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(JSON.parse((await app.downloadOf()).bytes)).toEqual({
    ...world,
    patterns: [{ ...world.patterns[0], offsetY: 160 }],
  });
});
