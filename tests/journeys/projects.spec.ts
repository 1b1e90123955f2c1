import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { GREEN, map, sampleProject, sheet, TILESET_FILE } from '../support/sampleProject';
import { expect, test } from './app';

const row = (app, name) => app.page.getByRole('button', { name: new RegExp(`^${name}`) });

async function paint(app, x, y, tile) {
  await app.pickTile(tile - 1, 0, 64);
  await app.page.mouse.click(...(await app.grid())(x, y));
}

async function switchTo(app, name) {
  await row(app, name).click();
  await expect(row(app, name)).toHaveAttribute('aria-current', 'true');
}

const middleColour = (app) =>
  app.map
    .locator('canvas')
    .first()
    .evaluate((canvas) => [
      ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);

const zipOf = (files, root = 'game/') =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [root + path, Buffer.from(content)])),
  );

async function onDisk(files) {
  const root = test.info().outputPath('game');
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  return root;
}

test('a zip opens as a project whose maps keep their own histories, and only what changed is saved', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ 'download.zip': zipOf(sampleProject()) });
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await expect(row(app, '\\w+\\.tmx')).toHaveCount(2);
  await paint(app, 0, 0, 2);
  await switchTo(app, 'b.tmx');
  await expect(app.button('Undo')).toBeDisabled();
  await paint(app, 2, 2, 1);

  const both = await app.downloadOf();
  expect(both.name).toMatch(/^game-changes-[\d-]+\.zip$/);
  expect(Object.entries(unzipSync(both.bytes)).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([
    ['maps/a.tmx', map(['211', '111', '111'])],
    ['maps/b.tmx', map(['222', '212', '221'])],
  ]);

  await switchTo(app, 'a.tmx');
  await app.button('Undo').click();
  // Nothing has told the page that the first download arrived.
  const again = unzipSync((await app.downloadOf()).bytes);
  expect(Object.keys(again)).toEqual(['maps/a.tmx', 'maps/b.tmx']);
  expect(strFromU8(again['maps/a.tmx'])).toBe(map(['111', '111', '111']));
});

test('a damaged zip, or one whose names lead out of it, is refused', async ({ app, page }) => {
  await app.open('panda-maze');
  await app.drop({ 'cut.zip': zipOf(sampleProject()).slice(0, 300) });
  await expect(page.getByRole('alert').last()).toContainText('cut.zip: this zip cannot be read');
  await app.drop({ 'climbs.zip': zipOf(sampleProject(), '../') });
  await expect(page.getByRole('alert').last()).toContainText(
    'climbs.zip: this zip cannot be read (unsafe filename)',
  );
  await expect(page.getByLabel('Project name')).toHaveValue('Panda maze');
});

test('a map without its files opens with placeholders, asks for them by name, and saves whole', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ 'a.tmx': map(['111', '111', '111']) });
  await expect(page.getByRole('alert')).toContainText('Missing: sét one.tsx');
  await app.button('Eraser').click();
  await page.mouse.click(...(await app.grid())(0, 0));
  expect((await app.downloadOf()).bytes.toString()).toBe(map(['011', '111', '111']));

  // As macOS spells it, with the accent apart.
  await app.drop({ ['SÉT ONE.tsx'.normalize('NFD')]: TILESET_FILE });
  await expect(page.getByRole('alert')).toContainText('Missing: sheet.png');
  await app.pick({ name: 'sheet.png', mimeType: 'image/png', buffer: Buffer.from(sheet(GREEN)) }, () =>
    app.button('Locate…').click(),
  );
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => middleColour(app)).toEqual(GREEN);
  await app.button('Undo').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  await expect.poll(() => middleColour(app)).toEqual(GREEN);
});

