import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GREEN, map, sheet, TILESET_FILE } from '../support/sampleProject';
import { pngOf, shotOfExample } from '../support/screenshots';
import { expect } from './app';

const MENUS = ['File', 'Edit', 'View', 'Tools', 'Tiles', 'Object', 'Layer', 'Level', 'Help'];

const MIXED_MAP = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
<imagelayer id="1" name="Sky"><image source="sky.png" width="8" height="8"/></imagelayer>
<group id="2" name="Inside"><objectgroup id="3" name="Things">
<object id="1" type="player" width="16" height="16"/>
<object id="2" type="npc" x="16" width="16" height="16"><properties><property name="text" value="Mind the spikes."/></properties></object>
<object id="3" type="hazard" y="16" width="16" height="16"/>
<object id="5" name="Way" y="32"><polyline points="0,0 16,8"/></object>
<object id="4" name="Sign" x="32" y="16" width="30" height="16"><text>Hello</text><properties>
<property name="lit" type="bool" value="true"/><property name="glow" type="color" value="#ff00ff00"/>
<property name="sound" type="file" value="hum.ogg"/><property name="owner" type="object" value="2"/>
<property name="weight" type="float" value="1.5"/></properties></object>
</objectgroup></group></map>`;

const WORLD = {
  maps: ['a', 'b'].map((name, at) => ({ fileName: `${name}.tmx`, x: at * 64, y: 0 })),
  type: 'world',
};

/** Runs a command by its name, which works in every layout. */
async function command({ page }, label) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByPlaceholder('Type what you want to do').fill(label);
  await page.getByRole('option').filter({ hasText: label }).first().click();
  await expect(page.getByRole('dialog', { name: 'Find a command' })).toHaveCount(0);
}

/** Brings a panel on show, if it is behind a tab. */
async function pane({ page }, name) {
  const tab = page.getByRole('tab', { name, selected: false });
  if (await tab.isVisible()) await tab.click();
}

/** Looks at the popup that has just been asked for, and closes it. */
async function popup({ page }, look, name, role = 'dialog') {
  await expect(page.getByRole(role).last()).toBeVisible();
  await look(name);
  // The first Escape may only close a tooltip.
  await expect(async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toHaveCount(0, { timeout: 500 });
  }).toPass();
}

async function dialogsOf(app, look, labels) {
  for (const label of labels) {
    await command(app, label);
    await popup(app, look, label);
  }
}

/** Ways through every screen of the product, at any size. Each calls `look` with the name of what is on show. */
export const TOURS = {
  async 'the editor and its panels'(app, look) {
    const { page } = app;
    await app.open('meadow');
    await look('first visit');
    await page.keyboard.press('b');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await page.keyboard.press('q');
    await look('brush and meanings');
    await page.keyboard.press('t');
    await pane(app, 'Terrains');
    await look('terrain');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('m');
    await pane(app, 'Inspector');
    await app.button('More layer settings').click();
    await app.button('More level settings').click();
    await page.getByRole('combobox', { name: 'Movement' }).selectOption('Platformer');
    await look('selection, schematic view and all settings');
    await app.readout('Verdict').click();
    await popup(app, look, 'verdict');

    await app.drop({ 'mixed.tmx': MIXED_MAP });
    await expect(page.getByRole('alert')).toContainText('sky.png');
    await pane(app, 'Layers');
    await app.button('Sky').click();
    await page.keyboard.press('F2');
    await look('missing file, image layer and renaming');
    await page.keyboard.press('Escape');
    await pane(app, 'Things');
    await look('things');
    await pane(app, 'Project');
    await pane(app, 'Objects');
    await page.getByRole('option', { name: 'Way #' }).click();
    await pane(app, 'Inspector');
    await look('points');
    await pane(app, 'Project');
    await page.getByRole('option', { name: 'Sign' }).click();
    await look('objects');
    await pane(app, 'Inspector');
    await page.getByRole('combobox', { name: 'Class' }).click();
    await look('text object and suggestions');
    await page.keyboard.press('Escape');
    await app.button('Add property').click();
    await popup(app, look, 'property types', 'menu');
    await app.drop({ 'broken.tmx': '<map' });
    await expect(page.getByRole('alert').filter({ hasText: 'broken.tmx' })).toBeVisible();
    await look('error');
  },

  async 'the menus'(app, look) {
    const { page } = app;
    await app.open('crates');
    const isFolded = await app.button('Menu').isVisible();
    for (const name of isFolded ? ['Tools'] : MENUS) {
      if (isFolded) {
        await app.button('Menu').click();
        await look('all menus');
      }
      await page.getByRole('menuitem', { name, exact: true }).click();
      await popup(app, look, `${name} menu`, 'menu');
    }
    await pane(app, 'Tiles');
    await app.button('More for this tileset').click();
    await popup(app, look, 'tileset menu', 'menu');
    await pane(app, 'Layers');
    await app.button('Add a layer').click();
    await popup(app, look, 'new layer menu', 'menu');
    await app.button('Ground').click({ button: 'right' });
    await popup(app, look, 'layer menu', 'menu');
    await app.button('Play').hover();
    await app.button('Play').focus();
    await popup(app, look, 'tooltip', 'tooltip');
  },

  async 'the dialogs of a level'(app, look) {
    await app.open('dungeon');
    await app.page.keyboard.press('ControlOrMeta+k');
    await popup(app, look, 'commands');
    await dialogsOf(app, look, ['Keys', 'New map…', 'Go to cell…', 'Resize…', 'Shift…', 'New world…']);
    await command(app, 'Infinite');
    await expect(app.readout('Save state')).toHaveText('Saved');
    await dialogsOf(app, look, ['Examples and projects…', 'Your projects…', 'Snapshots of this project…']);
    await command(app, 'Share…');
    await expect(app.page.getByRole('textbox', { name: 'Link' })).toBeVisible();
    await look('share');
    await app.page.getByRole('tab', { name: 'To an engine' }).click();
    await expect(app.button('JSON for Phaser')).toBeVisible();
    await popup(app, look, 'engines');
  },

  async 'the dialogs of tiles and imports'(app, look) {
    const { page } = app;
    await app.open('meadow');
    await dialogsOf(app, look, [
      'Edit tile…',
      'Rename tileset…',
      'Slice again…',
      'Add a tileset of the project…',
      'New terrain…',
      'Edit terrain marks…',
      'Remove tileset',
    ]);
    await app.drop({ 'grid.csv': '1,1,1\n1,0,9\n1,1,1\n' });
    await expect(page.getByLabel('Role of 1')).toBeVisible();
    await look('grid');
    await app.button('Tile of 1').click();
    await popup(app, look, 'tile of a number');
    await app.drop({
      'shot.png': pngOf(await shotOfExample('dungeon', { x: 0, y: 0, width: 256, height: 192 }, 2)),
    });
    await expect(app.readout('Kind of picture')).toBeVisible();
    await look('slicer');
    await app.button('This is a screenshot: make a map from it').click();
    await expect(app.readout('Grid')).toContainText('cells of');
    await popup(app, look, 'screenshot');
  },

  async 'playing, and a world'(app, look) {
    const { page } = app;
    await app.open();
    await app.drop({ 'mixed.tmx': MIXED_MAP, 'sky.png': sheet(GREEN) });
    await expect(page).toHaveTitle(/mixed/);
    await app.walk('r');
    await expect(page.getByText('Mind the spikes.')).toBeVisible();
    await look('playing');
    await page.keyboard.press('Shift+B');
    await page.keyboard.press('p');
    await look('paused with a tool');
    await app.walk('pd');
    await expect(app.readout('Game')).toHaveText('Lost');
    await look('lost');
    await app.open('panda-maze');
    await app.walk('ddllulu');
    await expect(app.readout('Game')).toHaveText('Won');
    await look('won');

    await app.drop({
      'land.world': JSON.stringify(WORLD),
      'a.tmx': map(['111', '111']),
      'b.tmx': map(['222', '212']),
      'sét one.tsx': TILESET_FILE,
      'sheet.png': sheet(GREEN),
    });
    await page.getByRole('option', { name: 'b.tmx' }).click();
    await look('world');
    await app.button('Add maps…').click();
    await look('adding to a world');
  },

  async 'the rules of an auto layer'(app, look) {
    const { page } = app;
    await app.open('ramble');
    await command(app, 'Edit the rules…');
    const rules = page.getByRole('region', { name: 'Rules' });
    const rows = rules.getByRole('listitem');
    await rows.first().getByRole('checkbox').click();
    await look('list, with a group off');
    await rows.nth(1).getByRole('button').first().click();
    await rules.getByRole('button', { name: /^More settings/ }).click();
    await look('rule');
    await app.button('Back to the rules').click();
    await rows.first().getByRole('button').first().press('F2');
    await rules.getByText('In some biomes').click();
    await look('group');
    await app.button('Back to the rules').click();
    await rules.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Groups of values' }).click();
    await app.button('New group of values').click();
    await look('groups of values');
  },

  async 'the bin, and faults'(app, look) {
    const { page } = app;
    await app.open('panda-maze');
    await command(app, 'Infinite');
    await expect(app.readout('Save state')).toHaveText('Saved');
    await command(app, 'Your projects…');
    await page.getByRole('dialog').getByRole('button', { name: 'Move to the bin' }).click();
    await expect(app.button('Restore')).toBeVisible();
    await popup(app, look, 'bin');
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await command(app, 'Infinite');
    await expect(app.readout('Save state')).toContainText('Not saved');
    await look('storage full');
  },

  async 'a shared game'(app, look, info) {
    const { page } = app;
    await app.open('panda-maze');
    await app.button('Share').click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    const { name, bytes } = await app.downloadOf(() => app.button('Download HTML file').click());
    writeFileSync(info.outputPath(name), bytes);
    for (const [kind, address] of Object.entries({ file: pathToFileURL(info.outputPath(name)).href, link })) {
      await page.goto(address);
      await expect(app.readout('Game')).toHaveText('Playing');
      await look(kind);
      await app.walk('ddllulu');
      await expect(app.readout('Game')).toHaveText('Won');
      await look(`${kind}, won`);
    }
    await page.goto(link.slice(0, -40));
    await expect(app.button('Open the editor')).toBeVisible();
    await look('broken link');
  },
};
