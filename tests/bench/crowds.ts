import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { App } from '../journeys/app';
import { gameMap, layeredMap, mazeMap, meadowMap, objectMap, pickupMap } from './crowdMaps';
import { atMost, figure, FRAME_MS } from './table';

const STEPS = 16;
const TEXT = { exact: true };

export function sheetImage() {
  const context = createCanvas(256, 256).getContext('2d');
  for (let tile = 0; tile < 256; tile++) {
    context.fillStyle = `hsl(${(tile * 47) % 360}, 50%, 50%)`;
    context.fillRect((tile % 16) * 16, (tile >> 4) * 16, 16, tile % 3 === 2 ? 9 : 16);
  }
  return context.canvas.toBuffer('image/png');
}

/** The app with one map open. Costs are the main thread's CPU time, drawing included, in milliseconds. */
export class Bench extends App {
  static async open({ browser, siteUrl, files }, text, named?) {
    const page = await browser.newPage({
      serviceWorkers: 'block',
      baseURL: siteUrl,
      viewport: { width: 1280, height: 720 },
    });
    const app = await new Bench(page).open();
    app.session = await page.context().newCDPSession(page);
    await app.session.send('Performance.enable', { timeDomain: 'threadTicks' });
    writeFileSync(join(files, 'crowd.tmx'), text);
    const others = named ?? (text.includes('sheet.png') ? ['sheet.png'] : ['tilewalk.tsx', 'tilewalk.png']);
    await app.pick(['crowd.tmx', ...others].map((name) => join(files, name)));
    await page.waitForFunction(() => document.title.includes('crowd'));
    await app.ready();
    await app.readout('Save state').getByText('Saved', TEXT).waitFor();
    const { x, y, width, height } = await app.map.boundingBox();
    app.middle = [x + width / 2, y + height / 2];
    return app;
  }

  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    await this.map.focus();
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  async cost(action) {
    const spent = async () =>
      (await this.session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        .value;
    const before = await spent();
    await action();
    return ((await spent()) - before) * 1000;
  }

  /** By the clock, from an event to the end of the next frame. It leaves out the autosave that follows in slices. */
  async untilPainted(type, action) {
    await this.page.evaluate((name) => {
      globalThis.painted = new Promise((resolve) => {
        const begin = () => {
          const start = performance.now();
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - start);
            port2.postMessage(undefined);
          });
        };
        addEventListener(name, begin, { capture: true, once: true });
      });
    }, type);
    await action();
    return this.page.evaluate(() => globalThis.painted);
  }

  /** The cost of one pointer move and its frame, on a diagonal from the middle. The first two are not counted. */
  async moves(button, stride = 7, from = this.middle) {
    const { mouse } = this.page;
    const move = async (step) => {
      await mouse.move(from[0] + step * stride, from[1] + (step * stride) / 2);
      await this.frames(1);
    };
    await move(0);
    if (button) await mouse.down({ button });
    for (const step of [1, 2]) await move(step);
    const cost = await this.cost(async () => {
      for (let step = 3; step < 3 + STEPS; step++) await move(step);
    });
    // Escape takes the gesture back, so that every measure starts from the same map.
    if (button === 'left') await this.page.keyboard.press('Escape');
    if (button) await mouse.up({ button });
    return cost / STEPS;
  }

  async stroke() {
    await this.page.getByRole('application', { name: 'Tiles' }).click({ position: { x: 40, y: 8 } });
    await this.press('b', 'ControlOrMeta+0');
    return this.moves('left', 17);
  }

  async startPlaying() {
    return this.cost(async () => {
      await this.press('ControlOrMeta+Enter');
      await this.readout('Game').waitFor();
    });
  }

  /** The cost of a frame of play while a key is held. */
  async play(key) {
    await this.press('ControlOrMeta+0');
    await this.startPlaying();
    await this.page.keyboard.down(key);
    return (await this.cost(() => this.frames(45))) / 45;
  }
}

function compared(measure, large, small, { times, most } = {}) {
  const { ratio, ...inTimes } = atMost(times, large, small, 'the small one');
  const row = { measure, result: `${figure(large)} ms against ${figure(small)} ms`, ratio };
  if (times) return { ...row, ...inTimes };
  return most ? { ...row, target: `at most ${figure(most)} ms`, holds: large <= most } : row;
}

/** A row for each figure that `measure` names, on a large map against a small one. */
async function contest(site, maps, measure, targets) {
  const results = [];
  for (const text of maps) {
    const app = await Bench.open(site, text);
    results.push(await measure(app));
    await app.page.close();
  }
  const [large, small] = results;
  return Object.keys(large).map((name, at) => compared(name, large[name], small[name], targets[at]));
}

const IN_A_FRAME = { most: FRAME_MS };
const AT_ONCE = { most: 100 };

async function strokes(site) {
  const maps = [4096, 256].map(layeredMap);
  const measure = (classes) => async (app) => ({
    [`Brush move${classes ? ', with painted things' : ''}, 4096 against 256`]: await app.stroke(),
    ...(classes && {
      'Dragging in the minimap, 4096 against 256': await app.page
        .getByRole('img', { name: 'Overview' })
        .boundingBox()
        .then(({ x, y, width, height }) => app.moves('left', 0.25, [x + width / 2, y + height / 2])),
      'Starting play, 4096 against 256': await app.startPlaying(),
    }),
  });
  const rows = [];
  for (const classes of [false, true]) {
    const texts = maps.map((map) => map(classes));
    rows.push(...(await contest(site, texts, measure(classes), [{ times: 1.5 }])));
  }
  return rows;
}

