import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { watchTasks } from './background';
import { Bench, sheetImage } from './crowds';
import { caveMap, caveRules, TILESETS } from './ruleMaps';
import { atMost, figure, median, type Row } from './table';

const TEXT = { exact: true };
const TURNS = 5;

const chooseLayer = (app, name) => app.page.getByText(name, TEXT).first().click();

async function holdPlainTile(app) {
  await chooseLayer(app, 'Details');
  await app.page.getByRole('combobox', { name: 'Tileset' }).selectOption('1');
  await app.page.getByRole('application', { name: 'Tiles' }).click({ position: { x: 40, y: 8 } });
}

/** From an action until its art is drawn. */
async function longEdit(app, measure, action): Promise<Row> {
  await app.page.evaluate(() => (window.longTasks.length = 0));
  const total = await app.cost(async () => {
    await action();
    await app.frames();
    await app.page.getByText('Drawing the art').waitFor({ state: 'hidden', timeout: 120_000 });
    await app.frames();
  });
  const longest = Math.max(0, ...(await app.page.evaluate(() => window.longTasks)));
  await app.readout('Save state').getByText('Saved', TEXT).waitFor({ timeout: 120_000 });
  return {
    measure,
    result: `longest task ${longest ? figure(longest) : 'under 50'} ms, ${figure(total)} ms in all`,
    target: 'no task over 100 ms',
    holds: longest <= 100,
  };
}

async function opened(site, text) {
  const app = await Bench.open(site, text, ['cave.rules.json', 'sheet.png', ...Object.keys(TILESETS)]);
  app.page.setDefaultTimeout(20_000);
  await app.page.evaluate(watchTasks);
  await chooseLayer(app, 'Cave');
  await app.press('b', 'ControlOrMeta+0');
  return app;
}

async function strokeRows(site, side): Promise<Row[]> {
  const app = await opened(site, caveMap(side));
  const all = await longEdit(app, `All the art afresh, ${side}`, () =>
    app.drag([[app.middle[0] + 8, app.middle[1] + 24]]),
  );
  const [ruled, plain] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    await chooseLayer(app, 'Cave');
    ruled.push(await app.moves('left', 17));
    await holdPlainTile(app);
    plain.push(await app.moves('left', 17));
  }
  await app.page.close();
  const stroke = {
    measure: `Brush move with 60 rules, ${side}`,
    result: `${figure(median(ruled))} ms against ${figure(median(plain))} ms`,
    ...atMost(1.5, median(ruled), median(plain), 'a plain stroke'),
  };
  return [stroke, all];
}

export async function run({ browser, siteUrl, folder }): Promise<Row[]> {
  const files = join(folder, 'rules');
  mkdirSync(files);
  const all = { ...TILESETS, 'cave.rules.json': caveRules(), 'sheet.png': sheetImage() };
  for (const [name, content] of Object.entries(all)) writeFileSync(join(files, name), content);
  const site = { browser, siteUrl, files };
  const rows = [...(await strokeRows(site, 256)), ...(await strokeRows(site, 4096))];
  const app = await opened(site, caveMap(4096, true));
  await app.button('Fill').click();
  rows.push(await longEdit(app, 'Fill of the whole map, 4096', () => app.drag([app.middle])));
  await app.page.close();
  return rows;
}
