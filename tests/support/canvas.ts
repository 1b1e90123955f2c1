import { nodePlatform } from '../../src/cli/nodePlatform';
import { hash } from '../../src/level/random';
import { Art } from '../../src/render/art';
import { FrameClock } from '../../src/render/clock';
import { Lens } from '../../src/render/lens';
import { restingScene } from '../../src/render/things/scene';
import { TILESET } from './levels';

export const platform = await nodePlatform();

/** As in a game file, its pictures come without their pixels. */
export const gamePlatform = {
  ...platform,
  decode: async (bytes) => Object.assign(await platform.decode(bytes), { pixels: undefined }),
};

/** Its canvases give back each byte as `change` leaves it, as those of a browser that resists fingerprinting do. */
export const lyingPlatform = (change = (_, at) => hash(at) & 255, base = platform) => ({
  ...base,
  createContext(width, height) {
    const context = base.createContext(width, height);
    const truth = context.getImageData.bind(context);
    const getImageData = (...rect) => ({ data: truth(...rect).data.map(change) });
    return Object.assign(context, { getImageData });
  },
});

/** An image whose pixels are `colourAt(x, y)`, as red, green, blue and alpha. */
export function imageOf(width, height, colourAt) {
  const context = platform.createContext(width, height);
  const pixels = context.createImageData(width, height);
  for (let at = 0; at < width * height; at++)
    pixels.data.set(colourAt(at % width, Math.floor(at / width)), at * 4);
  context.putImageData(pixels, 0, 0);
  return { path: 'sheet.png', width, height, bytes: new Uint8Array(context.canvas.toBuffer('image/png')) };
}

/** Sixteen tiles of noise, so that any misplaced pixel shows. Those of the lower half have holes. */
export function noisyTileset(tileWidth = 16, tileHeight = tileWidth) {
  const image = imageOf(4 * tileWidth, 4 * tileHeight, (x, y) => {
    const bits = hash(x, y);
    return [bits & 255, (bits >> 8) & 255, (bits >> 16) & 255, y >= 2 * tileHeight && bits >>> 31 ? 0 : 255];
  });
  return { ...TILESET, tileWidth, tileHeight, image };
}

export async function artFor(...images) {
  const art = new Art(platform);
  await art.load(images);
  return art;
}

/** Draws one frame on a fresh canvas. */
export function frameOf(
  renderer,
  level,
  view,
  { width = 300, height = 200, ratio = 1, time = 0, style, budget } = {},
) {
  const context = platform.createContext(width, height);
  const clock = new FrameClock(time);
  renderer.draw(context, {
    scene: restingScene(level),
    lens: Lens.of(view, { width, height }, ratio),
    clock,
    style,
    budget,
  });
  const { data } = context.getImageData(0, 0, width, height);
  return { data, clock, pixel: (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)] };
}

export const largestDifference = (a, b) =>
  a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);
