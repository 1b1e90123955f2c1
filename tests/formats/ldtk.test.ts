import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startEditor } from '../../src/edit/editor';
import { FormatError, readLevel, writeLevel } from '../../src/formats';
import { importLdtk } from '../../src/formats/ldtk';
import { isLdtkProject } from '../../src/formats/ldtk/detect';
import { blocks } from '../../src/level/meaning/blocking';
import { cellAt } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { movementOf } from '../../src/level/meaning/settings';
import { thingsOf } from '../../src/level/meaning/things';
import { isStacked } from '../../src/level/stackedLayer';
import { arrivalCell, exitOf } from '../../src/play/links';
import { directionOf } from '../../src/play/moves';
import { startGame } from '../../src/play/start';
import { figureFile } from '../support/aseprite';
import { swatches } from '../support/images';
import {
  drawn,
  entities,
  entity,
  field,
  intGrid,
  keep,
  level,
  project,
  SHEET,
  tile,
  tiles,
} from '../support/ldtk';

const bytesOf = (content) =>
  new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

/** Imports a project, and reads its maps back from the files that were made. */
function convert(json, others = {}) {
  const source = new Map(Object.entries({ 'art/sheet.png': SHEET, ...others }));
  const { levels, made, notes } = importLdtk('game.ldtk', bytesOf(json), {
    files: (path) => source.get(path),
    folder: 'out/',
  });
  const files = new Map([...source, ...made]);
  for (const [path, each] of levels) files.set(path, writeLevel(each, path).bytes);
  const maps = [...levels.keys()].map((path) => readLevel(path, (wanted) => files.get(wanted)).level);
  const world = (path = 'out/game.world') =>
    JSON.parse(new TextDecoder().decode(made.get(path))).maps.map(({ fileName, x, y }) => [fileName, x, y]);
  return { maps, map: maps[0], paths: [...levels.keys()], made, world, notes: notes.sentences().join('\n') };
}

const room = (layers, options, others) => convert(project([level('Room', layers)], options), others);

const named = (map, name) => map.layers.find((layer) => layer.name === name);

const plain = ({ type, value }) => {
  if (type === 'class') return valuesOf(value);
  return type === 'list' ? value.map(plain) : value;
};
const valuesOf = (properties) => Object.fromEntries(properties.map((each) => [each.name, plain(each)]));

const blocked = (map) =>
  Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => (blocks(map, { x, y }) ? '#' : '.')).join(''),
  );

