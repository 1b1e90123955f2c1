import { cellAt, forEachTile } from '../../src/level/cells/grid';
import { autoLayersOf } from '../../src/level/rules/autoLayer';
import { isInPatch, randomAt } from '../../src/level/rules/random';
import { WALL, WATER } from './support';

const sorted = (stacks) => [...stacks].map(([cell, gids]) => `${cell}: ${gids.join(' ')}`).sort();

function push(stacks, cell, gid) {
  if (!stacks.get(cell)?.push(gid)) stacks.set(cell, [gid]);
}

/** Each cell's tiles in the art of the first auto layer, bottom first. */
export function stacksOf(level) {
  const stacks = new Map();
  for (const { cells } of autoLayersOf(level)[0].art)
    forEachTile(cells, (x, y, gid) => push(stacks, `${x},${y}`, gid));
  return sorted(stacks);
}

/** The same, by trying every rule in every cell. It knows finite maps that do not wrap, and tiles on the grid. */
export function naiveStacks(level) {
  const [{ rules, source, seed }] = autoLayersOf(level);
  const isOnMap = (x, y) => x >= 0 && y >= 0 && x < level.width && y < level.height;
  const valueAt = (x, y) => [0, WALL, WATER].indexOf(cellAt(source.layer.cells, x, y));
  function holds({ pattern, outside }, x, y, across) {
    const side = Math.sqrt(pattern.length);
    return pattern.every((term, at) => {
      if (!term) return true;
      const place = [x + ((at % side) - (side >> 1)) * across, y + Math.floor(at / side) - (side >> 1)];
      const value = isOnMap(...place) ? valueAt(...place) : outside;
      return value !== undefined && (value === term.value) !== term.isNot;
    });
  }
  const isLucky = ({ id, chance, noise, every }, x, y) =>
    x % every.x === 0 &&
    y % every.y === 0 &&
    randomAt(seed + id, x, y, 100) < chance * 100 &&
    (!noise || isInPatch(seed + noise.seed, x * noise.scale, y * noise.scale, noise.octaves));

  const stopped = new Set();
  const byRule = rules.ruleSet.groups[0].rules.map((rule) => {
    const tiles = [];
    for (let at = 0; at < level.width * level.height; at++) {
      const [x, y] = [at % level.width, Math.floor(at / level.width)];
      for (const across of rule.mirror.x ? [1, -1] : [1]) {
        if (stopped.has(at) || !holds(rule, x, y, across) || !isLucky(rule, x, y)) continue;
        const flip = Number(across < 0);
        for (const piece of rule.choices[randomAt(seed + rule.id + flip, x, y, rule.choices.length)])
          tiles.push([x + piece.x * across, y + piece.y, 1 + piece.row * 8 + piece.column + flip * 2 ** 31]);
        if (rule.stops) stopped.add(at);
      }
    }
    return tiles;
  });
  const stacks = new Map();
  for (const [x, y, gid] of byRule.reverse().flat()) if (isOnMap(x, y)) push(stacks, `${x},${y}`, gid);
  return sorted(stacks);
}
