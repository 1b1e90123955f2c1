import { expect, test } from 'vitest';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { cellAt } from '../../src/level/cells/grid';
import { blocks } from '../../src/level/meaning/blocking';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { randomAt } from '../../src/level/rules/random';
import { Driver } from '../support/driver';
import { swatches } from '../support/images';
import { drawn, field, intGrid, level, project, rule, tile, tiles } from '../support/ldtk';
import { imported } from '../support/ldtkImport';

const ANY = 1_000_001;
const ONE_WALL = ['00000', '00100', '00000', '00000'];

const cave = (rows, rest = {}) => intGrid(rows, { __tilesetDefUid: 10, ...rest });

const ruled = (rules, layers = [cave(ONE_WALL)], { gridLayer = {}, ...options } = {}) =>
  project([level('Room', layers)], { gridLayer: { autoRuleGroups: [{ rules }], ...gridLayer }, ...options });

const artOf = async (...given) => drawn((await imported(ruled(...given))).map);

function paintWall(workspace, x, y) {
  const { source } = autoLayersOf(workspace.desk.settled)[0];
  const driver = Object.assign(new Driver(workspace.desk.settled), { workspace });
  driver.choose({ layerId: source.layer.id, picksLayer: false }).tile(cellAt(source.layer.cells, 2, 1));
  return driver.use('brush', [[x, y]]).level;
}

test('a painted wall gets its art and blocks', async () => {
  const json = ruled([rule(30, 1)], [cave(ONE_WALL, { autoLayerTiles: [tile(32, 16, 1)] })]);
  const { map, workspace, notes } = await imported(json);
  expect([map.layers.map(({ name }) => name), notes]).toEqual([['Collisions'], '']);
  expect(autoLayersOf(map)[0].drawnWith).toBeDefined();
  expect(drawnAfresh(map)).toBe(map);
  const painted = paintWall(workspace, 0, 3);
  expect(drawn(painted)).toEqual([tile(32, 16, 1), tile(0, 48, 1)]);
  expect(blocks(painted, { x: 0, y: 3 })).toBe(true);
});

test('maps for an engine have the art, and no rules', async () => {
  const { map, files } = await imported(ruled([rule(30, 1)]), { embed: true });
  expect([drawn(map), autoLayersOf(map)]).toEqual([[tile(32, 16, 1)], []]);
  expect(files.has('rules/Collisions.rules.json')).toBe(false);
});

test('rules that would draw more than a map holds leave the tiles', async () => {
  const rows = Array(400).fill('1'.repeat(400));
  const rules = [30, 31, 32, 33].map((uid) => rule(uid, 0, { tileRandomXMax: 3, breakOnMatch: false }));
  const json = ruled(rules, [cave(rows, { autoLayerTiles: [tile(0, 0, 2)] })]);
  Object.assign(json.levels[0], { pxWid: 6400, pxHei: 6400 });
  const { map, notes } = await imported(json);
  expect(drawn(map)).toEqual([tile(0, 0, 2)]);
  expect(notes).toMatch(/other tiles than their rules give/);
});

test('art does not block, whatever its layer is called', async () => {
  const { map } = await imported(ruled([rule(30, 1, { pattern: [-ANY] })]));
  expect([drawn(map).length, blocks(map, { x: 0, y: 0 })]).toEqual([19, false]);
});

test('tiles that the rules would not place stay until the values are painted', async () => {
  const stored = [tile(32, 16, 2), tile(3, 5, 0)];
  const { map, workspace, notes } = await imported(
    ruled([rule(30, 1)], [cave(ONE_WALL, { autoLayerTiles: stored })]),
  );
  expect(drawn(map)).toEqual(stored);
  expect(autoLayersOf(map)[0].drawnWith).toBeUndefined();
  expect(notes).toMatch(/other tiles than their rules give.*Collisions in Room/);
  expect(drawn(paintWall(workspace, 0, 3))).toEqual([tile(32, 16, 1), tile(0, 48, 1)]);
});

test('each layer goes on mirroring as the version of LDtk that drew it did', async () => {
  const rows = ['10101', '00000', '00000', '00000'];
  const beside = { size: 3, pattern: [0, 0, 0, 0, 0, 1, 0, 0, 0], flipX: true, breakOnMatch: false };
  const room = (name, salts) => {
    const placed = (x) => salts.map((salt, f) => tile(16 * x, 0, randomAt(30 + salt, x, 0, 4), { f }));
    return level(name, [cave(rows, { autoLayerTiles: [1, 3].flatMap(placed) })]);
  };
  const rules = [rule(30, 0, { ...beside, tileRectsIds: [[0], [1], [2], [3]] })];
  const { maps, notes } = await imported(
    project([room('New', [0, 1]), room('Older', [0, 0]), room('Oldest', [0])], {
      gridLayer: { autoRuleGroups: [{ rules }] },
      tileset: { cachedPixelData: { opaqueTiles: '0000' } },
    }),
  );
  expect([maps.map((map) => autoLayersOf(map)[0].mirrorMode), notes]).toEqual([
    [undefined, 'alike', 'once'],
    '',
  ]);
  for (const map of maps) expect(drawnAfresh(map)).toBe(map);
});