async function handleObjects(app) {
  const costs = {};
  const note = (name, cost) => (costs[`${name}, 20,000 objects against 20`] = cost);
  await app.tab('Objects');
  await app.press('ControlOrMeta+0', 'v');
  note('Hover', await app.moves());
  note('Moving one', await app.moves('left', 17));
  note('Brush move', await app.stroke());
  note('Pan at 100%', await app.moves('middle'));
  await app.press('ControlOrMeta+/', 'v');
  note('Pan over all', await app.moves('middle', 1));
  const [corner, far] = [-60, 60].map((by) => app.middle.map((at) => at + by));
  await app.page.keyboard.down('Shift');
  note('Dragging a box', await app.moves('left', 7, corner));
  // With Shift still held this deselects, which Escape has not done.
  await app.press('ControlOrMeta+a');
  note(
    'Selecting a twentieth by box',
    await app.cost(() => app.drag([corner, far]).then(() => app.frames())),
  );
  await app.page.keyboard.up('Shift');
  note('Moving that twentieth', await app.moves('left', 2));
  await app.press('ControlOrMeta+a');
  note('Hover with all selected', await app.moves());
  note('Nudging all', await app.untilPainted('keydown', () => app.press('ArrowRight')));
  await app.readout('Save state').getByText('Saved', TEXT).waitFor();
  const filter = app.page.getByRole('searchbox', { name: 'Filter objects' });
  note('Filtering the list', await app.untilPainted('input', () => filter.fill('pick')));
  return costs;
}

const objects = (site) =>
  contest(site, [20_000, 20].map(objectMap), handleObjects, [
    ...new Array(6).fill(IN_A_FRAME),
    AT_ONCE,
    IN_A_FRAME,
    IN_A_FRAME,
    AT_ONCE,
    AT_ONCE,
  ]);

async function games(site) {
  const rows = [];
  for (const [name, key, ...maps] of [
    ['1,000 robots against 4', 'Space', gameMap('robot', 1000), gameMap('robot', 4)],
    ['200 bears against 1', 'd', gameMap('bear', 200), gameMap('bear', 1)],
    ['8,128 pickups against 127', 'd', pickupMap(64), pickupMap(1)],
  ]) {
    const measure = async (app) => ({ [`A frame of play, ${name}`]: await app.play(key) });
    rows.push(...(await contest(site, maps, measure, [IN_A_FRAME])));
  }
  return rows;
}

async function paintTerrain(app) {
  await app.press('ControlOrMeta+0');
  await app.page.getByRole('radio', { name: 'Water', ...TEXT }).click();
  const stroke = await app.moves('left', 17);
  await app.button('Terrain by area').click();
  return {
    'Terrain stroke move, 2048 against 256': stroke,
    'Terrain fill, 2048 against 256': await app.cost(() => app.drag([app.middle]).then(() => app.frames())),
  };
}

const terrain = (site) => contest(site, [2048, 256].map(meadowMap), paintTerrain, [{ times: 1.5 }]);

/** By the clock, since the work is in other threads: from moving the start to the next verdict. */
async function awaitVerdict(app) {
  const verdict = app.page.getByLabel('Verdict', TEXT);
  await verdict.getByText('Beatable').waitFor();
  await app.page.getByRole('radio', { name: 'Player' }).click();
  await app.press('ControlOrMeta+0');
  const { x, y } = await app.cursorAt(...app.middle);
  // Every cell with two odd coordinates is open.
  const room = [x, y].map((cell, axis) => app.middle[axis] + (cell % 2 ? 32 : 16));
  await verdict.evaluate((badge) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    setTimeout(() => reject(new Error('No verdict came.')), 15_000);
    let start;
    addEventListener('pointerup', ({ timeStamp }) => (start = timeStamp), true);
    const check = () => badge.textContent.includes('Beatable') && resolve(performance.now() - start);
    new MutationObserver(check).observe(badge, { subtree: true, childList: true, characterData: true });
    globalThis.untilVerdict = promise;
  });
  await app.drag([room]);
  const time = await app.page.evaluate(() => globalThis.untilVerdict);
  return { 'From an edit to a maze’s verdict, 1024 against 64': time };
}

const maze = (site) => contest(site, [1024, 64].map(mazeMap), awaitVerdict, [{ most: 1000 }]);

export async function run({ browser, siteUrl }) {
  const files = mkdtempSync(join(tmpdir(), 'tilewalk-crowds-'));
  try {
    writeFileSync(join(files, 'sheet.png'), sheetImage());
    for (const name of ['tilewalk.tsx', 'tilewalk.png'])
      copyFileSync(`public/examples/${name}`, join(files, name));
    const rows = [];
    for (const part of [strokes, objects, games, terrain, maze])
      rows.push(...(await part({ browser, siteUrl, files })));
    return rows;
  } finally {
    rmSync(files, { recursive: true });
  }
}
