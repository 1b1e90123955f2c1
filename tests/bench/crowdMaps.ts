import { deflateSync } from 'node:zlib';
import { chance } from '../../src/level/random';

const BUILT_IN = '<tileset firstgid="1" source="tilewalk.tsx"/>';

/** Of the built-in tiles. */
const WALL = 90;

/** 256 tiles. With `classes`, the last is a pickup. */
export const sheet = (classes) =>
  `<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="256" columns="16">
   <image source="sheet.png" width="256" height="256"/>${classes ? '<tile id="255" type="pickup"/>' : ''}</tileset>`;

export function tiles(id, name, side, gidAt) {
  const cells = new Uint32Array(side * side);
  for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) cells[y * side + x] = gidAt(x, y);
  const data = deflateSync(cells, { level: 1 }).toString('base64');
  return `<layer id="${id}" name="${name}" width="${side}" height="${side}">
   <data encoding="base64" compression="zlib">${data}</data></layer>`;
}

const objects = (list) =>
  `<objectgroup id="9" name="Things">${list.map((text, at) => `<object id="${at + 1}" ${text}</object>`).join('')}</objectgroup>`;

const thing = (type, x, y, inside = '') =>
  `type="${type}" x="${x * 16}" y="${y * 16}" width="16" height="16">${inside}`;

export const map = (side, ...parts) =>
  `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">${parts.join('')}</map>`;

const ground = (side) => tiles(1, 'Ground', side, () => 1);

/** Three layers filled 100%, 30% and 10% at random. They repeat every 256 cells, with 16 of the last tile in each. */
export function layeredMap(side) {
  const layers = [1, 0.3, 0.1].map((share, layer) => {
    const block = Uint32Array.from({ length: 256 * 256 }, (_, at) =>
      chance(at, layer) < share ? 1 + Math.floor(chance(layer, at, 1) * 255) : 0,
    );
    if (layer === 2) for (let at = 0; at < 16; at++) block[at * 4111] = 256;
    return tiles(layer + 1, `Layer ${layer + 1}`, side, (x, y) => block[((y & 255) << 8) | (x & 255)]);
  });
  return (classes) => map(side, sheet(classes), ...layers);
}

/** Shapes, tile objects and things in equal parts, and one large rectangle in the middle to take hold of. */
export function objectMap(count) {
  const list = Array.from({ length: count - 1 }, (_, at) => {
    const [x, y] = [8 + Math.floor(chance(at, 1) * 496), 8 + Math.floor(chance(at, 2) * 496)];
    if (at % 3 === 0) return thing('', x, y, at % 2 ? '<ellipse/>' : '');
    return at % 3 === 1 ? `gid="${1 + (at % 200)}" ${thing('', x, y)}` : thing('pickup', x, y);
  });
  list.push('x="3968" y="3968" width="256" height="256">');
  return map(512, sheet(false), ground(512), objects(list));
}

/** The player in the middle, and `count` things of a kind scattered well away from it. */
export function gameMap(kind, count) {
  const crowd = Array.from({ length: count }, (_, at) =>
    thing(kind, (at * 37) % 128, (Math.floor(at / 4) % 8) * 4 + (at % 2) * 96 + (Math.floor(at / 128) % 4)),
  );
  const lives = '<properties><property name="lives" type="int" value="1000"/></properties>';
  return map(128, lives, sheet(false), ground(128), objects([thing('player', 64, 64), ...crowd]));
}

/** Rows of painted pickups, of which the first lies in the player's way. */
export function pickupMap(rows) {
  const pickups = tiles(2, 'Pickups', 128, (x, y) => (x > 0 && y < rows ? 256 : 0));
  return map(128, sheet(true), ground(128), pickups, objects([thing('player', 0, 0)]));
}

export const meadowMap = (side) => map(side, BUILT_IN, ground(side));

/** Grass under two layers, on which a wall is strewn over 10% and 30% of the cells. The middle is left free. */
export function strewnMap(side) {
  const strewn = [0.1, 0.3].map((share, layer) => {
    const block = Uint32Array.from({ length: 256 * 256 }, (_, at) =>
      chance(at, layer) < share && Math.min(at & 255, ~at & 255) + Math.min(at >> 8, 255 - (at >> 8)) > 16
        ? WALL
        : 0,
    );
    return tiles(layer + 2, `Strewn ${share * 100}`, side, (x, y) => block[((y & 255) << 8) | (x & 255)]);
  });
  return map(side, BUILT_IN, ground(side), ...strewn);
}

/** A perfect maze, dug depth first, from one corner to the other. */
export function mazeMap(side) {
  const open = new Uint8Array(side * side);
  const last = side - 3;
  const trail = [[1, 1]];
  open[side + 1] = 1;
  for (let turn = 0; trail.length > 0; turn++) {
    const [x, y] = trail.at(-1);
    const ways = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([a, b]) => Math.min(a, b) > 0 && Math.max(a, b) <= last && !open[b * side + a]);
    const next = ways[Math.floor(chance(turn) * ways.length)];
    if (!next) {
      trail.pop();
      continue;
    }
    open[next[1] * side + next[0]] = open[((y + next[1]) / 2) * side + (x + next[0]) / 2] = 1;
    trail.push(next);
  }
  const walls = tiles(2, 'Walls', side, (x, y) => (open[y * side + x] ? 0 : 2));
  return map(
    side,
    sheet(false),
    ground(side),
    walls,
    objects([thing('player', 1, 1), thing('goal', last, last)]),
  );
}
