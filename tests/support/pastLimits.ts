import { closeSync, ftruncateSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync, deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { entities, entity, intGrid, level, project, tiles } from './ldtk';

const MB = 2 ** 20;

function* times(count, piece) {
  for (let index = 0; index < count; index++) yield typeof piece === 'string' ? piece : piece(index);
}
const listed = (count, piece) => Array.from({ length: count }, (_, index) => piece(index));

/** A file of so many bytes that takes no room on disk. */
const hollow = (size, start = '') => ({ size, start });

const sized = (side) => `width="${side}" height="${side}"`;

function* tmx(side, body, more = '') {
  yield `<?xml version="1.0"?>\n<map orientation="orthogonal" ${sized(side)} tilewidth="16" tileheight="16"${more}>\n`;
  yield* body;
  yield '</map>\n';
}

/** In Tiled's order, which gives the width last. */
function* tmj(side, layers) {
  yield `{"compressionlevel":-1,"height":${side},"infinite":false,"layers":[`;
  yield* layers;
  yield `],"orientation":"orthogonal","tileheight":16,"tilesets":[],"tilewidth":16,"type":"map","width":${side}}`;
}

function* cells(side, gid = 1) {
  yield* times(side - 1, `${`${gid},`.repeat(side)}\n`);
  yield `${`${gid},`.repeat(side - 1)}${gid}`;
}

function* xmlLayers(count, side, gid) {
  for (let layer = 0; layer < count; layer++)
    yield* [`<layer ${sized(side)}><data encoding="csv">`, ...cells(side, gid), '</data></layer>\n'];
}

function* jsonLayers(count, side) {
  for (let layer = 0; layer < count; layer++)
    yield* [
      layer ? ',' : '',
      '{"data":[',
      ...cells(side),
      `],"height":${side},"type":"tilelayer","width":${side}}`,
    ];
}

const OBJECTS = 200_001;
const xmlObjects = () =>
  tmx(8, [
    '<objectgroup>',
    ...times(
      OBJECTS,
      (id) =>
        `<object id="${id + 1}" type="pickup" x="${id}" y="4" width="16" height="16"><properties><property name="points" type="int" value="5"/></properties></object>\n`,
    ),
    '</objectgroup>',
  ]);
const jsonObjects = () =>
  tmj(8, [
    '{"objects":[',
    ...times(
      OBJECTS,
      (id) =>
        `${id ? ',' : ''}\n{"height":16,"id":${id + 1},"name":"","rotation":0,"type":"pickup","visible":true,"width":16,"x":${id},"y":4}`,
    ),
    '],"type":"objectgroup"}',
  ]);

function pngHeader(width, height) {
  const bytes = Buffer.from(`89504e470d0a1a0a0000000d49484452${'00'.repeat(8)}0806000000`, 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

const joined = (pieces) => Buffer.concat([...pieces].map((piece) => Buffer.from(piece)));

/** Node packs it, which is many times quicker, and the headers are then made to say so. */
function zipOf(name, bytes) {
  const zip = Buffer.from(zipSync({ [name]: deflateRawSync(bytes, { level: 1 }) }, { level: 0 }));
  for (const header of [4, zip.readUInt32LE(zip.length - 6) + 6]) {
    zip.writeUInt16LE(8, header + 4);
    zip.writeUInt32LE(crc32(bytes), header + 10);
    zip.writeUInt32LE(bytes.length, header + 18);
  }
  return [zip];
}

const ldtk = (levels, settings) => [JSON.stringify(project(levels, settings))];
const ROOM = ['11111', '10001', '10001', '11111'];
const room = (index) => level(`Room ${index}`, [entities([entity('Player', 16, 16)]), intGrid(ROOM)]);
const huge = (pixels) => ({ pxWid: pixels, pxHei: pixels });
const BOARD = '#####\n#@$.#\n#####\n\n';
const board = (side) => `${'#'.repeat(side)}\n#@$.#\n${'#\n'.repeat(side - 2)}\n`;

/**
 * Files that are past a limit: the file, the words of the refusal, and what makes its pieces. `beside` has more
 * files. `large` ones take long to make, and only the benchmark does. The command opens none that is for the `page`.
 */
export const PAST_LIMITS = [
  ['size.tmx', '512 MB', () => hollow(512 * MB + 1)],
  ['size.tmj', '512 MB', () => hollow(4096 * MB)],
  ['size.ldtk', '512 MB', () => hollow(512 * MB + 1)],
  [
    'tileset-size.tmx',
    '512 MB',
    () => tmx(2, ['<tileset firstgid="1" source="size.tsx"/>']),
    { beside: { 'size.tsx': () => hollow(513 * MB) } },
  ],
  ['side.tmx', '8,192 cells a side', () => tmx(8193, xmlLayers(1, 8193, 1)), { large: true }],
  ['side.json', '8,192 cells a side', () => tmj(8193, jsonLayers(1, 8193)), { large: true }],
  ['empty-side.tmj', '8,192 cells a side', () => tmj(1e9, [])],
  ['cells.tmx', '134,217,728 cells', () => tmx(4096, xmlLayers(10, 4096, 10))],
  ['cells.tmj', '134,217,728 cells', () => tmj(8192, jsonLayers(3, 8192)), { large: true }],
  [
    'chunks.tmx',
    '134,217,728 cells',
    () => {
      const data = deflateSync(new Uint32Array(256).fill(1)).toString('base64');
      const chunk = (at) =>
        `<chunk x="${(at % 1024) * 16}" y="${(at >> 10) * 16}" ${sized(16)}>${data}</chunk>\n`;
      const chunks = times(2 ** 19 + 1, chunk);
      return tmx(
        8,
        ['<layer><data encoding="base64" compression="zlib">', ...chunks, '</data></layer>'],
        ' infinite="1"',
      );
    },
    { large: true },
  ],
  [
    'unpacked-cells.tmx',
    'more than its 4 cells',
    () => {
      const data = deflateSync(Buffer.alloc(64 * MB), { level: 1 }).toString('base64');
      return tmx(2, [`<layer><data encoding="base64" compression="zlib">${data}</data></layer>`]);
    },
  ],
  ['objects.tmx', '200,000 objects', xmlObjects],
  ['objects.json', '200,000 objects', jsonObjects],
  ['values.tmx', '6,000,000 values', () => tmx(2, times(2000, '<a b="c"/>'.repeat(2000)))],
  ['values.tmj', '6,000,000 values', () => tmj(2, times(4000, '[[[[[[]]]]]],'.repeat(300)))],
  [
    'values.tsx',
    '6,000,000 values',
    () => ['<?xml version="1.0"?><tileset>', ...times(2000, '<tile id="1"/>'.repeat(2000))],
  ],
  ['groups.tmx', '64 levels', () => tmx(2, [...times(65, '<group>'), ...times(65, '</group>')])],
  ['depth.tmj', '64 levels', () => tmj(2, times(100, '['.repeat(100_000)))],
  [
    'cycle.tmx',
    'refers to itself',
    () => tmx(2, ['<objectgroup><object template="cycle.tx"/></objectgroup>']),
    { beside: { 'cycle.tx': () => ['<template><object template="cycle.tx"/></template>'] } },
  ],
  [
    'image.tmx',
    '16,384 pixels',
    () => tmx(2, ['<imagelayer><image source="image.png"/></imagelayer>']),
    { beside: { 'image.png': () => [pngHeader(60_000, 60_000)] } },
  ],
  ['sheet.png', '16,384 pixels', () => hollow(500 * MB, pngHeader(16_385, 16_385)), { page: true }],
  ['size.zip', '512 MB', () => zipOf('a.tmx', Buffer.alloc(513 * MB)), { page: true, large: true }],
  ['objects.zip', '200,000 objects', () => zipOf('a.tmx', joined(xmlObjects())), { page: true }],
  [
    'cells.zip',
    '134,217,728 cells',
    () => zipOf('a.tmx', joined(tmx(8192, xmlLayers(3, 8192, 1)))),
    { page: true, large: true },
  ],
  ['size.world', '4 MB', () => hollow(500 * MB), { page: true }],
  [
    'maps.world',
    '10,000 entries',
    () => [JSON.stringify({ maps: listed(10_001, (x) => ({ fileName: `${x}.tmx`, x })) })],
    { page: true },
  ],
  ['levels.ldtk', '10,000 levels', () => ldtk(listed(10_001, room))],
  ['layers.ldtk', '256 layers', () => ldtk([level('A', Array(257).fill(tiles([])))])],
  ['side.ldtk', '8,192 cells a side', () => ldtk([level('A', [tiles([])], huge(8193 * 16))])],
  ['cells.ldtk', '134,217,728 cells', () => ldtk([level('A', Array(3).fill(tiles([])), huge(8192 * 16))])],
  [
    'objects.ldtk',
    '200,000 objects',
    () => ldtk([level('A', [entities(listed(OBJECTS, (x) => entity('Coin', x, 0)))])]),
    { large: true },
  ],
  ['grid-values.ldtk', '1,024 different values', () => ldtk([room(0)], { values: listed(1025, String) })],
  [
    'values.ldtk',
    '20,000,000 values',
    () => [
      '{"jsonVersion":"1.5.3","a":[',
      ...times(
        3000,
        '\t\t{ "px": [16,32], "src": [0,16], "f": 0, "t": 12, "d": [37,120], "a": 1 },\n'.repeat(1000),
      ),
    ],
    { large: true },
  ],
  ['size.csv', '256 MB', () => hollow(500 * MB, '1,0\n'.repeat(2 ** 20))],
  ['cells.csv', '16,777,216 cells', () => times(7000, `${'1000,'.repeat(6999)}1\n`), { large: true }],
  ['wide.csv', '8,192 cells', () => times(2000, `${'1,'.repeat(8192)}1\n`)],
  ['tall.csv', '8,192 rows', () => times(8193, `${'1,'.repeat(1999)}1\n`)],
  [
    'numbers.csv',
    '65,536 different numbers',
    () => times(1000, (y) => `${listed(1000, (x) => y * 1000 + x)}\n`),
  ],
  ['size.xsb', '16 MB', () => hollow(500 * MB, BOARD.repeat(2 ** 18))],
  ['levels.xsb', '10,000 levels', () => times(200, BOARD.repeat(1000))],
  ['side.xsb', '256 cells a side', () => [board(257)]],
  ['cells.xsb', '4,194,304 cells', () => times(2000, board(256))],
].map(([file, words, pieces, more]) => ({ file, words, pieces, beside: {}, ...more }));

function writePieces(path, pieces) {
  const file = openSync(path, 'w');
  if ('size' in pieces) {
    writeSync(file, pieces.start);
    ftruncateSync(file, pieces.size);
  } else {
    let waiting = '';
    for (const piece of pieces) {
      if (typeof piece !== 'string') writeSync(file, piece);
      else if ((waiting += piece).length > MB) waiting = (writeSync(file, waiting), '');
    }
    writeSync(file, waiting);
  }
  closeSync(file);
}

/** Writes a case's files into `folder`, and gives their paths, its own first. */
export function writeCase({ file, pieces, beside }, folder) {
  mkdirSync(folder, { recursive: true });
  return Object.entries({ [file]: pieces, ...beside }).map(([name, make]) => {
    writePieces(join(folder, name), make());
    return join(folder, name);
  });
}

/** The arguments with which the command opens a case's file. */
export const commandFor = (path) => [
  'convert',
  path,
  `${path}.out${{ tsx: '.tsj', csv: '.tmx', dtk: '', xsb: '' }[path.slice(-3)] ?? '.tmx'}`,
];
