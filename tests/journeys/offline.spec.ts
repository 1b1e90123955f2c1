import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { startHost } from '../support/siteHost.js';
import { App, test as base, expect } from './app';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide, info) => {
    const host = await startHost(info.outputPath('host'));
    await provide(host);
    host.stop();
    rmSync(info.outputPath('host'), { recursive: true });
  },
});

test.use({ serviceWorkers: 'allow' });

const OFFER = 'Reload to update';

const stored = (page) =>
  page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL('sw.js', location).href,
  );
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));
const scriptOf = (page) => page.locator('script[src]').getAttribute('src');
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

async function visit(page, address) {
  await page.goto(address);
  await stored(page);
  return new App(page).ready();
}

/** The file that the gallery of examples gets. */
async function robotsOf(app) {
  const [response] = await Promise.all([
    app.page.waitForResponse('**/robots.tmx'),
    app.button('Examples').click(),
  ]);
  await app.page.getByRole('dialog').press('Escape');
  return response.text();
}

async function middleOf(app) {
  const { x, y, width, height } = await app.map.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('after one visit through a link, everything works with the host gone', async ({ app, page, host }) => {
  await app.open('panda-maze');
  await app.button('Share').click();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());

  const site = host.upload('my games/tilewalk');
  await page.goto(site + hash);
  await stored(page);
  host.stop();
  const failed = [];
  page.context().on('requestfailed', (request) => failed.push(request.url()));
  await page.reload();
  await expect(app.button('Edit a copy')).toBeVisible();

  await page.goto(`${site}?example=crates`);
  await app.ready();
  await expect(page.getByRole('contentinfo')).toContainText(/Beatable in \d+/);
  await app.button('Eraser').click();
  await page.mouse.click(...(await middleOf(app)));
  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.button('Share').click();
  const game = await app.downloadOf(() => app.button('Download HTML file').click());
  expect(game.bytes.toString()).toContain('<script');

  await page.goto(`${site}index.html`);
  await app.ready();
  await expect(app.readout('Save state')).toHaveText('Saved');
  await expect(page).toHaveTitle(/^Crates/);
  await expect(app.button(OFFER)).toBeHidden();
  expect(failed.filter((address) => !address.endsWith('/sw.js'))).toEqual([]);
});

test('an update waits for unsaved work, and leaves other tabs as they are', async ({ app, page, host }) => {
  const site = host.upload('tilewalk');
  const other = await visit(await page.context().newPage(), `${site}?example=panda-maze`);
  await visit(page, `${site}?example=robots`);
  const oldScript = await scriptOf(page);

  // The update arrives in the middle of a stroke.
  await app.button('Eraser').click();
  await page.mouse.move(...(await middleOf(app)));
  await page.mouse.down();
  host.upload('tilewalk', 'two');
  await comeBack(page);
  await app.button(OFFER).dispatchEvent('click');
  await expect(page.getByText('Finish the edit that is under way')).toBeVisible();

  // The stroke ends while the browser's storage is full.
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      if (!window.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return transaction.apply(this, values);
    };
  });
  await page.mouse.up();
  await app.button(OFFER).click();
  await expect(page.getByText('Your latest work is not stored')).toBeVisible();
  expect(await scriptOf(page)).toBe(oldScript);

  // With room again, the last edit's write is held up until after the offer is taken.
  await page.evaluate(async () => {
    window.hasRoom = true;
    const request = indexedDB.open('tilewalk');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const projects = request.result.transaction('projects', 'readwrite').objectStore('projects');
    const hold = () => window.mayWrite || (projects.count().onsuccess = hold);
    hold();
  });
  await page.getByRole('textbox', { name: 'Project name' }).fill('Kept');
  await app.button(OFFER).click();
  const picture = await app.picture();
  expect(await scriptOf(page)).toBe(oldScript);
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => (window.mayWrite = true))]);
  await app.ready();
  expect(await scriptOf(page)).toContain('-two.js');
  expect(await robotsOf(app)).toContain('<!-- two -->');
  await expect(page).toHaveTitle(/^Kept/);
  await expect(app.button(OFFER)).toBeHidden();
  expect(await app.picture()).toBe(picture);

  // The host no longer has the other tab's dialogs.
  expect(await scriptOf(other.page)).toBe(oldScript);
  expect(await robotsOf(other)).not.toContain('<!-- two -->');
  await expect(other.button(OFFER)).toBeVisible();
  await other.button('Share').click();
  await expect(other.button('Download HTML file')).toBeVisible();

  await other.page.close();
  await app.reload();
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test('copies on one host keep their own files, and half an upload is no update', async ({
  page,
  host,
}, info) => {
  const [outer, inner] = [host.upload('a'), host.upload('a/b')];
  await visit(page, outer);
  const app = await visit(page, inner);
  await expect(app.button(OFFER)).toBeHidden();

  await visit(page, outer);
  const pageFile = info.outputPath('host/a/index.html');
  const oldPage = readFileSync(pageFile);
  host.upload('a', 'two');
  writeFileSync(pageFile, oldPage);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');

  host.upload('a', 'two');
  await comeBack(page);
  await Promise.all([page.waitForEvent('load'), app.button(OFFER).click()]);
  await expect.poll(() => cacheCount(page)).toBe(2);
  host.stop();
  await visit(page, inner);
  expect(await scriptOf(page)).not.toContain('-two.js');
});

test('Chromium finds the site installable', async ({ playwright, launchOptions, baseURL }) => {
  // It installs nothing from a private window, and its headless shell does not check at all.
  const context = await playwright.chromium.launchPersistentContext('', {
    channel: 'chromium',
    ...launchOptions,
  });
  try {
    const { page } = await visit(await context.newPage(), baseURL);
    const session = await context.newCDPSession(page);
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { manifest, errors } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: baseURL, startUrl: baseURL, scope: baseURL });
  } finally {
    await context.close();
  }
});
