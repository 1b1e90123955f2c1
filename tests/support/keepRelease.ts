// Keeps what the built site stores, and a link that it makes, as a fixture that every later release must open.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { chromium } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { preview } from 'vite';
import { findBrowser } from '../../scripts/find-browser.js';
import { App, expect } from '../journeys/app';
import { dumpDatabases, storedFiles } from './storedDump';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const SAMPLES = 'tests/fixtures/tiled';

const samples = readdirSync(SAMPLES, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && !entry.name.startsWith('old.'))
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => [relative(SAMPLES, path), readFileSync(path)]);

const server = await preview({
  build: { outDir: process.env.TEST_SITE ?? 'dist/site' },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  baseURL: server.resolvedUrls.local[0],
  viewport: { width: 1440, height: 900 },
  serviceWorkers: 'block',
});
const app = new App(page);
const fixture = {};

async function paintAndName(name, cell) {
  await app.pickTile(3, 0);
  await page.mouse.click(...(await app.grid())(...cell));
  await page.getByLabel('Project name').fill(name);
  await page.keyboard.press('Enter');
  await expect(app.readout('Save state')).toHaveText('Saved');
}

async function keepLinkAndSnapshot(name) {
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  fixture[`${name}.link`] = strToU8(new URL(link).hash);
  await app.button('Close').click();
  await app.menu('File', 'Snapshots of this project…');
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  await page.keyboard.press('Escape');
}

await app.open();
await app.drop({ 'village.zip': zipSync(Object.fromEntries(samples)) });
await page.getByText('village.tmx').click();
await paintAndName('Village', [1, 2]);
await keepLinkAndSnapshot('Village');

await app.open('panda-maze');
await paintAndName('Maze', [1, 3]);
await keepLinkAndSnapshot('Maze');
await app.button('Play').click();
await app.walk('ddllulu');
await expect(app.readout('Game')).toHaveText('Won');
await app.reload();

fixture['databases.json'] = strToU8(await page.evaluate(dumpDatabases));
for (const name of ['Village', 'Maze']) fixture[`${name}.zip`] = await storedFiles(app, name);
writeFileSync(`tests/fixtures/released/${version}.zip`, zipSync(fixture, { level: 9 }));
await browser.close();
await server.close();
