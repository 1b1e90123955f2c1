import { isInPatch } from '../../src/level/rules/random';
import { map, sheet, tiles } from './crowdMaps';

const WALL = 257;
const TOP = ['? !1 ?', '? 1 ?', '? ? ?'];
const ABOVE = ['? ? ?', '? . ?', '? 1 ?'];
const BELOW = ['? 1 ?', '? . ?', '? ? ?'];
const DEEP = Array(5).fill('1 1 1 1 1');

const some = (row, count) => Array.from({ length: count }, (_, column) => `${column},${row}`);

/** Each of the eight neighbours in turn is a wall, no wall or anything. */
function edge(number) {
  const [a, b, c, d, e, f, g, h] = Array.from(
    { length: 8 },
    (_, at) => ['?', '1', '?', '!1'][(number * 7 + at * (1 + (number >> 2))) % 4],
  );
  return [`${a} ${b} ${c}`, `${d} 1 ${e}`, `${f} ${g} ${h}`];
}

/** Sixty rules of the kinds that LDtk's samples have: decoration that stacks, noise, stamps, jitter and mirrored edges. */
export function caveRules() {
  const rules = [
    { pattern: ABOVE, tiles: some(0, 4), chance: 0.03, jitter: { x: [-3, 3] }, stops: false },
    { pattern: BELOW, tiles: some(1, 2), chance: 0.02, jitter: { x: [-2, 2] }, stops: false },
    { pattern: ABOVE, tiles: ['0,2 1,2@1,0 0,3@0,-1 1,3@1,-1'], chance: 0.05, every: [3, 1], stops: false },
    { pattern: BELOW, tiles: ['2,2 2,3@0,1 2,4@0,2'], chance: 0.2 },
    { pattern: ABOVE, tiles: some(4, 5), noise: { seed: 1 } },
    { pattern: TOP, tiles: some(5, 3), noise: { seed: 2 }, stops: false },
    { pattern: DEEP, tiles: some(6, 4), noise: { seed: 3 }, chance: 0.3, stops: false },
    { pattern: DEEP, tiles: some(7, 1) },
    ...Array.from({ length: 49 }, (_, at) => ({
      pattern: edge(at),
      tiles: some(8 + (at % 6), 1 + (at % 3)),
      mirror: [undefined, 'x', 'xy'][at % 3],
      outside: 1,
    })),
    { pattern: ['1'], tiles: some(14, 4) },
    { pattern: ['.'], tiles: some(15, 3), noise: { seed: 4 }, chance: 0.1 },
    { pattern: ['.'], tiles: ['4,15'] },
  ];
  const names = { tileset: 'art.tsx', values: 'values.tsx' };
  return JSON.stringify({ type: 'rules', version: 1, ...names, groups: [{ name: 'Cave', rules }] });
}

export const TILESETS = {
  'art.tsx': `<?xml version="1.0"?>${sheet(false).replace('firstgid="1"', '')}`,
  'values.tsx': `<?xml version="1.0"?><tileset name="values" tilewidth="16" tileheight="16">
   <image source="sheet.png" width="256" height="256"/>
   <tile id="0"><properties><property name="value" type="int" value="1"/></properties></tile></tileset>`,
};

/** A passage is kept open where the brush goes, so that each of its moves changes a cell. */
const isOnStroke = (at) => (at & 255) < 24 && Math.abs((at >> 8) - (at & 255) / 2) < 2;

/** Caves that repeat every 256 cells, the same round the middle at any size, with no art yet. Above them is a plain layer. */
export function caveMap(side, isEmpty = false) {
  const block = Uint32Array.from({ length: 256 * 256 }, (_, at) =>
    !isEmpty && !isOnStroke(at) && isInPatch(7, (at & 255) / 14, (at >> 8) / 14, 1) ? WALL : 0,
  );
  const at = (line) => (line - side / 2) & 255;
  const values = tiles(2, 'Cave values', side, (x, y) => block[(at(y) << 8) | at(x)]);
  return map(
    side,
    `<tileset firstgid="1" source="art.tsx"/><tileset firstgid="${WALL}" source="values.tsx"/>`,
    `<group id="1" name="Cave"><properties><property name="autoRules" type="file" value="cave.rules.json"/></properties>`,
    `${values.replace('<layer', '<layer visible="0"')}</group>`,
    tiles(3, 'Details', side, () => 0),
  );
}
