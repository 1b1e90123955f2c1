import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/edit/changes/change';
import { changesBetween, changesBetweenTilesets } from '../../src/edit/changes/changesBetween';
import { MOST_PATCHES } from '../../src/edit/changes/patches';
import { shiftBetween } from '../../src/edit/changes/shift';
import { allTakenBack, takenBack } from '../../src/edit/changes/takenBack';
import { wordsOf } from '../../src/edit/changes/words';
import { replaceLayer } from '../../src/edit/layers/tree';
import { reframe } from '../../src/edit/map/resize';
import { addTileset, removeTileset } from '../../src/edit/tilesets/tilesets';
import { readLevel, writeLevel } from '../../src/formats';
import { cellAt } from '../../src/level/cells/grid';
import { GridDraft } from '../../src/level/cells/gridDraft';
import { DEFAULT_GROUP_LAYER, DEFAULT_OBJECT_LAYER } from '../../src/level/layers';
import { placedObjects } from '../../src/level/layerTree';
import { resolveGid } from '../../src/level/level';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { hash } from '../../src/level/random';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { EXAMPLE_FILES, example } from '../support/examples';
import { asciiLevel, properties, TILESET } from '../support/levels';

const said = (a, b) => changesBetween(a, b).map(wordsOf);
const patched = (level, id, patch) => replaceLayer(level, id, (layer) => [{ ...layer, ...patch }]);

function painted(level, cells, id = 1) {
  return replaceLayer(level, id, (layer) => {
    const draft = new GridDraft(layer.cells);
    for (const [x, y, gid] of cells) draft.set(x, y, gid);
    return [{ ...layer, cells: draft.finish() }];
  });
}

const CHEST = { name: 'chest', x: 32, y: 16, properties: properties({ coins: 3 }) };
const ROOM = asciiLevel(['##########', '#@..#....#', '#...#..#.#', '#........#', '##########'], {}, [CHEST]);
const [GROUND, THINGS] = ROOM.layers;
const [PLAYER, BOX] = THINGS.objects;
const withChest = (patch) => patched(ROOM, 2, { objects: [PLAYER, { ...BOX, ...patch }] });
const OTHER = { ...TILESET, name: 'Other', image: { ...TILESET.image, path: 'other.png' } };

describe('words', () => {
  test.each([
    ['Ground: 1 cell at 2,1 (Test 0 → Test 1)', painted(ROOM, [[2, 1, 2]])],
    [
      'Ground: 2 cells erased at 2,1',
      painted(ROOM, [
        [2, 1, 0],
        [3, 3, 0],
      ]),
    ],
    ['Ground: hidden', patched(ROOM, 1, { visible: false })],
    ['Floor: name “Ground” → “Floor”', patched(ROOM, 1, { name: 'Floor' })],
    ['Things: object layer removed, with 2 objects', { ...ROOM, layers: [GROUND] }],
    ['Things: moved down in the order', { ...ROOM, layers: [THINGS, GROUND] }],
    ['chest 2: coins 3 → 5', withChest({ properties: properties({ coins: 5 }) })],
    ['chest 2: coins 3 (int) → “3” (string)', withChest({ properties: properties({ coins: '3' }) })],
    ['chest 2: moved 32,16 → 48,16 px', withChest({ x: 48 })],
    ['chest 2: removed from Things at 2,1', patched(ROOM, 2, { objects: [PLAYER] })],
    ['Map: wrap “x” added', { ...ROOM, properties: properties({ wrap: 'x' }) }],
    ['Tileset Other: added', addTileset(ROOM, OTHER)],
  ])('%s', (words, after) => expect(said(ROOM, after)).toEqual([words]));

  test('go down into classes and lists', () => {
    const loot = (...counts) => {
      const value = counts.map((coins) => ({
        type: 'class',
        propertyType: 'Loot',
        value: properties({ coins }),
      }));
      return withChest({ properties: [{ name: 'loot', type: 'list', value }] });
    };
    expect(said(loot(1, 2), loot(1, 7))).toEqual(['chest 2: loot[2].coins 2 → 7']);
    expect(said(loot(1, 2, 3), loot(1, 3))).toEqual(['chest 2: loot[2] {coins: 2} removed']);
  });

  test('show a long text where it differs', () => {
    const sign = (end) => withChest({ properties: properties({ text: 'word '.repeat(40) + end }) });
    expect(said(sign('left'), sign('right'))[0]).toMatch(/^chest 2: text “….{20}left” → “….{20}right”$/);
  });

  test('cut no emoji in half', () => {
    const sign = (end) =>
      withChest({ properties: properties({ text: `${'🐻'.repeat(40)}a${end.repeat(40)}` }) });
    expect(said(sign('🍯'), sign('🐝'))[0].isWellFormed()).toBe(true);
  });

  test('tell layers of one name apart, and an id from a name', () => {
    const floors = (visible) => ({
      ...ROOM,
      layers: [
        { ...DEFAULT_GROUP_LAYER, id: 3, name: 'Attic', layers: [{ ...GROUND, visible }] },
        { ...GROUND, id: 4 },
        { ...GROUND, id: 5, visible },
      ],
    });
    expect(said(floors(true), floors(false))).toEqual(['Ground #5: hidden', 'Attic/Ground: hidden']);
    expect(said(withChest({ name: 'Door 1' }), withChest({ name: 'Door 1', visible: false }))).toEqual([
      'Door 1 #2: hidden',
    ]);
  });

  test("tell of the class of a tile's collision shapes", () => {
    const marked = (className) => ({
      ...TILESET,
      tiles: new Map([[3, { ...DEFAULT_TILE, id: 3, collision: { ...THINGS, className } }]]),
    });
    expect(changesBetweenTilesets(marked(''), marked('ice')).map(wordsOf)).toEqual([
      'Tileset Test, tile 3: collision changed',
    ]);
  });

  test('tell of a tileset', () => {
    const tiles = new Map([[3, { ...DEFAULT_TILE, id: 3, animation: [{ tileId: 0, duration: 9 }] }]]);
    expect(changesBetweenTilesets(TILESET, { ...TILESET, tiles }).map(wordsOf)).toEqual([
      'Tileset Test, tile 1: solid true removed',
      'Tileset Test, tile 3: animation added (1 frame)',
    ]);
  });
});

