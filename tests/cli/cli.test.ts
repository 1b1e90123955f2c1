import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { nodePlatform } from '../../src/cli/nodePlatform';
import { readLevel } from '../../src/formats';
import { Art } from '../../src/render/art';
import { engineBundle } from '../../src/share/engine/bundle';
import { FIXTURES, fixtureText, layer, tmx } from '../formats/support';
import { keep, SHEET } from '../support/ldtk';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tilewalk-cli-')));
const [dist, work] = [join(scratch, 'dist'), join(scratch, 'work')];
const cli = join(dist, 'cli/tilewalk.js');

const read = (path) => readFileSync(join(work, path), 'utf8');
const write = (path, text) => writeFileSync(join(work, path), text);

function run(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...words], {
    cwd: work,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

beforeAll(async () => {
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir: join(dist, 'cli') } });
  cpSync('public', join(dist, 'site'), { recursive: true });
  writeFileSync(join(dist, 'site/index.html'), 'the editor');
  symlinkSync(resolve('node_modules'), join(dist, 'node_modules'), 'junction');
  writeFileSync(join(dist, 'package.json'), '{"type":"module"}');
});

beforeEach(() => {
  rmSync(work, { recursive: true, force: true });
  cpSync(FIXTURES, work, { recursive: true });
  mkdirSync(join(work, 'out'));
});

afterAll(() => rmSync(scratch, { recursive: true }));

test('--version and --help', () => {
  expect(run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('convert') });
});

