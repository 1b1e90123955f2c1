import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test, vi } from 'vitest';
import { readImage } from '../../src/formats';
import { readFragment } from '../../src/formats/link';
import { resolveGid } from '../../src/level/level';
import { laterForms } from '../../src/level/meaning/forms';
import { thingsOf } from '../../src/level/meaning/things';
import { idSpan } from '../../src/level/tileset';
import { unpackGame } from '../../src/player/pack';
import { currentFiles, newProject } from '../../src/project/project';
import { soundNames } from '../../src/project/sounds';
import { writtenFiles } from '../../src/project/written';
import { Art } from '../../src/render/art';
import { figureOf } from '../../src/render/things/figure';
import { gameFile } from '../../src/share/gameFile';
import { undoEdit } from '../../src/store/editing/editing';
import { setStory, setStoryOverTitle } from '../../src/store/editing/story';
import { friendsGame, gatherFrom, prepareOffer } from '../../src/store/export/sharing';
import { openDelivery } from '../../src/store/import/importing';
import { readVisit } from '../../src/store/import/visiting';
import { placeAt } from '../../src/store/projects/opening';
import { showProject } from '../../src/store/files/showProject';
import { getState, levelOf } from '../../src/store/store';
import { art } from '../../src/store/view/art';
import { Friend } from '../player/driver';
import { wav } from '../support/audio';
import { imageOf, platform } from '../support/canvas';
import { lastNotice, openProject } from '../support/openProject';
import { ProjectDriver } from '../support/projectDriver';

const SPRITES = new Uint8Array(readFileSync('public/sprites.png'));
const { signal } = new AbortController();

beforeAll(() => {
  art.sprites = readImage('sprites.png', SPRITES);
  vi.stubGlobal('fetch', ({ pathname }) => Promise.resolve(new Response(readFileSync(`public${pathname}`))));
  Object.assign(art, { platform });
});

const stated = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;
const room = (settings, ...things) =>
  `<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">${stated(settings)}<objectgroup id="1">${[
    ['player', {}],
    ...things,
  ]
    .map(
      ([type, values], x) =>
        `<object id="${x + 1}" type="${type}" x="${x * 16}" width="16" height="16">${stated(values)}</object>`,
    )
    .join('')}</objectgroup></map>`;
const drop = (files) => openDelivery(() => Promise.resolve({ files: new Map(Object.entries(files)) }));
const textOf = (path) => strFromU8(writtenFiles(getState().project).get(path));

/** The game as a file has it and as a link has it, and the names of the link's files. */
async function sent() {
  const offer = await prepareOffer('a.tmx', signal);
  const page = strFromU8(await gameFile(friendsGame(offer.game), new Art(platform)));
  const file = await unpackGame(Buffer.from(/<template>(.*)<\/template>/.exec(page)[1], 'base64'));
  const { hash } = new URL(offer.link);
  return { offer, games: [file, (await readVisit(hash)).game], paths: [...readFragment(hash).files.keys()] };
}

test('a file and a link carry classes, what things become, and the maps behind a game’s own doors', async () => {
  const type = (name, values) => ({
    type: 'class',
    name,
    useAs: ['object'],
    members: Object.entries(values).map(([member, value]) => ({ name: member, type: 'string', value })),
  });
  await openProject({
    'a.tmx': room({}, ['egg', {}], ['warp', { target: 'b', tx: 2 }]),
    'b.tmx': room({}, ['', {}], ['', {}], ['goal', { when: 'hatched' }]),
    'game.tiled-project': JSON.stringify({
      propertyTypes: [
        type('egg', { onLeave: 'become chick' }),
        type('chick', { onEnter: 'set hatched' }),
        type('warp', { playsAs: 'portal', map: '{target}.tmx', toX: '{tx}', toY: '0', when: 'hatched' }),
      ],
    }),
  });
  for (const game of (await sent()).games) {
    const friend = new Friend(game).walk('rrlr');
    expect([friend.place, friend.walk('r').menu.scene]).toEqual(['b.tmx 2,0', 'ending']);
  }
});

