import { expect, test as base } from './app';

/** Fingers and a pen, as the browser's own input. */
const test = base.extend({
  async hands({ page }, provide) {
    const session = await page.context().newCDPSession(page);
    const down = new Map();
    const send = (type, points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [...points].map(([id, [x, y]]) => ({ id, x, y })),
      });
    const pen = (type, [x, y], buttons) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        buttons,
        button: 'left',
        clickCount: 1,
        pointerType: 'pen',
      });
    const hands = {
      land: (id, point) => send('touchStart', down.set(id, point)),
      slide: (id, point) => send('touchMove', down.set(id, point)),
      async lift(...ids) {
        for (const id of ids) {
          await send('touchEnd', [[id, down.get(id)]]);
          down.delete(id);
        }
      },
      async stroke(first, ...rest) {
        await hands.land(0, first);
        for (const point of rest) await hands.slide(0, point);
        await hands.lift(0);
      },
      penDown: (point) => pen('mousePressed', point, 1),
      penTo: (point) => pen('mouseMoved', point, 1),
      penUp: (point) => pen('mouseReleased', point, 0),
    };
    await provide(hands);
  },
});

test.use({ hasTouch: true, isMobile: true, contextOptions: { reducedMotion: 'reduce' } });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test('a finger paints, and two scroll and zoom without a mark, however late the second lands', async ({
    app,
    hands,
  }) => {
    await app.open('meadow');
    expect((await app.map.boundingBox()).width).toBeGreaterThan(1024 * 0.65);
    const start = await app.picture();
    await app.button('Brush').tap();
    await hands.stroke([200, 300], [300, 300], [400, 350]);
    expect(await app.picture()).not.toBe(start);
    await app.button('Undo').tap();
    expect(await app.picture()).toBe(start);

    for (const tool of ['Brush', 'Terrain', 'Eraser', 'Fill', 'Shape', 'Picker', 'Place things']) {
      await app.button(tool).tap();
      await hands.land(0, [200, 300]);
      for (const x of [250, 300]) await hands.slide(0, [x, 300]);
      await app.picture();
      await hands.land(1, [400, 300]);
      // The finger that is left goes on scrolling.
      await hands.lift(1);
      await hands.slide(0, [360, 400]);
      expect(await app.picture()).not.toBe(start);
      await hands.slide(0, [300, 300]);
      await hands.lift(0);
      expect((await app.picture()) === start, tool).toBe(true);
      await expect(app.button(tool)).toHaveAttribute('aria-pressed', 'true');
      await expect(app.button('Undo')).toBeDisabled();
    }
    await hands.land(0, [300, 300]);
    await hands.land(1, [400, 300]);
    await hands.slide(1, [500, 300]);
    await hands.lift(0, 1);
    await expect(app.readout('Zoom')).toHaveText('600%');
    await expect(app.button('Undo')).toBeDisabled();
    await expect(app.button('Redo')).toBeEnabled();
  });

  test('a pen paints, and the palm does nothing whether it lands before or after', async ({ app, hands }) => {
    await app.open('meadow');
    await app.button('Brush').tap();
    await hands.penDown([200, 200]);
    await hands.penTo([400, 200]);
    await hands.penUp([400, 200]);
    const line = await app.picture();
    await app.button('Undo').tap();
    expect(await app.picture()).not.toBe(line);

    const eraser = await middleOf(app.button('Eraser'));
    await hands.land(0, [500, 600]);
    await hands.penDown([200, 200]);
    await hands.land(1, [550, 550]);
    await hands.slide(0, [450, 500]);
    await hands.penTo([300, 200]);
    await hands.lift(0, 1);
    await hands.stroke(eraser);
    await hands.land(0, [500, 600]);
    await hands.penTo([400, 200]);
    await hands.penUp([400, 200]);
    await hands.slide(0, [400, 600]);
    await hands.lift(0);
    expect((await app.picture()) === line).toBe(true);
    await expect(app.button('Brush')).toHaveAttribute('aria-pressed', 'true');
    await app.button('Undo').tap();
    await expect(app.button('Undo')).toBeDisabled();
  });

  test('a palm that lands in the pixel editor before the pen draws nothing', async ({ app, page, hands }) => {
    await app.open('meadow');
    await app.pickTile(0, 0);
    await app.button('Edit pixels').tap();
    await expect(page.getByRole('radiogroup', { name: 'The sheet’s colours' })).toBeVisible();
    const [x, y] = await middleOf(page.getByRole('application', { name: 'Picture' }));
    await app.button('Erase pixels').tap();
    await hands.land(0, [x, y]);
    await hands.penDown([200, 200]);
    await hands.penUp([200, 200]);
    await hands.lift(0);
    await expect(app.button('Undo')).toBeDisabled();
    await hands.stroke([x, y]);
    await expect(app.button('Undo')).toBeEnabled();
  });

  test('what needs hovering, a right click or a key has a way by touch', async ({ app, page, hands }) => {
    await app.open('meadow');
    await hands.stroke([200, 300]);
    await expect(app.readout('Cursor')).toHaveText(/x: \d+/);
    await expect(page.getByRole('contentinfo')).toContainText(/Tile \d+/);

    const { x, y } = await page.getByRole('application', { name: 'Tiles' }).boundingBox();
    await hands.land(0, [x + 16, y + 16]);
    await page.waitForTimeout(400);
    for (const by of [48, 80]) await hands.slide(0, [x + by, y + by]);
    await hands.lift(0);
    await expect(page.getByText('3 × 3 tiles')).toBeVisible();

    await app.button('Select cells').tap();
    await hands.stroke([200, 300], [250, 300]);
    await app.button('Add').tap();
    await hands.stroke([200, 500], [250, 500]);
    await app.button('Delete').tap();

    await app.button('Cancel or deselect').tap();
    await app.button('Hand').tap();
    for (const [row, isGone] of [
      [300, true],
      [400, false],
      [500, true],
    ]) {
      await hands.stroke([200, row]);
      await expect(page.getByText('No tile', { exact: true })).toHaveCount(Number(isGone));
    }

    // Scrolling in the middle of a polygon neither ends it nor adds a point.
    await app.button('Draw objects').tap();
    await app.button('Draw a polygon').tap();
    for (const point of [
      [200, 200],
      [400, 200],
      [400, 400],
    ])
      await hands.stroke(point);
    await hands.land(0, [200, 500]);
    await hands.land(1, [300, 500]);
    await hands.lift(0, 1);
    await app.button('Finish the shape').tap();
    const { bytes } = await app.downloadOf(() => app.menu('File', 'Download as TMX'));
    expect(/<polygon points="([^"]*)"/.exec(bytes.toString())[1].split(' ')).toHaveLength(3);

    await page.getByRole('tab', { name: 'Layers' }).tap();
    await hands.land(0, await middleOf(app.button('Ground')));
    await expect(page.getByRole('menuitem', { name: 'Move layer up' })).toBeVisible();
  });
});

