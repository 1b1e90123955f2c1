import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './accessible';
import { expect, test } from './app';

const example = (name) => readFileSync(`public/examples/${name}`);
const MEADOW = example('meadow.tmx').toString();
const ART = { 'tilewalk.tsx': example('tilewalk.tsx'), 'tilewalk.png': example('tilewalk.png') };

/** The meadow with another first tile, and another speed for its bear. */
const version = (gid, speed) =>
  MEADOW.replace(/csv">\n\d+/, `csv">\n${gid}`).replace('value="0.5"', `value="${speed}"`);

test('changes are listed, flipped and taken back, against the saved file and a dropped one', async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ 'field.tmx': MEADOW, ...ART });
  await expect(page).toHaveTitle(/field/);
  await page.getByRole('menuitem', { name: 'Edit', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Compare', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Compare with the saved file' }).click();
  const summary = app.readout('Comparison');
  await expect(summary).toHaveText('No changes');

  const at = await app.grid();
  await app.pickTile(3, 2);
  await app.drag([at(20, 12), at(22, 12)]);
  await expect(summary).toHaveText('1 change');
  await page.keyboard.press('F8');
  await expect(
    page.getByRole('listbox', { name: 'Changes' }).getByRole('option', { selected: true }),
  ).toContainText('3 cells at 20,12');
  await expectAccessible(page);
  const painted = await app.picture();
  await page.keyboard.press('F9');
  await expect(page.getByText('Showing the saved file')).toBeVisible();
  expect(await app.picture()).not.toBe(painted);
  await page.keyboard.press('F9');
  await page
    .getByRole('group', { name: 'Change on the map' })
    .getByRole('button', { name: 'Take back' })
    .click();
  await expect(summary).toHaveText('No changes');

  await app.drop({ 'older.tmx': version(9, 2) }, summary);
  await expect(summary).toHaveText('2 changes');
  await expect(page).toHaveTitle(/field/);
  await app.button('Take back all').click();
  await expect(summary).toHaveText('No changes');
  await app.button('Undo').click();
  await expect(summary).toHaveText('2 changes');
});

test('the conflicts of a real merge are settled in the page', async ({ app, page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const paths = [MEADOW, version(9, 2), version(10, 3)].map((text, at) => {
    writeFileSync(info.outputPath(`${at}.tmx`), text);
    return info.outputPath(`${at}.tmx`);
  });
  expect(spawnSync(process.execPath, ['dist/cli/tilewalk.js', 'merge', ...paths]).status).toBe(1);
  await app.open();
  await app.drop({ 'field.tmx': readFileSync(paths[1]), ...ART });
  await expect(page.getByRole('alert')).toContainText('A merge left 2 conflicts');
  await expect(page.getByText('mergeConflict1')).toBeHidden();
  await app.button('Settle…').click();
  const detail = page.getByRole('region', { name: 'Chosen conflict' });
  await page.getByRole('option', { name: /speed/ }).click();
  await expect(detail.getByRole('figure')).toHaveText(['Mine2', 'Theirs3']);
  await expectAccessible(page);
  await detail.getByRole('button', { name: 'Keep mine' }).click();
  await expect(app.readout('Comparison')).toHaveText('1 conflict');
  await app.button('Take all theirs').click();
  await expect(app.readout('Comparison')).toContainText('No conflicts are left');
  await page.evaluate(() => (window.showSaveFilePicker = undefined));
  const { bytes } = await app.downloadOf(() => app.menu('File', 'Download as TMX'));
  expect(bytes.toString()).toBe(version(10, 2));
});
