import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { chainFrom } from '../../src/check/shortcuts/sokoban/chain';
import { fileKind, readLevel, readTileset, writeLevel, writeTileset } from '../../src/formats';
import { csvText, gridLevel, guessFirst, legendOf, levelGrid, readGrid } from '../../src/formats/grid';
import { holdsGrid } from '../../src/formats/grid/detect';
import { importLdtk } from '../../src/formats/ldtk';
import { readFragment, writeFragment } from '../../src/formats/link';
import { collectionLevels, readCollection, writeCollection } from '../../src/formats/sokoban';
import { holdsSokoban } from '../../src/formats/sokoban/collection';
import { readCustomTypes } from '../../src/formats/tiledProject';
import { readWorld } from '../../src/formats/world';
import { withMove } from '../../src/formats/worldEdits';
import { layoutOf } from '../../src/formats/worldLayout';
import { fromFiles } from '../../src/storage/disk/incoming';
import { packZip } from '../../src/storage/disk/zip';
import { mapsAmong, sourceOf } from '../../src/project/project';
import { drawnAfresh } from '../../src/edit/autoLayers/redraw';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { withRuleSet } from '../../src/level/rules/ruleSet';
import { EVERY_MEMBER, sharedGame } from '../autoLayers/sharedGame';
import { FIXTURES, MAPS } from '../formats/support';
import { EXAMPLE_FILES } from '../support/examples';
import { keep, SHEET } from '../support/ldtk';
import { everyNumber } from './everyNumber';
import { mutatedBytes, mutatedText, withOddNumbers } from './mutations';
import { ending, survive, unlessRefused } from './survival';

const FILES = new Map([
  ...EXAMPLE_FILES,
  ...readdirSync(FIXTURES, { recursive: true })
    .filter((path) => statSync(join(FIXTURES, path)).isFile())
    .map((path) => [path.replaceAll('\\', '/'), new Uint8Array(readFileSync(join(FIXTURES, path)))]),
]);
const samples = (path) => FILES.get(path);
const withFile = (path, bytes) => (wanted) => (wanted === path ? bytes : samples(wanted));
const converted = (path, to) => writeLevel(readLevel(path, samples).level, to).bytes;
const utf8 = (text) => new TextEncoder().encode(text);
const read = (work) => unlessRefused(() => ending('read', work));

const XML_MAPS = ['village', 'old', 'cliffs', 'dungeon', 'mushroom-bear', 'robots', 'crates', 'wrap-world'];
const BUILT_IN = readTileset('tilewalk.tsx', samples).tileset;

const WORLD = JSON.stringify({
  maps: [{ fileName: 'village.tmx', x: -32, y: 0, width: 64, height: 48 }, { fileName: 'a/b.tmj' }],
  patterns: [{ regexp: 'm(\\d+)_(\\d+)\\.tmx', multiplierX: 64, multiplierY: -48, offsetX: 5, mapWidth: 9 }],
  onlyShowAdjacentMaps: false,
  type: 'world',
});
const TYPES = JSON.stringify({
  propertyTypes: [
    { name: 'Mood', type: 'enum', storageType: 'int', values: ['calm', 'wild'], valuesAsFlags: true },
    {
      name: 'Chest',
      type: 'class',
      color: '#ff102030',
      useAs: ['object'],
      members: [{ name: 'loot', type: 'class', propertyType: 'Loot', value: { gold: 3 } }],
    },
  ],
});
const OBJECT_TYPES =
  '<objecttypes><objecttype name="Chest" color="#102030"><property name="gold" type="int" default="3"/></objecttype></objecttypes>';
const COLLECTIONS = [
  'Set\nAuthor: A\n\n; One\n#####\n#@$.#\n#####\n\nComment:\n###\nComment-End:\n\n ####\n##.*#\n#+$$#\n#####\nTitle: Two\n',
  '7#|#-@2(-$)#|#2.3-#|7#\r\n',
  'One\n\n######\n#pb.B#\n######\n\nSolution\nR\n',
  '<SokobanLevels><Title>Set</Title><LevelCollection Copyright="A">\n<Level Id="One"><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n</LevelCollection></SokobanLevels>',
];
const GRIDS = [
  'Level 1\n1,1,1,1\n1,2,0,1\n1,-1,3,1\n1,1,1,1\n',
  '"1";"0";\r\n"17";"4,0";\r\n',
  '// cave\nconst level = [\n  [1, 1, 1], /* top */\n  [2, 0x0, 3],\n];\n',
  'new Array(new Array(1, 0), new Array(0, 1))',
];

