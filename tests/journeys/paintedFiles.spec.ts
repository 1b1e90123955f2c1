import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createCanvas } from '@napi-rs/canvas';
import { decode, encode } from 'fast-png';
import { expectAccessible } from './accessible';
import { App, expect, test } from './app';

const [PINK, TEAL, GOLD] = [0xfa0afa, 0x0ae6dc, 0xe1b407];
const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;
const saved = (app) => expect(app.readout('Save state')).toHaveText('Saved');

function expectShown(app, colour, isShown = true) {
  const has = (all, wanted) =>
    all.some((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, at) => at % 4 === 0 && (red << 16) + (data[at + 1] << 8) + data[at + 2] === wanted,
      );
    });
  return expect.poll(() => app.page.locator('canvas').evaluateAll(has, colour)).toBe(isShown);
}

async function run(app, command) {
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type(command);
  await app.page.keyboard.press('Enter');
}

/** A short line from the middle of the pixel editor. */
async function draw(app, colour) {
  const editor = app.page.getByRole('region', { name: 'Pixel editor' });
  await editor.getByRole('textbox', { name: 'Colour', exact: true }).fill(hex(colour));
  await app.page.keyboard.press('Enter');
  await expect(editor.getByText('Opening the image…')).toBeHidden();
  const { x, y, width, height } = await editor.getByRole('application', { name: 'Picture' }).boundingBox();
  await app.drag([2, 22].map((along) => [x + width / 2 + along, y + height / 2 + along]));
  await saved(app);
}

test('built-in tiles and sprites are drawn on as copies, which a reload, a tab, a link and a game all have', async ({
  app,
  page,
}, info) => {
  await app.open('panda-maze');
  await app.pickTile(0, 0);
  await run(app, 'Edit pixels');
  await expect(page.getByText('tilewalk.png is built in. Your first stroke makes a PNG copy.')).toBeVisible();
  await expect(app.button('Undo')).toBeDisabled();
  await draw(app, PINK);
  await expect(page.getByText('You are drawing on a copy, tilewalk-own.png').first()).toBeVisible();
  await expectAccessible(page);
  const other = await new App(await page.context().newPage()).open();
  await expectShown(other, PINK);

  await page.bringToFront();
  await page.getByRole('radiogroup', { name: 'Things' }).getByRole('radio', { name: 'player' }).click();
  await run(app, 'Edit the thing’s pixels');
  await draw(app, TEAL);
  await expect(page.getByText('You are drawing on a copy, tilewalk-sprites.png').first()).toBeVisible();
  await draw(app, GOLD);
  await other.page.bringToFront();
  await expectShown(other, GOLD);
  await page.bringToFront();
  await app.button('Undo').click();
  await saved(app);
  await app.reload();
  for (const colour of [PINK, TEAL]) await expectShown(app, colour);

  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const { bytes } = await app.downloadOf(() => app.button('Download HTML file').click());
  writeFileSync(info.outputPath('game.html'), bytes);
  for (const address of [link, pathToFileURL(info.outputPath('game.html')).href]) {
    const friend = new App(await page.context().newPage());
    await friend.page.goto(address);
    for (const colour of [PINK, TEAL]) await expectShown(friend, colour);
  }
});

test('a JPEG in a folder gets a PNG beside it, which follows the disk unless it has unsaved strokes', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('game', { create: true });
  });
  const onDisk = async (name, content) =>
    Buffer.from(
      await page.evaluate(
        async ([path, bytes]) => {
          const handle = await (await window.showDirectoryPicker()).getFileHandle(path, { create: !!bytes });
          const stream = bytes && (await handle.createWritable());
          await stream?.write(new Uint8Array(bytes));
          await stream?.close();
          return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
        },
        [name, content && [...Buffer.from(content)]],
      ),
    );
  const plain = (colour) => {
    const pixel = [colour >> 16, colour >> 8, colour, 255];
    return encode({
      width: 16,
      height: 16,
      data: Uint8Array.from({ length: 1024 }, (_, at) => pixel[at % 4]),
    });
  };
  const holds = async (colour) =>
    decode(await onDisk('rock.png'))
      .data.join()
      .includes(decode(plain(colour)).data.slice(0, 4).join());
  // A file cannot be read while it is written.
  const comesToHold = (colour) => expect(async () => expect(await holds(colour)).toBe(true)).toPass();

  await app.open();
  const photo = await onDisk('rock.jpg', createCanvas(16, 16).toBuffer('image/jpeg'));
  await onDisk(
    'a.tmx',
    '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" name="Rock" tilewidth="16" tileheight="16"><image source="rock.jpg" width="16" height="16"/></tileset><layer id="1" name="Ground" width="1" height="1"><data encoding="csv">1</data></layer></map>',
  );
  await app.menu('File', 'Open folder…');
  await expect(page.getByLabel('Project name')).toHaveValue('game');
  await run(app, 'Edit pixels');
  await draw(app, PINK);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText(/^Saved .* to “game”/).first()).toBeVisible();
  expect(String(await onDisk('a.tmx'))).toContain('source="rock.png"');
  expect([await onDisk('rock.jpg'), await holds(PINK)]).toEqual([photo, true]);

  await onDisk('rock.png', plain(TEAL));
  await expect(page.getByText('Reloaded rock.png from disk.').first()).toBeVisible();
  await draw(app, GOLD);
  await onDisk('rock.png', plain(PINK));
  await page.keyboard.press('ControlOrMeta+s');
  await app.button('Overwrite').click();
  await comesToHold(GOLD);
  expect([await holds(TEAL), await holds(PINK)]).toEqual([true, false]);

  await run(app, 'Undo');
  await run(app, 'Undo');
  await page.keyboard.press('ControlOrMeta+s');
  await comesToHold(PINK);
  await app.menu('File', 'Snapshots of this project…');
  await page.getByRole('list', { name: 'Snapshots' }).getByRole('button').last().click();
  await app.button('Restore').click();
  await app.button('Close the pixel editor').click();
  await expectShown(app, PINK, false);
});
