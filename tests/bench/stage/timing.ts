import { panned } from '../../../src/render/view';
import { FRAME_MS } from '../table';

const ROUNDS = 5;
const FRAMES_IN_ROUND = 40;
/** A slow contender's round ends after this long, with fewer frames. */
const ROUND_MS = 120;
const STEP = 7;

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Draws until the picture is finished. Gives the time of each frame. */
export async function settle(draw, view) {
  const times = [];
  for (let rough = true; rough;) times.push(await timed(() => (rough = draw(view, 0) === true)));
  return times;
}

/**
 * Pans every contender diagonally from `start`, in turns, and gives each one's frame times. The pan turns back
 * after `reach` frames, which keeps a map that fits the screen on it.
 */
export async function pan(contenders, start, reach = Infinity) {
  const entries = Object.entries(contenders);
  const times = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (const [, draw] of entries) await settle(draw, start);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, draw] of entries) {
      const end = performance.now() + ROUND_MS;
      // The quick ones are never cut short, so that their means always include baking.
      const whole = name === 'floor' || name.startsWith('tilewalk');
      for (let count = 0; count < FRAMES_IN_ROUND && (whole || performance.now() < end); count++) {
        const frame = times[name].length + 1;
        const lap = frame % (2 * reach);
        const way = -STEP * Math.min(lap, 2 * reach - lap);
        times[name].push(await timed(() => draw(panned(start, { x: way, y: way }), frame * FRAME_MS)));
      }
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}
