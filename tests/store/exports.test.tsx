import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { writeLedger } from '../../src/formats/exportList/ledger';
import { LEDGER } from '../../src/formats/exportList/words';
import { moving, movesOf } from '../../src/project/moving';
import { pathsIn } from '../../src/project/project';
import { finished } from '../../src/project/transaction';
import { writtenFiles } from '../../src/project/written';
import { COLLECTION, ENGINES, exporterNamed, EXPORTERS, GAME } from '../../src/share/exporters';
import { onlyFile } from '../../src/share/exports/orders';
import { fileInFolder, listWholeFolder, writeInFolder } from '../../src/storage/disk/folder';
import { readProjectEntries } from '../../src/storage/disk/listing';
import { dispatch } from '../../src/store/dispatch';
import { editLevel, undoEdit } from '../../src/store/editing/editing';
import { exported, orderOfOpenMap } from '../../src/store/export/downloads';
import { useRefreshed } from '../../src/store/export/onSave';
import { forgetExport, rememberedAmong, rememberExport } from '../../src/store/export/remembered';
import { syncFolder } from '../../src/store/files/folderSync';
import { downloadMap, save } from '../../src/store/files/saving';
import { getState, setState } from '../../src/store/store';
import { builtCommand } from '../support/command';
import { openFolder } from '../support/openFolder';

vi.mock('../../src/store/view/art', async () => {
  const art = await (await import('../support/canvas')).artFor();
  const { readImage } = await import('../../src/formats');
  const { readFileSync: read } = await import('node:fs');
  art.sprites = readImage('sprites.png', new Uint8Array(read('public/sprites.png')));
  return { art };
});

const LIST = 'tilewalk-exports.json';
const NAMES = ['crates-4.tmx', 'crates-5.tmx', 'tilewalk.tsx', 'tilewalk.png'];
const OWN = new Map(NAMES.map((name) => [name, new Uint8Array(readFileSync(`public/examples/${name}`))]));
const withList = (...exports) => new Map([...OWN, [LIST, strToU8(JSON.stringify({ exports }))]]);

const scratch = mkdtempSync(join(tmpdir(), 'tilewalk-exports-'));
const work = join(scratch, 'work');
let command;
beforeAll(async () => void (command = await builtCommand(scratch)), 180_000);
afterAll(() => rmSync(scratch, { recursive: true }));
beforeEach(() => setState({ notices: [] }));

function lay(files) {
  rmSync(work, { recursive: true, force: true });
  for (const [path, bytes] of files) put(path, bytes);
}
function put(path, bytes) {
  mkdirSync(dirname(join(work, path)), { recursive: true });
  writeFileSync(join(work, path), bytes);
}
const run = (...words) => spawnSync(command[0], [command[1], ...words], { cwd: work, encoding: 'utf8' });
const texts = (files) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, strFromU8(bytes, true)]));
const onDisk = () =>
  texts(
    readdirSync(work, { recursive: true })
      .filter((path) => statSync(join(work, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(work, path))]),
  );

async function saveAndExport() {
  const before = useRefreshed.getState().outcomes;
  expect(await save()).toBe(true);
  await vi.waitFor(() => expect(useRefreshed.getState().outcomes).not.toBe(before), 30_000);
  return [...useRefreshed.getState().outcomes.values()].flatMap(({ written }) => written);
}
const said = () =>
  getState()
    .notices.map(({ text }) => text)
    .join('\n');
const renameLayer = (name) =>
  editLevel('Rename', (level) => ({ ...level, layers: level.layers.with(0, { ...level.layers[0], name }) }));

