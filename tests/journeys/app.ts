import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';

const KEYS = { l: 'a', r: 'd', u: 'w', d: 's', '.': 'Space' };

/** The page, worked only through what a user sees. */
export class App {
  constructor(page) {
    this.page = page;
    this.map = page.getByRole('application', { name: 'Map', exact: true });
  }

  async open(example) {
    await this.page.goto(example ? `?example=${example}` : './');
    return this.ready();
  }

  async ready() {
    await expect(this.map).toHaveAttribute('aria-busy', 'false');
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  readout(name) {
    return this.page.getByRole('status', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Brings a tab of the left sidebar to the front. */
  async tab(name) {
    await this.page.getByRole('tablist', { name: 'Panels' }).getByRole('tab', { name }).click();
  }

  async menu(title, item) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).click();
    await this.page.getByRole('menu').getByText(item, { exact: true }).click();
  }

  /** Moves as `l r u d q e z c . t`. */
  async walk(moves) {
    for (const move of moves) await this.page.keyboard.press(KEYS[move] ?? move);
  }

  async cursorAt(x, y) {
    await this.page.mouse.move(x, y);
    const [, column, row] = /x: (-?\d+), y: (-?\d+)/.exec(await this.readout('Cursor').textContent()) ?? [];
    return column === undefined ? undefined : { x: Number(column), y: Number(row) };
  }

  /**
   * Measures the grid of an orthogonal map through the readouts. Gives a function from a cell, counted on
   * from the copy in the middle of the view, to its centre on the page.
   */
  async grid(tileSize = 16) {
    const box = await this.map.boundingBox();
    const side = (tileSize * parseFloat(await this.readout('Zoom').textContent())) / 100;
    const middle = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    const cell = await this.cursorAt(middle.x, middle.y);
    const edge = async (axis) => {
      let [outside, inside] = [middle[axis] - Math.ceil(side) - 1, middle[axis]];
      while (inside - outside > 1) {
        const probe = { ...middle, [axis]: Math.floor((outside + inside) / 2) };
        if ((await this.cursorAt(probe.x, probe.y))?.[axis] === cell[axis]) inside = probe[axis];
        else outside = probe[axis];
      }
      return inside;
    };
    const [left, top] = [await edge('x'), await edge('y')];
    return (x, y) => [left + (x - cell.x + 0.5) * side, top + (y - cell.y + 0.5) * side];
  }

  /** Presses at the first point, jumps through the rest and lets go. */
  async drag([first, ...rest], button = 'left') {
    await this.page.mouse.move(...first);
    await this.page.mouse.down({ button });
    for (const point of rest) await this.page.mouse.move(...point);
    await this.page.mouse.up({ button });
  }

  async pickTile(column, row, side = 32) {
    const position = { x: (column + 0.5) * side, y: (row + 0.5) * side };
    await this.page.getByRole('application', { name: 'Tiles' }).click({ position });
  }

  /** The level's own canvas once the next frame is drawn, as a data URL. */
  picture() {
    return this.map
      .locator('canvas')
      .first()
      .evaluate(async (canvas) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      });
  }

  /** Drops `{ name: bytes or text }` on the page. */
  async drop(files, target = this.map) {
    const entries = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('base64'),
    ]);
    const dataTransfer = await this.page.evaluateHandle((list) => {
      const transfer = new DataTransfer();
      for (const [name, text] of list)
        transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
      return transfer;
    }, entries);
    await target.dispatchEvent('drop', { dataTransfer });
  }

  /** Answers the file picker that `action` opens. */
  async pick(files, action = () => this.page.keyboard.press('ControlOrMeta+o')) {
    const chooser = this.page.waitForEvent('filechooser');
    // Pickers are caught only once the browser has heard of the listener.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await action();
    await (await chooser).setFiles(files);
  }

  async downloadOf(action = () => this.page.keyboard.press('ControlOrMeta+s')) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** The file that a button downloads. Playwright hears of none in Firefox, so there it is taken from its folder. */
  async saved(button, name, folder) {
    const download = () => this.button(button).click();
    if (!folder) return (await this.downloadOf(download)).bytes;
    await download();
    // Firefox holds the name with an empty file until the download is whole.
    const read = () => readFile(join(folder, name)).catch(() => []);
    await expect.poll(async () => (await read()).length).toBeGreaterThan(0);
    return read();
  }
}

const VIOLATION = 'Against the content security policy';

/** Every journey also fails on an uncaught error, and on whatever a page's content security policy has to stop. */
export const test = base.extend({
  violations: async ({ context }, provide) => {
    const violations = [];
    context.on(
      'console',
      (message) => message.text().startsWith(VIOLATION) && violations.push(message.text()),
    );
    await context.addInitScript((prefix) => {
      addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
        console.error(`${prefix}: ${effectiveDirective} ${blockedURI} ${sourceFile}`),
      );
    }, VIOLATION);
    await provide(violations);
  },
  app: async ({ page, violations }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(new App(page));
    expect([...errors, ...violations]).toEqual([]);
  },
});

export { expect };
