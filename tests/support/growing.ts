import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { entities, entity, field, intGrid, level, project, SHEET, tile, tiles } from './ldtk';

const listed = (count, piece) => Array.from({ length: count }, (_, index) => piece(index));
const many = (count, piece) => listed(count, piece).join('\n');

const TILES = 'tilewidth="16" tileheight="16"';
const tileset = (firstGid, inside = '') =>
  `<tileset firstgid="${firstGid}" name="set" ${TILES}><image source="sheet.png"/>${inside}</tileset>`;
const FLOOR =
  '<layer name="Floor" width="4" height="4"><data encoding="csv">1,1,1,1,1,2,2,1,1,2,2,1,1,1,1,1</data></layer>';
const map = (body, { side = 4, sets = tileset(1), more = '' } = {}) =>
  `<map orientation="orthogonal" width="${side}" height="${side}" ${TILES}${more}>${sets}\n${body}</map>`;
const tmx = (...given) => ({ 'in.tmx': map(...given) });
const objects = (count, object) => `<objectgroup>${many(count, object)}</objectgroup>`;
const properties = (count, property) => `<properties>${many(count, property)}</properties>`;
const place = (index) => `x="${(index * 37) % 8000}" y="${(index * 91) % 8000}"`;
const packed = (cells) => deflateSync(cells).toString('base64');
const ZLIB = '<data encoding="base64" compression="zlib">';
const ldtk = (levels) => ({
  'in.ldtk': JSON.stringify(project(levels, { tileset: { relPath: 'sheet.png' } })),
});
const ROOM = intGrid(['11111', '10001', '10001', '11111']);
const WIDE = { side: 500 };
const utf8 = (text) => new TextEncoder().encode(text);

