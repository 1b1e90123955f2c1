import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel } from '../../src/formats';
import { withTypes } from '../../src/formats/tiled/classMembers';
import { FLIP_X } from '../../src/level/cells/gid';
import { typesFor } from '../../src/project/classes';
import { levelAt } from '../../src/project/maps';
import { bareProject } from '../../src/project/project';
import { Art } from '../../src/render/art';
import { engineBundle } from '../../src/share/engine/bundle';
import { engineCaveats } from '../../src/share/engine/caveats';
import { sharedGame } from '../autoLayers/sharedGame';
import { platform } from '../support/canvas';
import { pngOf, rasterBy } from '../support/screenshots';

const FILES = {
  'a.tmx': `<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">
 <tileset firstgid="1" name="props" tilewidth="4" tileheight="4">
  <tile id="2"><image source="red.png"/></tile>
  <tile id="5"><image source="gone.png"/></tile>
  <tile id="9"><image source="blue.png"/>
   <animation><frame tileid="9" duration="50"/><frame tileid="5" duration="60"/><frame tileid="2" duration="70"/></animation>
  </tile>
 </tileset>
 <layer name="Ground" width="3" height="1"><data encoding="csv">3,6,${FLIP_X + 10}</data></layer>
 <objectgroup><object gid="10" y="4"/></objectgroup>
</map>`,
  'red.png': pngOf(rasterBy(4, 4, () => 0xff0000ff)),
  'blue.png': pngOf(rasterBy(4, 4, () => 0xffff0000)),
};
const { level } = readLevel('a.tmx', (path) => FILES[path] && new Uint8Array(Buffer.from(FILES[path])));

test('the ids of a collection close up, and cells, objects and frames follow', async () => {
  const { files, notes } = await engineBundle(level, 'a.tmx', new Art(platform));
  const { tilesets, layers } = JSON.parse(Buffer.from(files.get('a.json')).toString());
  expect(tilesets[0].tiles).toMatchObject([
    { id: 0, image: 'a-images/red.png' },
    {
      id: 1,
      image: 'a-images/blue.png',
      animation: [
        { tileid: 1, duration: 50 },
        { tileid: 0, duration: 70 },
      ],
    },
  ]);
  expect([layers[0].data, layers[1].objects[0].gid]).toEqual([[1, 0, FLIP_X + 2], 2]);
  expect(notes).toEqual(['Left out for want of an image: 1 tile.']);
});

test('the caveats name what is missing, and what each engine does not draw or animate', () => {
  expect(engineCaveats(level)).toEqual([
    expect.stringContaining('lacks gone.png'),
    expect.stringContaining('only through code'),
    expect.stringContaining('Phaser does not animate tile objects or tiles'),
    expect.stringContaining('Excalibur neither flips'),
  ]);
});

test('the caveats name what Excalibur gets in place of a hexagonal map', () => {
  expect(engineCaveats({ ...level, orientation: 'hexagonal' })).toEqual(
    expect.arrayContaining([
      expect.stringContaining('Excalibur has no hexagonal maps'),
      'Animated tiles stand still in those pictures.',
    ]),
  );
});

test('an export that is opened and exported again gets nothing twice', async () => {
  const hexagonal = { ...level, orientation: 'hexagonal' };
  const layersOf = ({ files }) =>
    JSON.parse(Buffer.from(files.get('a.json')).toString()).layers.map(({ name }) => name);
  const first = await engineBundle(hexagonal, 'a.tmx', new Art(platform));
  const opened = readLevel('a.json', (path) => first.files.get(path)).level;
  expect(layersOf(first)).toEqual(['Ground', 'Ground picture 1', '', 'tilewalk-walls', 'tilewalk-collision']);
  expect(layersOf(await engineBundle(opened, 'a.json', new Art(platform)))).toEqual(layersOf(first));
});

test('the defaults of classes reach objects and tiles, and what blocks', async () => {
  const fixture = (name) => readFileSync(`tests/fixtures/faults/class-defaults/${name}`, 'utf8');
  const rocks = `<tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="red.png"/><tile id="0" type="Rock"/></tileset>
 <layer id="2" name="Ground" width="4" height="1"><data encoding="csv">0,0,0,1</data></layer>`;
  const files = new Map(
    Object.entries({
      'level.tmx': fixture('level.tmx').replace('<objectgroup', `${rocks}$&`),
      'game.tiled-project': fixture('game.tiled-project'),
      'red.png': FILES['red.png'],
    }).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
  );
  const typed = withTypes(
    readLevel('level.tmx', (path) => files.get(path)).level,
    typesFor(files, 'level.tmx'),
  );
  const bundle = await engineBundle(typed, 'level.tmx', new Art(platform));
  const { tilesets, layers } = JSON.parse(Buffer.from(bundle.files.get('level.json')).toString());
  const collides = [{ name: 'collides', type: 'bool', value: true }];
  expect(tilesets[0].tiles[0].properties).toEqual(collides);
  expect(layers[1].objects.map(({ properties }) => properties)).toEqual([
    undefined,
    [{ name: 'points', type: 'int', value: 10 }],
    collides,
    undefined,
  ]);
  expect(layers.at(-1).data.map(Boolean)).toEqual([false, false, true, true]);
});

test('gates and what has a behaviour arrive as objects that state it, and are no walls', async () => {
  const files = new Map(
    Object.entries({
      'a.tmx': `<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4"><objectgroup>
        <object id="1" type="gate" width="4" height="4"/><object id="2" type="fence" x="4" width="4" height="4"/>
        <object id="3" type="wall" x="8" width="4" height="4"/></objectgroup></map>`,
      'a.tiled-project': JSON.stringify({
        propertyTypes: [
          {
            type: 'class',
            name: 'fence',
            useAs: ['object'],
            members: [
              { name: 'solid', type: 'bool', value: true },
              { name: 'when', type: 'string', value: 'coins < 3' },
            ],
          },
        ],
      }),
    }).map(([path, text]) => [path, new Uint8Array(Buffer.from(text))]),
  );
  const typed = withTypes(readLevel('a.tmx', (path) => files.get(path)).level, typesFor(files, 'a.tmx'));
  const bundle = await engineBundle(typed, 'a.tmx', new Art(platform));
  const [{ objects }, walls] = JSON.parse(Buffer.from(bundle.files.get('a.json')).toString()).layers;
  expect(objects.map(({ type }) => type)).toEqual(['gate', 'fence', 'wall']);
  expect(objects[1].properties).toContainEqual({ name: 'when', type: 'string', value: 'coins < 3' });
  expect(walls.data).toEqual([0, 0, 1]);
});

test('an auto layer goes to an engine as its art, and its hidden values as what blocks', async () => {
  const game = sharedGame(1);
  const { files } = await engineBundle(levelAt(bareProject(game), 'maps/1.tmx'), 'a.tmx', new Art(platform));
  const text = Buffer.from(files.get('a.json')).toString();
  const layers = Object.fromEntries(JSON.parse(text).layers.map((layer) => [layer.name, layer]));
  expect(text).not.toMatch(/"auto[A-Z]/);
  expect([layers['Cave/Art 1.1'].visible, layers['Cave/Cave values'].visible]).toEqual([true, false]);
  expect(layers['tilewalk-collision'].data.filter(Boolean)).toHaveLength(7);
});
