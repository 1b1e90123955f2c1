import { describe, expect, it } from 'vitest';
import { FLIP_X, FLIP_Y } from '../../src/level/cells/gid';
import { insidePolygon } from '../../src/level/geometry/plane';
import { DEFAULT_IMAGE_LAYER, DEFAULT_OBJECT_LAYER, DEFAULT_TILE_LAYER } from '../../src/level/layers';
import { DEFAULT_OBJECT } from '../../src/level/objects';
import { byName } from '../../src/level/properties/customTypes';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { Art } from '../../src/render/art';
import { godotFiles } from '../../src/share/godot/files';
import { simplePolygons } from '../../src/share/godot/physics/polygons';
import { noisyTileset, platform } from '../support/canvas';
import { asciiLevel, gridOf, properties } from '../support/levels';
import { exported } from './exported';
import { shapesOf } from './reader/physics';
import { isInside } from './reader/plane';

const pointsOf = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }));
const polygon = (...numbers) => ({ kind: 'polygon', points: pointsOf(...numbers) });
const shaped = (shape) => ({ ...DEFAULT_OBJECT_LAYER, objects: [{ ...DEFAULT_OBJECT, shape }] });
const [PLAIN, SOLID, SLOPE, LEDGE, COIN] = [1, 2, 3, 4, 5];
const TILES = [
  { id: 1, properties: properties({ solid: true }) },
  { id: 2, collision: shaped(polygon(0, 16, 16, 0, 16, 16)) },
  { id: 3, className: 'oneway' },
  { id: 4, className: 'pickup' },
];
const tileset = {
  ...noisyTileset(),
  tiles: new Map(TILES.map((tile) => [tile.id, { ...DEFAULT_TILE, ...tile }])),
};

/** Four cells each way, with a tile layer for each of `layers`, and then the objects. */
function levelOf({ layers = [], objects = [], settings = {}, ...rest }) {
  const level = asciiLevel(Array(4).fill('....'), settings, objects);
  const tiles = layers.map(({ rows, ...layer }, at) => ({
    ...DEFAULT_TILE_LAYER,
    id: 10 + at,
    name: `Tiles ${at}`,
    cells: gridOf(rows),
    ...layer,
  }));
  return { ...level, tilesets: [{ firstGid: 1, tileset }], layers: [...tiles, level.layers[1]], ...rest };
}

/** What a body meets at each of these places. */
async function met(level, ...places) {
  const shapes = shapesOf((await exported(level)).root).filter(({ owner }) => owner.type !== 'Area2D');
  return places.map((place) => {
    const shape = shapes.find(({ points }) => isInside(points, place));
    return shape ? (shape.oneWay ? 'oneway' : 'solid') : 'clear';
  });
}

/** The text of each scene and TileSet, by path. */
async function written(levels, more = {}) {
  const request = { name: 'game', levels: new Map(Object.entries(levels)), art: new Art(platform), ...more };
  const { files, notes } = await godotFiles(request);
  const texts = [...files]
    .filter(([path]) => !path.endsWith('.png'))
    .map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);
  return { ...Object.fromEntries(texts), notes };
}

const sceneOf = async (level) => (await written({ 'game.tmx': level }))['game.tscn'];

