import AxeBuilder from '@axe-core/playwright';
import { zipSync } from 'fflate';
import { file, linkedGame, map, object } from '../support/linkedGame';
import { edited, mergeTexts, textOf } from '../support/mergeTexts';
import { expect, test } from './app';

const tree = ({ page }) => page.getByRole('tree', { name: 'Problems of the game' });
const row = (app, name) => tree(app).getByRole('treeitem', { name });
const state = (app) => app.readout('State of the game');
const tab = ({ page }) => page.getByRole('tab', { name: 'Problems' });
const shownMap = ({ page }) =>
  page.getByRole('navigation', { name: 'Recent maps' }).locator('[aria-current=true]');

async function openGame(app, files, first) {
  // A world would open its overview.
  files.delete('maps/all.world');
  await app.open();
  await app.drop({ 'game.zip': zipSync(Object.fromEntries(files)) });
  await expect(shownMap(app)).toHaveText(first);
}

test('the problems of every map are counted, gone to and put right', async ({ app, page }) => {
  const lever = object(3, 'lever', '<property name="opens" type="object" value="77"/>');
  const files = linkedGame({ 'maps/four.tmx': map([], [...object(1, 'goal'), ...lever]) });
  const ground = files.get('art/ground.tsx');
  files.delete('art/ground.tsx');
  await openGame(app, files, 'cellar.tmx');
  await expect(tab(app)).toHaveText('Problems2');
  await tab(app).click();
  await expect(state(app)).toHaveText('2 problems in 4 levels');
  await expect(row(app, 'ground.tsx')).toContainText('Used by 5 files');
  await expect(row(app, /^one\.tmx/)).toContainText(await app.readout('Verdict').textContent());
  expect((await new AxeBuilder({ page }).include('[data-part=problems]').analyze()).violations).toEqual([]);

  await app.pick({ name: 'ground.tsx', mimeType: 'text/xml', buffer: Buffer.from(ground) }, () =>
    app.button('Locate ground.tsx').click(),
  );
  await expect(state(app)).toHaveText('1 problem in 4 levels');

  await tree(app).focus();
  for (const key of ['Home', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(shownMap(app)).toHaveText('four.tmx');
  await expect(app.readout('Cursor')).toContainText('x: 3, y: 0');
  await expect(tree(app)).toBeFocused();
  await app.map.focus();
  await page.keyboard.press('Delete');
  await expect(state(app)).toHaveText('No problems in 4 levels');
  await expect(tab(app)).toHaveText('Problems');
  await app.button('Undo').click();
  await expect(state(app)).toHaveText('1 problem in 4 levels');
});

test('a reference is pointed at the file that the project has, as one step', async ({ app, page }) => {
  const files = linkedGame({
    'maps/cellar.tmx': map().replace('../art/ground.tsx', 'ground.tsx').replace('props.tsx', 'Props.tsx'),
  });
  await openGame(app, files, 'cellar.tmx');
  await tab(app).click();
  await expect(state(app)).toHaveText('2 problems in 4 levels');
  await app.button('Correct Props.tsx').click();
  await expect(state(app)).toHaveText('1 problem in 4 levels');
  await app.button('Locate ground.tsx').click();
  await expect(page.getByLabel('File to use')).toHaveValue('art/ground.tsx');
  await app.button('Use this file').click();
  await expect(state(app)).toHaveText('No problems in 4 levels');
  await app.button('Undo').click();
  await expect(row(app, 'ground.tsx')).toContainText('Used by cellar.tmx');
});

test('the list is right after a rename, a deletion and its undo', async ({ app, page }) => {
  await openGame(app, linkedGame({ 'maps/four.tmx': map([file('music', 'tune.ogg')]) }), 'cellar.tmx');
  async function onFile(name, key) {
    await app.tab('Files');
    await page.getByRole('treeitem', { name }).click();
    await page.keyboard.press(key);
  }
  await onFile('four.tmx', 'F2');
  await page.keyboard.type('last');
  await page.keyboard.press('Enter');
  await tab(app).click();
  await expect(row(app, 'tune.ogg')).toContainText('Used by last.tmx');
  await expect(state(app)).toHaveText('1 problem in 4 levels');

  await onFile('two.tmx', 'Delete');
  await page.getByLabel('Take out the references too').uncheck();
  await app.button('Delete').click();
  await tab(app).click();
  await expect(state(app)).toHaveText('2 problems in 3 levels');
  await row(app, /^two\.tmx/).click();
  await expect(row(app, 'one.tmx next')).toBeVisible();
  await app.button('Undo').click();
  await expect(state(app)).toHaveText('1 problem in 4 levels');
});

test('a level of many maps has the same verdict in the badge, the list and Share', async ({ app, page }) => {
  const rooms = Array.from({ length: 12 }, (_, at) => [
    `maps/a${at + 1}.tmx`,
    map([], at < 11 ? object(2, 'portal', file('map', `a${at + 2}.tmx`)) : object(2, 'goal')),
  ]);
  await openGame(app, linkedGame(Object.fromEntries(rooms)), 'a1.tmx');
  const verdict = 'Beatable in 24 moves (shortest)';
  await expect(app.readout('Verdict')).toHaveText(verdict);
  await tab(app).click();
  await expect(row(app, /^a1\.tmx/)).toContainText(`${verdict} · 12 maps`);

  await app.tab('Objects');
  await page.getByRole('option', { name: '#2' }).click();
  await app.map.focus();
  await page.keyboard.press('Delete');
  await expect(app.readout('Verdict')).toHaveText('Sandbox: nothing to achieve');
  await tab(app).click();
  await expect(row(app, /^a2\.tmx/)).toContainText('Beatable in 22 moves (shortest) · 11 maps');
  await app.button('Undo').click();
  await expect(state(app)).toHaveText('No problems in 5 levels');
  await app.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('status', { name: 'Verdict' })).toHaveText(verdict);
});

test("a merge's conflict is a problem, and Share warns of it", async ({ app, page }) => {
  const base = textOf(
    linkedGame({ 'maps/four.tmx': map([], [...object(1, 'player'), ...object(3, 'goal')]) }).get(
      'maps/four.tmx',
    ),
  );
  const turned = (degrees) => edited(base, ['<object id="3"', `<object id="3" rotation="${degrees}"`]);
  const files = linkedGame();
  files.set('maps/four.tmx', Buffer.from(mergeTexts(base, turned(90), turned(180)).text));
  await openGame(app, files, 'cellar.tmx');
  await tab(app).click();
  await row(app, /A merge left a conflict: .*90.*180/).click();
  await expect(shownMap(app)).toHaveText('four.tmx');
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('A merge left conflicts in four.tmx');
});
