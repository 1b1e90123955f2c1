import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

/** Red, green, blue and alpha. The mist is one that a canvas would round. */
const COLOURS = {
  brick: [200, 30, 100, 255],
  mist: [0x33, 0x66, 0x99, 5],
  coat: [10, 230, 220, 255],
  wink: [250, 10, 250, 255],
};

const shows = (app, name) =>
  app.map.locator('canvas').evaluateAll(
    (all, colour) =>
      all.some((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(new Uint32Array(Uint8Array.from(colour).buffer)[0]);
      }),
    COLOURS[name],
  );

/** Draws a line of the pencil along a row, finding the pixels by the readout. */
async function draw(app, name, y, from, to) {
  const { page } = app;
  const editor = page.getByRole('region', { name: 'Pixel editor' });
  const hex = Buffer.from(COLOURS[name].slice(0, 3)).toString('hex');
  for (const [field, text] of [
    [editor.getByRole('textbox', { name: 'Colour', exact: true }), `#${hex}`],
    [editor.getByRole('spinbutton', { name: /alpha/i }), String(COLOURS[name][3])],
  ]) {
    await field.fill(text);
    await field.press('Enter');
  }
  const box = await page.getByRole('application', { name: 'Picture' }).boundingBox();
  const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(left + 64, top);
  let side = 64;
  // The middle of the canvas is the corner of pixel 8, 8.
  for (const step of [32, 16, 8, 4, 2, 1]) {
    await page.mouse.move(left + side - step + 0.5, top + 1);
    if (!(await app.readout('Pixel').textContent()).startsWith('8, 8')) side -= step;
  }
  await app.drag([from, to].map((x) => [left + (x - 7.5) * side, top + (y - 7.5) * side]));
}

/** Every pixel of a PNG that is not zero, as `x,y` and its channels. */
function drawnIn(file) {
  const { width, data, channels } = decode(file);
  expect(channels).toBe(4);
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => [
    `${at % width},${Math.floor(at / width)}`,
    [...data.subarray(at * 4, at * 4 + 4)],
  ]);
  return Object.fromEntries(pixels.filter(([, pixel]) => pixel.some(Boolean)));
}

const row = (name, y, from, to) =>
  Object.fromEntries(Array.from({ length: to - from + 1 }, (_, x) => [`${from + x},${y}`, COLOURS[name]]));

async function run(app, command) {
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type(command);
  await app.page.keyboard.press('Enter');
}

test('a tile and a hero of two frames are drawn from nothing, played, and saved pixel for pixel', async ({
  app,
  page,
}) => {
  await app.open('panda-maze');
  await app.button('More for this tileset').click();
  await page.getByRole('menuitem', { name: 'New blank sheet…' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Bricks');
  await expectAccessible(page);
  await app.button('Start drawing').click();
  await draw(app, 'brick', 3, 1, 14);
  await draw(app, 'mist', 5, 2, 4);
  const cell = await app.grid();
  await app.drag([cell(2, 2), cell(3, 2)]);
  await expect.poll(() => shows(app, 'brick')).toBe(true);

  await expect(page.getByText('In 2 places')).toBeVisible();
  await app.button('Make one unique').click();
  await page.mouse.move(...cell(3, 2));
  await expect(app.map).toHaveCSS('cursor', 'crosshair');
  await page.mouse.click(...cell(3, 2));
  await expect(page.getByRole('heading', { name: 'Tile 1 of “Bricks”' })).toBeVisible();
  await draw(app, 'brick', 9, 6, 7);

  await run(app, 'New blank character');
  await app.button('Start drawing').click();
  await expect(page.getByRole('heading', { name: 'Character “Hero”' })).toBeVisible();
  await draw(app, 'coat', 10, 4, 11);
  await app.button('Add a frame').click();
  await expect(page.getByRole('radio', { name: 'Frame 2' })).toBeChecked();
  await draw(app, 'wink', 6, 7, 9);
  await expectAccessible(page);

  await app.button('Play').click();
  await expect(app.readout('Player')).toBeVisible();
  const seen = (name, isSeen = true) => expect.poll(() => shows(app, name), { intervals: [70] }).toBe(isSeen);
  for (const name of ['brick', 'coat', 'wink']) await seen(name);
  await seen('wink', false);
  await app.button('Stop').click();

  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  for (const name of ['brick', 'coat']) await seen(name);
  const saved = unzipSync((await app.downloadOf()).bytes);
  const tile = (x) => ({ ...row('brick', 3, x + 1, x + 14), ...row('mist', 5, x + 2, x + 4) });
  const named = (name) => Object.entries(saved).find(([path]) => path.toLowerCase().endsWith(name))[1];
  expect(drawnIn(named('bricks.png'))).toEqual({ ...tile(0), ...tile(16), ...row('brick', 9, 22, 23) });
  expect(drawnIn(named('hero.png'))).toEqual({
    ...row('coat', 10, 4, 11),
    ...row('coat', 10, 20, 27),
    ...row('wink', 6, 23, 25),
  });
});