test.each([
  ['0.9.3', 'once'],
  ['1.3.3', 'alike'],
  ['1.3.4', undefined],
  ['1.10.0', undefined],
])('a layer without tiles mirrors as LDtk %s does', async (jsonVersion, mode) => {
  const { map } = await imported(
    ruled([rule(30, 0, { ...LEFT_OF_WALL, flipX: true })], undefined, { jsonVersion }),
  );
  expect(autoLayersOf(map)[0].mirrorMode).toBe(mode);
});

const STAMP = { tileMode: 'Stamp', tileRectsIds: [[1, 2]] };
const LEFT_OF_WALL = { size: 3, pattern: [0, 0, 0, 0, 0, 1, 0, 0, 0] };

test.each([
  ['a stamp', STAMP, [tile(32, 16, 1), tile(48, 16, 2)]],
  ['a stamp round its pivot', { ...STAMP, pivotX: 0.5 }, [tile(24, 16, 1), tile(40, 16, 2)]],
  ['an offset and alpha', { tileXOffset: 3, tileYOffset: -2, alpha: 0.5 }, [tile(35, 14, 0, { a: 0.5 })]],
  ['mirroring', { ...LEFT_OF_WALL, flipX: true }, [tile(16, 16), tile(48, 16, 0, { f: 1 })]],
  ['no mirroring of a symmetric pattern', { flipX: true, flipY: true, breakOnMatch: false }, [tile(32, 16)]],
  [
    'a stamp from before 1.5',
    { tileMode: 'Stamp', tileIds: [2, 3], pivotX: 1 },
    [tile(16, 16, 2), tile(32, 16, 3)],
  ],
  ['a rule that is off', { active: false }, []],
])('%s', async (_, more, wanted) => {
  expect(await artOf([rule(30, 0, more)])).toEqual(wanted);
});

test("the layer's pivot and offset move the art, and its offset alone the values", async () => {
  const layers = [cave(ONE_WALL, { __pxTotalOffsetX: 2, autoLayerTiles: [tile(32, 16)] })];
  const { map, notes } = await imported(ruled([rule(30, 0)], layers, { gridLayer: { tilePivotY: 0.5 } }));
  expect([drawn(map), autoLayersOf(map)[0].source.offset, notes]).toEqual([
    [tile(34, 24)],
    { x: 2, y: 0 },
    '',
  ]);
});

test("chance goes by the layer's seed", async () => {
  const scattered = (seed) => artOf([rule(30, 0, { pattern: [0], chance: 0.5 })], [cave(ONE_WALL, { seed })]);
  expect(await scattered(7)).toEqual(await scattered(7));
  expect(await scattered(7)).not.toEqual(await scattered(8));
});

test('a group of values is matched, whatever its name', async () => {
  const gridLayer = {
    intGridValues: [1, 2].map((value) => ({ value, color: '#102030', groupUid: value - 1 })),
    intGridValuesGroups: [{ uid: 1, identifier: '2 wet things' }],
  };
  const rules = [rule(30, 1, { pattern: [2000] }), rule(31, 2, { pattern: [1000] })];
  expect(await artOf(rules, [cave(['12000', '00000', '00000', '00000'])], { gridLayer })).toEqual([
    tile(0, 0, 2),
    tile(16, 0, 1),
  ]);
});

test('an opaque tile ends the rules in its cell, by what LDtk noted or else by its pixels', async () => {
  const count = async (index, tileset) => {
    const json = ruled([rule(30, index, { breakOnMatch: false }), rule(31, 3)], undefined, { tileset });
    return drawn((await imported(json, { sheet: swatches(['#f00', '#f008', '#000', '#fff']) })).map).length;
  };
  const noted = { cachedPixelData: { opaqueTiles: '0100' } };
  expect([await count(0), await count(1), await count(0, noted), await count(1, noted)]).toEqual([
    1, 2, 2, 1,
  ]);
});