describe('tiles', () => {
  test('stacks become one group of layers, tiles off the grid objects, and alpha the opacity of a layer', () => {
    const { map } = room([
      tiles([], {
        autoLayerTiles: [tile(0, 0), tile(0, 0, 1), tile(16, 0), tile(3, 3), tile(0, 0, 2, { a: 0.5 })],
      }),
    ]);
    expect(map.layers.map((layer) => [layer.name, isStacked(layer)])).toEqual([['Floor', true]]);
    expect(map.layers[0].layers.map(({ name, kind, opacity }) => [name, kind, opacity])).toEqual([
      ['Floor', 'tiles', 1],
      ['Floor 2', 'tiles', 1],
      ['Floor 3', 'objects', 1],
      ['Floor 4', 'tiles', 0.5],
    ]);
    expect(named(map.layers[0], 'Floor 3').objects).toMatchObject([{ className: '', x: 3, y: 19 }]);
  });

  test('every pixel is covered by the same tiles in the same order, on any grid', () => {
    const place = fc.oneof(fc.integer({ min: -7, max: 47 }), fc.constantFrom(0, 8, 16, 24, 32));
    const placed = fc.record({
      px: fc.tuple(place, place),
      src: fc.constantFrom([0, 0], [32, 0]),
      f: fc.nat(3),
      a: fc.constantFrom(1, 1, 0.5),
    });
    const sides = fc.tuple(fc.constantFrom(8, 16, 32), fc.constantFrom(8, 16, 24));
    const big = swatches(['#000', '#fff'], { width: 32 });
    fc.assert(
      fc.property(fc.array(placed, { maxLength: 90, size: 'max' }), sides, (given, [side, grid]) => {
        const layers = [tiles([], { autoLayerTiles: given, __gridSize: grid }), intGrid(['0'])];
        const wanted = given.map(({ px: [x, y], ...rest }) => ({
          ...rest,
          px: [rest.f & 1 ? x + grid - side : x, rest.f & 2 ? y + grid - side : y],
        }));
        const got = drawn(room(layers, { tileset: { tileGridSize: side } }, { 'art/sheet.png': big }).map);
        const over = (list, x, y) =>
          list
            .filter(({ px }) => x >= px[0] && x < px[0] + side && y >= px[1] && y < px[1] + side)
            .map(({ px, src, f, a }) => [px, src, f, a].join());
        const pixels = Array.from({ length: 144 }, (_, at) => [5 * (at % 12), 5 * Math.floor(at / 12)]);
        expect(pixels.map((at) => over(got, ...at))).toEqual(pixels.map((at) => over(wanted, ...at)));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  // A tile of 16 pixels in the cell at 32,32. The places follow LDtk's `LayerRender`.
  test.each([
    ['gridTiles', 8, [0, 0], 0, [32, 32]],
    ['gridTiles', 8, [0, 0], 1, [24, 32]],
    ['gridTiles', 8, [0, 0], 2, [32, 24]],
    ['gridTiles', 32, [0, 0], 3, [48, 48]],
    ['gridTiles', 8, [0.5, 0.5], 0, [28, 28]],
    ['gridTiles', 8, [1, 1], 0, [24, 24]],
    ['gridTiles', 8, [0.5, 1], 0, [28, 20]],
    ['gridTiles', 16, [0.5, 0.5], 0, [32, 32]],
    ['gridTiles', 16, [0.5, 0.5], 1, [48, 32]],
    ['autoLayerTiles', 8, [0, 0], 3, [24, 24]],
    ['autoLayerTiles', 16, [0.5, 1], 0, [40, 48]],
    ['autoLayerTiles', 8, [0.5, 1], 3, [28, 32]],
  ])('%s on a grid of %i, with the pivot %j and the flips %i, lie at %j', (list, grid, pivot, f, px) => {
    const layer = tiles([], { [list]: [tile(32, 32, 0, { f })], __gridSize: grid });
    const { map } = room([layer], { tileLayer: { tilePivotX: pivot[0], tilePivotY: pivot[1] } });
    expect(drawn(map)).toEqual([tile(...px, 0, { f })]);
    expect(map.layers[0].kind).toBe('tiles');
  });

  test('painted tiles overlap in reading order, whatever their order in the file', () => {
    const given = [tile(8, 8, 2), tile(8, 0, 1), tile(0, 0)];
    expect(drawn(room([tiles(given, { __gridSize: 8 })]).map)).toEqual(given.toReversed());
  });

  test('a tile goes by its pixels, whatever the padding, and one cut off by the edge stays in place', () => {
    const tileset = {
      ...{ pxWid: 40, pxHei: 40, padding: 1, spacing: 2 },
      enumTags: [{ enumValueId: 'Wet', tileIds: [3] }],
      customData: [{ tileId: 3, data: 'drip' }],
    };
    const given = [tile(0, 0, 0, { src: [1, 19] }), tile(16, 0, 0, { src: [37, 1], f: 1 }), tile(32, 0, 9)];
    const { map, notes } = room(
      [tiles(given)],
      { tileset },
      { 'art/sheet.png': swatches(['#000'], { width: 40 }) },
    );
    expect(drawn(map)).toEqual([given[0], { ...given[1], px: [29, 0] }]);
    expect(valuesOf(map.tilesets[0].tileset.tiles.get(2).properties)).toEqual({
      Wet: true,
      customData: 'drip',
    });
    expect(notes).toContain("outside their tileset's image are left out: Floor");
  });

  test('offset, opacity, visibility, parallax and the background are kept', () => {
    const looks = { __pxTotalOffsetX: 4, __pxTotalOffsetY: -2, __opacity: 0.25, visible: false };
    const { map, notes } = room([tiles([tile(0, 0), tile(-16, -16)], looks)], {
      tileLayer: { parallaxFactorX: 0.7 },
    });
    expect(map.backgroundColour).toBe('#203040');
    expect(map.layers).toMatchObject([
      { offset: { x: 4, y: -2 }, opacity: 0.25, visible: false, parallax: { x: 0.3, y: 1 } },
    ]);
    expect(notes).toContain('does not scale them: Floor');
    expect(convert(keep()).map.layers[0].objects).toMatchObject([
      { className: 'background', y: 64, width: 80, height: 64 },
    ]);
    const __bgPos = { topLeftPx: [8, 0], scale: [1, 1], cropRect: [0, 0, 64, 16] };
    const whole = convert(project([level('Room', [], { bgRelPath: 'art/sheet.png', __bgPos })]));
    expect(whole.map.layers).toMatchObject([
      { kind: 'image', offset: { x: 8 }, image: { path: 'art/sheet.png' } },
    ]);
  });

  test('art that cannot be had is named', () => {
    const using = (relPath) => room([tiles([tile(0, 0, 3)])], { tileset: { relPath } });
    expect(using(null).notes).toMatch(/own icons.*: Floor/);
    expect(using('gone.png').notes).toContain('placeholders: gone.png');
    expect(using('gone.aseprite').notes).toContain('placeholders: gone.aseprite');
    expect(drawn(using('gone.aseprite').map)).toEqual([tile(0, 0, 3)]);
  });

  test('a PNG of the same name stands in for an Aseprite file, but only if that cannot be had', () => {
    const using = (others) =>
      room([tiles([tile(0, 0)])], { tileset: { relPath: 'art/sheet.aseprite' } }, others);
    const whole = figureFile([1]);
    for (const others of [{}, { 'art/sheet.aseprite': whole.slice(0, -9) }]) {
      const { map, notes } = using(others);
      expect(map.tilesets[0].tileset.image).toMatchObject({ path: 'art/sheet.png', bytes: SHEET });
      expect(notes).toMatch(/stands in.*: sheet.aseprite/);
    }
    const { map, notes } = using({ 'art/sheet.aseprite': whole });
    expect(map.tilesets[0].tileset.image.bytes).toBe(whole);
    expect(notes).not.toContain('stands in');
  });
});

describe('play', () => {
  test('the colours of values lie over their art, hidden', () => {
    const layers = [intGrid(['1'], { __tilesetDefUid: 10, autoLayerTiles: [tile(0, 0)] })];
    const top = (relPath) => room(layers, { tileset: { relPath } }).map.layers.at(-1);
    expect(top('art/sheet.png')).toMatchObject({ name: 'Collisions values', visible: false });
  });

  test('the player starts at its entity, walls block, and decoration and keyless doors do not', () => {
    const { maps, notes } = convert(keep());
    expect(startGame(maps[1]).player.cell).toEqual({ x: 1, y: 2 });
    expect(blocked(maps[1])).toEqual(['#####', '#...#', '#...#', '#####']);
    expect(thingsOf(maps[1]).map(({ kind }) => kind)).toEqual(['player']);
    expect(notes).toMatch(/no Key entity/);
    const locked = room([entities([entity('Door', 0, 0), entity('Key', 16, 0)])]);
    expect(thingsOf(locked.map).map(({ kind }) => kind)).toEqual(['door', 'key']);
  });

  test('a gate is shut only where something can open it, and the fields of new kinds count', () => {
    const lone = room([entities([entity('Gate', 0, 0)])]);
    expect(thingsOf(lone.map)).toEqual([]);
    const fieldInstances = [
      field('Direction', 'LocalEnum.Way', 'Left'),
      field('path', 'Array<Point>', [{ cx: 1, cy: 0 }]),
    ];
    const { map } = room([
      entities([entity('Gate', 0, 0), entity('Switch', 16, 0), entity('Enemy', 16, 16, { fieldInstances })]),
    ]);
    const things = thingsOf(map);
    expect(things.map(({ kind }) => kind)).toEqual(['gate', 'switch', 'enemy']);
    expect([directionOf(things[2]), things[2].script]).toEqual([{ x: -1, y: 0 }, undefined]);
  });

  test('a portal leads to the entity that it refers to', () => {
    const fieldInstances = [field('exit', 'EntityRef', { entityIid: 'Mat 32 16' })];
    const { maps } = convert(
      project([
        level('A', [entities([entity('Portal', 0, 0, { fieldInstances })])]),
        level('B', [entities([entity('Cat', 0, 0), entity('Mat', 32, 16)])]),
      ]),
    );
    const { map, to } = exitOf(maps[0], thingsOf(maps[0])[0]);
    expect([map, arrivalCell(maps[1], { to })]).toEqual(['out/B.tmj', { x: 2, y: 1 }]);
  });

  test('a value keeps its number and name, also one that has no definition', () => {
    const { map } = room([intGrid(['27'])]);
    const { cells, visible } = named(map, 'Collisions values');
    const at = (x) => valuesOf(resolveGid(map.tilesets, cellAt(cells, x, 0)).tile.properties);
    expect([at(0), at(1), visible]).toEqual([
      { value: 2, name: 'moss', color: '#102030' },
      { value: 7, color: '#808080' },
      true,
    ]);
  });

  test.each([
    ['Grid', ['walls', 'water', 'Solid_2', 'wallpaper', 'bg_wall'], '#.#..'],
    ['Grid', [null, 'dirt', 'nonSolid', 'semiSolid', 'obstacle'], '....#'],
    ['Collisions', [null, 'dirt', 'ladder', 'grass', null], '##...'],
    ['Collisions', [null, 'dirt', 'wall', 'grass', null], '..#..'],
  ])('in %s, of %j these block: %s', (__identifier, values, row) => {
    expect(blocked(room([intGrid(['12345'], { __identifier })], { values }).map)[0]).toBe(row);
  });

  test('the finest walls set the grid, and coarser ones fill it', () => {
    const { map } = room([intGrid(['0001'], { __gridSize: 8 }), intGrid(['1'])]);
    expect(blocked(map).slice(0, 3)).toEqual(['##.#......', '##........', '..........']);
  });

  test('a project plays as a platformer only if its entities stand on walls', () => {
    const movementWith = (...rows) => {
      const things = rows.map((row, x) => entity(x === 0 ? 'Player' : 'Coin', 16 * x, 16 * row));
      return movementOf(room([entities(things), intGrid(['11111', '00000', '00000', '11111'])]).map);
    };
    expect(movementWith(2, 2, 2, 2)).toBe('platformer');
    expect([movementWith(2), movementWith(2, 1, 2, 1, 2), movementWith(1, 2, 2, 2, 2)]).toEqual([
      'grid',
      'grid',
      'grid',
    ]);
  });
});

describe('entities', () => {
  test('the pivot places an entity, and its tile may be any part of a sheet', () => {
    const rest = { __pivot: [0.5, 1], width: 32 };
    const __tile = { tilesetUid: 10, x: 16, y: 0, w: 32, h: 16 };
    const { map } = room([
      entities([entity('Sign', 40, 48, rest), entity('Bench', 40, 48, { ...rest, __tile })]),
    ]);
    const [sign, bench] = map.layers[0].objects;
    expect([sign, bench]).toMatchObject([
      { className: 'Sign', x: 24, y: 32, width: 32, height: 16 },
      { className: 'Bench', x: 24, y: 48, width: 32, height: 16 },
    ]);
    expect(resolveGid(map.tilesets, bench.gid).tile.imageRect).toEqual({
      x: 16,
      y: 0,
      width: 32,
      height: 16,
    });
  });

  test.each([
    ['Cover', 32, 32, { x: 24, y: 0, width: 16, height: 16 }],
    ['FullSizeCropped', 8, 4, { x: 28, y: 12, width: 8, height: 4 }],
  ])('%s keeps the part of the tile round the pivot', (tileRenderMode, width, height, imageRect) => {
    const __tile = { tilesetUid: 10, x: 16, y: 0, w: 32, h: 16 };
    const json = project([
      level('Room', [entities([entity('Bench', 40, 48, { __pivot: [0.5, 1], width, height, __tile })])]),
    ]);
    json.defs.entities[0].tileRenderMode = tileRenderMode;
    const { map, notes } = convert(json);
    expect(resolveGid(map.tilesets, map.layers[0].objects[0].gid).tile.imageRect).toEqual(imageRect);
    expect(notes).not.toContain('stretched');
  });

  test('every type of field becomes a property', () => {
    const fieldInstances = [
      field('hp', 'Int', 3),
      field('__proto__', 'Multilines', '<a>\n"b"'),
      field('on', 'Bool', false),
      field('none', 'Int', null),
      field('bag', 'Array<LocalEnum.Item>', ['Rope', 'Lamp']),
      field('song', 'FilePath', 'music/a.ogg'),
      field('icon', 'Tile', { tilesetUid: 10, x: 16, y: 0, w: 16, h: 16 }),
      field('friend', 'EntityRef', { entityIid: 'Cat 0 0' }),
      field('ghost', 'EntityRef', { entityIid: 'gone' }),
    ];
    const things = [entity('Dog', 0, 0, { fieldInstances, __tags: ['pet', 'loud'] }), entity('Cat', 0, 0)];
    const { map, notes } = convert(
      project([level('Room', [entities(things)], { fieldInstances: [field('lives', 'Int', 3)] })]),
    );
    expect(valuesOf(map.layers[0].objects[0].properties)).toEqual({
      hp: 3,
      ['__proto__']: '<a>\n"b"',
      on: false,
      bag: ['Rope', 'Lamp'],
      song: 'music/a.ogg',
      icon: { tileset: 'Sheet', x: 16, y: 0, w: 16, h: 16 },
      friend: map.layers[0].objects[1].id,
      iid: 'Dog 0 0',
      tags: 'pet,loud',
    });
    expect(valuesOf(map.properties)).toEqual({ lives: 3, iid: 'level Room' });
    expect(notes).toContain('do not exist are left out: ghost');
    expect(valuesOf(named(convert(keep()).maps[1], 'Things').objects[1].properties)).toMatchObject({
      opener: { map: 'Attic.tmj', object: 1 },
      route: [{ cx: 1, cy: 2 }, ''],
      glow: '#ffff8000',
      weight: 2.5,
    });
  });
});

describe('projects', () => {
  const two = [level('A', [], { worldX: -1, worldY: 7 }), level('B', [], { worldX: 200, worldY: -1 })];

  test.each([
    ['Free', -1, 7, 200, -1],
    ['GridVania', -1, 7, 200, -1],
    ['LinearHorizontal', 0, 0, 80, 0],
    ['LinearVertical', 0, 0, 0, 64],
  ])('the layout %s', (worldLayout, ax, ay, bx, by) => {
    expect(convert(project(two, { worldLayout })).world()).toEqual([
      ['A.tmj', ax, ay],
      ['B.tmj', bx, by],
    ]);
  });

  test('each world has a folder, and each depth a layout', () => {
    const worlds = ['Up', 'Down'].map((identifier) => ({
      identifier,
      worldLayout: 'Free',
      levels: [level('A', []), level('B', [], { worldDepth: -1 })],
    }));
    const { paths, world } = convert(project([], { worlds }));
    expect(paths).toEqual(['out/Up/A.tmj', 'out/Up/B.tmj', 'out/Down/A.tmj', 'out/Down/B.tmj']);
    expect(world('out/Down/Down depth -1.world')).toEqual([['B.tmj', 0, 0]]);
  });

  test('names stay in the folder and apart', () => {
    const names = ['Cave', 'CAVE', 'cave-2', '../../up', '', 'nul', '__proto__'];
    const { paths, notes } = convert(project(names.map((name) => level(name, []))));
    expect(paths).toEqual(
      ['Cave', 'CAVE-2', 'cave-2-2', '-..-up', 'untitled', 'nul_', '__proto__'].map(
        (name) => `out/${name}.tmj`,
      ),
    );
    expect(notes).toContain('CAVE to CAVE-2.tmj');
  });

  test('a level is read from its own file, with a byte-order mark too', () => {
    const json = project([level('Room', null, { externalRelPath: 'game\\Room.ldtkl' })]);
    const own = bytesOf(`\uFEFF${JSON.stringify(level('Room', [tiles([tile(16, 16)])]))}`);
    expect(drawn(convert(json, { 'game/Room.ldtkl': own }).map)).toEqual([tile(16, 16)]);
    const withoutNull = project([level('Room', undefined, { externalRelPath: 'Room.ldtkl' })]);
    expect(drawn(convert(withoutNull, { 'Room.ldtkl': own }).map)).toEqual([tile(16, 16)]);
    expect(() => convert(json)).toThrow('game.ldtk: level "Room": its file "game\\Room.ldtkl" is missing');
    expect(() => convert(json, { 'game/Room.ldtkl': bytesOf('{}') })).toThrow(
      'game/Room.ldtkl: identifier: it is missing',
    );
  });

  test('the forms of LDtk before 1.0 are read', () => {
    const old = {
      __pivot: undefined,
      width: undefined,
      height: undefined,
      __tile: { tilesetUid: 10, srcRect: [16, 0, 16, 16] },
    };
    const grid = intGrid(['00000'], { intGridCsv: undefined, intGrid: [{ coordId: 2, v: 0 }] });
    const { map } = room([entities([entity('Cat', 0, 16, old)]), grid], { jsonVersion: '0.7.2' });
    expect(blocked(map)[0]).toBe('..#..');
    expect(named(map, 'Things').objects).toMatchObject([{ y: 32, width: 16, gid: 2 }]);
  });

  test('the palette opens on the art, though only values block', () => {
    const { map } = convert(keep());
    expect(resolveGid(map.tilesets, startEditor(map).stamp.gids[0]).tileset.name).toBe('Sheet');
  });

  test('a .json file is a project by its content', () => {
    expect(isLdtkProject('a.JSON', bytesOf(keep()))).toBe(true);
    expect(
      isLdtkProject('a.json', bytesOf({ levels: Array(9).fill(keep().levels[0]), jsonVersion: '1.5.3' })),
    ).toBe(true);
    expect(isLdtkProject('a.json', bytesOf({ type: 'map', layers: [] }))).toBe(false);
  });
});

describe('bad input', () => {
  const one = (layers, rest) => project([level('Room', layers, rest)]);
  const huge = { pxWid: 16 * 8192, pxHei: 16 * 8192 };

  test.each([
    ['', 'the file is empty'],
    ['{\n"a": }', 'line 2, column 6: this is not valid JSON: value expected'],
    ['null', 'this is no LDtk project'],
    [project([]), 'the project has no levels'],
    [project([], { jsonVersion: '0.4.0' }), 'version "0.4.0" is too old'],
    [
      one([tiles([{ px: [0, 'a'], src: [0, 0] }])]),
      'levels[0].layerInstances[0].gridTiles[0].px[1]: expected number',
    ],
    [
      one([intGrid(['11'], { __cHei: 2 })]),
      'level "Room", layer "Collisions": intGridCsv has 2 values for 2x2 cells',
    ],
    [one([], { fieldInstances: [field('hp', 'Int', 'x')] }), 'level "Room": field "hp": expected number'],
    [one([], { pxWid: 16 * 8193 }), 'level "Room": a map of 8193x4 is past the limit of 8,192 cells a side'],
    [
      one([tiles([]), tiles([]), tiles([])], huge),
      'level "Room": the project is past the limit of 134,217,728 cells',
    ],
    [one([intGrid(['1'], { __gridSize: 10_000 })]), 'level "Room", layer "Collisions": a square of its grid'],
  ])('case %#', (json, message) => {
    expect(() => convert(json)).toThrow(`game.ldtk: ${message}`);
  });

  test('a changed sample gives maps that can be read again, or a FormatError', () => {
    const placesIn = (node) =>
      node && typeof node === 'object'
        ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])])
        : [];
    const odd = [
      undefined,
      null,
      -1,
      0,
      1,
      0.5,
      7,
      5000,
      2 ** 31,
      1e300,
      '',
      '__proto__',
      '../x',
      'IntGrid',
      true,
      [],
      {},
    ];
    const change = fc.tuple(fc.noBias(fc.nat(placesIn(keep()).length - 1)), fc.constantFrom(...odd));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
        const json = keep();
        const places = placesIn(json);
        for (const [index, value] of changes) places[index][0][places[index][1]] = value;
        try {
          convert(json);
          outcomes.add('maps');
        } catch (error) {
          if (!(error instanceof FormatError && error.path === 'game.ldtk')) throw error;
          outcomes.add('refusal');
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect([...outcomes].sort()).toEqual(['maps', 'refusal']);
  });
});
