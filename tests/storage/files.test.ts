import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { entryOf } from '../../src/storage/disk/entry';
import { writeInFolder } from '../../src/storage/disk/folder';
import { fromFiles } from '../../src/storage/disk/incoming';
import { readEntries } from '../../src/storage/disk/listing';
import { zipEntries } from '../../src/storage/disk/unzip';
import { packZip } from '../../src/storage/disk/zip';
import { byName } from '../../src/storage/looseFiles';
import { tmx } from '../formats/support';

const bytes = (...values) => new Uint8Array(values);

test('a loose file stands in for one path only, and the closest path wins', () => {
  const one = byName(() => undefined, new Map([['tiles.png', bytes(1)]]));
  expect([one.source('../cave/Tiles.png'), one.source('../town/tiles.png')]).toEqual([bytes(1), undefined]);
  const two = byName(
    () => undefined,
    new Map([
      ['art/cave/tiles.png', bytes(1)],
      ['art/town/tiles.png', bytes(2)],
    ]),
  );
  expect(two.source('C:\\game\\town\\tiles.png')).toEqual(bytes(2));
});

test('a zip keeps references that climb out of the project, without names that do', () => {
  const packed = packZip(
    new Map([
      ['a.tmx', bytes(1)],
      ['../../art/t.png', bytes(2)],
    ]),
  );
  expect(Object.keys(unzipSync(packed))).toEqual(['maps/maps/a.tmx', 'art/t.png']);
});

test('files past the limit are refused before any is read', async () => {
  const entry = (path) => ({ path, size: 300 * 2 ** 20, read: () => expect.unreachable() });
  await expect(readEntries('game', [entry('a.png'), entry('b.png')])).rejects.toThrow(
    /game: .*limit of 512 MB/,
  );
});

test('a zip that unpacks to more than it declares is refused', async () => {
  const zip = zipSync({ 'a.tmx': new Uint8Array(5_000_000) });
  const view = new DataView(zip.buffer);
  const directory = view.getUint32(zip.length - 6, true);
  for (const at of [22, directory + 24]) view.setUint32(at, 10, true);
  await expect(fromFiles([new File([zip], 'liar.zip')])()).rejects.toThrow(
    /liar\.zip: a\.tmx: this zip cannot be read/,
  );
});

test('backslashes in a zip are folders, and what macOS adds is left out', async () => {
  const zip = zipSync({
    'game\\maps\\a.tmx': bytes(1),
    'game\\t.png': bytes(2),
    '__MACOSX/game/._t.png': bytes(3),
  });
  const { name, files } = await fromFiles([new File([zip], 'x.ZIP')])();
  expect([name, [...files.keys()]]).toEqual(['game', ['maps/a.tmx', 't.png']]);
});

test('no name leads out of a zip that we make, and none is lost', () => {
  const paths = [
    'a/../../b.png',
    '..\\..\\c.png',
    '/etc/d.png',
    'C:\\d.png',
    '../../C:/e.png',
    'f/.. /g.png',
  ];
  const names = Object.keys(unzipSync(packZip(new Map(paths.map((path) => [path, bytes(1)])))));
  expect(names.sort()).toEqual([
    'C-/e.png',
    'c.png',
    'maps/b.png',
    'maps/maps/d-2.png',
    'maps/maps/d.png',
    'maps/maps/f/-/g.png',
  ]);
});

test('files named as the members of an object come through a zip', async () => {
  const names = ['__proto__', 'constructor', 'toString/__proto__'];
  const entries = await zipEntries(
    new File([packZip(new Map(names.map((name) => [name, bytes(7)])))], 'a.zip'),
  );
  expect(entries.map(({ path }) => path)).toEqual(names);
  expect(await entries[0].read()).toEqual(bytes(7));
});

test.each(['../a.tmx', 'maps/../../a.tmx', '..\\a.tmx', '/a.tmx', 'C:\\a.tmx'])(
  '%s is neither taken from a zip nor written to a folder',
  async (name) => {
    await expect(fromFiles([new File([zipSync({ [name]: bytes(1) })], 'a.zip')])()).rejects.toThrow(
      'a.zip: this zip cannot be read',
    );
    await expect(writeInFolder({ name: 'game' }, name, bytes(1))).rejects.toThrow('outside the folder');
  },
);

test('a large map past a limit is refused unread, unless it came with one that opens', async () => {
  const objects = `<objectgroup>${`<object name="${'a'.repeat(80)}"/>`.repeat(200_001)}</objectgroup>`;
  const crowded = entryOf('a.tmx', new Blob([tmx(objects)]));
  await expect(readEntries('game', [{ ...crowded, read: () => expect.unreachable() }])).rejects.toThrow(
    'a.tmx: the map is past the limit of 200,000 objects',
  );
  expect((await readEntries('game', [crowded, entryOf('b.tmx', new Blob([tmx()]))])).size).toBe(2);
});