for (const [way, viewport] of Object.entries({
  upright: { width: 390, height: 844 },
  'on its side': { width: 844, height: 390 },
})) {
  test.describe(`on a phone, ${way}`, () => {
    test.use({ viewport });

    test('a level is opened, changed, played and shared by touch alone', async ({ app, page, hands }) => {
      const tab = (name) => page.getByRole('tab', { name });
      await app.open();
      const { width, height } = await app.map.boundingBox();
      expect((width * height) / (390 * 844)).toBeGreaterThan(0.55);
      for (const target of [
        ...['Menu', 'Undo', 'Share', 'Play', 'Brush'].map((name) => app.button(name)),
        tab('Tiles'),
        tab('Layers'),
      ]) {
        await expect(target).toBeInViewport({ ratio: 1 });
        const box = await target.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);
      }
      await app.button('Menu').tap();
      await page.getByRole('menuitem', { name: 'Examples and projects…' }).tap();
      await page.getByRole('button', { name: 'Panda maze' }).tap();
      await expect(app.readout('Verdict')).toContainText('7 moves');

      await tab('Tiles').tap();
      await page.getByRole('application', { name: 'Tiles' }).tap({ position: { x: 20, y: 20 } });
      await hands.stroke(await middleOf(app.map));
      await expect(app.readout('Save state')).toHaveText('Saved');
      await app.button('Undo').tap();
      await tab('Things').tap();
      await page.getByRole('radio', { name: 'pickup' }).tap();
      await expect(app.button('Place things')).toBeInViewport();

      await app.button('Play').tap();
      await expect(tab('Things')).toBeHidden();
      const [x, y] = await middleOf(app.button('Direction pad'));
      const pushes = { l: [x - 55, y], u: [x, y - 55], d: [x, y + 55] };
      // Time stands still, so that a slow tap is not a held one.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      for (const move of 'ddllulu') await hands.stroke(pushes[move]);
      await page.clock.resume();
      await expect(app.readout('Game')).toHaveText('Won');
      await app.button('Back to editing').tap();
      await expect(app.button('Place things')).toHaveAttribute('aria-pressed', 'true');
      await app.button('Share').tap();
      await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#play/);
    });
  });
}
