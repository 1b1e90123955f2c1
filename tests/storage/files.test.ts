import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fromFiles } from '../../src/storage/disk/incoming';
import { readEntries } from '../../src/storage/disk/listing';
import { packZip } from '../../src/storage/disk/zip';
import { byName } from '../../src/storage/looseFiles';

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