describe('physics', () => {
  it('lets one tile block on a hidden wall layer and not on another', async () => {
    const layers = [{ rows: [[PLAIN]] }, { rows: [[0, PLAIN]], name: 'Collision', visible: false }];
    expect(await met(levelOf({ layers }), [8, 8], [24, 8])).toEqual(['clear', 'solid']);
  });

  it('slopes the other way when flipped', async () => {
    const level = levelOf({ layers: [{ rows: [[SLOPE, (SLOPE | FLIP_X) >>> 0]] }] });
    expect(await met(level, [3, 8], [13, 8], [19, 8], [29, 8])).toEqual(['clear', 'solid', 'solid', 'clear']);
  });

  it.each([
    [{ settings: { movement: 'grid' } }, 'solid'],
    [{ objects: [{ className: 'player', x: 48 }] }, 'solid'],
    [{ objects: [{ className: 'player', x: 48 }], settings: { movement: 'free' } }, 'clear'],
  ])('fills the cell of a slope only in a game on the grid (%#)', async (parts, above) => {
    const level = levelOf({ layers: [{ rows: [[SLOPE]] }], ...parts });
    expect(await met(level, [3, 8])).toEqual([above]);
    expect((await exported(level)).notes.join().includes('whole cell')).toBe(above === 'solid');
  });

  it('makes bodies of things that are in the way when the game starts', async () => {
    const objects = [
      { className: 'door' },
      { className: 'crate', x: 16 },
      { className: 'gate', x: 32, width: 32 },
      { className: 'platform', y: 32, properties: [{ name: 'path', type: 'object', value: 7 }] },
      { y: 48, properties: properties({ solid: true, when: 'raised' }) },
      { className: 'key', x: 40, y: 40, width: 0, height: 0, shape: { kind: 'point' } },
      { x: 8, y: 40, shape: { kind: 'polyline', points: pointsOf(0, 0, 32, 0) } },
    ];
    const level = levelOf({ objects, settings: { movement: 'platformer' } });
    const places = [
      [8, 8],
      [24, 8],
      [56, 8],
      [8, 40],
      [8, 56],
      [40, 40],
    ];
    expect(await met(level, ...places)).toEqual(['solid', 'solid', 'solid', 'oneway', 'clear', 'clear']);
    const scene = await sceneOf(level);
    for (const [index, type] of [
      'StaticBody',
      'AnimatableBody',
      'StaticBody',
      'AnimatableBody',
      'StaticBody',
      'Area',
    ].entries())
      expect(scene).toContain(` ${index + 1}" type="${type}2D"`);
    expect(scene.match(/disabled = true/g)).toHaveLength(1);
  });

  it('leaves the pit below a paddle open', async () => {
    const level = levelOf({ objects: [{ className: 'paddle' }] });
    expect(await met(level, [8, 70], [8, -4], [70, 8])).toEqual(['clear', 'solid', 'solid']);
  });

  it('has one-way platforms only in a platformer, which has no floor', async () => {
    const parts = {
      layers: [{ rows: [[LEDGE | FLIP_Y]] }],
      objects: [{ className: 'oneway', x: 48, y: 48, rotation: 180 }],
    };
    const places = [
      [8, 8],
      [40, 40],
      [8, 70],
      [-4, 8],
    ];
    const platformer = levelOf({ ...parts, settings: { movement: 'platformer' } });
    expect(await met(platformer, ...places)).toEqual(['oneway', 'oneway', 'clear', 'solid']);
    expect(await sceneOf(platformer)).not.toContain('rotation');
    expect(await met(levelOf({ ...parts, settings: { wrap: 'x' } }), ...places)).toEqual([
      'clear',
      'clear',
      'solid',
      'clear',
    ]);
  });

  it('keeps walls that have no image, or whose layer has parallax, in a body of their own', async () => {
    const layers = [{ rows: [[SOLID, SOLID, 0, SOLID]], parallax: { x: 0.5, y: 1 } }];
    const bare = [{ firstGid: 1, tileset: { ...tileset, image: { ...tileset.image, bytes: undefined } } }];
    for (const level of [
      levelOf({ layers }),
      levelOf({ layers: [{ rows: layers[0].rows }], tilesets: bare }),
    ]) {
      expect(await met(level, [8, 8], [24, 8], [40, 8], [56, 8])).toEqual([
        'solid',
        'solid',
        'clear',
        'solid',
      ]);
      expect((await sceneOf(level)).match(/parent="Tiles 0 walls"/g)).toHaveLength(2);
    }
    expect(await sceneOf(levelOf({ layers }))).toContain('collision_enabled = false');
  });

  it('fills an outline that crosses or touches itself with simple polygons', () => {
    for (const outline of [
      pointsOf(0, 0, 16, 16, 16, 0, 0, 16),
      pointsOf(0, 0, 16, 0, 16, 16, 8, 0, 0, 16, 0, 0),
    ]) {
      const parts = simplePolygons(outline);
      expect(parts.map(({ length }) => length)).toEqual([3, 3]);
      for (let at = 0; at < 256; at++) {
        const point = { x: (at % 16) + 0.3, y: (at >> 4) + 0.55 };
        expect(parts.some((part) => insidePolygon(part, point))).toBe(insidePolygon(outline, point));
      }
    }
    expect(simplePolygons(pointsOf(0, 0, 4, 4, 8, 8))).toEqual([]);
  });
});

describe('a scene of the user', () => {
  const classOf = (name, value) => ({
    kind: 'class',
    name,
    useAs: ['object', 'tile'],
    members: properties({ godotScene: value }),
  });
  const types = byName([classOf('pickup', 'res://coin.tscn')]);

  it('stands in the middle of objects and painted tiles, unless one says otherwise', async () => {
    const objects = [{}, { godotScene: '' }, { godotScene: 'rare/gem.tscn' }].map((own) => ({
      className: 'pickup',
      x: 32,
      properties: properties(own),
    }));
    const scene = await sceneOf(levelOf({ layers: [{ rows: [[0, COIN]] }], objects, types }));
    expect(scene).toContain('type="PackedScene" path="res://coin.tscn" id="2"');
    expect(scene).toContain('type="PackedScene" path="res://rare/gem.tscn" id="3"');
    expect(scene).toContain(
      '"pickup 1 0" parent="Tiles 0" groups=["pickup"] instance=ExtResource("2")]\nposition = Vector2(24, 8)',
    );
    expect(scene).not.toContain('tile_map_data');
    expect(scene).toContain(
      '"pickup 1" parent="Things" groups=["pickup"] instance=ExtResource("2")]\nposition = Vector2(40, 8)',
    );
    expect(scene).toContain('"pickup 2" type="Area2D"');
  });

  it.each(['../out.tscn', 'C:/coin.tscn', 'res://coin.gd'])('is not %s', async (path) => {
    const level = levelOf({ objects: [{ className: 'pickup' }], types: byName([classOf('pickup', path)]) });
    const files = await written({ 'game.tmx': level });
    expect(files['game.tscn']).not.toContain('PackedScene');
    expect(files.notes.join()).toContain(path);
  });
});

