// Keeps what the built site stores, and a link that it makes, as a fixture that every later release must open.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect } from '../journeys/app';
import { withBuiltSite } from './builtSite';
import { dumpDatabases, storedFiles } from './storedDump';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const SAMPLES = 'tests/fixtures/tiled';

const samples = readdirSync(SAMPLES, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !entry.name.startsWith('old.'))
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => [relative(SAMPLES, path), readFileSync(path)]);

const fixture = {};

async function paintAndName(app, name, cell) {
  const { page } = app;
  await app.pickTile(3, 0);
  await page.mouse.click(...(await app.grid())(...cell));
  await page.getByLabel('Project name').fill(name);
  await page.keyboard.press('Enter');
  await expect(app.readout('Save state')).toHaveText('Saved');
}

async function keepLinkAndSnapshot(app, name) {
  const { page } = app;
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  fixture[`${name}.link`] = strToU8(new URL(link).hash);
  await app.button('Close').click();
  await app.menu('File', 'Snapshots of this project…');
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  await page.keyboard.press('Escape');
}

await withBuiltSite(async (app) => {
  await app.open();
  await app.drop({ 'village.zip': zipSync(Object.fromEntries(samples)) });
  await app.page.getByText('village.tmx').click();
  await paintAndName(app, 'Village', [1, 2]);
  await keepLinkAndSnapshot(app, 'Village');

  await app.open('panda-maze');
  await paintAndName(app, 'Maze', [1, 3]);
  await keepLinkAndSnapshot(app, 'Maze');
  await app.button('Play').click();
  await app.walk('ddllulu');
  await expect(app.readout('Game')).toHaveText('Won');
  await app.reload();

  fixture['databases.json'] = strToU8(await app.page.evaluate(dumpDatabases));
  for (const name of ['Village', 'Maze']) fixture[`${name}.zip`] = await storedFiles(app, name);
  writeFileSync(`tests/fixtures/released/${version}.zip`, zipSync(fixture, { level: 9 }));
});
