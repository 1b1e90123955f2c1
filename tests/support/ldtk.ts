import { FLIP_X, FLIP_Y, flipsOf } from '../../src/level/cells/gid';
import { forEachTile } from '../../src/level/cells/grid';
import { placedLayers } from '../../src/level/layerTree';
import { resolveGid } from '../../src/level/level';
import { tileSource } from '../../src/level/tileset';
import { swatches } from './images';

export const SHEET = swatches(['#c33', '#3c3', '#33c', '#cc3']);

export const tile = (x, y, index = 0, rest = {}) => ({
  px: [x, y],
  src: [16 * index, 0],
  f: 0,
  a: 1,
  ...rest,
});

export const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

export const entity = (name, x, y, rest = {}) => ({
  __identifier: name,
  __pivot: [0, 0],
  __tags: [],
  __tile: null,
  iid: `${name} ${x} ${y}`,
  defUid: 20,
  px: [x, y],
  width: 16,
  height: 16,
  fieldInstances: [],
  ...rest,
});

const layer = (__identifier, __type, layerDefUid, rest) => ({
  __identifier,
  __type,
  __cWid: 5,
  __cHei: 4,
  __gridSize: 16,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: null,
  layerDefUid,
  visible: true,
  intGridCsv: [],
  autoLayerTiles: [],
  gridTiles: [],
  entityInstances: [],
  ...rest,
});

export const entities = (entityInstances, rest = {}) =>
  layer('Things', 'Entities', 1, { entityInstances, ...rest });

export const tiles = (gridTiles, rest = {}) =>
  layer('Floor', 'Tiles', 3, { __tilesetDefUid: 10, gridTiles, ...rest });

/** Each row is a string of digits. */
export const intGrid = (rows, rest = {}) =>
  layer('Collisions', 'IntGrid', 2, {
    __cWid: rows[0].length,
    __cHei: rows.length,
    intGridCsv: [...rows.join('')].map(Number),
    ...rest,
  });

/** It places the sheet's tile `index` on the value 1. */
export const rule = (uid, index, rest = {}) => ({
  uid,
  size: 1,
  pattern: [1],
  tileRectsIds: [[index]],
  breakOnMatch: true,
  ...rest,
});

/** Layers go top first, as in LDtk. */
export const level = (identifier, layerInstances, rest = {}) => ({
  identifier,
  iid: `level ${identifier}`,
  pxWid: 80,
  pxHei: 64,
  worldX: 0,
  worldY: 0,
  worldDepth: 0,
  __bgColor: '#203040',
  bgRelPath: null,
  __bgPos: null,
  externalRelPath: null,
  fieldInstances: [],
  layerInstances,
  ...rest,
});

export const project = (
  levels,
  { values = ['stoneWall', 'moss'], tileset = {}, tileLayer = {}, gridLayer = {}, defs = {}, ...rest } = {},
) => ({
  jsonVersion: '1.5.3',
  bgColor: '#000000',
  defaultGridSize: 16,
  worldLayout: 'Free',
  defs: {
    layers: [
      { uid: 1 },
      {
        uid: 2,
        intGridValues: values.map((identifier, index) => ({
          value: index + 1,
          identifier,
          color: '#102030',
        })),
        ...gridLayer,
      },
      { uid: 3, ...tileLayer },
    ],
    entities: [{ uid: 20, width: 16, height: 16, pivotX: 0, pivotY: 0, tileRenderMode: 'Stretch' }],
    tilesets: [
      {
        uid: 10,
        identifier: 'Sheet',
        relPath: 'art/sheet.png',
        pxWid: 64,
        pxHei: 16,
        tileGridSize: 16,
        spacing: 0,
        padding: 0,
        enumTags: [],
        customData: [],
        ...tileset,
      },
    ],
    ...defs,
  },
  levels,
  worlds: [],
  ...rest,
});

/** Two rooms. The player starts at 1,2 in the second, with moss above and decoration to the right. */
export const keep = () =>
  project(
    [
      level(
        'Attic',
        [entities([entity('Lever', 16, 16)]), tiles([tile(0, 0), tile(0, 0, 1), tile(5, 7, 2)])],
        {
          worldY: -64,
          bgRelPath: 'art/sheet.png',
          __bgPos: { topLeftPx: [0, 0], scale: [2, 4], cropRect: [0, 0, 40, 16] },
        },
      ),
      level('Hall', [
        entities([
          entity('Player', 16, 32),
          entity('Door', 48, 32, {
            __tile: { tilesetUid: 10, x: 16, y: 0, w: 32, h: 16 },
            fieldInstances: [
              field('opener', 'EntityRef', { entityIid: 'Lever 16 16' }),
              field('route', 'Array<Point>', [{ cx: 1, cy: 2 }, null]),
              field('glow', 'Color', '#FF8000'),
              field('weight', 'Float', 2.5),
            ],
          }),
        ]),
        intGrid(['11111', '12001', '10001', '11111'], {
          __tilesetDefUid: 10,
          autoLayerTiles: [tile(0, 0), tile(32, 32, 1, { f: 1, a: 0.5 })],
        }),
      ]),
    ],
    {
      gridLayer: { autoRuleGroups: [{ name: 'Stone', rules: [rule(30, 0)] }] },
      defs: {
        enums: [{ identifier: 'Metal', values: [{ id: 'Iron' }, { id: 'Gold' }] }],
        entities: [
          { uid: 20, width: 16, height: 16 },
          {
            uid: 21,
            identifier: 'Chest',
            width: 32,
            height: 16,
            color: '#CC8800',
            tileRect: { tilesetUid: 10, x: 32, y: 0, w: 32, h: 16 },
            fieldDefs: [
              {
                uid: 40,
                identifier: 'lock',
                __type: 'LocalEnum.Metal',
                defaultOverride: { params: ['Gold'] },
              },
            ],
          },
        ],
      },
      tileset: {
        enumTags: [{ enumValueId: 'Wet', tileIds: [2] }],
        customData: [{ tileId: 2, data: 'drip' }],
      },
    },
  );

/** Every tile of art in the order in which it is drawn, by its top left pixel. */
export function drawn(map) {
  return placedLayers(map).flatMap(({ layer: { kind, name, cells, objects }, offset, opacity }) => {
    if (name.endsWith(' values')) return [];
    const feet = kind === 'objects' ? [...objects] : [];
    if (kind === 'tiles') {
      forEachTile(cells, (x, y, gid) =>
        feet.push({ x: x * map.tileWidth, y: (y + 1) * map.tileHeight, gid }),
      );
      feet.sort((a, b) => a.y - b.y || a.x - b.x);
    }
    return feet.map(({ x, y, gid }) => {
      const { tileset, id } = resolveGid(map.tilesets, gid);
      const { rect } = tileSource(tileset, id);
      const flips = flipsOf(gid);
      const f = (flips & FLIP_X ? 1 : 0) | (flips & FLIP_Y ? 2 : 0);
      return { px: [x + offset.x, y + offset.y - rect.height], src: [rect.x, rect.y], f, a: opacity };
    });
  });
}
