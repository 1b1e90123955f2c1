import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { SHIRT, walkerSheet } from '../support/spriteSheets';
import { expectAccessible } from './accessible';
import { App, expect, test } from './app';

/** Whether any of the canvases shows the walker's shirt. */
const showsShirt = (canvases) =>
  canvases.evaluateAll(
    (all, shirt) =>
      all.some((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(new Uint32Array(Uint8Array.from(shirt).buffer)[0]);
      }),
    SHIRT,
  );

test('a dropped sprite sheet is corrected by keys, and is the hero of the game, its link and its file', async ({
  app,
  page,
  context,
}, info) => {
  await app.open('panda-maze');
  const onMap = () => showsShirt(app.map.locator('canvas').first());
  await app.drop({ 'hero.png': walkerSheet().image.bytes });
  await expect(app.readout('Kind of picture')).toContainText('a character');
  await app.button('This is a character').click();
  await page.getByRole('radio', { name: 'walk down' }).focus();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await app.button('Clear the pose').press('Enter');
  await expect(page.getByRole('radio', { name: 'walk left, mirrored' })).toBeChecked();
  await app.button('Add frame 4').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+Enter', 'Enter', 'Backspace'])
    await page.keyboard.press(key);
  const frames = page
    .getByRole('group', { name: 'Frames of walk left' })
    .getByRole('button', { name: 'Remove' });
  await expect(frames).toHaveCount(3);
  await app.button('Use this character').click();
  await expect.poll(onMap).toBe(true);
  await app.button('Undo').click();
  await expect.poll(onMap).toBe(false);
  await app.button('Redo').click();

  await app.menu('Object', 'Character from a sprite sheet…');
  await page.getByRole('radio', { name: 'walk left' }).click();
  await expect(frames).toHaveCount(3);
  await app.button('Cancel').click();

  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const { name, bytes } = await app.downloadOf(() => app.button('Download HTML file').click());
  writeFileSync(info.outputPath(name), bytes);
  for (const address of [link, pathToFileURL(info.outputPath(name)).href]) {
    const friend = new App(await context.newPage());
    await friend.page.goto(address);
    await expect(friend.readout('Player')).toHaveText('x: 4, y: 1');
    await friend.walk('ddllulu');
    await expect(friend.readout('Game')).toHaveText('Won');
    await expect.poll(() => showsShirt(friend.page.locator('.game-menu canvas'))).toBe(true);
  }
});

test('a sheet is guessed anew when it is cut by hand, and its hero marks the player’s tile', async ({
  app,
  page,
}) => {
  await app.open('panda-maze');
  await app.drop({ 'hero.png': walkerSheet().image.bytes });
  await app.button('This is a character').click();
  await page.getByLabel('Frame width').fill('');
  await page.getByLabel('Frame width').pressSequentially('160');
  await expect(page.getByText('No frame of 160 × 32 px fits')).toBeVisible();
  await expect(app.button('Use this character')).toBeDisabled();
  await page.keyboard.press('Backspace');
  await expect(
    page.getByRole('group', { name: 'Frames of walk down' }).getByRole('button', { name: 'Remove' }),
  ).toHaveCount(4);
  await app.button('Use this character').click();

  const inPalette = () => showsShirt(page.getByRole('application', { name: 'Tiles' }).locator('canvas'));
  await app.button('Meaning').click();
  await page.getByLabel('Mark as').selectOption('player');
  expect(await inPalette()).toBe(false);
  await app.pickTile(0, 0);
  await expect.poll(inPalette).toBe(true);
});