for (const [browser, removed] of [
  ['with', []],
  ['without', ['getAsFileSystemHandle']],
]) {
  test(`a folder is dropped in a browser ${browser} file system access`, async ({ app, page }) => {
    await page.addInitScript(
      (names) => names.forEach((name) => delete DataTransferItem.prototype[name]),
      removed,
    );
    await app.open();
    const data = { items: [], files: [await onDisk(sampleProject())], dragOperationsMask: 1 };
    const devTools = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devTools.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
    await expect(row(app, '\\w+\\.tmx')).toHaveText(['a.tmx', 'b.tmx']);
    await expect(row(app, 'b.tmx')).toHaveAttribute('title', 'maps/b.tmx');
    await expect.poll(() => middleColour(app)).toEqual(GREEN);
  });
}

test('a folder is picked in a browser without file system access', async ({ app, page }) => {
  await page.addInitScript(() => delete window.showDirectoryPicker);
  await app.open();
  await app.pick(await onDisk(sampleProject()), () => app.menu('File', 'Open folder…'));
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await expect.poll(() => middleColour(app)).toEqual(GREEN);
});

test.describe('a folder that can be written to', () => {
  // No test can answer the system's picker, so it gives a folder of the browser's private file system.
  const write = (page, files) =>
    page.evaluate(
      async (entries) => {
        for (const [path, bytes] of entries) {
          const stream = await (await window.handleOf(path)).createWritable();
          await stream.write(new Uint8Array(bytes));
          await stream.close();
        }
      },
      Object.entries(files).map(([path, content]) => [path, [...Buffer.from(content)]]),
    );

  const read = (page, path) =>
    page.evaluate(async (wanted) => {
      const file = await (await window.handleOf(wanted)).getFile();
      return { text: await file.text(), modified: file.lastModified };
    }, path);

  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle('game', { create: true });
      window.handleOf = async (path) => {
        const steps = path.split('/');
        let folder = await window.showDirectoryPicker();
        for (const step of steps.slice(0, -1))
          folder = await folder.getDirectoryHandle(step, { create: true });
        return folder.getFileHandle(steps.at(-1), { create: true });
      };
    });
    await app.open();
    await write(page, sampleProject());
    await app.menu('File', 'Open folder…');
    await expect(page.getByLabel('Project name')).toHaveValue('game');
  });

  test('gets the changed files and no others, after a reload too', async ({ app, page }) => {
    const untouched = await Promise.all(['maps/b.tmx', 'tiles/sét one.tsx'].map((path) => read(page, path)));
    await paint(app, 1, 0, 2);
    await expect(app.readout('Save state')).toHaveText('Saved');
    await app.reload();
    await page.keyboard.press('Control+s');
    await expect(page.getByText('Saved a.tmx to “game”.')).toBeVisible();
    expect((await read(page, 'maps/a.tmx')).text).toBe(map(['121', '111', '111']));
    expect(await Promise.all(['maps/b.tmx', 'tiles/sét one.tsx'].map((path) => read(page, path)))).toEqual(
      untouched,
    );
    await expect(page.getByRole('img', { name: 'Changed' })).toHaveCount(0);
  });

  test('has an edited map renamed on Save, and its scripts named that do not follow', async ({
    app,
    page,
  }) => {
    await write(page, { 'maps/a.yaml': 'events: []', 'main.py': 'load("maps/a.tmx")' });
    await paint(app, 1, 0, 2);
    await app.menu('File', 'Rename file');
    await page.getByLabel('File name').fill('cave');
    await page.keyboard.press('Enter');
    await expect(page.getByText('a.yaml stayed behind, and a.tmx is still named in main.py.')).toBeVisible();
    await page.keyboard.press('Control+s');
    await app.button('Save and remove').click();
    await expect(page.getByRole('img', { name: 'Changed' })).toHaveCount(0);
    expect((await read(page, 'maps/cave.tmx')).text).toBe(map(['121', '111', '111']));
  });

  test('loses a map that another program deletes, and an edit follows one that it renames', async ({
    app,
    page,
  }) => {
    await paint(app, 1, 0, 2);
    await expect(app.readout('Save state')).toHaveText('Saved');
    await app.reload();
    await page.evaluate(async () => {
      await (await window.handleOf('maps/b.tmx')).remove();
      await (await window.handleOf('maps/a.tmx')).move('first.tmx');
    });
    await expect(page.getByText('Another program has removed b.tmx from “game”.')).toBeVisible();
    await expect(row(app, 'first.tmx')).toHaveAttribute('aria-current', 'true');
    await expect(row(app, '\\w+\\.tmx')).toHaveCount(1);
    await app.button('Bring back').click();
    await page.keyboard.press('Control+s');
    await expect(page.getByText('Saved first.tmx and b.tmx to “game”.')).toBeVisible();
    expect((await read(page, 'maps/first.tmx')).text).toBe(map(['121', '111', '111']));
  });

  test('gets the built-in tiles that it lacks, and its zip has a licence that came later', async ({
    app,
    page,
  }) => {
    await write(page, { LICENSE: 'Free', 'key.pem': '' });
    await write(page, { 'c.tmx': map(['111', '111', '111'], 'tilewalk.tsx') });
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await switchTo(app, 'c.tmx');
    await page.keyboard.press('Control+s');
    await expect(page.getByText('Saved tilewalk.tsx and tilewalk.png to “game”.')).toBeVisible();
    const { bytes } = await app.downloadOf(() => app.menu('File', 'Download project as zip'));
    expect(strFromU8(unzipSync(bytes).LICENSE)).toBe('Free');
    await app.button('Show').click();
    await expect(page.getByRole('dialog')).toContainText('key.pem');
  });

  test('shows an image that changes on disk, in every map and after an undo', async ({ app, page }) => {
    const blue = [0, 0, 200, 255];
    await switchTo(app, 'b.tmx');
    await paint(app, 0, 0, 1);
    await switchTo(app, 'a.tmx');
    await paint(app, 0, 0, 2);
    await write(page, { 'tiles/art/sheet.png': sheet(blue) });
    await expect.poll(() => middleColour(app)).toEqual(blue);
    await app.button('Undo').click();
    await app.picture();
    await expect.poll(() => middleColour(app)).toEqual(blue);
    await switchTo(app, 'b.tmx');
    await expect.poll(() => middleColour(app)).toEqual(blue);
    await expect(page.getByRole('img', { name: 'Changed' })).toHaveCount(1);
  });

  test('never has a map that changed on disk overwritten without a question', async ({ app, page }) => {
    const [mine, theirs] = [map(['211', '111', '111']), map(['111', '121', '111'])];
    await paint(app, 0, 0, 2);
    await write(page, { 'maps/a.tmx': theirs });
    for (const answer of ['Cancel', 'Load from disk']) {
      await app.button('Save').click();
      await app.button(answer).click();
      expect((await read(page, 'maps/a.tmx')).text).toBe(theirs);
    }
    await expect.poll(() => middleColour(app)).toEqual([20, 20, 20, 255]);
    await app.button('Undo').click();
    await write(page, { 'maps/a.tmx': map(['222']) });
    await app.button('Save').click();
    await app.button('Overwrite').click();
    // A file that is replaced while it is being read throws, so the write must be over first.
    await expect(page.getByText('Saved a.tmx to “game”.')).toBeVisible();
    expect((await read(page, 'maps/a.tmx')).text).toBe(mine);
  });

  test('takes up a map that changed on disk while it is unchanged here, and a new map is written to it', async ({
    app,
    page,
  }) => {
    await write(page, { 'maps/a.tmx': map(['111', '121', '111']) });
    await expect(page.getByText('Reloaded a.tmx from disk.')).toBeVisible();
    await app.menu('File', 'Add a level to this project…');
    await page.getByLabel('Name', { exact: true }).fill('b');
    await app.button('Create').click();
    await expect(row(app, 'b-2.tmx')).toHaveAttribute('aria-current', 'true');
    await page.keyboard.press('Control+s');
    await expect(page.getByText('Saved b-2.tmx')).toBeVisible();
    expect((await read(page, 'maps/b-2.tmx')).text).toContain('source="../tiles/sét one.tsx"');
  });
});