const openFiles = (files) =>
  showProject(
    newProject(
      'Test',
      new Map(Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))])),
    ),
    placeAt('a.tmx'),
  );
const sheet = (width, height) => imageOf(width, height, (x, y) => [x, y, 0, 255]).bytes;

test('what becomes a class has the tile of its template, in a map that lacks that tileset too', async () => {
  const type = (name) => ({
    type: 'class',
    name,
    useAs: ['object'],
    members: [{ name: 'template', type: 'file', value: `${name}.tx` }],
  });
  const template = (name) =>
    `<template><tileset firstgid="1" source="art.tsx"/><object type="${name}" gid="2" width="16" height="16"/></template>`;
  await openFiles({
    'a.tmx': room({}, ['egg', { onEnter: 'become chick' }], ['goal', {}]),
    'game.tiled-project': JSON.stringify({ propertyTypes: [type('chick'), type('spare')] }),
    'chick.tx': template('chick'),
    'spare.tx': template('spare'),
    'art.tsx': '<tileset name="art" tilewidth="32" tileheight="32"><image source="art.png"/></tileset>',
    'art.png': sheet(64, 32),
  });
  const { games, paths } = await sent();
  expect(paths.sort()).toEqual(['a.tmx', 'art.png', 'art.tsx', 'chick.tx', 'game.tiled-project']);
  for (const level of [levelOf(getState()), ...games.map(({ levels }) => levels.get('a.tmx'))]) {
    const { character } = figureOf(level, laterForms(level)[0]);
    expect(character).toMatchObject({ span: 32, pose: { frames: [{ tileId: 1 }] } });
    expect(character.tileset.image.bytes).toBeDefined();
  }
});

const RELEASED = unzipSync(unzipSync(readFileSync('tests/fixtures/released/0.2.0.zip'))['Maze.zip']);
const [OLD_TILES, OLD_SHEET] = [strFromU8(RELEASED['tilewalk.tsx']), RELEASED['tilewalk.png']];
const onTiles = (more = '') =>
  room({}, ['goal', { onLeave: 'become ice' }]).replace(
    '<objectgroup',
    `<tileset firstgid="1" source="tilewalk.tsx"/>${more}<objectgroup`,
  );

test.each([
  ['as they were', {}, []],
  ['with another meaning', { 'tilewalk.tsx': OLD_TILES.replace('"solid"', '"soft"') }, ['tilewalk.tsx']],
  ['repainted', { 'tilewalk.png': sheet(128, 64) }, ['tilewalk.png', 'tilewalk.tsx']],
])(
  'a link of an earlier release’s built-in tiles, %s, carries only what was changed',
  async (_, changed, carried) => {
    await openFiles({ 'a.tmx': onTiles(), 'tilewalk.tsx': OLD_TILES, 'tilewalk.png': OLD_SHEET, ...changed });
    expect((await sent()).paths.sort()).toEqual(['a.tmx', ...carried]);
  },
);

test('the grown built-in tileset of a link does not run into the next one', async () => {
  const next = Number(/tilecount="(\d+)"/.exec(OLD_TILES)[1]) + 1;
  const own = `<tileset firstgid="${next}" name="own" tilewidth="16" tileheight="16"><image source="own.png"/></tileset>`;
  await openFiles({
    'a.tmx': onTiles(own).replace('type="goal"', `type="goal" y="16" gid="${next + 1}"`),
    'tilewalk.tsx': OLD_TILES,
    'tilewalk.png': OLD_SHEET,
    'own.png': sheet(32, 16),
  });
  const { game, files } = await readVisit(new URL((await sent()).offer.link).hash);
  const played = game.levels.get('a.tmx');
  expect(resolveGid(played.tilesets, laterForms(played)[0].gid).tile.className).toBe('ice');
  await openFiles(Object.fromEntries(files));
  const level = levelOf(getState());
  const [first, second] = level.tilesets;
  expect(resolveGid(level.tilesets, thingsOf(level)[1].gid)).toMatchObject({
    tileset: { name: 'own' },
    id: 1,
  });
  expect(second.firstGid).toBeGreaterThanOrEqual(first.firstGid + idSpan(first.tileset));
});