const CAVES = sharedGame(1);
const CAVE = readLevel('maps/1.tmx', sourceOf(CAVES)).level;

async function openMap(path, files) {
  const reading = await read(() => readLevel(path, files));
  if (reading) await survive(reading.level, files);
  return reading;
}

async function openProject(files) {
  const names = Object.keys(unzipSync(packZip(files)));
  expect(names.filter((name) => /(^|\/)\.\.(\/|$)|^\/|\\|^[a-z]:/i.test(name))).toEqual([]);
  const [path] = ending('list', () => mapsAmong(files));
  return path && openMap(path, (wanted) => files.get(wanted));
}

const projectOf = (paths) => new Map(paths.map((path) => [path, samples(path)]));
const PROJECT = projectOf([...MAPS, ...[...FILES.keys()].filter((path) => path.includes('/'))]);
const LINK = writeFragment({ name: 'Old', start: 'old.tmx', files: projectOf(['old.tmx']), builtIn: [] });

/** The link with a change under its compression, where the checksum does not give it away. */
function relinked(random) {
  const unpacked = inflateSync(Buffer.from(LINK.split('.')[1], 'base64url'));
  const end = unpacked.indexOf('\n');
  const bytes = Buffer.concat([mutatedText(unpacked.subarray(0, end), random), unpacked.subarray(end)]);
  return utf8(`#play=1.${deflateSync(bytes).toString('base64url')}.${bytes.length}`);
}

const fromSamples = (list) => (random) => {
  const [path, bytes] = random.pick(list);
  return { path, bytes: mutatedText(bytes, random) };
};
const named = (paths) => paths.map((path) => [path, samples(path)]);

function asMap({ path, bytes }) {
  ending('tell', () => fileKind(path, bytes));
  return openMap(path, withFile(path, bytes));
}