it('keeps the names that metadata cannot have', async () => {
  const scene = await sceneOf(levelOf({ objects: [{ properties: properties({ 'max hp': 3, max_hp: 4 }) }] }));
  expect(scene).toContain('metadata/max_hp = 4\n');
  expect(scene).toContain('metadata/max_hp_2 = 3\nmetadata/original_names = {"max_hp_2": "max hp"}');
});

it('repeats an image layer by whole images', async () => {
  const image = {
    ...DEFAULT_IMAGE_LAYER,
    id: 9,
    image: noisyTileset(12).image,
    repeatX: true,
    offset: { x: 5, y: 7 },
  };
  const scene = await sceneOf({ ...levelOf({}), layers: [image] });
  expect(scene).toContain('scroll_offset = Vector2(5, 0)\nrepeat_size = Vector2(8208, 0)');
  expect(scene).toContain('position = Vector2(0, 7)');
  expect(scene).toContain('region_rect = Rect2(0, 0, 8208, 48)');
});

describe('a game', () => {
  const to = { name: 'to', type: 'object', value: 1 };
  const portal = {
    className: 'portal',
    properties: [to, ...properties({ map: '{place}.tmx', place: 'deep/cave' })],
  };
  const levels = {
    'maps/town.tmx': levelOf({
      path: 'maps/town.tmx',
      objects: [portal],
      settings: { next: 'Deep/Cave.tmj' },
    }),
    'maps/deep/cave.tmx': levelOf({
      path: 'maps/deep/cave.tmx',
      objects: [{ x: 16, y: 32 }],
      settings: { next: '../gone.tmx' },
    }),
    'maps/Deep/Cave.tmj': levelOf({ path: 'maps/Deep/Cave.tmj', settings: { next: '../town.tmx' } }),
  };

  it('names scenes in its links, and keeps names apart that differ only by case', async () => {
    const files = await written(levels);
    expect(files['town.tscn']).toContain('metadata/next = "Deep/Cave.tscn"');
    expect(files['town.tscn']).toContain('metadata/to = 1\nmetadata/map = "Deep/cave_2.tscn"');
    expect(files['town.tscn']).toContain('metadata/arrival = Vector2(24, 40)');
    expect(files['Deep/Cave.tscn']).toContain('metadata/next = "../town.tscn"');
    expect(files['Deep/cave_2.tscn']).toContain('metadata/next = "../gone.tmx"');
    expect(files.notes.join()).toContain('gone.tmx');
  });

  it('has a scene for a world, without walls between its maps', async () => {
    const world = (...maps) => Buffer.from(JSON.stringify({ type: 'world', maps }));
    const worlds = new Map([
      ['town.world', world({ fileName: 'maps/TOWN.tmx', x: 64, y: -16 }, { fileName: 'lost.tmx' })],
      ['empty.world', world()],
      ['broken.world', Buffer.from('{')],
    ]);
    const files = await written(levels, { worlds });
    expect(files.notes.join()).toContain('broken.world');
    expect(files['town_2.tscn']).toContain('path="town.tscn"');
    expect(files['town_2.tscn']).toContain(
      'position = Vector2(64, -16)\n\n[node name="Map edges" parent="town"]\ncollision_layer = 0\n\n[editable path="town"]',
    );
    expect(files).not.toHaveProperty(['empty.tscn']);
    expect(files.notes.join()).toContain('lost.tmx');
  });

  it('names a map whose parallax is shifted by its place in a world', async () => {
    const sky = levelOf({ layers: [{ rows: [[SOLID]], parallax: { x: 0.5, y: 1 } }] });
    const notesAt = async (place) => {
      const world = Buffer.from(JSON.stringify({ type: 'world', maps: [{ fileName: 'sky.tmx', ...place }] }));
      const more = { worlds: new Map([['all.world', world]]) };
      return (await written({ ...levels, 'sky.tmx': sky }, more)).notes.join();
    };
    expect(await notesAt({ x: 64, y: 0 })).toMatch(/parallax.*sky\.tmx/);
    expect(await notesAt({ x: 0, y: 64 })).not.toContain('parallax');
  });
});
