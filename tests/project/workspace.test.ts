import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeTiles } from '../../src/edit/painting/cells';
import { changeTiles, SOLID, withMeaning } from '../../src/edit/tilesets/tiles';
import { replaceImage } from '../../src/edit/tilesets/tilesets';
import { readLevel } from '../../src/formats';
import { readCells } from '../../src/level/cells/grid';
import { resolveGid } from '../../src/level/level';
import { missingFiles } from '../../src/level/references';
import { tileIds, tileSource } from '../../src/level/tileset';
import { isChanged, sourceOf } from '../../src/project/project';
import { openWorkspace } from '../../src/project/openWorkspace';
import { imageOf } from '../support/canvas';
import { ProjectDriver } from '../support/projectDriver';

const SHEETS = new Map(
  [2, 3, 4].map((columns) => [columns, imageOf(columns * 16, 32, () => [9, 9, 9, 255])]),
);
const SIZE = 'tilewidth="16" tileheight="16"';
const tileset = (name) =>
  `<tileset name="${name}" ${SIZE} tilecount="4" columns="2">\n <image source="${name}.png" width="32" height="32"/>\n</tileset>\n`;
const map = (...names) => `<map orientation="orthogonal" width="3" height="1" ${SIZE}>
${names.map((name, at) => ` <tileset firstgid="${1 + 4 * at}" source="${name}.tsx"/>`).join('\n')}
 <layer id="1" width="3" height="1"><data encoding="csv">1,3,${4 * names.length}</data></layer>
 <objectgroup id="2"><object id="1" template="thing.tx" x="0" y="16"/></objectgroup>
</map>\n`;
const template = (attributes) =>
  `<template><tileset firstgid="1" source="one.tsx"/><object ${attributes} width="16" height="16"/></template>`;
const bytesOf = (text) => new TextEncoder().encode(text);

const FILES = new Map([
  ['a.tmx', bytesOf(map('one', 'two'))],
  ['b.tmx', bytesOf(map('one'))],
  ['c.tmx', bytesOf(map('two', 'one'))],
  ['one.tsx', bytesOf(tileset('one'))],
  ['two.tsx', bytesOf(tileset('two'))],
  ['thing.tx', bytesOf(template('gid="3"'))],
  ['one.png', SHEETS.get(2).bytes],
  ['two.png', SHEETS.get(2).bytes],
]);
const MAPS = ['a.tmx', 'b.tmx', 'c.tmx'];

function looks(level) {
  const cells = readCells(level.layers[0].cells, { x: 0, y: 0, width: 3, height: 1 });
  return [...cells, ...level.layers[1].objects.map(({ gid }) => gid)].map((gid) => {
    const { tileset, id, tile } = resolveGid(level.tilesets, gid) ?? {};
    return tileset && [tileset.name, tileSource(tileset, id).rect, tile?.properties.length ?? 0];
  });
}

const texts = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]));

const index = fc.nat(11);
const pick = (items, at) => items[at % items.length];
const ACTIONS = {
  open: (driver, at) => driver.open(pick(MAPS, at)),
  paint: (driver, at, other) =>
    driver.edit((level) => {
      const { firstGid, tileset } = pick(level.tilesets, at);
      const [x, gid] = [at % 3, firstGid + pick(tileIds(tileset), other)];
      return placeTiles(level, 1, [{ x, y: 0, gid }]);
    }),
  mark: (driver, at, other) =>
    driver.edit((level) =>
      changeTiles(level, pick(level.tilesets, at).firstGid, [other % 4], (tile) =>
        withMeaning(tile, SOLID, true),
      ),
    ),
  widen: (driver, at) =>
    driver.edit((level) => {
      const { image } = pick(level.tilesets, at).tileset;
      const wider = SHEETS.get(image.width / 16 + 1);
      return wider ? replaceImage(level, image, { ...wider, path: image.path }) : level;
    }),
  undo: (driver) => driver.travel('past'),
  redo: (driver) => driver.travel('future'),
};
const runs = (names) =>
  fc.array(fc.tuple(fc.constantFrom(...names), index, index), { maxLength: 25, size: 'max' });

function expectAsAfterReload(driver) {
  const source = sourceOf(driver.files());
  for (const path of MAPS) {
    const { level } = readLevel(path, source);
    expect([missingFiles(level), looks(level)], path).toEqual([[], looks(driver.levelAt(path))]);
  }
  expect(driver.level).toBe(driver.levelAt(driver.workspace.path));
}

