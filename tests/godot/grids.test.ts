import { expect, test } from 'vitest';
import { FLIP_DIAGONAL, TURN_120 } from '../../src/level/cells/gid';
import { changedGrid } from '../../src/level/cells/gidRanges';
import { exported } from './exported';
import { pictureFindings } from './findings/picture';
import { generatedLevel } from './generatedLevel';

/** The first tile layer of a generated level. On hexagons, its turned tiles are turned by half. */
function levelWith(seed, settings) {
  const level = generatedLevel(seed);
  const turned = (gid) => (settings.hexSideLength && gid & FLIP_DIAGONAL ? (gid | TURN_120) >>> 0 : gid);
  const [layer] = level.layers;
  return {
    ...level,
    ...settings,
    properties: [],
    layers: [{ ...layer, cells: changedGrid(layer.cells, turned) }],
  };
}

async function findingsOf(level) {
  const { root } = await exported(level);
  return pictureFindings(level, root);
}

const STAGGERED = [0, 6, 4].flatMap((hexSideLength) =>
  ['x', 'y'].flatMap((staggerAxis) =>
    ['odd', 'even'].map((staggerIndex) => ({
      orientation: hexSideLength ? 'hexagonal' : 'staggered',
      ...{ hexSideLength, staggerAxis, staggerIndex, tileWidth: 12, tileHeight: 12 },
    })),
  ),
);

test.each([...STAGGERED.entries()])(
  'tiles lie and overlap as in the editor on grid %i: %j',
  async (seed, grid) => {
    expect(await findingsOf(levelWith(seed + 1, grid))).toEqual([]);
  },
);

test('large tiles overlap as in the editor when rows are drawn leftward', async () => {
  for (const seed of [1, 2, 3])
    expect(
      await findingsOf(levelWith(seed, { orientation: 'orthogonal', renderOrder: 'left-down' })),
    ).toEqual([]);
});

test('tiles that follow the grid are stretched to it', async () => {
  const level = levelWith(1, { orientation: 'orthogonal' });
  const { tileset } = level.tilesets.find(({ tileset }) => tileset.image);
  const stretched = {
    ...level,
    tileWidth: 2 * tileset.tileWidth,
    tileHeight: 3 * tileset.tileHeight,
    tilesets: level.tilesets.map((use) => ({ ...use, tileset: { ...tileset, renderSize: 'grid' } })),
  };
  expect(await findingsOf(stretched)).toEqual([]);
});
