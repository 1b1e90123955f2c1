import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { hash } from '../../src/level/random';
import { App, expect, test } from './app';

const KILLS = 20;
const [WIDTH, HEIGHT] = [24, 12];
const MAY_LOSE_MS = 1000;

const MAP = `<map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tilewalk.tsx"/>
<layer id="1" name="Ground" width="${WIDTH}" height="${HEIGHT}"><data encoding="csv">${Array(WIDTH * HEIGHT).fill(1)}</data></layer>
<objectgroup id="2" name="Things"/></map>`;

/** A browser of our own on a profile that outlasts it. `kill` ends its processes without warning. */
async function start(profile, { baseURL, viewport, launchOptions, serviceWorkers }) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL,
    viewport,
    serviceWorkers,
  });
  const app = await new App(context.pages()[0]).open();
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  async function kill() {
    const closed = new Promise((resolve) => context.once('close', resolve));
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
    await closed;
  }
  return { app, kill, close: () => context.close() };
}

async function workIn(app) {
  const text = (await app.downloadOf(() => app.menu('File', 'Download as TMX'))).bytes.toString();
  const cells = /<data encoding="csv">([^<]*)/.exec(text)[1].split(',').map(Number);
  return { cells, things: text.split('<object ').length - 1 };
}

/** Edits at random, and gives each state that the level went through: when it came, and whether it showed as saved. */
async function editAwhile(app, first, round) {
  let rolls = 0;
  const roll = (sides) => hash(round, rolls++) % sides;
  const { mouse, keyboard } = app.page;
  const at = await app.grid();
  const states = [{ work: first, time: 0, isSaved: true }];
  const now = () => states.at(-1).work;
  async function reach(work, pause = 0) {
    const time = Date.now();
    await sleep(pause);
    states.push({ work, time, isSaved: (await app.readout('Save state').textContent()) === 'Saved' });
  }
  const gid = 2 + (round % 3);
  const painted = (x, y) => ({ ...now(), cells: now().cells.with(y * WIDTH + x, gid) });
  const takeBrush = () => app.pickTile(gid - 1, 0);
  /** It may be long enough for the kill to come while the button is still down. */
  async function stroke(length, endsIt) {
    const y = roll(HEIGHT);
    await mouse.move(...at(0, y));
    await mouse.down();
    for (let x = 0; x < length; x++) {
      await mouse.move(...at(x, y));
      await reach(painted(x, y), 60);
    }
    if (endsIt) await mouse.up();
  }
  async function placeAndUndo() {
    await app.page.getByRole('radio', { name: 'Pickup' }).or(app.button('Pickup')).click();
    const before = now();
    await mouse.click(...at(before.things % WIDTH, Math.floor(before.things / WIDTH)));
    await reach({ ...before, things: before.things + 1 }, roll(60));
    if (roll(2)) {
      await keyboard.press('ControlOrMeta+z');
      await reach(before, roll(60));
    }
  }
  await takeBrush();
  for (let count = 1 + roll(3); count > 0; count--) await stroke(1 + roll(3), true);
  if (round % 4 === 0) await stroke(WIDTH - roll(6), false);
  else if (round % 4 === 1) await placeAndUndo();
  else if (round % 4 === 2) await reach(now(), roll(80));
  return states;
}

test(`the work survives ${KILLS} kills of the browser`, async ({
  baseURL,
  viewport,
  launchOptions,
  serviceWorkers,
}, info) => {
  test.setTimeout(KILLS * 30_000);
  const settings = { baseURL, viewport, launchOptions, serviceWorkers };
  const profile = info.outputPath('profile');
  let browser = await start(profile, settings);
  try {
    await browser.app.drop({ 'field.tmx': MAP });
    await expect(browser.app.readout('Save state')).toHaveText('Saved');
    let work = await workIn(browser.app);
    for (let round = 0; round < KILLS; round++) {
      const states = await editAwhile(browser.app, work, round);
      const killedAt = Date.now();
      await browser.kill();
      browser = await start(profile, settings);
      await expect(browser.app.page.getByLabel('Project name')).toHaveValue('field');
      await expect(browser.app.page.getByRole('alert')).toHaveCount(0);
      work = await workIn(browser.app);
      const oldest = states.findLastIndex(({ time, isSaved }) => isSaved || time < killedAt - MAY_LOSE_MS);
      expect(
        states.slice(oldest).map((state) => state.work),
        `kill ${round + 1}`,
      ).toContainEqual(work);
    }
  } finally {
    await browser.close();
  }
});