test('over several maps no undo is without effect, a reload shows the same, and undoing all restores every byte', () => {
  const property = fc.property(runs(Object.keys(ACTIONS)), (run) => {
    const driver = new ProjectDriver(FILES, 'a.tmx');
    for (const [name, ...numbers] of run) {
      const [before, goes] = [
        texts(driver.files()),
        driver.ahead(name === 'undo' ? 'past' : 'future').length === 1,
      ];
      ACTIONS[name](driver, ...numbers);
      if (goes && ['undo', 'redo'].includes(name)) expect(texts(driver.files())).not.toEqual(before);
      expectAsAfterReload(driver);
    }
    for (const path of MAPS) while (driver.open(path).ahead('past').length > 0) driver.travel('past');
    expect([driver.workspace.history.past, driver.project.edits.size, driver.project.changes.size]).toEqual([
      [],
      0,
      0,
    ]);
    expect(texts(driver.files())).toEqual(texts(FILES));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('with saves and sheets that widen on disk in between, the files always show what the editor does', () => {
  const actions = {
    ...ACTIONS,
    save: (driver) => driver.save(),
    widenOnDisk(driver, at) {
      const { image } = pick(driver.level.tilesets, at).tileset;
      const [wider, before] = [
        SHEETS.get(image.width / 16 + 1),
        MAPS.map((path) => looks(driver.levelAt(path))),
      ];
      if (!wider || driver.project.changes.has(image.path)) return;
      driver.dispatch({ files: new Map([[image.path, wider.bytes]]) });
      expect(MAPS.map((path) => looks(driver.levelAt(path)))).toEqual(before);
    },
  };
  const property = fc.property(runs(Object.keys(actions)), (run) => {
    const driver = new ProjectDriver(FILES, 'a.tmx');
    for (const [name, ...numbers] of run) {
      actions[name](driver, ...numbers);
      expectAsAfterReload(driver);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('a tileset exists once, and new pixels leave all else of it as it was', () => {
  const driver = new ProjectDriver(FILES, 'a.tmx');
  const one = () => driver.levelAt('b.tmx').tilesets[0].tileset;
  const [before, cells] = [one(), driver.level.layers[0].cells];
  expect(driver.level.tilesets[0].tileset).toBe(before);
  const { bytes } = imageOf(32, 32, () => [200, 0, 0, 255]);
  driver.dispatch({ files: new Map([['one.png', bytes]]) });
  expect(one().image.bytes).toBe(bytes);
  expect(one().asRead).toBe(before.asRead);
  expect(driver.level.tilesets[0].tileset).toBe(one());
  expect(driver.level.layers[0].cells).toBe(cells);
});

test('an instance follows its template in all that it does not override', () => {
  const driver = new ProjectDriver(FILES, 'a.tmx');
  const rename = (layer) => ({ ...layer, objects: [{ ...layer.objects[0], name: 'own' }] });
  driver.edit((level) => ({ ...level, layers: level.layers.with(1, rename(level.layers[1])) }));
  driver.dispatch({ files: new Map([['thing.tx', bytesOf(template('gid="2" name="new" type="key"'))]]) });
  expect(driver.level.layers[1].objects[0]).toMatchObject({ name: 'own', className: 'key', gid: 2 });
  expect(texts(driver.files())['a.tmx']).not.toMatch(/<object [^>]*(gid|type)=/);
});

test('undo in one map leaves the work in another, and its redo outlasts that work', () => {
  const driver = new ProjectDriver(FILES, 'a.tmx');
  ACTIONS.paint(driver, 0, 3);
  ACTIONS.paint(driver.open('b.tmx'), 0, 3);
  driver.open('a.tmx').travel('past');
  expect([...driver.project.edits.keys()]).toEqual(['b.tmx']);
  ACTIONS.paint(driver.open('b.tmx'), 0, 1);
  expect(driver.open('a.tmx').travel('future').project.edits.has('a.tmx')).toBe(true);
});

test('work from an earlier visit that a file from disk replaces can be had back', () => {
  const driver = ACTIONS.paint(new ProjectDriver(FILES, 'b.tmx'), 0, 3);
  const work = texts(driver.files());
  driver.workspace = openWorkspace(driver.project, 'a.tmx');
  driver.dispatch({ files: new Map([['b.tmx', bytesOf(map('two'))]]) });
  expect(texts(driver.open('b.tmx').travel('past').files())).toEqual(work);
});

test('undoing past a save is unsaved work, and redoing is not', () => {
  const driver = new ProjectDriver(FILES, 'a.tmx');
  ACTIONS.paint(driver, 0, 3).save().travel('past');
  expect(looks(driver.level)).toEqual(looks(readLevel('a.tmx', sourceOf(FILES)).level));
  expect(isChanged(driver.project, 'a.tmx')).toBe(true);
  expect(isChanged(driver.travel('future').project, 'a.tmx')).toBe(false);
});
