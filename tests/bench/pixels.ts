import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { chance, hash } from '../../src/level/random';
import { map, tiles } from './crowdMaps';
import { Bench } from './crowds';
import { atMost, figure, median, type Row } from './table';

const TEXT = { exact: true };
const [SHEET, SIDE] = [2048, 256];
const TURNS = 5;
/** One for each pixel on the diagonal of a tile, after the press. */
const MOVES = 15;
/** Longer than anything waits that follows from an edit: autosave, the checker and the list of problems. */
const AFTERMATH_MS = 1000;

/** Each tile is a speckle of four colours of its own, and every third has a clear half. */
function sheetImage() {
  const pixels = Uint32Array.from({ length: SHEET * SHEET }, (_, at) => {
    const [x, y] = [at % SHEET, Math.floor(at / SHEET)];
    const tile = (y >> 4) * (SHEET >> 4) + (x >> 4);
    return tile % 3 === 2 && y & 8 ? 0 : hash(tile, hash(x >> 1, y >> 1) & 3) | 0xff404040;
  });
  return encode({ width: SHEET, height: SHEET, data: new Uint8Array(pixels.buffer) });
}

const TILESET = `<?xml version="1.0"?><tileset name="sheet" tilewidth="16" tileheight="16">
  <image source="sheet.png" width="${SHEET}" height="${SHEET}"/></tileset>`;

/** Three layers filled 100%, 30% and 10%. The first tile lies bare round the middle, and may be all the ground. */
function mapWith(isCommon) {
  const isMiddle = (x, y) => Math.max(Math.abs(x + 0.5 - SIDE / 2), Math.abs(y + 0.5 - SIDE / 2)) < 2;
  const layers = [1, 0.3, 0.1].map((share, layer) =>
    tiles(layer + 1, `Layer ${layer + 1}`, SIDE, (x, y) => {
      if (isMiddle(x, y) || (isCommon && layer === 0)) return layer === 0 ? 1 : 0;
      return chance(x, y, layer) < share ? 2 + (hash(y, x, layer) % 255) * 64 : 0;
    }),
  );
  return map(SIDE, '<tileset firstgid="1" source="sheet.tsx"/>', ...layers);
}

const saved = (app) => app.readout('Save state').getByText('Saved', TEXT).waitFor();

/** The cost from the press until all is saved and quiet. The stroke is then undone, which also proves that it drew. */
async function stroke(app, [x, y], stride) {
  const { mouse } = app.page;
  await mouse.move(x, y);
  await app.page.waitForTimeout(AFTERMATH_MS);
  const before = await app.picture();
  const cost = await app.cost(async () => {
    await mouse.down();
    for (let step = 1; step <= MOVES; step++) {
      await mouse.move(x + step * stride, y + step * stride);
      await app.frames(1);
    }
    await mouse.up();
    await app.page.waitForTimeout(AFTERMATH_MS);
    await saved(app);
  });
  if ((await app.picture()) === before) throw new Error('The stroke did not change the map.');
  await app.button('Undo').click();
  await saved(app);
  return cost;
}

const chooseLayer = (app, name) => app.page.getByText(name, TEXT).first().click();

const STROKES = {
  async plain(app) {
    await chooseLayer(app, 'Layer 3');
    await app.button('Brush').click();
    return stroke(app, app.middle, 17);
  },
  async 'in the pixel editor'(app) {
    await app.button('Edit pixels').click();
    const canvas = app.page.getByRole('application', { name: 'Picture' });
    await canvas.waitFor();
    await app.page.getByText('Opening the image').waitFor({ state: 'hidden' });
    const { x, y, width, height } = await canvas.boundingBox();
    const stride = Math.min(width, height) / (MOVES + 5);
    const start = [x + (width - MOVES * stride) / 2, y + (height - MOVES * stride) / 2];
    const cost = await stroke(app, start, stride);
    await app.button('Close the pixel editor').click();
    return cost;
  },
  async 'on the map'(app) {
    await chooseLayer(app, 'Layer 1');
    await app.button('Draw pixels on the map').click();
    const [x, y] = app.middle;
    return stroke(app, [x - 4, y - 4], 1);
  },
};

async function rowsFor(site, isCommon): Promise<Row[]> {
  const app = await Bench.open(site, mapWith(isCommon), ['sheet.tsx', 'sheet.png']);
  app.page.setDefaultTimeout(20_000);
  await app.page.getByRole('application', { name: 'Tiles' }).click({ position: { x: 1, y: 1 } });
  await app.press('ControlOrMeta+0');
  const costs = Object.fromEntries(Object.keys(STROKES).map((name) => [name, []]));
  for (let turn = 0; turn < TURNS; turn++)
    for (const [name, measure] of Object.entries(STROKES)) costs[name].push(await measure(app));
  await app.page.close();
  const { plain, ...others } = costs;
  return Object.entries(others).map(([name, own]) => ({
    measure: `A stroke ${name}, on ${isCommon ? 'a tile that fills the screen' : 'a rare tile'}`,
    result: `${figure(median(own))} ms against ${figure(median(plain))} ms; the first ${figure(own[0])} ms`,
    ...atMost(1.5, median(own), median(plain), 'a plain stroke'),
  }));
}

export async function run({ browser, siteUrl, folder }): Promise<Row[]> {
  const files = join(folder, 'pixels');
  mkdirSync(files);
  writeFileSync(join(files, 'sheet.png'), sheetImage());
  writeFileSync(join(files, 'sheet.tsx'), TILESET);
  const site = { browser, siteUrl, files };
  return [...(await rowsFor(site, false)), ...(await rowsFor(site, true))];
}
