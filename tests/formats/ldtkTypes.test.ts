import { expect, test } from 'vitest';
import { placedObjects } from '../../src/level/layerTree';
import { levelProperties, objectProperties } from '../../src/level/properties/inheritance';
import { findProperty } from '../../src/level/properties/properties';
import { tileSource } from '../../src/level/tileset';
import { templateAt } from '../../src/project/link';
import { templateOfClass } from '../../src/project/types/classTemplate';
import { entities, entity, field, intGrid, keep, level, project } from '../support/ldtk';
import { imported } from '../support/ldtkImport';

const defined = (identifier, __type, stated?, rest = {}) => ({
  uid: 0,
  identifier,
  __type,
  defaultOverride: stated === undefined ? null : { params: [stated] },
  ...rest,
});

const kind = (uid, identifier, rest = {}) => ({ uid, identifier, width: 16, height: 16, ...rest });

const game = (defs, placed = [], rest = {}) =>
  project([level('Room', [entities(placed), intGrid(['1'])], rest)], { defs });

const enumOf = (identifier, ...ids) => ({ identifier, values: ids.map((id) => ({ id })) });

function lookOf({ workspace, map }, name) {
  const { object, tileset } = templateAt(
    workspace.project,
    templateOfClass(workspace.project, map.types.get(name)),
  );
  return { ...object, rect: tileset && tileSource(tileset, object.gid - 1).rect };
}

test('enums and entities become types, with their colours, fields and defaults', async () => {
  const fieldDefs = [
    defined('life', 'Int', 3),
    defined('least', 'Float', undefined, { min: 0.5 }),
    defined('awake', 'Bool', true),
    defined('glow', 'Color', 0xff80),
    defined('motto', 'Multilines', 'Boo'),
    defined('mood', 'LocalEnum.Mood', 'Sad'),
    defined('loot', 'Array<ExternEnum.Loot>'),
    defined('friend', 'EntityRef'),
    defined('home', 'Point'),
    defined('badge', 'Tile', '16,0,32,16', { tilesetUid: 10 }),
  ];
  const { map, notes } = await imported(
    game({
      enums: [enumOf('Mood', 'Glad', 'Sad')],
      externalEnums: [enumOf('Loot', 'Coin')],
      entities: [kind(20, 'Ghost', { color: '#AA00FF', fieldDefs })],
    }),
  );
  expect([...map.types.keys()]).toEqual(['Mood', 'Loot', 'Ghost', 'Point', 'Tile', 'EntityRef']);
  expect(map.types.get('Mood').values).toEqual(['Glad', 'Sad']);
  expect(map.types.get('Ghost')).toMatchObject({
    colour: '#ffaa00ff',
    useAs: ['object'],
    members: [
      { name: 'life', type: 'int', value: 3 },
      { type: 'float', value: 0.5 },
      { type: 'bool', value: true },
      { type: 'color', value: '#ff00ff80' },
      { type: 'string', value: 'Boo' },
      { propertyType: 'Mood', value: 'Sad' },
      { type: 'list', value: [] },
      { type: 'object', value: 0 },
      { propertyType: 'Point' },
      { propertyType: 'Tile', value: ['Sheet', 16, 0, 32, 16].map((value) => ({ value })) },
      { name: 'template', value: 'templates/Ghost.tj' },
    ],
  });
  expect(notes).toBe('');
});

test('an entity that no level has can be placed, with its size and picture', async () => {
  expect(lookOf(await imported(keep()), 'Chest')).toMatchObject({
    width: 32,
    height: 16,
    rect: { x: 32, width: 32 },
  });
  const icon = { tilesetUid: 10, x: 48, y: 0, w: 16, h: 16 };
  const shows = defined('is', 'LocalEnum.Fruit', 'Fig', { editorDisplayMode: 'EntityTile' });
  const result = await imported(
    game({
      enums: [{ identifier: 'Fruit', values: [{ id: 'Fig', tileRect: icon }] }],
      entities: [
        kind(20, 'Old', { tilesetId: 10, tileId: 1 }),
        kind(23, 'Between', { tilesetId: 10, tileRect: { ...icon, tilesetUid: null } }),
        kind(21, 'Snack', { fieldDefs: [shows] }),
        kind(22, 'Door', { renderMode: 'Ellipse', height: 48, tags: ['a', 'b'] }),
      ],
    }),
  );
  expect(['Old', 'Between', 'Snack'].map((name) => lookOf(result, name).rect.x)).toEqual([16, 48, 48]);
  expect(lookOf(result, 'Door')).toMatchObject({ height: 48, shape: { kind: 'ellipse' } });
  expect(
    lookOf(result, 'Door')
      .properties.map(({ name, value }) => `${name} ${value}`)
      .sort(),
  ).toEqual(['inert true', 'tags a,b']);
});

test('an entity keeps a name that an enum or a kind of field has too', async () => {
  const fields = [defined('is', 'LocalEnum.Item'), defined('at', 'Point')];
  const fieldInstances = [field('is', 'LocalEnum.Item', 'Pie'), field('at', 'Point', { cx: 1, cy: 2 })];
  const { map } = await imported(
    game(
      {
        enums: [enumOf('Item', 'Pie')],
        entities: [kind(20, 'Item', { fieldDefs: fields }), kind(21, 'Point')],
      },
      [entity('Item', 0, 0, { fieldInstances })],
    ),
  );
  expect([...map.types.keys()]).toEqual(['Item_2', 'Item', 'Point', 'Point_2']);
  const { properties } = placedObjects(map)[0].object;
  expect(['is', 'at'].map((name) => findProperty(properties, name).propertyType)).toEqual([
    'Item_2',
    'Point_2',
  ]);
});

test('a number that is null does not become 0', async () => {
  const fieldDefs = [defined('speed', 'Float', undefined, { canBeNull: true })];
  const { map, notes } = await imported(
    game({ entities: [kind(20, 'Enemy', { fieldDefs })] }, [
      entity('Enemy', 0, 0, { fieldInstances: [field('speed', 'Float', null)] }),
    ]),
  );
  expect(findProperty(objectProperties(map, placedObjects(map)[0].object), 'speed')).toBeUndefined();
  expect(notes).toMatch(/cannot be null.*speed of Enemy/);
});

test("level fields are the members of the maps' class", async () => {
  const levelFields = [defined('depth', 'Int', 4), defined('song', 'String', 'Drip')];
  const { map } = await imported(game({ levelFields }, [], { fieldInstances: [field('depth', 'Int', 9)] }));
  expect(map.className).toBe('Level');
  expect(['depth', 'song'].map((name) => findProperty(levelProperties(map), name).value)).toEqual([
    9,
    'Drip',
  ]);
});

test('with embedded tilesets there are classes, but no templates that would miss theirs', async () => {
  const { map, files } = await imported(keep(), { embed: true });
  expect(map.types.get('Chest').members.map(({ name }) => name)).toEqual(['lock']);
  expect([...files.keys()].filter((path) => path.endsWith('.tj'))).toEqual([]);
});