test('levels share one rule file, and each has its own optional groups and biomes', async () => {
  const autoRuleGroups = [
    { uid: 1, name: 'Look', isOptional: true, rules: [rule(30, 1)] },
    {
      uid: 2,
      name: 'Look',
      requiredBiomeValues: ['Ice', 'Deep'],
      biomeRequirementMode: 1,
      rules: [rule(31, 2)],
    },
    { uid: 3, name: 'Look', requiredBiomeValues: ['Ice', 'Deep'], rules: [rule(32, 3)] },
    { uid: 4, rules: [rule(33, 0)] },
  ];
  const type = 'Array<LocalEnum.Place>';
  const room = (name, places, optionalRules = []) =>
    level(name, [cave(ONE_WALL, { optionalRules })], { fieldInstances: [field('places', type, places)] });
  const { maps, files } = await imported(
    project([room('A', []), room('B', [], [1]), room('C', ['Deep', 'Ice']), room('D', ['Ice'])], {
      gridLayer: { autoRuleGroups, biomeFieldUid: 50 },
      defs: { levelFields: [{ uid: 50, identifier: 'places', __type: type }] },
    }),
  );
  expect(maps.flatMap(drawn)).toEqual([0, 1, 2, 3].map((index) => tile(32, 16, index)));
  expect([...files.keys()].filter((path) => path.startsWith('rules/'))).toEqual([
    'rules/Collisions.rules.json',
  ]);
});

test("a layer may read another's values, and keep away from a third's tiles", async () => {
  const shadows = tiles([], { __identifier: 'Shadows', __type: 'AutoLayer', layerDefUid: 4 });
  const json = project([
    level('Room', [
      tiles([tile(0, 0, 3), tile(0, 0, 2)]),
      intGrid(['11000', '00000', '00000', '00000']),
      shadows,
    ]),
  ]);
  const autoRuleGroups = [{ rules: [rule(30, 1)] }];
  json.defs.layers.push({
    uid: 4,
    autoSourceLayerDefUid: 2,
    autoTilesKilledByOtherLayerUid: 3,
    autoRuleGroups,
  });
  const { map } = await imported(json);
  expect(map.layers.map(({ name }) => name)).toEqual(['Shadows', 'Collisions values', 'Floor']);
  expect(drawn(map)).toEqual([tile(16, 0, 1), tile(0, 0, 3), tile(0, 0, 2)]);
});

test('a level with another tileset, of larger tiles, gets rules for that one', async () => {
  const json = ruled([rule(30, 1)], undefined, { gridLayer: { tilesetDefUid: 10 } });
  json.defs.tilesets.push({
    ...json.defs.tilesets[0],
    uid: 11,
    identifier: 'Big',
    tileGridSize: 32,
    pxHei: 32,
  });
  json.levels.push(level('Other', [cave(ONE_WALL, { __tilesetDefUid: 11 })]));
  const { maps } = await imported(json, { sheet: swatches(['#000', '#fff'], { width: 32 }) });
  expect(maps.map((map) => autoLayersOf(map)[0].path)).toEqual([
    'rules/Collisions.rules.json',
    'rules/Collisions Big.rules.json',
  ]);
  expect(maps.flatMap(drawn)).toEqual([tile(32, 16, 1), tile(32, 16, 2)]);
});

test('rules run on a coarser grid than the walls, and are left out on a finer one', async () => {
  const withDecor = (rows, __gridSize, stored) => {
    const decor = cave(rows, { __identifier: 'Decor', layerDefUid: 4, __gridSize, autoLayerTiles: [stored] });
    const json = project([level('Room', [decor, intGrid(ONE_WALL)])]);
    json.defs.layers.push({ uid: 4, autoRuleGroups: [{ rules: [rule(30, 1)] }] });
    return imported(json);
  };
  const coarse = await withDecor(['000', '010'], 32, tile(32, 32, 1));
  expect([drawn(coarse.map), autoLayersOf(coarse.map)[0].scale, coarse.notes]).toEqual([
    [tile(32, 32, 1)],
    2,
    '',
  ]);
  const fine = await withDecor(['01'], 8, tile(8, 0, 1));
  expect([drawn(fine.map), autoLayersOf(fine.map)]).toEqual([[tile(8, 0, 1)], []]);
  expect(fine.notes).toMatch(/no multiple of the map's.*Decor/);
});

test.each([
  ['no rule', [{}]],
  ['too wide', [rule(30, 0, { size: 11 })]],
  ['too far', [rule(30, 0, { tileMode: 'Stamp', tileRectsIds: [[0, 400]] })]],
  ['in no cell', [rule(30, 0, { xModulo: 0 })]],
  ['too many', Array.from({ length: 5001 }, (_, uid) => rule(uid, 0))],
])('rules that cannot be used get a note, and leave the tiles: %s', async (_, rules) => {
  const { map, notes } = await imported(ruled(rules, [cave(ONE_WALL, { autoLayerTiles: [tile(0, 0, 2)] })]));
  expect([drawn(map), autoLayersOf(map)]).toEqual([[tile(0, 0, 2)], []]);
  expect(notes).toMatch(/^Rules that cannot be read.*Collisions/);
});