test('near cells are one patch, across chunks too, and far ones are two', () => {
  const wide = { ...ROOM, width: 99, height: 99 };
  const cells = [
    [30, 30, 3],
    [32, 31, 3],
    [33, 33, 3],
    [31, 35, 3],
    [60, 30, 3],
    [61, 30, 3],
  ];
  expect(said(wide, painted(wide, cells))).toEqual(['Ground: 4 cells at 30,30', 'Ground: 2 cells at 60,30']);
});

test('a resize is one change, wherever it puts the contents', () => {
  const after = painted(reframe(ROOM, { x: -3, y: 1, width: 20, height: 9 }), [[5, 0, 2]]);
  expect(said(ROOM, after)).toEqual([
    'Map: resized 10 × 5 → 20 × 9, contents moved 3 right and 1 up, tiles cut off',
    'Ground: 1 cell at 5,0 (Test 0 → Test 1)',
  ]);
  expect(said(ROOM, takenBack(after, changesBetween(ROOM, after)[0]))).toEqual([
    'Ground: 1 cell at 2,1 (Test 0 → Test 1)',
  ]);
});

test.each([2, 16])('the shift of a large map is found from %i kinds of tile alone', (kinds) => {
  const cells = Array.from({ length: 200 * 200 }, (_, at) => [
    at % 200,
    Math.floor(at / 200),
    1 + (hash(at) % kinds),
  ]);
  const level = painted({ ...ROOM, width: 200, height: 200, layers: [GROUND] }, cells);
  expect(shiftBetween(level, reframe(level, { x: 17, y: 41, width: 150, height: 120 }))).toEqual({
    x: -17,
    y: -41,
  });
});

test('a map of one tile is placed by its outline', () => {
  const level = asciiLevel(Array(70).fill('.'.repeat(70)));
  expect(shiftBetween(level, reframe(level, { x: -3, y: -1, width: 78, height: 75 }))).toEqual({
    x: 3,
    y: 1,
  });
});

test('old tiles bring their tileset back, though another has its numbers now', () => {
  const before = painted(addTileset(ROOM, OTHER), [[2, 1, 20]]);
  const after = addTileset(removeTileset(before, 17), {
    ...TILESET,
    name: 'Third',
    image: { ...OTHER.image, path: '3.png' },
  });
  const level = takenBack(
    after,
    changesBetween(before, after).find(({ kind }) => kind === 'cells'),
  );
  expect(resolveGid(level.tilesets, cellAt(level.layers[0].cells, 2, 1))).toMatchObject({
    id: 3,
    tileset: OTHER,
  });
  expect(said(before, level)).toEqual(['Tileset Third: added']);
});

test('taking back a new tileset keeps the other cells of a patch', () => {
  const after = painted(addTileset(ROOM, OTHER), [
    [2, 1, 20],
    [3, 1, 2],
  ]);
  const added = changesBetween(ROOM, after).find(({ kind }) => kind === 'tileset');
  expect(said(ROOM, takenBack(after, added))).toEqual(['Ground: 1 cell at 3,1 (Test 0 → Test 1)']);
});

test('taking back a new layer or group keeps what was moved into it', () => {
  const loot = { ...DEFAULT_OBJECT_LAYER, id: 3, name: 'Loot', objects: [BOX] };
  const group = { ...DEFAULT_GROUP_LAYER, id: 4, name: 'All', layers: [GROUND, loot] };
  const after = { ...ROOM, layers: [group, { ...THINGS, objects: [PLAYER] }], nextLayerId: 5 };
  const changes = changesBetween(ROOM, after);
  expect(changes.map(wordsOf)).toEqual([
    'All: group added, with Loot',
    'chest 2: moved from Things to Loot',
    'Ground: moved into All',
  ]);
  expect(said(ROOM, takenBack(after, changes[0]))).toEqual([]);
});

