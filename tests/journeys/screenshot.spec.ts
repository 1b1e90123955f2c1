import { unzipSync } from 'fflate';
import { rgbaOf, sampled } from '../../src/edit/screenshot/raster';
import { readLevel } from '../../src/formats';
import { pictureBlocks, pictureSize } from '../../src/render/picture';
import { artFor } from '../support/canvas';
import { pngOf, rasterIn, shotOfExample } from '../support/screenshots';
import { expect, test } from './app';

test('a dropped screenshot becomes a project that draws it again, and is played and kept', async ({
  app,
  page,
}) => {
  const shot = await shotOfExample('dungeon', { x: 5, y: 9, width: 256, height: 200 }, 2);
  await app.open();
  await app.drop({ 'cellar.png': pngOf(shot) });
  await expect(app.readout('Kind of picture')).toContainText('looks like a scene');
  await app.button('This is a screenshot: make a map from it').click();
  await expect(app.readout('Grid')).toContainText('15 × 12 cells of 32 × 32 px');
  await page.getByLabel('Offset from left').fill('4');
  await expect(app.readout('Grid')).toHaveAttribute('aria-busy', 'false');
  const preview = page.getByRole('img', { name: 'The picture, with the grid over it' });
  const zoom = (await preview.boundingBox()).width / shot.width;
  await preview.click({ position: { x: 118.1 * zoom, y: 110.1 * zoom } });
  await expect(app.readout('Grid')).toContainText('Cropped: 22 px left, 14 px top');
  await page.getByLabel('Offset from top').fill('46');
  await expect(app.readout('Grid')).toContainText(
    'Cropped: 22 px left, 46 px top, 10 px right, 2 px bottom.',
  );
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/cellar/);
  await expect(app.readout('Save state')).toHaveText('Saved');

  await app.reload();
  const files = unzipSync((await app.downloadOf(() => app.menu('File', 'Download project as zip'))).bytes);
  const { level } = readLevel('cellar.tmx', (path) => files[path]);
  const draw = pictureBlocks(await artFor(level.tilesets[0].tileset.image), level, 1);
  const drawn = rasterIn(draw({ x: 0, y: 0, ...pictureSize(level, 1) }));
  const kept = sampled(shot, { x: 22, y: 46, width: 480, height: 352 }, { x: 1, y: 1 });
  expect(Buffer.from(rgbaOf(drawn)).equals(rgbaOf(kept))).toBe(true);

  await app.button('Play').click();
  await expect(app.readout('Game')).toHaveText('Playing');
});
