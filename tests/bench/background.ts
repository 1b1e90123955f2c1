import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { figure, type Row } from './table';

const SIDE = 4096;
const LONGEST_TASK_MS = 100;
const STROKES = 1000;

/** Three CSV layers, filled 100%, 30% and 10% at random. */
function largeMap() {
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const layers = [1, 0.3, 0.1].flatMap((share, index) => {
    const cells = Buffer.alloc(SIDE * SIDE * 2 - 1, ',');
    for (let at = 0; at < cells.length; at += 2) cells[at] = random() < share ? 49 + random() * 4 : 48;
    const head = `<layer id="${index + 1}" name="Layer ${index + 1}" width="${SIDE}" height="${SIDE}">`;
    return [`${head}<data encoding="csv">`, cells, '</data></layer>\n'];
  });
  const head = `<map version="1.10" orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16">`;
  const parts = [`${head}\n<tileset firstgid="1" source="tilewalk.tsx"/>\n`, ...layers, '</map>\n'];
  return Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
}

function crowdedMap() {
  const objects = Array.from(
    { length: 20_000 },
    (_, at) =>
      `<object id="${at + 1}" x="${(at % 140) * 58}" y="${Math.floor(at / 140) * 56}" width="20" height="20"/>`,
  );
  return Buffer.from(`<map version="1.10" orientation="orthogonal" width="512" height="512" tilewidth="16" tileheight="16">
<objectgroup id="1">${objects.join('\n')}</objectgroup></map>`);
}

const doorTo = (name) => `<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
<objectgroup id="1"><object id="1" type="player" x="16" y="16" width="16" height="16"/>
<object id="2" type="portal" x="64" y="16" width="16" height="16">
<properties><property name="map" type="file" value="${name}"/></properties></object></objectgroup></map>`;

export function watchTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask', buffered: true });
}

async function scriptRow(page, siteUrl, folder): Promise<Row> {
  const html = await (await page.request.get(siteUrl)).text();
  const assets = join(folder, 'site/assets');
  const size = (isCounted) =>
    readdirSync(assets)
      .filter((name) => name.endsWith('.js') && isCounted(name))
      .reduce((sum, name) => sum + gzipSync(readFileSync(join(assets, name))).length / 1000, 0);
  const first = size((name) => html.includes(name));
  const editor = new Set(readdirSync(assets).filter((name) => /^App-.*\.js$/.test(name)));
  for (const name of editor)
    for (const [, imported] of readFileSync(join(assets, name), 'utf8').matchAll(/from"\.\/([^"]+)"/g))
      if (!html.includes(imported)) editor.add(imported);
  return {
    measure: 'Script before the first frame, gzipped',
    result: `${figure(first)} kB; the editor round the map adds ${figure(size((name) => editor.has(name)))} kB`,
    target: 'at most 250 kB',
    holds: first <= 250,
  };
}

