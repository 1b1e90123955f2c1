import { figureFile, rgba } from '../support/aseprite';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

const [TEAL, PINK] = [rgba(3, 201, 177), rgba(251, 7, 143)];

const hero = (colour) =>
  figureFile(
    [colour, colour, colour],
    [
      ['Idle', 0, 0],
      ['Run', 1, 2],
      ['Somersault', 0, 2, 'ping-pong'],
    ],
  );

test('a dropped Aseprite file is the hero, with its tags as poses, and follows a new version', async ({
  app,
  page,
}) => {
  const shows = (colour) =>
    app.map
      .locator('canvas')
      .first()
      .evaluate((canvas, wanted) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(wanted);
      }, colour);
  await app.open('panda-maze');
  await app.drop({ 'hero.aseprite': hero(TEAL) });
  await expect(app.readout('Kind of picture')).toContainText('a character');
  await app.button('This is a character').click();
  const tag = page.getByRole('combobox', { name: 'Tag' });
  await expect(tag).toHaveValue('Run');
  await page.getByRole('radio', { name: /^jump right/ }).click();
  await tag.selectOption('Somersault');
  await expect(
    page.getByRole('group', { name: 'Frames of jump right' }).getByRole('button', { name: 'Remove' }),
  ).toHaveCount(4);
  await expectAccessible(page);
  await app.button('Use this character').click();
  await expect.poll(() => shows(TEAL)).toBe(true);

  await app.drop({ 'hero.aseprite': hero(PINK) });
  await app.button('Replace').click();
  await expect.poll(() => shows(PINK)).toBe(true);
  await app.button('Undo').click();
  await expect.poll(() => shows(TEAL)).toBe(true);
});