test('an object that comes back takes no id that is in use', () => {
  const [removal] = changesBetween(ROOM, patched(ROOM, 2, { objects: [PLAYER] }));
  const level = takenBack(withChest({ name: 'newcomer' }), removal);
  expect(placedObjects(level).map(({ object }) => `${object.id} ${object.name}`)).toEqual([
    '1 ',
    '3 chest',
    '2 newcomer',
  ]);
});

test('many changes make a short list that still holds them all', () => {
  const objects = Array.from({ length: 3000 }, (_, at) => ({ ...DEFAULT_OBJECT, id: at + 1, x: at }));
  const before = patched({ ...ROOM, width: 900, height: 900, nextObjectId: 3001 }, 2, { objects });
  const dots = Array.from({ length: 2500 }, (_, at) => [(at % 50) * 17, Math.floor(at / 50) * 17, 5]);
  const moved = objects.filter(({ id }) => id % 3).map((object) => ({ ...object, y: 8 }));
  const after = patched(painted(before, dots), 2, { objects: moved });
  const changes = changesBetween(before, after);
  expect(changes.slice(0, 2).map(wordsOf)).toEqual([
    'Things: 2,000 objects moved',
    'Things: 1,000 objects removed',
  ]);
  expect(changes.length).toBeLessThanOrEqual(MOST_PATCHES + 2);
  expect(changes.flatMap(partsOf).reduce((sum, { xs }) => sum + (xs?.length ?? 0), 0)).toBe(2500);
  expect(said(before, allTakenBack(after, changes))).toEqual([]);
});

test('the art of an auto layer is not listed', () => {
  const auto = (values, art, drawnWith) => ({
    ...ROOM,
    layers: [
      {
        ...DEFAULT_GROUP_LAYER,
        id: 3,
        properties: [
          { name: 'autoRules', type: 'file', value: 'a.json' },
          ...properties({ autoDrawnWith: drawnWith }),
        ],
        layers: [
          values,
          ...art.map((layer, at) => ({
            ...layer,
            id: 4 + at,
            name: 'Art',
            properties: properties({ autoArt: `${at}` }),
          })),
        ],
      },
    ],
  });
  const [changed] = painted(ROOM, [[2, 1, 0]]).layers;
  expect(said(auto(GROUND, [GROUND], 'a'), auto(changed, [changed, GROUND], 'b'))).toEqual([
    'Ground: 1 cell erased at 2,1',
  ]);
});

describe('files', () => {
  const read = (body) => {
    const text = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">${body}</map>`;
    return readLevel('a.tmx', (path) => (path === 'a.tmx' ? new TextEncoder().encode(text) : undefined))
      .level;
  };
  const layer = (name, csv) =>
    `<layer name="${name}" width="2" height="1"><data encoding="csv">${csv}</data></layer>`;
  const uses = (first) =>
    `<tileset firstgid="1" source="a.tsx"/><tileset firstgid="${first}" source="b.tsx"/>`;

  test.each([...EXAMPLE_FILES.keys()].filter((name) => name.endsWith('.tmx')))(
    '%s is the same in JSON',
    (name) => {
      const level = example(name.slice(0, -4));
      const { bytes } = writeLevel(level, 'copy.tmj');
      expect(
        said(
          level,
          readLevel('copy.tmj', (path) => (path === 'copy.tmj' ? bytes : EXAMPLE_FILES.get(path))).level,
        ),
      ).toEqual([]);
    },
  );

  test('missing tilesets under other numbers are the same tiles', () => {
    const before = read(uses(10) + layer('A', '9,12'));
    expect(said(before, read(uses(50) + layer('A', '9,52')))).toEqual([]);
    const after = read(uses(5) + layer('A', '1,7'));
    expect(said(before, after)).toEqual(['A: 1 cell at 0,0 (a 8 → a 0)']);
    expect(said(before, takenBack(after, changesBetween(before, after)[0]))).toEqual([]);
  });

  test('layers and objects without ids go by their names and places', () => {
    const things = (...xs) =>
      `<objectgroup name="O">${xs.map((x) => `<object type="coin" x="${x}" y="0"/>`).join('')}</objectgroup>`;
    const before = read(uses(10) + layer('A', '1,1') + layer('B', '2,2') + things(0, 8, 12));
    const after = read(uses(10) + layer('B', '2,2') + things(8, 12));
    expect(said(before, after)).toEqual(['coin 4: removed from O at 0,0', 'A: tile layer removed']);
    expect(said(before, allTakenBack(after, changesBetween(before, after)))).toEqual([]);
    // As from a worker.
    expect(said(structuredClone(before), structuredClone(after))).toEqual(said(before, after));
  });
});