export async function run({ browser, siteUrl, folder }): Promise<Row[]> {
  const file = join(folder, 'vast.tmx');
  writeFileSync(file, largeMap());
  const context = await browser.newContext({
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
  });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.addInitScript(watchTasks);
  const session = await context.newCDPSession(page);
  const rows = [await scriptRow(page, siteUrl, folder)];

  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const until = (isSo, argument?) => page.waitForFunction(isSo, argument, { polling: 20 });
  const titled = (name) =>
    until((start) => document.title.startsWith(start) && document.querySelector('[aria-busy=false]'), name);
  const stored = () =>
    until(() => document.querySelector('[aria-label="Save state"]').textContent === 'Saved');
  const click = () => page.mouse.click(720, 450);
  const pickTile = (column) =>
    page.getByRole('application', { name: 'Tiles' }).click({ position: { x: column * 32 + 16, y: 16 } });
  const menu = async (item) => {
    await page.getByRole('menuitem', { name: 'File', exact: true }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  async function measure(what, action, where = `${SIDE}x${SIDE}`) {
    await page.evaluate(() => (window.longTasks.length = 0));
    const start = performance.now();
    await action();
    await frames();
    const total = performance.now() - start;
    const longest = Math.max(0, ...(await page.evaluate(() => window.longTasks)));
    rows.push({
      measure: `${what}, ${where}`,
      result: `longest task ${longest ? figure(longest) : 'under 50'} ms, ${figure(total)} ms in all`,
      target: `no task over ${LONGEST_TASK_MS} ms`,
      holds: longest <= LONGEST_TASK_MS,
    });
  }
  async function memory() {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  async function open(files, name) {
    const chooser = page.waitForEvent('filechooser');
    await frames();
    await page.keyboard.press('ControlOrMeta+o');
    await (await chooser).setFiles(files);
    await titled(name);
  }
  async function save() {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.keyboard.press('ControlOrMeta+s'),
    ]);
    await download.path();
    await stored();
  }
  const edit = (action) => () => action().then(frames).then(stored);

  await page.goto(siteUrl);
  await titled('Meadow');
  await measure('Open 100 MB of CSV', () => open(file, 'vast'));
  await measure('First autosave, of the file', stored);
  await pickTile(5);
  await measure('First edit, until stored', edit(click));
  await measure('Reload', () => page.reload().then(() => titled('vast')));
  await measure('Save', save);

  await menu(/^New map…/);
  for (const name of ['Width', 'Height']) await page.getByRole('dialog').getByLabel(name).fill(String(SIDE));
  await page.getByRole('dialog').getByLabel('Name').fill('blank');
  await measure(
    'Create, until stored',
    edit(() => page.keyboard.press('Enter').then(() => titled('blank'))),
  );
  await pickTile(2);
  await page.getByRole('button', { name: 'Fill', exact: true }).click();
  await measure('Fill the whole map, until stored', edit(click));
  await measure(
    'Undo the fill, until stored',
    edit(() => page.keyboard.press('ControlOrMeta+z')),
  );

  await page.getByRole('button', { name: 'Brush', exact: true }).click();
  const before = await memory();
  const steps = await page.evaluate(async (strokes) => {
    const map = document.querySelector('[aria-label=Map]');
    // No real pointer is down, so there is none to capture.
    map.setPointerCapture = () => undefined;
    const saveState = document.querySelector('[aria-label="Save state"]');
    let made = 0;
    for (let stroke = 0; stroke < strokes; stroke++) {
      const send = (type, clientX, buttons) =>
        map.dispatchEvent(
          new PointerEvent(type, { clientX, clientY: 450, buttons, isPrimary: true, bubbles: true }),
        );
      send('pointerdown', 600, 1);
      send('pointermove', 700, 1);
      send('pointerup', 700, 0);
      await Promise.resolve();
      if (saveState.textContent === 'Saving') made++;
      map.dispatchEvent(new WheelEvent('wheel', { deltaY: 40, bubbles: true, cancelable: true }));
      if (stroke % 20 === 0) await new Promise((done) => setTimeout(done));
    }
    return made;
  }, STROKES);
  await stored();
  const grown = (await memory()) - before;
  rows.push({
    measure: `Undo history after ${STROKES.toLocaleString('en')} short strokes, ${SIDE}x${SIDE}`,
    result: `${figure(grown)} MB more`,
    target: 'at most 32 MB',
    holds: steps === STROKES && grown <= 32,
  });

  const crowd = join(folder, 'crowd.tmx');
  writeFileSync(crowd, crowdedMap());
  await measure('Open', () => open(crowd, 'crowd').then(stored), '20,000 objects');
  await page.getByRole('radio', { name: 'robot' }).click();
  await measure('First edit, until stored', edit(click), '20,000 objects');
  await measure(
    'Next edit, until stored',
    edit(() => page.mouse.click(800, 500)),
    '20,000 objects',
  );
  await measure('Reload', () => page.reload().then(() => titled('crowd')), '20,000 objects');
  await measure('Save', save, '20,000 objects');

  for (const [beyond, where] of [
    [crowd, '20,000 objects'],
    [file, `${SIDE}x${SIDE}`],
  ]) {
    const name = `a-door-to-${basename(beyond)}`;
    const door = join(folder, name);
    writeFileSync(door, doorTo(basename(beyond)));
    await open([door, beyond], basename(name, '.tmx'));
    await measure(
      'Check and play with an unopened map behind a portal',
      async () => {
        await page.keyboard.press('ControlOrMeta+Enter');
        await page.getByLabel('Game', { exact: true }).waitFor();
        await until(() => !/Checking/.test(document.querySelector('[aria-label=Verdict]')?.textContent));
      },
      where,
    );
    await page.keyboard.press('Escape');
    await stored();
  }
  await context.close();
  return rows;
}
