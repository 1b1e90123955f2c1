import { bmpOf, swatches } from '../support/images';
import { expect, test } from './app';

const IMAGES = {
  'large.png': swatches(['#0a0000'], { width: 600 }),
  'a.jpg': swatches(['#141414'], { format: 'jpeg' }),
  'a.gif': swatches(['#1e0000'], { format: 'gif' }),
  'a.webp': swatches(['#280000'], { format: 'webp' }),
  'a.bmp': bmpOf([50, 0, 0]),
  'a.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" onload="fetch('outside')">
    <rect width="16" height="16" fill="#3c0000"/><image href="outside.png"/><text y="9">a</text></svg>`,
};
const COLOURS = ['10,0,0', '20,20,20', '30,0,0', '40,0,0', '50,0,0', '60,0,0'];

const layers = Object.keys(IMAGES).map(
  (name, index) =>
    `<imagelayer id="${index + 1}" offsetx="${16 * index}"><image source="${name}"/></imagelayer>`,
);
const MAP = `<map orientation="orthogonal" width="6" height="1" tilewidth="16" tileheight="16">${layers.join('')}</map>`;

test.use({ serviceWorkers: 'allow' });

test('every kind of image is drawn, also offline, and an SVG loads nothing', async ({
  app,
  page,
  context,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  const lacking = () =>
    app.map
      .locator('canvas')
      .first()
      .evaluate((canvas, colours) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const shown = [...new Set(new Uint32Array(data.buffer))];
        const names = shown.map((pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255].join());
        return colours.filter((colour) => !names.includes(colour));
      }, COLOURS);
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await app.drop({ 'kinds.tmx': MAP, ...IMAGES });
  await expect(page.getByText('a.svg: drawn without linked images and text').first()).toBeVisible();
  await expect.poll(lacking).toEqual([]);
  expect(asked.filter((address) => address.includes('outside'))).toEqual([]);
});
