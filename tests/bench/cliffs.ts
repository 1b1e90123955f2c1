import { App } from '../journeys/app';
import { openStage } from './openStage';
import { atMost, figure, mean, median, type Row, spread, zoomName, FRAME_MS } from './table';

const USUAL = [1, 0.25, 'whole'];
const CLIFFS = {
  'Flipped tiles': { flipped: true },
  'Tiles twice the size of their cells': { tileSize: 32 },
  '10% of tiles animated': { animated: true, zooms: [1, 0.25] },
  'Tint, and a parallax for each layer': { tinted: true },
  Isometric: { isometric: true, zooms: [...USUAL, 'farthest'] },
  'A wrapping 8x8 map': { side: 8, wraps: true, zooms: ['farthest'] },
  'A wrapping 64x64 map': { side: 64, wraps: true, zooms: ['farthest'] },
  'Pixel ratio 2': { ratio: 2 },
  'Schematic view': { style: 'schematic' },
  'Grid lines on': { grid: true, zooms: [1] },
};
const IDLE_MS = 1500;

/** Counts the frames that the real app asks for while nobody touches it. */
async function idleRow({ browser, siteUrl }): Promise<Row> {
  const page = await browser.newPage({ serviceWorkers: 'block', baseURL: siteUrl });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => (window.framesAsked++, request(draw));
  });
  await new App(page).open('crates');
  const countAfterWait = async () => (
    await page.waitForTimeout(IDLE_MS),
    page.evaluate(() => window.framesAsked)
  );
  const before = await countAfterWait();
  const frames = (await countAfterWait()) - before;
  await page.close();
  return {
    measure: 'Idle editor',
    result: `${frames} frames in ${IDLE_MS} ms`,
    target: 'none',
    holds: frames === 0,
  };
}

export async function run(setting): Promise<Row[]> {
  const rows = [];
  const stage = await openStage(setting);
  for (const [name, { zooms = USUAL, ...variant }] of Object.entries(CLIFFS)) {
    const results = await stage.call('cliff', { ...variant, zooms });
    results.forEach(({ tilewalk, floor, jump }, at) => {
      const first = atMost(2.5, median(jump.first), median(jump.yardstick), 'plain loop');
      rows.push({
        measure: `${name}, ${zoomName(zooms[at])}`,
        result: `pan ${spread(tilewalk)}; jump ${figure(median(jump.first))} ms, exact in frame ${jump.rest.length + 1}`,
        ratio: `pan ${figure(median(tilewalk) / median(floor))}x floor; jump ${first.ratio}`,
        target: 'mean pan within a 60 Hz frame',
        holds: mean(tilewalk) <= FRAME_MS,
      });
    });
  }
  await stage.close();
  return [...rows, await idleRow(setting)];
}