test('dropped audio joins the project, and only what is in use is sent', async () => {
  await openProject({
    'a.tmx': room({ music: 'Theme.wav', next: 'b.tmx' }, ['goal', { onEnter: 'sound Bell; sound gong' }]),
    'b.tmx': room({ music: 'diary.txt' }),
    'diary.txt': 'Private',
  });
  await drop({
    'theme.wav': wav(1),
    'bell.wav': wav(2),
    'won.wav': wav(3),
    'jump.wav': wav(4),
    'spare.wav': wav(5),
  });
  expect(soundNames(getState().project).slice(0, 6)).toEqual([
    'bell',
    'jump',
    'spare',
    'won',
    'theme',
    'step',
  ]);
  const { offer, games, paths } = await sent();
  expect(paths.sort()).toEqual(['Theme.wav', 'a.tmx', 'b.tmx', 'sounds/bell.wav', 'sounds/won.wav']);
  expect(offer.sound.audio.lacking).toEqual(['gong', 'diary.txt']);
  for (const { sounds, music } of games)
    expect(Object.fromEntries([...sounds, ...music])).toEqual({ bell: wav(2), won: wav(3), 'a.tmx': wav(1) });
});

test('a sound of the same name replaces the old one until undo, and a file that is no audio changes nothing', async () => {
  await openProject({ 'a.tmx': room({}) });
  const bell = () => currentFiles(getState().project).get('sounds/bell.wav');
  await drop({ 'bell.wav': wav(1) });
  await drop({ 'Bell.wav': wav(2) });
  await drop({ 'bell.wav': wav(3), 'notes.mp3': new TextEncoder().encode('No audio') });
  expect([bell(), lastNotice()]).toEqual([
    wav(2),
    'There is no MP3, WAV, Ogg, M4A or FLAC audio in notes.mp3.',
  ]);
  undoEdit();
  await expect.poll(bell).toEqual(wav(1));
});

test.each(['file', 'string'])('music that is named as a %s follows its file', (type) => {
  const text = room({ music: 'theme.wav' }).replace('name="music"', `$& type="${type}"`);
  const files = new Map([
    ['a.tmx', new TextEncoder().encode(text)],
    ['theme.wav', wav(1)],
  ]);
  const { project } = new ProjectDriver(files, 'a.tmx').move('theme.wav', 'music/one.wav');
  expect(strFromU8(writtenFiles(project).get('a.tmx'))).toContain('value="music/one.wav"');
});

test('the story of another map is edited and undone from the open one', async () => {
  await openProject({ 'a.tmx': room({ next: 'b.tmx' }), 'b.tmx': room({ message: 'Old' }) });
  setStory('b.tmx', 'ending', 'Done');
  setStory('b.tmx', 'message', '');
  expect(textOf('b.tmx')).toContain('name="ending" value="Done"');
  expect(textOf('b.tmx')).not.toContain('message');
  undoEdit();
  await expect.poll(() => textOf('b.tmx')).toContain('value="Old"');
});

test('a game whose levels all have titles takes one of its own without renaming the first', async () => {
  await openProject({ 'a.tmx': room({ title: 'One', next: 'b.tmx' }), 'b.tmx': room({ title: 'Two' }) });
  setStoryOverTitle('a.tmx', 'title', 'Puzzles', '');
  const { title, stages } = friendsGame(await gatherFrom('a.tmx', signal));
  expect([title, ...[...stages.values()].map(({ name }) => name)]).toEqual(['Puzzles', 'One', 'Two']);
});
