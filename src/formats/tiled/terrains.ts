import type { Terrain, TerrainSet, TerrainTile } from '../../level/tileset';
import { type Field, field, type Rule } from '../schema/field';
import { memo } from '../schema/origin';
import { all, fields, list, part } from '../schema/part';
import { colour, count, integer, lenient, number, oneOf, parseNumber, text } from '../schema/scalars';
import { listNode, type TreeNode, valueName, valueNode } from '../syntax/tree';
import { CLASS } from './common';
import { PROPERTIES } from './properties';

export const DEFAULT_TERRAIN: Terrain = {
  name: '',
  className: '',
  properties: [],
  colour: '#000000',
  tileId: -1,
  probability: 1,
};

export const DEFAULT_TERRAIN_SET: TerrainSet = {
  name: '',
  className: '',
  properties: [],
  type: 'mixed',
  tileId: -1,
  terrains: [],
  tiles: [],
};

export const TERRAIN_NAME = field('name', text, 'both');
export const TERRAIN_TILE = field('tile', lenient(integer), 'both');

/** A few whole numbers: an array in JSON, separated by commas in XML, where a gap stands for -1. */
export function numberList(name: string, length: number): Field<readonly number[] | undefined> {
  function parse(node: TreeNode | undefined): number[] | undefined {
    if (!node) return undefined;
    const written = String(node.value);
    // Before Tiled 1.5, XML packed eight marks into one hexadecimal number, the first one last.
    const packed = length === 8 ? /^(?:0x)?([\da-f]{1,8})$/i.exec(written)?.[1] : undefined;
    if (packed) return Array.from(packed.padStart(8, '0'), (digit) => parseInt(digit, 16)).reverse();
    const entries = node.kind === 'list' ? node.children.map(({ value }) => value) : written.split(',');
    const numbers = entries.map((entry) => (entry === '' ? -1 : (parseNumber(entry) ?? NaN)));
    return numbers.length === length && numbers.every(Number.isInteger) ? numbers : undefined;
  }
  return {
    read(from) {
      const node = from.take(valueName(from.syntax, name));
      if (!node || node.value === '') return undefined;
      node.role = 'part';
      return parse(node) ?? from.fail(`${name} should be ${length} whole numbers`, node);
    },
    write(to, numbers) {
      const key = valueName(to.syntax, name);
      if (!numbers) to.put([key], []);
      else if (parse(to.stated(key))?.join() === numbers.join()) to.keep([key]);
      else if (to.syntax === 'xml') to.set(key, numbers.map((entry) => (entry < 0 ? '' : entry)).join());
      else
        to.put(
          [key],
          [
            listNode(
              key,
              numbers.map((entry) => valueNode('', entry)),
            ),
          ],
        );
    },
  };
}

const TERRAIN = part(
  DEFAULT_TERRAIN,
  fields<Terrain>({
    name: TERRAIN_NAME,
    className: CLASS,
    colour: field('color', colour, 'required'),
    tileId: TERRAIN_TILE,
    // Tiled takes an unstated probability for 0.
    probability: field('probability', number, 'required'),
    properties: PROPERTIES,
  }),
);

const MARKED_TILE = part<TerrainTile>(
  { tileId: 0, marks: [0, 0, 0, 0, 0, 0, 0, 0] },
  fields({
    tileId: field('tileid', count, 'both'),
    marks: numberList('wangid', 8) as Field<readonly number[]>,
  }),
);

type Marking = Pick<TerrainSet, 'type' | 'tileId' | 'terrains' | 'tiles'>;

const TYPE = field('type', oneOf(['corner', 'edge', 'mixed']), 'both');
const TERRAINS = list({ xml: ['wangcolor'], json: 'colors', statedEmpty: true }, TERRAIN);
const TILES = list({ xml: ['wangtile'], json: 'wangtiles', statedEmpty: true }, MARKED_TILE);
const CURRENT = all<Marking>(fields({ type: TYPE, tileId: TERRAIN_TILE, terrains: TERRAINS, tiles: TILES }));

const EDGES = list({ xml: ['wangedgecolor'], json: 'edgecolors' }, TERRAIN);
const CORNERS = list({ xml: ['wangcornercolor'], json: 'cornercolors' }, TERRAIN);
const OLD_NAMES = {
  xml: ['@type', '@tile', 'wangcolor', 'wangedgecolor', 'wangcornercolor', 'wangtile'],
  json: ['type', 'tile', 'colors', 'edgecolors', 'cornercolors', 'wangtiles'],
};
const AS_READ = memo<Marking>('old Wang set');

/** Before Tiled 1.5, edges and corners had colours of their own. That form is kept while the set is unedited. */
const MARKING: Rule<TerrainSet> = {
  read(from, soFar) {
    const { type, tileId, terrains, tiles } = CURRENT.read(from, soFar);
    const [edges, corners] = [EDGES.read(from, []), CORNERS.read(from, [])];
    if (!from.has('edgecolors') && edges.length + corners.length === 0)
      return { type, tileId, terrains, tiles };
    const unified = (mark: number, index: number): number =>
      mark && mark + terrains.length + (index % 2) * edges.length;
    const marking: Marking = {
      type: edges.length > 0 === corners.length > 0 ? type : edges.length > 0 ? 'edge' : 'corner',
      tileId,
      terrains: [...terrains, ...edges, ...corners],
      tiles: tiles.map((tile) => ({ ...tile, marks: tile.marks.map(unified) })),
    };
    AS_READ.set(from.origin, marking);
    return marking;
  },
  write(to, set, defaults) {
    const old = AS_READ.get(to.origin);
    const unedited = old && (Object.keys(old) as (keyof Marking)[]).every((key) => old[key] === set[key]);
    if (unedited && to.source && !to.context.modern) for (const name of OLD_NAMES[to.syntax]) to.keep([name]);
    else CURRENT.write(old ? to.with({ modern: true }) : to, set, defaults);
  },
};

export const TERRAIN_SETS = list(
  { xml: ['wangset'], wrapper: 'wangsets', json: 'wangsets' },
  part(
    DEFAULT_TERRAIN_SET,
    fields<TerrainSet>({ name: TERRAIN_NAME, className: CLASS }),
    MARKING,
    fields<TerrainSet>({ properties: PROPERTIES }),
  ),
);
