import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { meadow } from '../../art/examples/meadow';
import { mushroomBear } from '../../art/examples/mushroomBear';
import { buildOutputs } from '../../art/outputs';
import { encodePng } from '../../art/png';

async function pixelsOf(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return {
    width: image.width,
    bytes: Buffer.from(context.getImageData(0, 0, image.width, image.height).data),
  };
}

const tilesAt = (map, x, y) => map.layers.map((layer) => layer.tileAt?.(x, y));
const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);

describe('the committed art is what `npm run art` builds', () => {
  test.each([...buildOutputs()])('%s', async (path, content) => {
    if (typeof content === 'string') {
      expect(readFileSync(path, 'utf8')).toBe(content);
      return;
    }
    const [committed, built] = [await pixelsOf(readFileSync(path)), await pixelsOf(encodePng(content))];
    expect(committed.width).toBe(built.width);
    expect(committed.bytes.equals(built.bytes)).toBe(true);
  });
});

test('the meadow has ground in every cell', () => {
  expect(cellsOf(meadow).filter(([x, y]) => !tilesAt(meadow, x, y)[0])).toEqual([]);
});

test('every thing in the meadow can be walked to', () => {
  const { width, height, layers } = meadow;
  const things = layers.flatMap((layer) => layer.things ?? []);
  const cellOf = ({ x, y }) => (y / 16) * width + x / 16;
  const reached = new Set([cellOf(things.find(({ type }) => type === 'player'))]);
  for (const cell of reached) {
    for (const [dx, dy] of [
      [1, 0],
      [width - 1, 0],
      [0, 1],
      [0, height - 1],
    ]) {
      const [x, y] = [(cell + dx) % width, (Math.floor(cell / width) + dy) % height];
      if (!tilesAt(meadow, x, y).some((tile) => tile?.solid)) reached.add(y * width + x);
    }
  }
  expect(things.filter((thing) => !reached.has(cellOf(thing)))).toEqual([]);
});

test('nothing in the forest backdrop blocks the bear', () => {
  const blocks = ([x, y]) => tilesAt(mushroomBear, x, y).some((tile) => tile?.solid);
  expect(cellsOf(mushroomBear).filter(blocks)).toEqual([]);
});
