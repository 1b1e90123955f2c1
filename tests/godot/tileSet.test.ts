import { expect, test } from 'vitest';
import { readLevel } from '../../src/formats';
import { FLIP_DIAGONAL, FLIP_X } from '../../src/level/cells/gid';
import { Art } from '../../src/render/art';
import { godotFiles } from '../../src/share/godot/files';
import { platform } from '../support/canvas';
import { pngOf, rasterBy } from '../support/screenshots';
import { get } from './reader/classes';
import { nodesOf, Project } from './reader/loader';
import { pixelsOf } from './reader/picture';
import { placedNodes } from './reader/plane';

/** Four tiles of 4 x 4 in a row, whose red is 1, 2 and 3. The last is clear. */
const SHEET = pngOf(rasterBy(16, 4, (x) => (x < 12 ? 0xff000000 + (((x >> 2) + 1) << 16) : 0)));

/** A clear tile, and then a black one. */
const GAPS = pngOf(rasterBy(8, 4, (x) => (x < 4 ? 0 : 0xff000000)));

const tileset = (inside = '', { name = 'ground', firstGid = 1, width = 4 } = {}) =>
  `<tileset firstgid="${firstGid}" name="${name}" tilewidth="${width}" tileheight="4"><image source="sheet.png"/>${inside}</tileset>`;

const layer = (gids, more = '') =>
  `<layer name="Ground" width="${gids.length}" height="1" ${more}><data encoding="csv">${gids.join()}</data></layer>`;

const map = (inside, { width = 1, side = 4, more = 'orientation="orthogonal"' } = {}) =>
  `<map ${more} width="${width}" height="1" tilewidth="${side}" tileheight="${side}">${inside}</map>`;

/** Exports the maps, and reads the first. */
async function exported(...maps) {
  const levels = maps.map((text, index) => {
    const path = `${'abc'[index]}.tmx`;
    return [
      path,
      readLevel(path, (name) => ({ [path]: Buffer.from(text), 'sheet.png': SHEET, 'gaps.png': GAPS })[name])
        .level,
    ];
  });
  const { files, notes } = await godotFiles({ name: 'a', levels: new Map(levels), art: new Art(platform) });
  const project = new Project((path) => files.get(path));
  const { root } = project.load('a.tscn');
  const layers = nodesOf(root).filter(({ cells }) => cells);
  return { files, notes, root, layers, cells: layers[0].cells, ...project.load('a-tileset.tres').tiles };
}

test('a source keeps its id when a tileset comes before it, and a clear tile is left out', async () => {
  const alone = await exported(map(tileset() + layer([1])));
  const both = await exported(map(tileset('', { name: 'a' }) + tileset('', { firstGid: 5 }) + layer([5])));
  expect([alone.byKey.size, both.byKey.size]).toEqual([3, 6]);
  expect(both.files.get('a.tscn')).toEqual(alone.files.get('a.tscn'));
});

test('maps share a tileset that each embeds, and another grid gets another TileSet', async () => {
  const plain = map(tileset() + layer([1]));
  const { files, byKey } = await exported(plain, plain, map(tileset() + layer([1]), { side: 8 }));
  expect(byKey.size).toBe(3);
  expect([...files.keys()].sort()).toEqual([
    'a-images/sheet.png',
    'a-tileset-orthogonal-8x8.tres',
    'a-tileset.tres',
    'a.tscn',
    'b.tscn',
    'c.tscn',
  ]);
});

test('frames keep their order and durations while they are also used as tiles', async () => {
  const frames = [2, 0, 1, 0].map((id, index) => `<frame tileid="${id}" duration="${50 * (index + 1)}"/>`);
  const animated = tileset(`<tile id="0"><animation>${frames.join('')}</animation></tile>`);
  const { cells } = await exported(map(animated + layer([1, 2]), { width: 2 }));
  async function shown({ texture, region: [x, y], seconds }) {
    const { rgba, width } = await pixelsOf(texture);
    return [Math.max(...rgba.subarray(4 * (y * width + x)).subarray(0, 3)), seconds];
  }
  const [first, second] = await Promise.all(cells.map(({ tile }) => Promise.all(tile.frames.map(shown))));
  expect(first.flat()).toEqual([3, 0.05, 1, 0.1, 2, 0.15, 1, 0.2]);
  expect(second).toEqual([[2, 1]]);
});

test('a flip is in the cell, unless the tile is off its centre', async () => {
  const tilesets = tileset() + tileset('', { name: 'wide', firstGid: 5, width: 8 });
  const { cells, layers } = await exported(
    map(tilesets + layer([FLIP_X + 1, FLIP_DIAGONAL + 5]), { width: 2 }),
  );
  expect(cells).toMatchObject([
    { flips: [true, false, false], tile: { flips: [false, false, false], origin: [0, 0] } },
    { flips: [false, false, false], tile: { flips: [false, false, true], origin: [0, 2] } },
  ]);
  expect(get(layers[0], 'y_sort_enabled')).toBe(true);
});