/** What a file can have many of, a count that is large already, and the files for a count. The first is opened. */
export const GROWING = [
  ['tile layers', 300, (count) => tmx(FLOOR.repeat(count))],
  [
    'object layers',
    500,
    (count) =>
      tmx(
        many(count, (at) => objects(1, () => `<object type="pickup" ${place(at)}/>`)),
        WIDE,
      ),
  ],
  [
    'groups 64 deep',
    10,
    (count) => tmx(`${'<group>'.repeat(64)}${FLOOR}${'</group>'.repeat(64)}`.repeat(count)),
  ],
  [
    'tilesets',
    500,
    (count) =>
      tmx(
        objects(10 * count, (at) => `<object gid="${1 + (at % count) * 4}" ${place(at)}/>`),
        { ...WIDE, sets: many(count, (at) => tileset(1 + 4 * at)) },
      ),
  ],
  [
    'tiles',
    5000,
    (count) =>
      tmx(FLOOR, {
        sets: `<tileset firstgid="1" ${TILES}>${many(count, (id) => `<tile id="${id}" type="pickup"><image source="sheet.png"/></tile>`)}</tileset>`,
      }),
  ],
  [
    'mentions of one tile',
    5000,
    (count) =>
      tmx(FLOOR, {
        sets: tileset(
          1,
          many(count, (at) => `<tile id="0">${properties(1, () => `<property name="p${at}"/>`)}</tile>`),
        ),
      }),
  ],
  [
    'frames',
    5000,
    (count) =>
      tmx(FLOOR, {
        sets: tileset(
          1,
          `<tile id="0"><animation>${many(count, (at) => `<frame tileid="${at % 4}" duration="50"/>`)}</animation></tile>`,
        ),
      }),
  ],
  [
    'frames as properties',
    1000,
    (count) =>
      tmx(FLOOR, {
        sets: tileset(
          1,
          `<tile id="0">${properties(count, (at) => `<property name="animation-frame${at}" value="1"/><property name="animation-delay${at}" value="5"/>`)}</tile>`,
        ),
      }),
  ],
  [
    'properties',
    10_000,
    (count) => tmx(properties(count, (at) => `<property name="p${at}" value="${at}"/>`) + FLOOR),
  ],
  ['unknown attributes', 5000, (count) => tmx(FLOOR, { more: many(count, (at) => ` a${at}="1"`) })],
  [
    'objects',
    10_000,
    (count) =>
      tmx(
        objects(count, (at) => `<object type="pickup" ${place(at)} width="16" height="16"/>`),
        WIDE,
      ),
  ],
  [
    'solid objects',
    2000,
    (count) =>
      tmx(
        objects(count, (at) => `<object type="wall" ${place(at)} width="16" height="16"/>`),
        WIDE,
      ),
  ],
  [
    'portals',
    1000,
    (count) =>
      tmx(
        objects(
          count,
          (at) =>
            `<object id="${at + 1}" type="portal" ${place(at)}>${properties(1, () => `<property name="to" type="object" value="${((at + 1) % count) + 1}"/>`)}</object>`,
        ),
        WIDE,
      ),
  ],
  [
    'templates',
    200,
    (count) => ({
      ...tmx(
        objects(count, (at) => `<object template="${at}.tx" ${place(at)}/>`),
        WIDE,
      ),
      ...Object.fromEntries(
        listed(count, (at) => [`${at}.tx`, `<template>${tileset(1)}<object gid="1"/></template>`]),
      ),
    }),
  ],
  [
    'polygon points',
    30_000,
    (count) =>
      tmx(
        objects(
          1,
          () =>
            `<object type="wall"><polygon points="${many(count, (at) => `${at % 20},${at % 23}`)}"/></object>`,
        ),
      ),
  ],
  [
    'chunks',
    1000,
    (count) => {
      const cells = packed(new Uint32Array(256).fill(1));
      const chunk = (at) =>
        `<chunk x="${(at % 100) * 16}" y="${Math.floor(at / 100) * 16}" width="16" height="16">${cells}</chunk>`;
      return tmx(`<layer>${ZLIB}${many(count, chunk)}</data></layer>`, { more: ' infinite="1"' });
    },
  ],
  [
    'cells',
    1_000_000,
    (count) => {
      const side = Math.round(Math.sqrt(count));
      return tmx(
        `<layer>${ZLIB}${packed(new Uint32Array(side ** 2).map((_, at) => 1 + (at % 3)))}</data></layer>`,
        { side },
      );
    },
  ],
  [
    'letters of a property',
    2_000_000,
    (count) => tmx(properties(1, () => `<property name="story" value="${'a b '.repeat(count / 4)}"/>`)),
  ],
  [
    'letters of a text',
    20_000,
    (count) =>
      tmx(
        objects(
          1,
          () => `<object width="60" height="60"><text wrap="1">${'ab c'.repeat(count / 4)}</text></object>`,
        ),
      ),
  ],
  [
    'LDtk levels',
    200,
    (count) =>
      ldtk(
        listed(count, (at) =>
          level(`L${at}`, [entities([entity('Player', 16, 16)]), ROOM], { worldX: at * 80 }),
        ),
      ),
  ],
  [
    'LDtk tiles',
    20_000,
    (count) =>
      ldtk([
        level('A', [tiles(listed(count, (at) => tile((at % 400) * 16, Math.floor(at / 400) * 16)))], {
          pxWid: 8000,
          pxHei: 8000,
        }),
      ]),
  ],
  [
    'LDtk entities',
    5000,
    (count) =>
      ldtk([
        level(
          'A',
          [
            entities(
              listed(count, (at) =>
                entity('Coin', at % 8000, at % 7001, { fieldInstances: [field('worth', 'Int', at)] }),
              ),
            ),
            ROOM,
          ],
          { pxWid: 8000, pxHei: 8000 },
        ),
      ]),
  ],
  [
    'Sokoban levels',
    200,
    (count) => ({ 'in.xsb': many(count, (at) => `#####\n#@$.#\n#####\nTitle: ${at}\n`) }),
  ],
  [
    'Sokoban notes',
    50_000,
    (count) => ({ 'in.xsb': `#####\n#@$.#\n#####\n${many(count, (at) => `Note ${at} of many`)}` }),
  ],
  ['grid cells', 200_000, (count) => ({ 'in.csv': `${'1,0,'.repeat(249)}0,1\n`.repeat(count / 500) })],
  [
    'files in a zip',
    300,
    (count) => ({
      'in.zip': zipSync(
        Object.fromEntries([['sheet.png', SHEET], ...listed(count, (at) => [`${at}.tmx`, utf8(map(FLOOR))])]),
      ),
    }),
  ],
  [
    'loose maps',
    100,
    (count) =>
      Object.fromEntries(
        listed(count, (at) => [
          at ? `map ${at}.tmx` : 'in.tmx',
          at ? map(FLOOR).replace('sheet.png', 'art/sheet.png') : map(FLOOR),
        ]),
      ),
  ],
].map(([what, usual, files]) => ({
  what,
  usual,
  filesOf: (count) => ({ ...files(count), 'sheet.png': SHEET }),
}));
