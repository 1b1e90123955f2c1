import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { SHEET } from '../support/ldtk';
import { PAST_LIMITS, writeCase } from '../support/pastLimits';
import { expect, test } from './app';

const mapOf = (body) => `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
<layer name="Floor"><data encoding="csv">1,2,3,4</data></layer>${body}</map>`;

/** As docs/sharing.md describes one. */
function linkTo(files, size?) {
  const sizes = Object.entries(files).map(([path, content]) => [path, Buffer.byteLength(content)]);
  const header = `${JSON.stringify({ name: 'Gift', start: 'a.tmx', builtIn: [], files: sizes })}\n`;
  const bytes = Buffer.concat([header, ...Object.values(files)].map((part) => Buffer.from(part)));
  return `./#play=1.${deflateSync(bytes).toString('base64url')}.${size ?? bytes.length}`;
}

async function projectZip(app) {
  const { bytes } = await app.downloadOf(() => app.menu('File', 'Download project as zip'));
  return Object.keys(unzipSync(bytes)).sort();
}

test('a file past any limit is refused by that limit, and the open level stays', async ({
  app,
  page,
}, info) => {
  await app.open('panda-maze');
  const folder = info.outputPath('past');
  for (const past of PAST_LIMITS.filter(({ large }) => !large)) {
    await app.pick(writeCase(past, folder));
    await expect(page.getByText(past.words).last(), past.file).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: 'Project name' })).toHaveValue('Panda maze');
    for (let left = await app.button('Dismiss').count(); left > 0; left--)
      await app.button('Dismiss').first().click();
    await expect(page.getByText(past.words)).toHaveCount(0);
    rmSync(folder, { recursive: true });
  }
  await page.goto(linkTo({ 'a.tmx': mapOf('') }, 2 ** 29 + 1));
  await expect(page.getByText('past the limit of 512 MB')).toBeVisible();
});

test('the page runs no script but its own', async ({ page, violations }) => {
  await page.goto('./');
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    setTimeout('window.ran = true');
  });
  await expect
    .poll(() => violations)
    .toEqual([expect.stringContaining('inline'), expect.stringContaining('eval')]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('a map asks the network for nothing, and takes no other file of its folder along', async ({
  app,
  page,
  baseURL,
}, info) => {
  const trap = `${baseURL}trap`;
  const folder = info.outputPath('game');
  const images = [`${trap}.png`, '/trap.png', 'secret.txt', '.env', 'keys.json'];
  const files = {
    'a.tmx': `<!DOCTYPE map SYSTEM "${trap}.dtd">${mapOf(
      `<tileset firstgid="9" source="${trap}.tsx"/><objectgroup><object template="${trap}.tx"/></objectgroup>
      <properties><property name="next" type="file" value="${trap}.tmx"/></properties>
      ${images.map((source) => `<imagelayer><image source="${source}"/></imagelayer>`).join('')}`,
    )}`,
    'sheet.png': SHEET,
    'secret.txt': 'hunter2',
    '.env': 'hunter2',
    'keys.json': '{"password": "hunter2"}',
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => delete window.showDirectoryPicker);
  await app.open();
  await app.pick(folder, () => app.menu('File', 'Open folder…'));
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await app.button('Play').click();
  await app.button('Stop').click();
  expect(await projectZip(app)).toEqual(['a.tmx', 'sheet.png']);
  expect(requests.filter((url) => url.includes('trap'))).toEqual([]);
});

test('a copy of a link holds its game, and no other file that came with it', async ({ app, page }) => {
  const map = mapOf('<imagelayer><image source="run.bat"/></imagelayer>');
  await page.goto(linkTo({ 'a.tmx': map, 'sheet.png': SHEET, 'run.bat': 'echo', '..\\..\\up.sh': 'echo' }));
  await app.button('Edit a copy').click();
  await app.ready();
  expect(await projectZip(app)).toEqual(['a.tmx', 'sheet.png']);
});

test('names that objects have as members show, outlast a reload and are saved', async ({ app, page }) => {
  const names = ['__proto__', 'constructor', 'toString'];
  const each = (text) => names.map(text).join('');
  const properties = `<properties>${each((name) => `<property name="${name}" propertytype="${name}" value="${name}"/>`)}</properties>`;
  const map = mapOf(
    properties +
      each(
        (name) =>
          `<objectgroup name="${name}" class="${name}">${properties}<object name="${name}" type="${name}" width="32" height="32">${properties}</object></objectgroup>`,
      ),
  );
  const types = names.map((name, at) =>
    at
      ? { name, type: 'class', useAs: ['object', 'layer'], members: [{ name, type: 'int', value: 1 }] }
      : { name, values: names },
  );
  await app.open();
  await app.drop({
    '__proto__.tmx': map,
    'sheet.png': SHEET,
    'a.tiled-project': JSON.stringify({ propertyTypes: types }),
  });
  await expect(page.getByLabel('Project name')).toHaveValue('__proto__');
  for (const name of names) await page.getByText(name, { exact: true }).first().click();
  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  const { name, bytes } = await app.downloadOf();
  expect([name, String(bytes)]).toEqual(['__proto__.tmx', map]);
});
