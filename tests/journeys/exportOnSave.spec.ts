import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

test('an export that is added in the dialog is in the folder after each save', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('game', { create: true });
    window.fileAt = async (path, create) => {
      let folder = await window.showDirectoryPicker();
      for (const step of path.split('/').slice(0, -1)) folder = await folder.getDirectoryHandle(step);
      return folder.getFileHandle(path.split('/').at(-1), { create });
    };
  });
  const read = (path) =>
    page.evaluate(async (at) => (await (await window.fileAt(at)).getFile()).text(), path);
  const write = (path, content) =>
    page.evaluate(
      async ([at, bytes]) => {
        const stream = await (await window.fileAt(at, true)).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
      },
      [path, [...Buffer.from(content)]],
    );
  async function paintAndSave(x) {
    await app.pickTile(3, 0);
    await page.mouse.click(...(await app.grid())(x, 3));
    await page.keyboard.press('ControlOrMeta+s');
  }
  const dialog = page.getByRole('dialog');
  async function showExports() {
    await app.button('Share').click();
    await dialog.getByRole('tab', { name: 'Export on save' }).click();
  }

  await app.open();
  await showExports();
  await expect(dialog).toContainText('This project has no folder, so Save exports nothing.');
  await page.keyboard.press('Escape');
  for (const name of ['panda-maze.tmx', 'tilewalk.tsx', 'tilewalk.png'])
    await write(name, readFileSync(`public/examples/${name}`));
  await app.menu('File', 'Open folder…');
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await showExports();
  await dialog.getByLabel('What').selectOption({ label: 'Godot 4' });
  await dialog.getByLabel('Into the folder').fill('godot');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('listitem')).toContainText('Godot 4 of panda-maze.tmx');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText(/^Exported panda-maze\.tscn, /).first()).toBeVisible();
  const first = await read('godot/panda-maze.tscn');
  await write('godot/panda-maze.tscn', `${first}\n; mine`);
  await paintAndSave(1);
  await app.button('Overwrite…').click();
  expect(await read('godot/panda-maze.tscn')).toContain('; mine');
  await page.getByRole('button', { name: 'Overwrite', exact: true }).click();
  await expect(async () => expect(await read('godot/panda-maze.tscn')).not.toContain('; mine')).toPass();
  expect(await read('godot/panda-maze.tscn')).not.toBe(first);

  await showExports();
  await dialog.getByRole('button', { name: /^Remove/ }).click();
  await expect(dialog).toContainText('Nothing yet.');
});
