import { Script } from 'node:vm';
import { expect } from 'vitest';
import { problemsOf } from '../../src/check/problems';
import { survey } from '../../src/check/solve';
import { startEditor } from '../../src/edit/editor';
import { FormatError, readLevel, writeLevel } from '../../src/formats';
import { mapBounds } from '../../src/level/geometry';
import { imagesOf } from '../../src/level/images';
import { placedLayers, placedObjects } from '../../src/level/layerTree';
import { recordingOfMoves, replay, startJourney, whyUnplayable } from '../../src/play';
import { Art } from '../../src/render/art';
import { FrameClock } from '../../src/render/clock';
import { Lens } from '../../src/render/lens';
import { SmallRenderer, viewRound } from '../../src/render/minimap';
import { Renderer } from '../../src/render/renderer';
import { drawThumbnail } from '../../src/render/thumbnail';
import { fitted, openingView } from '../../src/render/view';
import { frameOf, platform } from '../support/canvas';

/** No measure of speed: it only turns a hang, which no test timeout can interrupt, into a failure. */
const HANG_MS = Number(process.env.FUZZ_HANG_MS ?? 30_000);
const CALL = new Script('work()');

export function ending(stage, work) {
  try {
    return CALL.runInNewContext({ work }, { timeout: HANG_MS });
  } catch (error) {
    throw Object.assign(error, { stage });
  }
}

/** What `work` gives, or nothing if it refuses with one short line. Any other error is a fault. */
export async function unlessRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(error.detail).toMatch(/^.{5,600}$/);
    expect(error.detail).not.toMatch(/not enough memory|\[object|is not a function|cannot read prop/i);
    return undefined;
  }
}

const SIZE = { width: 96, height: 64 };
const RUN = [...recordingOfMoves('rdlut.', 3), { kind: 'hold', x: 1, y: 0, jump: true }, 20];
const art = new Art(platform);

const shapeOf = (level) => [placedLayers(level).length, placedObjects(level).length];

function draw(level) {
  const renderer = new Renderer(art);
  frameOf(renderer, level, openingView(level, SIZE), { ...SIZE, style: 'overlay', budget: 0 });
  frameOf(renderer, level, fitted(level, SIZE), { ...SIZE, budget: 0 });
  const context = platform.createContext(SIZE.width, SIZE.height);
  const lens = Lens.of(viewRound(mapBounds(level), SIZE, 4), SIZE);
  new SmallRenderer(art).draw(context, level, lens, new FrameClock(0));
  drawThumbnail(context, art, level);
}

/** Takes a level that was accepted through all that the editor does with one. */
export async function survive(level, files) {
  for (const path of ['again.tmx', 'again.tmj']) {
    const written = await unlessRefused(() => ending('write', () => writeLevel(level, path)));
    if (!written) continue;
    const source = (wanted) => (wanted === path ? written.bytes : files(wanted));
    expect(shapeOf(ending('read back', () => readLevel(path, source).level))).toEqual(shapeOf(level));
  }
  ending('edit', () => startEditor(level));
  await art.load(imagesOf(level));
  ending('draw', () => draw(level));
  const levels = (path) => (path === 'map' ? level : undefined);
  ending('play', () => whyUnplayable(level) ?? replay(levels, startJourney(levels, 'map'), RUN));
  let looks = 0;
  const shouldStop = () => ++looks > 5;
  ending('check', () => problemsOf(survey(levels, 'map', shouldStop), () => true));
}