/** Each `make`s a changed sample, and `open`s it: to something if it was accepted, and nothing if it was refused. */
export const READERS = {
  TMX: { make: fromSamples(named(XML_MAPS.map((name) => `${name}.tmx`))), open: asMap },
  TMJ: {
    make: fromSamples([
      ...named(['caves.tmj', 'old.json']),
      ...['village', 'dungeon'].map((name) => [`${name}.tmj`, converted(`${name}.tmx`, 'a.tmj')]),
    ]),
    open: asMap,
  },
  'numbers of a map': {
    make: (random) => ({ path: 'numbers.tmx', bytes: utf8(withOddNumbers(everyNumber(random), random)) }),
    open: asMap,
  },
  'tilesets and templates': {
    make: fromSamples([
      ...named(['parts/ground.tsx', 'parts/loot.tsj', 'parts/chest.tx']),
      [
        'parts/ground.tsx',
        writeTileset(readTileset('parts/ground.tsx', samples).tileset, 'parts/a.tsj').bytes,
      ],
      [
        'parts/chest.tx',
        '{"type":"template","tileset":{"firstgid":1,"source":"loot.tsj"},"object":{"gid":1,"width":8}}',
      ],
    ]),
    async open({ path, bytes }) {
      const files = withFile(path, bytes);
      const { tileset } = (await read(() => readTileset(path, files))) ?? {};
      for (const copy of tileset ? ['a.tsx', 'a.tsj'] : [])
        ending('read back', () => readTileset(copy, withFile(copy, writeTileset(tileset, copy).bytes)));
      return openMap('village.tmx', files);
    },
  },
  worlds: {
    make: fromSamples([['a.world', WORLD]]),
    async open({ path, bytes }) {
      const world = await read(() => readWorld(path, bytes));
      const placed = world ? ending('lay out', () => layoutOf(world, ['m1_2.tmx', 'm0_9.tmx']).placed) : [];
      for (const map of placed.slice(0, 3)) {
        const moved = await unlessRefused(() => withMove(world, map, { x: 16, y: -16 }));
        if (moved) expect(readWorld(path, moved).problems).toHaveLength(world.problems.length);
      }
      return world;
    },
  },
  'rule files': {
    make: fromSamples([['cave.rules.json', EVERY_MEMBER]]),
    async open({ path, bytes }) {
      const ruleSet = await read(() => readRuleSet(path, bytes));
      if (!ruleSet) return undefined;
      expect(readRuleSet(path, writeRuleSet(ruleSet, path))).toEqual(ruleSet);
      const level = withRuleSet(CAVE, path, ruleSet);
      await survive(
        (await unlessRefused(() => ending('draw', () => drawnAfresh(level)))) ?? level,
        sourceOf(CAVES),
      );
      return ruleSet;
    },
  },
  'custom types': {
    make: fromSamples([
      ['a.tiled-project', TYPES],
      ['objecttypes.xml', OBJECT_TYPES],
    ]),
    open: ({ path, bytes }) => read(() => readCustomTypes(path, bytes)),
  },
  LDtk: {
    make: fromSamples([['keep.ldtk', JSON.stringify(keep(), undefined, 1)]]),
    async open({ path, bytes }) {
      const files = (wanted) => (wanted === 'art/sheet.png' ? SHEET : undefined);
      const imported = await read(() => importLdtk(path, bytes, { files, folder: 'out/' }));
      if (!imported) return undefined;
      const { levels, made } = imported;
      for (const file of [...levels.keys(), ...made.keys()]) expect(file).toMatch(/^out(\/[^./\\][^/\\]*)+$/);
      for (const [file, content] of made)
        if (file.endsWith('.world')) expect(readWorld(file, content).problems).toEqual([]);
      for (const level of [...levels.values()].slice(0, 2))
        await survive(level, (wanted) => made.get(wanted) ?? files(wanted));
      return imported;
    },
  },
  Sokoban: {
    make: fromSamples(COLLECTIONS.map((text) => ['set.txt', text])),
    async open({ path, bytes }) {
      ending('tell', () => holdsSokoban(path, bytes));
      const { collection } = (await read(() => readCollection(path, bytes))) ?? {};
      if (!collection) return undefined;
      const levels = ending('build', () => collectionLevels(collection, BUILT_IN, '', 'set'));
      const [[first, level]] = levels;
      const { chain } = chainFrom((wanted) => levels.get(wanted), first);
      const written = await unlessRefused(() => ending('write', () => writeCollection(chain)));
      if (written) expect(readCollection(path, written.bytes).collection.puzzles).toHaveLength(levels.size);
      await survive(level, samples);
      return collection;
    },
  },
  grids: {
    make: fromSamples(GRIDS.map((text) => ['grid.txt', text])),
    async open({ path, bytes }) {
      ending('tell', () => holdsGrid(path, bytes));
      const palette = { tileset: BUILT_IN, isBuiltIn: true };
      const grid = await read(() => readGrid(path, bytes));
      const legend = grid && legendOf(grid, { palette, first: guessFirst(grid), chosen: new Map() });
      const level = grid && (await read(() => gridLevel(path, grid, legend)));
      if (!level) return undefined;
      expect(readGrid(path, utf8(csvText(levelGrid(level).grid))).numbers).toEqual(grid.numbers);
      await survive(level, samples);
      return level;
    },
  },
  links: {
    make: (random) => ({
      path: 'link',
      bytes: random.below(3) ? relinked(random) : mutatedText(LINK, random),
    }),
    async open({ bytes }) {
      const link = await read(() => readFragment(new TextDecoder().decode(bytes)));
      const files = link?.files;
      return files && (await unlessRefused(() => openProject(files)));
    },
  },
  zips: {
    make(random) {
      const name = new TextDecoder().decode(mutatedText('maps/a.tmx', random)).slice(-200);
      const entries = { ...Object.fromEntries(PROJECT), [name]: samples('old.tmx') };
      const zip = zipSync(entries, { level: random.pick([0, 6]), mtime: '2020-02-02' });
      // Most of what steers a reader is in the directory at the end.
      const from = random.pick([0, zip.length - 700, zip.length - 100, zip.length]);
      return {
        path: 'a.zip',
        bytes: Buffer.concat([zip.subarray(0, from), mutatedBytes(zip.subarray(from), random)]),
      };
    },
    async open({ path, bytes }) {
      const incoming = await unlessRefused(() => fromFiles([new File([bytes], path)])());
      return incoming && openProject(incoming.files);
    },
  },
};
