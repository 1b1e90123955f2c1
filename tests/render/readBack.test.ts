import { expect, test } from 'vitest';
import { Art } from '../../src/render/art';
import { FrameClock } from '../../src/render/clock';
import { Lens } from '../../src/render/lens';
import { Renderer } from '../../src/render/renderer';
import { drawPortrait } from '../../src/render/things/portrait';
import { restingScene } from '../../src/render/things/scene';
import { coverageOf, isSeeThrough } from '../../src/render/tiles/seeThrough';
import { gamePlatform, imageOf, largestDifference, lyingPlatform, platform } from '../support/canvas';
import { asciiLevel, TILESET } from '../support/levels';

/** The first tile is plain, and the second has its left half in the colour key. */
const image = {
  ...imageOf(32, 16, (x) => (x >= 16 && x < 24 ? [255, 0, 255, 255] : [40, 120, 200, 255])),
  colourKey: '#ff00ff',
};
const levelOf = (sheet, tint) => {
  const level = asciiLevel(['.#.#', '#.#.', '..##', '##..']);
  const layers = level.layers.filter(({ kind }) => kind === 'tiles').map((layer) => ({ ...layer, tint }));
  return {
    ...level,
    layers,
    tilesets: [{ firstGid: 1, tileset: { ...TILESET, tiles: new Map(), image: sheet } }],
  };
};

async function artOn(base, sheet = image) {
  const art = new Art(base);
  await art.load([sheet]);
  return art;
}

async function shown(base, sheet, zoom) {
  const context = platform.createContext(64, 64);
  new Renderer(await artOn(base, sheet)).draw(context, {
    scene: restingScene(levelOf(sheet, '#c080ff40')),
    lens: Lens.of({ x: 0, y: 0, zoom }, context.canvas, 1),
    clock: new FrameClock(0),
  });
  return context.getImageData(0, 0, 64, 64).data;
}

test.each([1, 0.25])('colour keys and tints at zoom %s need no canvas to be read', async (zoom) => {
  const truth = await shown(platform, image, zoom);
  expect(truth.some(Boolean)).toBe(true);
  expect(await shown(lyingPlatform(), image, zoom)).toEqual(truth);
});

test.each([1, 0.25])('nor does a game file at zoom %s, which has no decoder', async (zoom) => {
  const sheet = imageOf(32, 16, (x) => (x < 16 ? [40, 120, 200, 255] : [200, 60, 0, 128]));
  const blind = { ...lyingPlatform(undefined, gamePlatform), isBlind: true };
  const truth = await shown(platform, sheet, zoom);
  for (const base of [gamePlatform, blind])
    expect(largestDifference(await shown(base, sheet, zoom), truth)).toBeLessThan(5);
});

test('nor does knowing what a tile hides, or trimming a portrait', async () => {
  const [art, level] = [await artOn(lyingPlatform()), levelOf(image)];
  expect([1, 2].map((gid) => isSeeThrough(art, level, gid))).toEqual([false, true]);
  expect([1, 2].map(coverageOf(art, level))).toEqual([1, 0.5]);
  const portrait = drawPortrait(art, { image, rect: { x: 16, y: 0, width: 16, height: 16 } });
  expect([portrait.width, portrait.height]).toEqual([8, 16]);
});