describe('export', () => {
  const packOf = (path) => gunzipSync(Buffer.from(/<template>(.*)</.exec(read(path))[1], 'base64'));

  test('writes the game with the maps that it leads to, and names no folder of this computer', () => {
    expect(run('export', 'example:dungeon', 'out/a.html', '--title', 'Deep')).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    expect(read('out/a.html')).toContain('<title>Deep</title>');
    expect(packOf('out/a.html').includes('"dungeon-3.tmx"')).toBe(true);
    expect(packOf('out/a.html').includes(basename(scratch))).toBe(false);
  });

  test('takes a Sokoban collection, and makes a zip for itch.io', () => {
    write('two.sok', '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n');
    expect(run('export', 'two.sok', 'out/a.zip').status).toBe(0);
    write('a.html', unzipSync(readFileSync(join(work, 'out/a.zip')))['index.html']);
    expect(
      packOf('a.html')
        .toString()
        .match(/"orientation"/g),
    ).toHaveLength(2);
    expect(packOf('a.html').includes(basename(scratch))).toBe(false);
  });

  test.each([
    [
      'a.html',
      tmx(`<tileset firstgid="1" source="art/gone.tsx"/>${layer('1,1,1,1')}`),
      'art/gone.tsx is missing',
    ],
    ['a.html', tmx('', { orientation: 'staggered' }), 'orthogonal'],
    ['a.html', '<map', 'a.tmx: line 1'],
    ['a.png', tmx(), 'must end in .html'],
  ])('refuses what would not be a whole game: %#', (out, text, cause) => {
    write('a.tmx', text);
    expect(run('export', 'a.tmx', `out/${out}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(join(work, 'out'))).toEqual([]);
  });
});

describe('convert', () => {
  test('saves a map as it was, also over itself', () => {
    expect(run('convert', 'village.tmx', 'village.tmx')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read('village.tmx')).toBe(fixtureText('village.tmx'));
  });

  test("keeps references valid from OUT's folder, and tells what had no place", () => {
    const { status, stderr } = run('convert', 'village.tmx', 'out/a.json');
    expect([status, JSON.parse(read('out/a.json')).tilesets[0].source]).toEqual([0, '../parts/ground.tsx']);
    expect(stderr).toContain('a.json: A comment has no place in JSON');
  });

  test.each(['out/a.tmx', 'out/a.tmj'])('leaves what is no relative path as written, in %s', (out) => {
    const references = [':/icons/a.png', 'qrc:/a.png', 'ext:a.png', 'res://a.png', 'C:/a.png', '/a.png'];
    const properties = references.map(
      (value, at) => `<property name="p${at}" type="file" value="${value}"/>`,
    );
    const tileset = '<tileset firstgid="1" source=":/automap-tiles.tsx"/>';
    write('rules.tmx', tmx(`<properties>${properties.join('')}</properties>${tileset}`));
    expect(run('convert', 'rules.tmx', out)).toEqual({ status: 0, stdout: '', stderr: '' });
    for (const reference of [...references, ':/automap-tiles.tsx'])
      expect(read(out).replaceAll('\\/', '/')).toContain(`"${reference}"`);
  });

  test('reads an .slc, and writes none', () => {
    const rows = '<L>#####</L><L>#@$.#</L><L>#####</L>';
    write(
      'a.slc',
      `<SokobanLevels><LevelCollection><Level Id="One">${rows}</Level></LevelCollection></SokobanLevels>`,
    );
    expect(run('convert', 'a.slc', 'out/a.xsb').status).toBe(0);
    expect(read('out/a.xsb')).toBe('#####\n#@$.#\n#####\nTitle: One\n');
    expect(run('convert', 'out/a.xsb', 'out/a.slc')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('only be read'),
    });
  });

  test('takes tilesets, and embeds them on request', () => {
    run('convert', 'parts/ground.tsx', 'out/a.tsj');
    expect(JSON.parse(read('out/a.tsj'))).toMatchObject({ type: 'tileset', image: '../art/sheet.png' });
    run('convert', '--embed', 'caves.tmj', 'out/a.tmj');
    expect(JSON.parse(read('out/a.tmj')).tilesets).toMatchObject([{ name: 'Ground' }, { name: 'Loot' }]);
  });

  test('names what is missing, and carries on', () => {
    rmSync(join(work, 'art/tree.png'));
    expect(run('convert', 'old.tmx', 'a.tmx')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^old.tmx: art.tree.png is missing/),
    });
  });

  test("copies an example's files beside OUT, and overwrites none", () => {
    expect(run('convert', 'example:meadow', 'out/a.tmj').status).toBe(0);
    expect(readdirSync(join(work, 'out')).sort()).toEqual(['a.tmj', 'tilewalk.png', 'tilewalk.tsx']);
    expect(JSON.parse(read('out/a.tmj')).tilesets[0].source).toBe('tilewalk.tsx');
    expect(run('convert', 'example:robots', 'out/b.tmx')).toMatchObject({ status: 0, stderr: '' });

    write('out/tilewalk.png', 'my own');
    expect(run('convert', 'example:meadow', 'out/c.tmx').status).toBe(2);
    expect(read('out/tilewalk.png')).toBe('my own');
    expect(readdirSync(join(work, 'out'))).not.toContain('c.tmx');
  });
});

test('convert --engine writes the page’s export, and nothing beside it', async () => {
  const { status, stderr } = run('convert', 'example:dungeon', 'out/game.zip', '--engine', 'phaser');
  expect(status).toBe(0);
  expect(stderr).toContain('game.zip: Things arrive as plain objects and tiles.');
  expect(readdirSync(join(work, 'out'))).toEqual(['game.zip']);
  const { level } = readLevel('dungeon.tmx', (path) => readFileSync(join('public/examples', path)));
  const { files } = await engineBundle(level, 'dungeon.tmx', new Art(await nodePlatform()));
  const packed = unzipSync(readFileSync(join(work, 'out/game.zip')));
  const asBuffers = (entries) => [...entries].map(([name, bytes]) => [name, Buffer.from(bytes)]);
  expect(Object.keys(packed)).toContain('dungeon-images/tilewalk.png');
  expect(asBuffers(Object.entries(packed))).toEqual(asBuffers(files));
});

test.each([
  [['convert', 'broken.tmx', 'out/a.tmx'], 'broken.tmx: line 2, column 44: layer "Ground": it holds 1 cells'],
  [['convert', 'gone.tmx', 'out/a.tmx'], 'gone.tmx: there is no such file'],
  [['convert', 'art/tree.png', 'out/a.tmx'], 'tree.png: this is not text'],
  [['convert', 'parts/ground.tsx', 'out/a.tmx'], 'must end in .tsx, .tsj, .json'],
  [['convert', 'old.tmx', 'out/no/a.tmx'], 'cannot write it: no such file or directory'],
  [
    ['convert', 'example:gone', 'out/a.tmx'],
    'there is no such example (there are cliffs, crates, dungeon, hills, meadow, ',
  ],
  [['convert', 'old.tmx', 'out/a.zip'], 'a.zip: say what it is for: --engine phaser'],
  [['convert', 'old.tmx', 'out/a.zip', '--engine', 'unreal'], 'Allowed choices are phaser'],
  [['convert', 'old.tmx', 'out/a.json', '--engine', 'phaser'], 'must end in .zip'],
  [['convert', 'parts/ground.tsx', 'out/a.zip', '--engine', 'phaser'], 'a map, not a tileset'],
  [['convert', 'old.tmx'], 'missing required argument'],
  [['convert', 'old.tmx', 'out/a.tmx', '--embedd'], 'unknown option'],
  [['convert', 'old.tmx', 'out/a.tmx', 'more'], 'too many arguments'],
  [['covert'], 'there is no command "covert"'],
  [['--port', 'high'], 'Use 0 to 65535'],
])('%j exits 2 with one line, and leaves OUT untouched', (words, message) => {
  write('broken.tmx', tmx(layer('1')));
  write('out/a.tmx', 'before');
  const { status, stdout, stderr } = run(...words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(stderr).toContain(message);
  expect([readdirSync(join(work, 'out')), read('out/a.tmx')]).toEqual([['a.tmx'], 'before']);
});

test('serves the built editor and nothing else, read-only, on loopback', async () => {
  const server = spawn(process.execPath, [cli, '--port', '0'], { cwd: work });
  onTestFinished(() => void server.kill());
  const address = String((await once(server.stdout, 'data'))[0]).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  expect(await (await fetch(address)).text()).toBe('the editor');
  expect((await fetch(`${address}examples/meadow.tmx`)).status).toBe(200);
  for (const path of ['village.tmx', '..%2fpackage.json', '%'])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: 'PUT', body: 'x' })).status).toBe(405);
  expect(run('--port', new URL(address).port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
});

describe('Sokoban collections', () => {
  const SET = '#####\n#@$.#\n#####\nTitle: One\n\n######\n#.$ @#\n######\nTitle: Two\n';

  test('convert to a new folder with the tileset, and back', () => {
    write('set.sok', SET);
    expect(run('convert', 'set.sok', 'out/maps').status).toBe(0);
    expect(readdirSync(join(work, 'out/maps'))).toEqual([
      'set-1.tmj',
      'set-2.tmj',
      'tilewalk.png',
      'tilewalk.tsx',
    ]);
    expect(run('convert', 'out/maps/set-1.tmj', 'back.xsb')).toMatchObject({ status: 0, stderr: '' });
    expect(read('back.xsb')).toBe(SET);
  });

  test('do not fit in one map, or overwrite another tileset', () => {
    write('set.sok', SET);
    write('out/tilewalk.tsx', 'mine');
    expect(run('convert', 'set.sok', 'one.tmj')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('name a folder'),
    });
    expect(run('convert', 'set.sok', 'out').status).toBe(2);
    expect(readdirSync(join(work, 'out'))).toEqual(['tilewalk.tsx']);
  });
});

describe('an LDtk project', () => {
  beforeEach(() => {
    mkdirSync(join(work, 'art'), { recursive: true });
    write('art/sheet.png', SHEET);
    write('keep.json', JSON.stringify(keep()));
  });

  test('is converted into a folder, whose maps play', () => {
    const { status, stderr } = run('convert', 'keep.json', 'new/keep');
    expect(status).toBe(0);
    expect(stderr).toContain('keep.json: These layers have other tiles than their rules give');
    const played = run('play', 'new/keep/Hall.tmj', '--moves', 'uudrrr', '--json');
    expect([JSON.parse(played.stdout).player, played.stderr]).toEqual([{ x: 3, y: 2 }, '']);
  });

  const CHEST = { id: 7, name: 'Chest', type: 'class', useAs: ['object'], members: [] };
  const NOTE = { name: 'text', type: 'file', value: 'art/a.txt' };
  const OWN = {
    automappingRulesFile: 'rules.txt',
    commands: [{ name: 'Run' }],
    propertyTypes: [
      CHEST,
      { id: 8, name: 'Metal', type: 'enum', storageType: 'string', values: ['Tin', 'Gold'] },
      { id: 9, name: 'Sign', type: 'class', useAs: ['object'], members: [NOTE] },
    ],
  };
  const typesIn = (path) => JSON.parse(read(path)).propertyTypes;

  test.each(['keep', 'mine'])('adds its types to %s.tiled-project, which loses nothing', (name) => {
    const path = `${name}.tiled-project`;
    write(path, JSON.stringify(OWN));
    const json = keep();
    json.defs.enums.push({ identifier: 'Wood', values: [{ id: 'Oak' }] });
    write('keep.json', JSON.stringify(json));
    expect(run('convert', 'keep.json', '.').stderr).toMatch(/stay as they were: Chest\n/);
    const [chest, metal, sign] = OWN.propertyTypes;
    const wood = expect.objectContaining({ id: 10, name: 'Wood', values: ['Oak'] });
    const once = read(path);
    expect(JSON.parse(once)).toEqual({
      ...OWN,
      propertyTypes: [chest, { ...metal, values: ['Tin', 'Gold', 'Iron'] }, sign, wood],
    });
    run('convert', 'keep.json', '.');
    expect([read(path), existsSync(join(work, 'keep.tiled-project'))]).toEqual([once, name === 'keep']);
  });

  test('converted twice, has nothing to say of its own types', () => {
    expect(run('convert', 'keep.json', 'maps')).toEqual(run('convert', 'keep.json', 'maps'));
  });

  test('leaves a Tiled project above alone, and hides none of its types and rules', () => {
    write('game.tiled-project', JSON.stringify(OWN));
    expect(run('convert', 'keep.json', 'maps').stderr).toContain('takes the place of game.tiled-project');
    expect(read('game.tiled-project')).toBe(JSON.stringify(OWN));
    expect(JSON.parse(read('maps/keep.tiled-project'))).toMatchObject({
      automappingRulesFile: '../rules.txt',
      propertyTypes: [{ members: [] }, { name: 'Metal' }, { members: [{ ...NOTE, value: '../art/a.txt' }] }],
    });
  });

  test('takes over the object types that its classes would turn off', () => {
    write('objecttypes.xml', '<objecttypes><objecttype name="Sign" color="#102030"/></objecttypes>');
    run('convert', 'keep.json', 'maps');
    expect(typesIn('maps/keep.tiled-project').map(({ name }) => name)).toEqual(['Chest', 'Metal', 'Sign']);
  });

  test('writes nothing beside a Tiled project that it cannot read', () => {
    write('keep.tiled-project', '{ "commands": ');
    const { status, stderr } = run('convert', 'keep.json', '.');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^keep.tiled-project: line 1.*\n$/)]);
    expect([read('keep.tiled-project'), existsSync(join(work, 'Hall.tmj'))]).toEqual([
      '{ "commands": ',
      false,
    ]);
  });

  test.each([
    [['convert', 'keep.json', 'keep.tmj'], /^keep.tmj: .*name a folder for them\n$/],
    [['render', 'keep.json', 'keep.png'], /^keep.json: convert an LDtk project first.*\n$/],
    [['check', 'keep.json'], /^keep.json: convert an LDtk project first.*\n$/],
  ])('%j says what to do', (words, line) => {
    expect(run(...words)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(line) });
  });
});

test('convert keeps the stated size of a sheet that has more columns now, and warns', () => {
  for (const name of ['level.tmx', 'a.png'])
    write(`grown-${name}`, readFileSync(`tests/fixtures/faults/grown-sheet-columns/${name}`));
  write('grown-level.tmx', read('grown-level.tmx').replace('a.png', 'grown-a.png'));
  expect(run('convert', 'grown-level.tmx', 'grown.tmj')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('has 3 columns, but its stated size has 2'),
  });
  expect(JSON.parse(read('grown.tmj')).tilesets[0]).toMatchObject({ imagewidth: 32, columns: 2 });
});
