import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { entryOf } from '../../src/storage/disk/entry';
import { EXTRAS_LIMITS } from '../../src/storage/disk/extras';
import { fromFiles, fromFolder } from '../../src/storage/disk/incoming';
import { readProjectEntries } from '../../src/storage/disk/listing';
import { packZip } from '../../src/storage/disk/zip';

const BYTE = new Uint8Array(1);
const entry = (path, more) => ({ ...entryOf(path, new Blob([BYTE])), ...more });

test('extras are kept while they fit, the smallest first, and the others are named', async () => {
  const half = { size: EXTRAS_LIMITS.bytes / 2 };
  const { files, extras, leftOut } = await readProjectEntries(
    'game',
    [
      entry('film.mp4', { size: 2 ** 31, read: () => expect.unreachable() }),
      entry('one.ogg', half),
      entry('two.ogg', half),
      entry('locked.txt.gpg', { read: () => Promise.reject(new Error('encrypted')) }),
      ...['a.tmx', 'COPYING', '.env', 'tools/.cache/a', 'tools/.cache/b'].map((path) => entry(path)),
    ],
    'zip',
  );
  expect([[...files.keys()], [...extras.keys()]]).toEqual([['a.tmx'], ['COPYING', 'one.ogg']]);
  expect(leftOut).toEqual(['film.mp4', 'two.ogg', 'locked.txt.gpg', '.env', 'tools/.cache/']);
});

test('a licence beside the folder of maps keeps its place', async () => {
  const { files, extras } = await fromFiles([
    new File([zipSync({ 'maps/a.tmx': BYTE, LICENSE: BYTE })], 'a.zip'),
  ])();
  expect([...files.keys(), ...extras.keys()]).toEqual(['maps/a.tmx', 'LICENSE']);
});

test('of a folder’s extras, those of a game are kept, and the others only named', async () => {
  const kept = {
    'rules.txt': '',
    'more.txt': '# Walls\r\nrules/walls.tmx\r\n',
    'objecttypes.xml': '',
    'types.xml': '<?xml version="1.0"?>\n<objecttypes>\n</objecttypes>',
    ...Object.fromEntries(
      ['LICENSE', 'License.txt', 'LICENSE-APACHE-2.0', 'tiles_licence.md', 'README.md', 'a.ogg', 'a.psd'].map(
        (name) => [name, ''],
      ),
    ),
  };
  const others = ['keys.json', 'secret.txt', 'license.key', 'release.keystore', 'id_rsa', '.env'];
  const opened = [];
  const file = (name) => [
    name,
    { kind: 'file', getFile: async () => (opened.push(name), new Blob([kept[name] ?? 'hunter2'])) },
  ];
  const entries = () => [...[...Object.keys(kept), ...others].map(file), ['.git', { kind: 'directory' }]];
  const { extras, leftOut } = await fromFolder({ name: 'game', entries })();
  expect([...extras.keys()].sort()).toEqual(Object.keys(kept).sort());
  expect(leftOut).toEqual([...others, '.git/']);
  expect(opened).not.toContain('release.keystore');
});

const NAMES = ['chão.png', 'карта.tmx', '地図.tmx'];
const ours = () => packZip(new Map(NAMES.map((name) => [name, BYTE])));

test('our zips mark their names as UTF-8, and their files as readable ones from Unix', () => {
  const zip = Buffer.from(ours());
  const first = zip.readUInt32LE(zip.length - 6);
  expect([zip[first + 5], zip.readUInt16LE(first + 8) & 0x800, zip.readUInt16LE(first + 40)]).toEqual([
    3, 0x800, 0o100644,
  ]);
});

test.skipIf(spawnSync('unzip', ['-v']).error).each(['C', 'C.UTF-8'])(
  'unzip gives their names back in the locale %s',
  (LC_ALL) => {
    const work = mkdtempSync(join(tmpdir(), 'tilewalk-'));
    onTestFinished(() => rmSync(work, { recursive: true }));
    writeFileSync(join(work, 'a.zip'), ours());
    execFileSync('unzip', ['a.zip', '-d', 'out'], { cwd: work, env: { ...process.env, LC_ALL } });
    expect(
      readdirSync(join(work, 'out'))
        .map((name) => name.normalize())
        .sort(),
    ).toEqual(NAMES);
    expect(statSync(join(work, 'out', NAMES[0])).mode & 0o600).toBe(0o600);
  },
);

test('names in UTF-8 are no cause for a message, marked as such or not', async () => {
  const unmarked = Buffer.from(zipSync({ 'n??veis.tmx': BYTE }))
    .toString('latin1')
    .replaceAll('n??veis', 'n\xc3\xadveis');
  for (const zip of [ours(), Buffer.from(unmarked, 'latin1')])
    expect((await fromFiles([new File([zip], 'a.zip')])()).misnamed).toEqual([]);
});
