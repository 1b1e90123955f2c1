import { strFromU8, unzipSync, zipSync } from 'fflate';
import { sharedGame, staleMaps, withText } from '../autoLayers/sharedGame';
import { expectAccessible } from './accessible';
import { App, expect, test } from './app';

const RULES = 'cave.rules.json';
const PLAYER =
  '<objectgroup id="90"><object id="90" type="player" width="16" height="16"/></objectgroup></map>';
const withTile = (files, from, to) => withText(files, RULES, (text) => text.replace(from, to));

async function saved(app) {
  const { bytes } = await app.downloadOf();
  return new Map(Object.entries(unzipSync(bytes)));
}

test('art that other rules drew is redrawn on request, and all maps follow a dropped rule file', async ({
  app,
  page,
}) => {
  const game = withText(sharedGame(), 'maps/1.tmx', (text) => text.replace('</map>', PLAYER));
  const files = withTile(game, '"1,1"', '"1,3"');
  await app.open();
  await app.drop({ 'game.zip': zipSync(Object.fromEntries(files)) });
  await expect(page.getByText('The art is out of date')).toBeVisible();
  await expectAccessible(page);
  await app.button('Share').click();
  await expect(page.getByText('The art of 1.tmx is out of date')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('Redraw all 3 maps').click();
  await expect(page.getByText('Redrew the art of 3 maps.')).toBeVisible();
  await expect(page.getByText('The art is out of date')).toBeHidden();

  await app.drop({ [RULES]: withTile(files, '"stops"', '"stop"').get(RULES) });
  await expect(page.getByRole('alert')).toContainText(
    /cave.rules.json: line 1, column \d+: "stop" means nothing/,
  );
  await app.drop({ [RULES]: withTile(files, '"1,3"', '"1,4"').get(RULES) });
  await expect(page.getByText('The project now has these rules')).toBeVisible();
  const after = new Map([...files, ...(await saved(app))]);
  expect(strFromU8(after.get(RULES))).toContain('"1,4"');
  expect(staleMaps(after)).toEqual([]);

  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto(link);
  await page.getByRole('button', { name: /Edit a copy/ }).click();
  await app.ready();
  await app.tab('Files');
  await expect(page.getByRole('treeitem', { name: RULES })).toBeVisible();
});

test('a second tab follows a change of rules with the art of all maps', async ({ app, page, context }) => {
  await app.open();
  await app.drop({ 'game.zip': zipSync(Object.fromEntries(sharedGame())) });
  await expect(page).toHaveTitle(/game/);
  const other = await new App(await context.newPage()).open();
  await expect(other.page).toHaveTitle(/game/);
  const before = await other.picture();
  await app.drop({ [RULES]: withTile(sharedGame(), '0.35', '0.9').get(RULES) });
  await expect.poll(() => other.picture()).not.toBe(before);
  const { name, bytes } = await other.downloadOf(() => other.menu('File', 'Download project as zip'));
  expect([name, staleMaps(new Map(Object.entries(unzipSync(bytes))))]).toEqual(['game.zip', []]);
});