describe('the page and the command give the same bytes', () => {
  const DOWNLOADS = [
    ['phaser', {}, ['a.zip', '--engine', 'phaser']],
    ['godot', {}, ['a.zip', '--engine', 'godot']],
    ['godot', {}, ['a.zip', '--to', 'godot', '--game'], true],
    ['csv', {}, ['a.csv']],
    ['csv', { everyLayer: true }, ['a.zip', '--to', 'csv', '--every-layer']],
    ['js', { collision: true }, ['a.js', '--collision']],
    ['png', { scale: 2, margin: 3 }, ['a.png', '--scale', '2', '--margin', '3']],
    [
      'png',
      { schematic: true, area: { x: 1, y: 1, width: 3, height: 2 } },
      ['a.png', '--schematic', '--area', '1,1,3,2'],
    ],
    [COLLECTION.name, {}, ['a.xsb']],
    [GAME.name, {}, ['a.html']],
  ];

  test.each(DOWNLOADS)('as a download: %s %j', async (name, options, words, isGame = false) => {
    await openFolder(OWN, 'crates-4.tmx');
    lay(OWN);
    const page = await exported(
      orderOfOpenMap(exporterNamed(name), options, isGame),
      new AbortController().signal,
    );
    expect(run('convert', 'crates-4.tmx', ...words).status).toBe(0);
    expect(onDisk()[words[0]]).toBe(strFromU8(onlyFile(page), true));
    if (isGame) expect(Object.keys(unzipSync(onlyFile(page)))).toContain('crates-5.tscn');
  });

  test.each(['tmx', 'tmj'])('as %s from the File menu', async (extension) => {
    await openFolder(OWN, 'crates-4.tmx');
    lay(OWN);
    let blob;
    const createWritable = async () => ({ write: (given) => (blob = given), close() {} });
    vi.stubGlobal('showSaveFilePicker', async () => ({ createWritable }));
    await downloadMap(extension);
    vi.unstubAllGlobals();
    run('convert', 'crates-4.tmx', `a.${extension}`);
    expect(onDisk()[`a.${extension}`]).toBe(await blob.text());
  });

  test('for every exporter on save, none of whose files become the project’s', async () => {
    const files = withList(
      ...EXPORTERS.map(({ name, extensions }) => ({
        as: name,
        map: 'crates-4.tmx',
        to: `out/${name}/a.${extensions[0]}`,
      })),
      ...ENGINES.map(({ name }) => ({ as: name, folder: '.', to: `all/${name}` })),
    );
    const disk = await openFolder(files, 'crates-4.tmx');
    expect(await saveAndExport()).toEqual(
      expect.arrayContaining(['out/html/a.html', 'all/phaser/crates-5.json']),
    );
    lay(files);
    expect(run('refresh').status).toBe(0);
    expect(texts(disk.contents())).toEqual(onDisk());
    expect([run('refresh').stdout, await saveAndExport()]).toEqual(['', []]);
    await syncFolder(true);
    expect(pathsIn(getState().project).sort()).toEqual([...files.keys()].sort());
    expect(run('find', '--class', 'player').stdout).not.toMatch(/^(out|all)\//m);
  });
});

describe('export on save', () => {
  const EVERY = { as: 'tmj', folder: '.', to: 'out' };

  test('makes only the map that changed again, and what has been deleted', async () => {
    const disk = await openFolder(withList(EVERY), 'crates-4.tmx');
    await saveAndExport();
    const write = vi.spyOn(exporterNamed('tmj'), 'write');
    renameLayer('Fresh');
    expect(await saveAndExport()).toEqual(['out/crates-4.tmj']);
    expect(write).toHaveBeenCalledTimes(1);
    write.mockRestore();
    await (await disk.getDirectoryHandle('out')).removeEntry('crates-5.tmj');
    expect(await saveAndExport()).toEqual(['out/crates-5.tmj']);
  });

  test('leaves a file that the user has changed, saves all the same, and overwrites it when told to', async () => {
    const disk = await openFolder(withList(EVERY), 'crates-4.tmx');
    const text = async (path) => (await fileInFolder(disk, path)).text();
    await saveAndExport();
    await writeInFolder(disk, 'out/crates-4.tmj', strToU8('mine'));
    await saveAndExport();
    expect(said()).not.toContain('failed');
    renameLayer('Fresh');
    await saveAndExport();
    expect(said()).toContain('Your work is saved, but an export failed. out/crates-4.tmj: it was changed');
    expect([await text('crates-4.tmx'), await text('out/crates-4.tmj')]).toEqual([
      expect.stringContaining('Fresh'),
      'mine',
    ]);
    getState().notices.at(-1).action.run();
    expect(getState().question.list).toEqual(['out/crates-4.tmj']);
    getState().question.answer('Overwrite');
    await vi.waitFor(async () => expect(await text('out/crates-4.tmj')).toContain('Fresh'), 30_000);
  });

  test('follows a renamed map, and takes away only its own old file', async () => {
    const disk = await openFolder(
      withList(EVERY, { as: 'csv', map: 'crates-5.tmx', to: 'out/five.csv' }),
      'crates-4.tmx',
    );
    await saveAndExport();
    await writeInFolder(disk, 'out/crates-5.tmj.import', strToU8('theirs'));
    const files = writtenFiles(getState().project);
    const moves = movesOf(files, new Map([['crates-5.tmx', 'end/last.tmx']]));
    dispatch({ ...finished(moving(files, moves)), moves, step: { label: 'Move' } });
    const done = saveAndExport();
    await vi.waitFor(() => expect(getState().question).toBeDefined(), 20_000);
    getState().question.answer(getState().question.choices.at(-1));
    await done;
    expect(said()).not.toContain('failed');
    expect([...disk.contents().keys()].filter((path) => path.startsWith('out/')).sort()).toEqual(
      ['.tilewalk-exported', 'crates-4.tmj', 'crates-5.tmj.import', 'end/last.tmj', 'five.csv'].map(
        (name) => `out/${name}`,
      ),
    );
  });

  test('is added and removed as a step, and refuses a place that is taken', async () => {
    await openFolder(OWN, 'crates-4.tmx');
    const job = { exporter: exporterNamed('tmx'), from: '', isFolder: true, to: 'out' };
    const all = () => rememberedAmong(writtenFiles(getState().project));
    rememberExport(job);
    expect(all()).toMatchObject([{ job }]);
    expect(() => rememberExport(job)).toThrow('Another export writes out/crates-4.tmx');
    expect(() => rememberExport({ ...job, to: '' })).toThrow('own files');
    expect(() => rememberExport({ ...job, to: '../out' })).toThrow('inside the project');
    forgetExport(all()[0]);
    expect(all()).toEqual([]);
    await undoEdit();
    expect(all()).toMatchObject([{ job }]);
  });

  test('a list from somebody else writes nowhere but in plain, free places', async () => {
    const places = [
      '../a.csv',
      'a/../../a.csv',
      '..\\a.csv',
      join(scratch, 'a.csv'),
      '.git/a.csv',
      'GIT~1/a.csv',
    ];
    const files = withList(
      ...[...places, 'node_modules/a.csv', '.a.csv', 'mine.csv', 'notes.md'].map((to) => ({
        as: 'csv',
        map: 'crates-4.tmx',
        to,
      })),
      { as: 'tmx', map: 'crates-4.tmx', to: 'crates-5.tmx' },
      { as: 'png', map: 'crates-4.tmx', to: 'tilewalk.png' },
      { as: 'png', map: 'crates-4.tmx', to: 'a.png', scale: '2' },
      { as: 'png', map: 'gone.tmx', to: 'b.png' },
      null,
    ).set('mine.csv', strToU8('1,2'));
    const disk = await openFolder(
      new Map([...files].filter(([path]) => path !== 'mine.csv')),
      'crates-4.tmx',
    );
    await writeInFolder(disk, 'mine.csv', files.get('mine.csv'));
    await saveAndExport();
    expect(said()).toContain('15 exports failed');
    expect(texts(disk.contents())).toEqual(texts(files));
    lay(files);
    const { status, stderr } = run('refresh');
    expect([status, stderr.trim().split('\n').length, onDisk()]).toEqual([2, 15, texts(files)]);
  });
});

describe('a ledger', () => {
  async function opened(disk) {
    const { files } = await readProjectEntries('game', await listWholeFolder(disk), 'folder');
    return [...files.keys()].sort();
  }

  test('that names the user’s files hides, replaces and deletes none', async () => {
    const lines = NAMES.flatMap((name) => ['1', '0'].map((digit) => `${digit.repeat(32)}\t*.csv\t${name}\n`));
    const files = withList(
      { as: 'csv', folder: '.', to: '.' },
      { as: 'png', map: 'crates-4.tmx', to: 'art.png' },
    )
      .set('art.png', OWN.get('tilewalk.png'))
      .set(LEDGER, strToU8(`${lines.join('')}${'1'.repeat(32)}\tother.png\tart.png\n`));
    const kept = texts([...files].filter(([path]) => path !== LEDGER));
    const disk = await openFolder(new Map([...files].filter(([path]) => path !== LEDGER)), 'crates-4.tmx');
    await writeInFolder(disk, LEDGER, files.get(LEDGER));
    expect(await opened(disk)).toEqual(Object.keys(kept).sort());
    expect(await saveAndExport()).toEqual(['crates-4.csv', 'crates-5.csv']);
    expect(texts(disk.contents())).toMatchObject(kept);
    lay(files);
    expect(run('find', '--class', 'player').stdout).toContain('crates-5.tmx');
    expect(run('refresh', '--force').stderr).toMatch(/^art\.png: it is one of the project’s own/m);
    expect(onDisk()).toMatchObject(kept);
  });

  test('gives up an exported map that is worked on, but not one with other line ends', async () => {
    lay(withList({ as: 'tmx', folder: '.', to: 'out' }));
    run('refresh');
    const first = onDisk();
    put('out/crates-4.tmx', first['out/crates-4.tmx'].replace(/(<layer [^>]*name=")/, '$1Mine'));
    put('out/crates-5.tmx', first['out/crates-5.tmx'].replaceAll('\n', '\r\n'));
    const changed = onDisk();
    expect(run('find', '--class', 'player').stdout.match(/^out.*?\.tmx/gm)).toEqual([
      join('out', 'crates-4.tmx'),
    ]);
    expect(run('refresh').stderr).toMatch(/^out.crates-4\.tmx: it was changed .* delete it .*\n$/);
    expect(onDisk()).toEqual(changed);
    const disk = await openFolder(
      new Map(Object.entries(changed).map(([path, text]) => [path, strToU8(text, true)])),
      'crates-4.tmx',
    );
    expect((await opened(disk)).filter((path) => path.startsWith('out/'))).toEqual(['out/crates-4.tmx']);
  });

  test('is merged by git where two people exported different maps', () => {
    const ledger = (...digits) =>
      writeLedger(
        digits.map((digit, at) => ({ hash: digit.repeat(32), owner: '*.tscn', path: `${at}.tscn` })),
      );
    lay(Object.entries({ base: ledger('a', 'a'), ours: ledger('b', 'a'), theirs: ledger('a', 'c') }));
    expect(spawnSync('git', ['merge-file', 'ours', 'base', 'theirs'], { cwd: work }).status).toBe(0);
    expect(onDisk().ours).toBe(strFromU8(ledger('b', 'c')));
  });
});

describe('the command', () => {
  test('replaces an OUT that is named, and leaves nothing beside it', () => {
    const outs = [['a.tmj'], ['a.csv'], ['a.xsb'], ['a.zip', '--engine', 'phaser']];
    lay([...OWN, ...outs.map(([out]) => [out, 'mine'])]);
    const before = Object.keys(onDisk());
    for (const words of outs) expect(run('convert', 'crates-4.tmx', ...words).status).toBe(0);
    expect(Object.keys(onDisk())).toEqual(before);
    expect(Object.values(onDisk())).not.toContain('mine');
  });

  test('converts a folder into itself twice', () => {
    lay(OWN);
    for (let times = 0; times < 2; times++)
      expect(run('convert', '.', '.', '--to', 'tmj')).toMatchObject({ status: 0, stderr: '' });
  });

  test('names the scenes that it takes away', () => {
    lay(OWN);
    run('convert', 'crates-4.tmx', 'godot/crates-4.tscn', '--game');
    expect(run('convert', 'crates-4.tmx', 'godot/crates-4.tscn').stderr).toContain('crates-5.tscn: removed');
  });

  test('follows no link out of the project', () => {
    lay(withList({ as: 'csv', folder: '.', to: 'out' }));
    mkdirSync(join(scratch, 'elsewhere'));
    symlinkSync(join(scratch, 'elsewhere'), join(work, 'out'), 'junction');
    expect(run('refresh', '--force')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('stay inside'),
    });
    expect(readdirSync(join(scratch, 'elsewhere'))).toEqual([]);
  });

  test('exports a scene again to the same bytes, and writes nothing if a changed file is in the way', () => {
    lay(OWN);
    const convert = (...more) => run('convert', 'crates-4.tmx', 'godot/a.tscn', ...more);
    expect(convert().status).toBe(0);
    const first = onDisk();
    expect([convert().status, onDisk()]).toEqual([0, first]);
    put('godot/a.tscn', 'saved by Godot');
    expect(convert()).toMatchObject({ status: 0, stderr: expect.stringContaining('stays so') });
    put('crates-4.tmx', first['crates-4.tmx'].replace(/(<layer [^>]*name=")/, '$1Fresh'));
    const changed = onDisk();
    expect(convert()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^godot.a\.tscn: .*--force.*\n$/),
    });
    expect(onDisk()).toEqual(changed);
    expect([convert('--force').status, onDisk()['godot/a.tscn']]).toEqual([
      0,
      expect.stringContaining('Fresh'),
    ]);
  });

  test('leaves no twin of a file whose map changes only its capitals', () => {
    lay(withList({ as: 'tmj', folder: '.', to: 'out' }));
    run('refresh');
    run('move', 'crates-4.tmx', 'Crates-4.tmx');
    expect(run('refresh').status).toBe(0);
    expect(readdirSync(join(work, 'out')).sort()).toEqual([
      '.tilewalk-exported',
      'Crates-4.tmj',
      'crates-5.tmj',
    ]);
  });

  test('converts a folder past a bad map, to maps that can be worked on', () => {
    lay(new Map([...OWN, ['bad.tmx', strToU8('<map')]]));
    expect(run('convert', '.', 'new', '--to', 'tmj')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^bad\.tmx/),
    });
    expect(run('find', '--class', 'player').stdout).toMatch(/^new.crates-5\.tmj/m);
  });
});
