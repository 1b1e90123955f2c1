import { map, GREEN, sheet, TILESET_FILE } from '../support/sampleProject';
import { expect, test } from './app';

const ARROWS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown' };

/** Keys with spaces between them. `>lld` stands for arrows. */
async function keys({ page }, text) {
  const each = text
    .split(' ')
    .flatMap((key) => (key[0] === '>' ? [...key.slice(1)].map((way) => ARROWS[way]) : key));
  for (const key of each) await page.keyboard.press(key);
}

async function goTo(app, x, y) {
  await keys(app, 'j');
  await app.page.keyboard.type(`${x}, ${y}\n`);
  await expect(app.map).toBeFocused();
  await expect(app.readout('Cursor')).toHaveText(`x: ${x}, y: ${y}`);
}

async function newMap(app, width, height) {
  await keys(app, 'ControlOrMeta+k');
  await app.page.keyboard.type('new map');
  await keys(app, 'Enter');
  await expect(app.page.getByLabel('Name', { exact: true })).toBeFocused();
  await keys(app, `K e y s Tab ${[...`${width}`].join(' ')} Tab ${height} Enter`);
  await expect(app.page).toHaveTitle(/Keys/);
  await expect(app.map).toBeFocused();
}

const status = ({ page }) => page.getByRole('contentinfo');
const spoken = ({ page }) => page.getByRole('log', { name: 'Announcements' });

test('a level is built, checked and won without the mouse', async ({ app, page }) => {
  await app.open();
  await newMap(app, 7, 5);
  // A wall of stone round the edge.
  await keys(app, '1');
  await expect(page.getByRole('application', { name: 'Tiles' })).toBeFocused();
  await keys(app, '>r Escape Shift+P Shift+L');
  await goTo(app, 0, 0);
  await keys(app, 'Space Control+ArrowRight Control+ArrowDown Space');
  await expect(status(app)).toContainText(/x: 6, y: 4.*Blocks/);
  // A wall down the middle, drawn with Enter held.
  await keys(app, 'b >lllu');
  await page.keyboard.down('Enter');
  await keys(app, '>uu');
  await page.keyboard.up('Enter');
  await keys(app, '>ll 3 Enter 0 Enter');
  await keys(app, '>rrrr 3 >r Escape Enter');
  await expect(app.readout('Verdict')).toContainText(/cannot|unsolvable|no way|not/i);
  // Grass from the picker opens a gap in it.
  await keys(app, 'Escape i >ldd Enter >l Enter');
  await expect(app.readout('Verdict')).toContainText('8 moves');
  await expect(spoken(app)).toContainText(/Verdict: .*8 moves/);
  await app.walk('ddrrrruu');
  await expect(app.readout('Game')).toHaveText('Won');
  await expect(spoken(app)).toContainText('Done in 8 moves');
});

test('the other tools work at the cursor, and Escape calls a drag off', async ({ app, page }) => {
  await app.open();
  await newMap(app, 12, 9);
  await goTo(app, 2, 2);
  for (const [use, result] of [
    ['f Enter >rrr', /Blocks/],
    ['e Enter', /No tile/],
    ['2 >rr 0 Space >rd Enter', /Blocks/],
  ]) {
    await keys(app, use);
    await expect(status(app)).toContainText(result);
    await keys(app, 'Control+z');
    await expect(status(app)).toContainText('on GroundWalkable');
  }
  await keys(app, 'b Space >ll Escape');
  await expect(status(app)).toContainText('on GroundWalkable');
  await expect(app.button('Undo')).toBeDisabled();

  // A selection is dragged away, which leaves a hole.
  await goTo(app, 1, 1);
  await keys(app, 'r Space >rd Space Space >rrr Space Escape >lll');
  await expect(status(app)).toContainText(/x: 2, y: 2.*No tile/);
  // A block from the palette.
  await keys(app, '1 Shift+ArrowRight Shift+ArrowDown');
  await expect(spoken(app)).toContainText('2 × 2 tiles');

  // A thing is placed, selected, nudged and deleted.
  await keys(app, '3 >rr 0 >dd Enter Escape v Enter >rr');
  await expect(spoken(app)).toContainText('x: 4, y: 4. pickup');
  await keys(app, '5');
  await expect(page.getByLabel('X', { exact: true })).toHaveValue('64');
  await keys(app, 'Escape Delete ControlOrMeta+k');
  await page.keyboard.type('draw a polygon');
  await keys(app, 'Enter');
  await expect(app.map).toBeFocused();
  await keys(app, 'Enter >rr Enter >dd Enter Enter');
  await expect(spoken(app)).toContainText(/Draw polygon.*polygon\. Tile/);

  await page.getByLabel('Point', { exact: true }).fill('2');
  await keys(app, 'Tab Enter Tab Tab');
  await expect(page.getByLabel('Point’s X')).toBeFocused();
  await page.keyboard.type('40');
  await keys(app, 'Enter');
  const { bytes } = await app.downloadOf(() => app.menu('File', 'Download as TMX'));
  expect(bytes.toString()).toContain('<polygon points="0,0 32,0 40,16 32,32"/>');
});

