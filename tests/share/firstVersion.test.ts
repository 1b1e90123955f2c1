import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readFragment, writeFragment } from '../../src/formats/link';
import { thingsOf } from '../../src/level/meaning/things';
import { levelAt } from '../../src/project/maps';
import { bareProject } from '../../src/project/project';
import { numberProperty } from '../../src/level/properties/properties';
import { upgradedFiles } from '../../src/share/firstVersion';
import { runOf, tap, wait } from '../support/runs';
import { pressKey } from '../../src/runtime/controls';

const stated = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;
const object = (id, type, x, values = {}, more = '') =>
  `<object id="${id}" type="${type}" x="${x * 16}" y="0" width="16" height="16" ${more}>${stated(values)}</object>`;
const map = (objects, rows = ['0,0,0,0,0,0'], settings = {}) =>
  `<map orientation="orthogonal" width="6" height="${rows.length}" tilewidth="16" tileheight="16">${stated(settings)}<tileset firstgid="1" source="t.tsx"/><layer id="1" width="6" height="${rows.length}"><data encoding="csv">${rows.join()}</data></layer><objectgroup id="2">${objects.join('')}</objectgroup></map>`;
const tileset = (tiles = '') =>
  `<?xml version="1.0"?><tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="t.png" width="32" height="32"/>${tiles}</tileset>`;

function upgraded(texts) {
  const sent = new Map(
    Object.entries({ 't.tsx': tileset(), ...texts }).map(([path, text]) => [path, strToU8(text)]),
  );
  const asSent = levelAt(bareProject(sent), 'a.tmx');
  const files = upgradedFiles(sent, new Map([['a.tmx', asSent]]), []);
  return { sent, files, asSent, level: levelAt(bareProject(files), 'a.tmx') };
}
const kindsIn = (level) => thingsOf(level).map(({ kind }) => kind);
const PLAYER = object(1, 'player', 0);

test('a link says whether it is of the first version', () => {
  const fragment = writeFragment({ name: '', start: '', files: new Map(), builtIn: [] });
  const versions = [fragment, fragment.replace('=2.', '=1.')].map(
    (each) => readFragment(each).isFirstVersion,
  );
  expect(versions).toEqual([undefined, true]);
});

test('files that mean what they meant stay as they were sent', () => {
  const { sent, files } = upgraded({
    'a.tmx': map([PLAYER, object(2, 'npc', 2, { path: 7 }), object(3, 'tree', 3, { path: 'a.png' })]),
  });
  expect(files).toBe(sent);
});

test.each([
  'switch',
  'Plate',
  'gate',
  'ice',
  'conveyor',
  'crumble',
  'sign',
  'check_point',
  'spring',
  'platform',
  'enemy',
])('an object or a tile of the class %s is no thing', (name) => {
  const { asSent, level } = upgraded({
    'a.tmx': map([PLAYER, object(2, name, 1), object(3, 'goal', 5, {}, 'gid="1"')], ['0,0,1,0,0,0']),
    't.tsx': tileset(`<tile id="0" type="${name}"/>`),
  });
  expect([kindsIn(asSent).length, kindsIn(level)]).toEqual([4, ['player', 'goal']]);
});

test('the general parts do nothing, from wherever they come, and their text is kept', () => {
  const members = [{ name: 'playsAs', type: 'string', value: 'hazard' }];
  const { level, files } = upgraded({
    'a.tmx': map([
      PLAYER,
      object(2, 'pickup', 1, { When: 'night', path: 1 }),
      object(3, 'lava', 2),
      '<object id="4" template="trap.tx" x="48" y="0"/>',
      object(5, 'portal', 4, { toX: 0, toY: 0, onEnter: 'hurt' }),
      object(6, 'goal', 5, { playsAs: 'door' }),
      object(7, 'tree', 0, { look: 't.tsx' }).replace('name="look"', 'name="look" type="file"'),
    ]),
    'trap.tx': `<template><object width="16" height="16">${stated({ onEnter: 'hurt' })}</object></template>`,
    'a.tiled-project': JSON.stringify({
      propertyTypes: [{ type: 'class', name: 'lava', useAs: ['object'], members }],
    }),
  });
  expect(kindsIn(level)).toEqual(['player', 'pickup', 'portal', 'goal']);
  expect(tap(runOf(level), 'rrrrr').game).toMatchObject({ status: 'won', score: 1 });
  expect(strFromU8(files.get('a.tmx'))).toContain('name="When_unused" value="night"');
});

test('in a platformer a polygon is its box, and a crate stays in the air', () => {
  const slope =
    '<tile id="0"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>';
  const rows = ['0,0,0,0,0,0', '0,0,0,0,0,0', '0,0,1,0,0,0', '2,2,2,2,2,2'];
  const { level } = upgraded({
    'a.tmx': map([PLAYER, object(2, 'crate', 4)], rows, { movement: 'platformer' }),
    't.tsx': tileset(`${slope}<tile id="1">${stated({ solid: true })}</tile>`),
  });
  const { game } = wait(pressKey(wait(runOf(level), 1000), 'KeyD'), 1500);
  expect([game.player.cell, game.crates[0].cell]).toEqual([
    { x: 1, y: 2 },
    { x: 4, y: 0 },
  ]);
});

test('a slanted wall that is an object leads the player where it did, and is still a polygon', () => {
  const wall = '<object id="2" type="wall" x="32" y="0"><polygon points="0,0 48,48 48,0"/></object>';
  const { asSent, level, files } = upgraded({
    'a.tmx': map([PLAYER, wall], Array(4).fill('0,0,0,0,0,0'), { movement: 'free' }),
  });
  const endIn = (each) => wait(pressKey(runOf(each), 'KeyD'), 1500).game.player.body.y;
  // The second is what the rules of version 1 gave.
  expect([endIn(asSent), endIn(level)]).toEqual([expect.closeTo(3.35), 3.2875]);
  expect(strFromU8(files.get('a.tmx'))).toContain('<polygon');
});

test('a character keeps the path that it has from its tile, and nothing else follows it', () => {
  const { level } = upgraded({
    'a.tmx': map([PLAYER, object(2, 'npc', 2, {}, 'gid="1"'), object(3, 'pickup', 3, {}, 'gid="1"')]),
    't.tsx': tileset(`<tile id="0">${stated({ path: 7 })}</tile>`),
  });
  const paths = thingsOf(level).map(({ kind, properties }) => [kind, numberProperty(properties, 'path')]);
  expect(paths.slice(1)).toEqual([
    ['npc', 7],
    ['pickup', undefined],
  ]);
});
