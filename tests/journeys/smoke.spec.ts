import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GREEN, map, sheet, TILESET_FILE } from '../support/sampleProject';
import { expect, test } from './app';

const THINGS = `<objectgroup id="2" name="Things">
  <object id="1" type="player" width="16" height="16"/><object id="2" type="goal" x="48" y="16" width="16" height="16"/>
</objectgroup></map>`;

// This journey also runs in Firefox.
test('a level is painted, kept, dropped, checked, won and shared', async ({
  app,
  page,
  launchOptions,
}, info) => {
  await app.open('panda-maze');
  const start = await app.picture();
  const at = await app.grid();
  await app.pickTile(5, 0);
  await app.drag([at(2, 3), at(3, 3)]);
  await expect(app.readout('Verdict')).not.toContainText('7 moves');
  await page.keyboard.press('ControlOrMeta+z');
  expect((await app.picture()) === start).toBe(true);
  await page.keyboard.press('ControlOrMeta+y');
  const painted = await app.picture();
  expect(painted === start).toBe(false);
  await expect(app.readout('Save state')).toHaveText('Saved');
  await app.reload();
  expect((await app.picture()) === painted).toBe(true);

  await app.drop({
    'room.tmx': map(['1111', '1111']).replace('</map>', THINGS),
    'sét one.tsx': TILESET_FILE,
    'sheet.png': sheet(GREEN),
  });
  await expect(page).toHaveTitle(/room/);
  await expect(app.readout('Verdict')).toContainText('4 moves');
  const win = async () => {
    await app.walk('rrrd');
    await expect(app.readout('Game')).toHaveText('Won');
  };
  await win();
  await page.keyboard.press('Escape');

  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const file = info.outputPath('room.html');
  writeFileSync(file, await app.saved('Download HTML file', 'room.html', launchOptions.downloadsPath));
  for (const address of [pathToFileURL(file).href, link]) {
    await page.goto(address);
    await expect(app.readout('Game')).toHaveText('Playing');
    await win();
  }
});