test('a cell holds the same alternative whatever else is painted', async () => {
  const wide = tileset('', { width: 8 });
  const solid = layer([1]).replace(
    '<data',
    '<properties><property name="solid" type="bool" value="true"/></properties><data',
  );
  const uses = [layer([1]), layer([FLIP_X + 1]), layer([FLIP_DIAGONAL + 1]), solid];
  const idsOf = async (layers) =>
    (await exported(map(wide + layers.join('')))).layers.map(({ cells }) => cells[0].tile.id);
  expect(await idsOf(uses)).toEqual([0, 1, 4, 16]);
  expect(await idsOf(uses.toReversed())).toEqual([16, 4, 1, 0]);
});

test('painting a clear tile moves no packed one', async () => {
  const gaps = tileset().replace('sheet.png', 'gaps.png');
  const [without, withClear] = await Promise.all(
    [0, 1].map((gid) => exported(map(gaps + layer([2, gid]), { width: 2, side: 5 }))),
  );
  expect(withClear.files.get('a-tileset.tres')).toEqual(without.files.get('a-tileset.tres'));
});

test.each([
  [320, 180],
  [1152, 648],
])('parallax is measured from the middle of a view of %i x %i', async (width, height) => {
  const { root, notes } = await exported(map(tileset() + layer([1], 'parallaxx="0.25" parallaxy="2"')));
  const view = [100 - width / 2, 40 - height / 2, width, height];
  expect(
    placedNodes(root, view)
      .find(({ node }) => node.cells)
      .transform.slice(4),
  ).toEqual([75, -40]);
  expect(notes).toEqual([]);
});

test.each([
  ['orthogonal', { top_right_corner: 0, bottom_right_corner: 1, bottom_left_corner: 1 }],
  ['isometric', { right_corner: 0, bottom_corner: 1, left_corner: 1 }],
])('terrain marks become the peering bits of an %s tile', async (orientation, bits) => {
  const set = (name) => `<wangset name="${name}" type="corner" tile="-1">
    <wangcolor name="Sand" color="#ff0000"/><wangcolor name="Grass" color="#00ff00"/>
    <wangtile tileid="0" wangid="0,1,0,2,0,2,0,0"/></wangset>`;
  const terrains = tileset(`<tile id="0" probability="0.25"/><wangsets>${set('a')}${set('b')}</wangsets>`);
  const { byKey } = await exported(map(terrains + layer([1]), { more: `orientation="${orientation}"` }));
  const tiles = [...byKey.values()].filter(({ terrain }) => terrain);
  const terrain = { set: { mode: 1, terrains: ['Sand', 'Grass'] }, bits: { centre: 1, ...bits } };
  expect(tiles.map((tile) => [tile.terrain, get(tile, 'probability')])).toEqual(
    Array(2).fill([terrain, 0.25]),
  );
  expect(tiles[0].terrain.set).not.toBe(tiles[1].terrain.set);
});

test('tile properties are custom data of one type each', async () => {
  const tile = (id, cost, odd) => `<tile id="${id}" type="Mud"><properties>
    <property name="cost" ${cost}/><property name="odd" ${odd}/><property name="class" type="bool" value="true"/>
    </properties></tile>`;
  const tiles =
    tile(0, 'type="int" value="2"', 'type="int" value="7"') +
    tile(1, 'type="float" value="0.5"', 'value="x"');
  const { cells, dataLayers, notes } = await exported(map(tileset(tiles) + layer([1])));
  expect(dataLayers.map(({ type }) => type)).toEqual(['bool', 'float', 'String', 'String']);
  expect(Object.fromEntries(cells[0].tile.custom)).toEqual({
    class: true,
    cost: 2,
    odd: '7',
    class_2: 'Mud',
  });
  expect(notes).toContain('Tile properties that have several types became text: “odd”.');
});

test('cells beyond 16 bits keep their places in further layers', async () => {
  const places = [-32769, -32768, 32767, 32768, 200000];
  const chunks = places.map((x) => `<chunk x="${x}" y="0" width="1" height="1">1</chunk>`);
  const far = `<layer name="Far"><data encoding="csv">${chunks.join('')}</data></layer>`;
  const { layers } = await exported(map(tileset() + far, { more: 'orientation="orthogonal" infinite="1"' }));
  const found = layers.flatMap((node) => node.cells.map(({ x }) => x + get(node, 'position', [0])[0] / 4));
  expect(found.sort((a, b) => a - b)).toEqual(places);
});

test('what does not carry over is named', async () => {
  const more = 'orientation="oblique" skewx="2"';
  const { notes } = await exported(map(tileset() + layer([9], 'mode="screen"'), { more }));
  for (const word of ['oblique', 'missing', 'blend mode'])
    expect(notes.filter((note) => note.includes(word))).toHaveLength(1);
});
