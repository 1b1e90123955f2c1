import { GridDraft } from '../../../level/cells/gridDraft';
import { DEFAULT_GROUP_LAYER, DEFAULT_TILE_LAYER } from '../../../level/layers';
import { DEFAULT_LEVEL, type Level } from '../../../level/level';
import { AUTO } from '../../../level/rules/autoLayer';
import { nameOfTileset, type RuleSet, withRuleSet } from '../../../level/rules/ruleSet';
import { DEFAULT_TILE, DEFAULT_TILESET, idSpan, type Tileset } from '../../../level/tileset';
import { hasDiamonds } from '../../terrain/face';
import { drawnAfresh } from '../redraw';

/** Has edges, both kinds of corner, a hole, a ledge and a lone cell. A digit is the first, second or third value. */
const SHAPE = [
  '..................',
  '.11111111....3333.',
  '.11111111..1.3333.',
  '.112222111...33...',
  '.11222211111......',
  '.111111111111111..',
  '.11111..11111.....',
  '...111..1111..111.',
  '...111111111......',
  '..................',
];

const PATH = 'sample.rules.json';

/** A small map, with the grid of `like`, on which rules for `tileset` have drawn `values`. */
export function rulesSample(
  like: Level,
  tileset: Tileset,
  ruleSet: RuleSet,
  values: readonly number[],
): Level {
  const firstValue = 1 + idSpan(tileset);
  const tiles = values.map((value, id) => ({
    ...DEFAULT_TILE,
    id,
    properties: [{ name: 'value', type: 'int', value } as const],
  }));
  const cells = new GridDraft();
  for (const [y, row] of SHAPE.entries())
    for (const [x, digit] of Array.from(row).entries())
      if (digit !== '.')
        cells.set(x, y, firstValue + (Number(digit) <= values.length ? Number(digit) - 1 : 0));
  const { tileWidth, tileHeight } = hasDiamonds(like) || !tileset.image ? like : tileset;
  const level: Level = {
    ...DEFAULT_LEVEL,
    width: SHAPE[0]?.length ?? 0,
    height: SHAPE.length,
    tileWidth,
    tileHeight,
    orientation: hasDiamonds(like) ? 'isometric' : 'orthogonal',
    nextLayerId: 3,
    tilesets: [
      { firstGid: 1, tileset },
      { firstGid: firstValue, tileset: { ...DEFAULT_TILESET, tiles: new Map(tiles.entries()) } },
    ],
    layers: [
      {
        ...DEFAULT_GROUP_LAYER,
        id: 1,
        properties: [{ name: AUTO.rules, type: 'file', value: PATH }],
        layers: [{ ...DEFAULT_TILE_LAYER, id: 2, visible: false, cells: cells.finish() }],
      },
    ],
  };
  return drawnAfresh(withRuleSet(level, PATH, { ...ruleSet, tileset: nameOfTileset(tileset) }));
}
