import { expect, test } from './app';

/* Where keys go after a click, a field or a dialog. `keyboard.spec.ts` has working without a pointer. */

const field = ({ page }, label) => page.getByLabel(label, { exact: true });
const press = async ({ page }, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function selectPlayer(app) {
  await app.open('panda-maze');
  await app.tab('Objects');
  const row = app.page.getByRole('option', { name: /player/i });
  await row.click();
  return row;
}

async function addProperty(app, type, name) {
  await app.button('Add property').click();
  await app.page.getByRole('menu').getByRole('menuitem', { name: type, exact: true }).click();
  await expect(field(app, 'Property name')).toBeFocused();
  await app.page.keyboard.type(name);
}

test('what is typed after a new property’s name is its value', async ({ app, page }) => {
  const row = await selectPlayer(app);
  for (const [type, name, end, typed, value] of [
    ['Text', 'motto', 'Enter', 'was sad!', 'was sad'],
    ['Whole number', 'coins', 'Tab', '123', '12'],
    ['Text', ' motto', 'Enter', 'again!', 'again'],
  ]) {
    await addProperty(app, type, name);
    await press(app, end);
    await page.keyboard.type(typed);
    await press(app, 'Backspace', 'Enter');
    await expect(field(app, name.trim())).toHaveValue(value);
  }
  await addProperty(app, 'List', 'bag\n\n');
  await app.button('Add item').click();
  await page.getByRole('menu').getByRole('menuitem', { name: 'Text', exact: true }).click();
  await expect(field(app, 'Item 1')).toBeFocused();
  // There is nothing to type in a checkbox, and what is typed anyway is no shortcut.
  await addProperty(app, 'Yes or no', 'armed\nfalse');
  await press(app, 'Backspace', 'Delete', 'Space');
  await expect(field(app, 'armed')).toBeChecked();
  await addProperty(app, 'Text', '\nsad');
  await press(app, 'Backspace');
  await expect(row).toBeVisible();
  await expect(app.button('Play')).toBeVisible();
  await press(app, 'Escape', 'a');
  await expect(app.button('Stop')).toBeVisible();
});

test('while playing, the keys after a click go to the game', async ({ app, page }) => {
  await app.open('panda-maze');
  await app.button('Play').click();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  let moves = 0;
  for (const click of [
    () => app.button('Mute').click(),
    () => app.pickTile(2, 0),
    () => page.getByRole('radio', { name: 'Crate' }).click(),
    () => app.button('Ground').click(),
    () => app.button('Smart').click(),
    () => page.getByRole('separator').first().click({ force: true }),
    async () => {
      await field(app, 'Tileset').click();
      await press(app, 'Escape');
    },
  ]) {
    for (const key of ['ArrowLeft', 'Space', 'ArrowRight']) {
      await click();
      const chosen = await page.locator('aside').first().ariaSnapshot();
      await press(app, key);
      await expect(timeline).toHaveAttribute('aria-valuetext', new RegExp(`^${++moves} move`));
      expect(await page.locator('aside').first().ariaSnapshot()).toBe(chosen);
    }
  }
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Mute').click();
  await press(app, 'Enter');
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('while playing, a control that was reached without a pointer keeps its keys', async ({ app, page }) => {
  await app.open('panda-maze');
  await app.walk('lr');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  // As a screen reader moves the focus.
  await timeline.press('ArrowLeft');
  await expect(timeline).toHaveAttribute('aria-valuetext', '1 move');
  await app.button('Mute').click();
  await press(app, 'Shift+Tab', 'Tab', 'Space');
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  await expect(app.button('Mute')).toBeFocused();
  await app.walk('r');
  await expect(app.map).toBeFocused();
});

test('Escape while renaming gives the old name back, and leaves the dialog open', async ({ app, page }) => {
  await app.open('meadow');
  const name = field(app, 'Project name');
  for (const keys of [
    ['H', 'a', 'Escape'],
    ['H', 'Backspace', 'Enter'],
  ]) {
    await name.selectText();
    await press(app, ...keys);
    await expect(name).toHaveValue('Meadow');
  }
  await name.fill('Mine');
  await press(app, 'Enter');
  await expect(app.readout('Save state')).toHaveText('Saved');

  const dialog = page.getByRole('dialog');
  await app.menu('File', 'Your projects…');
  for (const typed of ['', 'Ha']) {
    await app.button('Rename').click();
    await page.keyboard.type(typed);
    await press(app, 'Escape');
    await expect(dialog.getByText('Mine', { exact: true })).toBeVisible();
  }
  await press(app, 'Escape');
  await expect(dialog).toBeHidden();

  await app.menu('Tiles', 'Edit terrain marks…');
  const old = await field(app, 'Set name').inputValue();
  await field(app, 'Set name').fill('Ha');
  await press(app, 'Escape');
  await expect(field(app, 'Set name')).toHaveValue(old);
  await press(app, 'Escape');
  await expect(dialog).toBeHidden();
});

test('a dialog keeps its keys after Enter in a field, and stays when Escape calls off a drag', async ({
  app,
  page,
}) => {
  const row = await selectPlayer(app);
  await app.menu('Tiles', 'Edit tile…');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Class' }).fill('moss');
  await press(app, 'Enter', 'Backspace', 'ArrowLeft', 'a');
  await expect(dialog.getByRole('combobox', { name: 'Class' })).toHaveValue('moss');
  for (const name of ['Collision shapes', 'Sheet']) {
    const { x, y } = await dialog.getByRole('application', { name }).boundingBox();
    const before = await dialog.ariaSnapshot();
    await page.mouse.move(x + 40, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + 90, y + 90);
    await press(app, 'Escape');
    await page.mouse.up();
    expect(await dialog.ariaSnapshot()).toBe(before);
  }
  await press(app, 'Escape');
  await expect(app.button('Play')).toBeVisible();
  await expect(row).toBeVisible();
});