test('the cursor wraps, stops at an edge, stays in view, and gives way to the pointer', async ({
  app,
  page,
}) => {
  await app.open('wrap-world');
  await goTo(app, 0, 0);
  const start = await app.picture();
  await keys(app, 'b >lu');
  await expect(app.readout('Cursor')).toHaveText('x: 31, y: 23');
  expect(await app.picture()).toBe(start);
  await keys(app, 'Control+ArrowLeft Control+ArrowLeft Control+ArrowLeft');
  await expect(app.readout('Cursor')).toHaveText('x: 1, y: 23');
  expect(await app.picture()).not.toBe(start);
  // Space and a drag still scroll, and paint nothing.
  await page.keyboard.down('Space');
  await app.drag([
    [700, 400],
    [760, 400],
  ]);
  await page.keyboard.up('Space');
  await expect(app.button('Undo')).toBeDisabled();
  // With the hand the arrows scroll.
  const before = await app.cursorAt(700, 400);
  await keys(app, 'h >dd');
  expect(await app.cursorAt(701, 400)).toEqual({ x: before.x, y: (before.y + 2) % 24 });

  for (const orientation of ['isometric', 'staggered', 'hexagonal']) {
    await app.drop({
      [`${orientation}.tmx`]: map(['1111', '1111', '1111', '1111']).replace(
        'orthogonal"',
        `${orientation}" staggeraxis="y" staggerindex="odd" hexsidelength="8"`,
      ),
      'sét one.tsx': TILESET_FILE,
      'sheet.png': sheet(GREEN),
    });
    await expect(page).toHaveTitle(new RegExp(orientation));
    await keys(app, 'e Control+ArrowLeft Control+ArrowUp >lrdddd Enter');
    await expect(status(app)).toContainText(/x: 1, y: 3.*No tile/);
    await keys(app, '>u');
    await expect(status(app)).toContainText(/x: 1, y: 2.*Tile 0/);
    await keys(app, 'Control+z');
  }
});

test('a run of keys is announced once, and the pointer not at all', async ({ app, page }) => {
  await app.open('panda-maze');
  await expect(spoken(app)).toContainText('Verdict');
  await spoken(app).evaluate((log) => {
    window.said = [];
    new MutationObserver(() => window.said.push(log.textContent)).observe(log, { childList: true });
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const x of [600, 700, 800]) await page.mouse.move(x, 400);
  await page.clock.runFor(1000);
  await keys(app, 'Control+ArrowLeft Control+ArrowUp >rrrrd');
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.said)).toEqual([
    expect.stringMatching(/x: 4, y: 1\. .*player\. Tile \d+.* on .*Walkable/i),
  ]);
});

test('Tab reaches every part with a ring that shows, and the focus comes back', async ({ app, page }) => {
  await app.open('meadow');
  await app.button('Hand').focus();
  const reached = new Set();
  for (let presses = 0; presses < 100 && !reached.has('Fit to window'); presses++) {
    await keys(app, 'Tab');
    const { name, isRinged } = await page.evaluate(() => {
      const element = document.activeElement;
      const { outlineStyle } = getComputedStyle(element);
      const { left, top, width, height } = element.getBoundingClientRect();
      const isCovered = !element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      return {
        name: element.ariaLabel ?? element.textContent,
        isRinged:
          (outlineStyle !== 'none' || getComputedStyle(element, '::after').outlineStyle !== 'none') &&
          (!isCovered || element.role === 'separator'),
      };
    });
    expect.soft(isRinged, name).toBe(true);
    reached.add(name);
  }
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'Play',
      'Tiles',
      'Grass',
      'player',
      'Map',
      'Ground',
      'Layer opacity',
      'Overview',
    ]),
  );

  await app.button('Share').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await keys(app, 'Escape');
  await expect(app.button('Share')).toBeFocused();
  await keys(app, 'F10');
  await expect(page.getByRole('menuitem', { name: 'File' })).toBeFocused();
  await keys(app, '>r');
  await expect(page.getByRole('menuitem', { name: 'Edit' })).toBeFocused();
  await keys(app, '>d');
  await expect(page.getByRole('menu', { name: 'Edit' })).toBeVisible();
  await keys(app, 'Escape');
  await expect(page.getByRole('menuitem', { name: 'Edit' })).toBeFocused();

  await keys(app, '4');
  await expect(app.button('Ground')).toBeFocused();
  await keys(app, '>u');
  await expect(app.button('Scenery')).toBeFocused();
  await keys(app, 'F2');
  await expect(page.getByLabel('Layer name')).toBeFocused();
  await page.keyboard.type('Trees\n');
  await expect(app.button('Trees')).toBeFocused();
  await page.getByLabel('Lives').fill('5');
  await keys(app, 'Enter');
  await expect(page.getByLabel('Lives')).toBeFocused();
  await keys(app, 'Escape');
  await expect(app.map).toBeFocused();

  const before = await app.picture();
  await page.getByRole('img', { name: 'Overview' }).press('ArrowRight');
  expect(await app.picture()).not.toBe(before);
  await keys(app, '?');
  await expect(page.getByRole('dialog')).toContainText(/Take hold to drag.*Go to the tiles/);
});

test('terrain marks are set and cleared with a cursor on the sheet', async ({ app, page }) => {
  await app.open('meadow');
  await app.menu('Tiles', 'Edit terrain marks…');
  const sheet = page.getByRole('application', { name: 'Sheet' });
  const picture = () => sheet.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await sheet.press('Alt+Enter');
  await expect(app.button('Take back')).toBeEnabled();
  const cleared = await picture();
  await keys(app, '>rr Alt+Enter');
  await expect(sheet).toContainText('top right');
  await expect.poll(picture).not.toBe(cleared);
  await keys(app, 'Enter');
  await expect.poll(picture).toBe(cleared);
});

test('with reduced motion the map stands still, and the camera does not glide', async ({ app, page }) => {
  const pictures = async () => {
    const seen = new Set();
    for (let look = 0; look < 8; look++) {
      await page.clock.runFor(170);
      seen.add(
        await app.map
          .locator('canvas')
          .first()
          .evaluate((canvas) => canvas.toDataURL()),
      );
    }
    return seen.size;
  };
  await page.setViewportSize({ width: 700, height: 532 });
  await page.clock.install();
  await app.open('meadow');
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await pictures()).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.runFor(1000);
  expect(await pictures()).toBe(1);

  await page.mouse.move(200, 250);
  await page.mouse.wheel(500, 0);
  const away = await app.cursorAt(200, 250);
  await keys(app, 'Control+Enter');
  await page.clock.runFor(40);
  const arrived = await app.cursorAt(200, 250);
  expect(arrived).not.toEqual(away);
  await page.clock.runFor(1000);
  expect(await app.cursorAt(200, 250)).toEqual(arrived);
  // React shows a dialog that loads on demand from a timer.
  await page.clock.resume();
  await keys(app, '?');
  await expect(page.getByRole('dialog')).toHaveCSS('animation-name', 'none');
});
