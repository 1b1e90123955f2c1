import type { Layer, Thing } from '../tiled/map';
import { TILES } from '../tiles/sheet';
import type { Tile } from '../tiles/tile';
import { cornerTile, edgeTile, grassAt, type Plan, scatter, wrappedAt } from './plan';

const GROUND: Record<string, Tile> = { n: TILES.bridgeNorth, s: TILES.bridgeSouth, '*': TILES.floweryGrass };

const SCENERY: Record<string, Tile> = {
  '(': TILES.oakLeft,
  ')': TILES.oakRight,
  '[': TILES.cherryLeft,
  ']': TILES.cherryRight,
  A: TILES.pine,
  t: TILES.tree,
  b: TILES.bush,
  o: TILES.boulder,
  u: TILES.stump,
  S: TILES.sign,
  I: TILES.pillar,
  ':': TILES.flagstones,
  '-': TILES.steppingStones,
  ',': TILES.daisies,
  ';': TILES.buttercups,
  '!': TILES.tulips,
  '%': TILES.lavender,
  '"': TILES.tuft,
  "'": TILES.pebbles,
  m: TILES.toadstools,
  l: TILES.lilyPads,
  L: TILES.lilyFlower,
  r: TILES.reeds,
};

/** What stands in the cell above a trunk. */
const CROWNS: Record<string, Tile> = {
  '(': TILES.oakTopLeft,
  ')': TILES.oakTopRight,
  '[': TILES.cherryTopLeft,
  ']': TILES.cherryTopRight,
  A: TILES.pineTop,
};

/** The layers of a landscape. In its plan = is path, ~ water, # wall and + fence; the tables above name the rest. */
export function outdoors(plan: Plan, things: Thing[]): Layer[] {
  function isOneOf(letters: string): (x: number, y: number) => boolean {
    return (x, y) => letters.includes(wrappedAt(plan, x, y));
  }

  // A bridge counts as both, so that path and stream run right up to it.
  const isPath = isOneOf('=ns');
  const isWater = isOneOf('~lLrns');
  const isWall = isOneOf('#');
  const isFence = isOneOf('+');

  const isTrunk = isOneOf('()A');
  const isBare = isOneOf('=ns~lLr*+');
  const NEARBY = [-2, -1, 0, 1, 2].flatMap((dx) => [-1, 0, 1, 2].map((dy) => [dx, dy] as const));

  function isWooded(x: number, y: number): boolean {
    return !isBare(x, y) && NEARBY.filter(([dx, dy]) => isTrunk(x + dx, y + dy)).length >= 4;
  }

  function terrainAt(x: number, y: number): Tile | undefined {
    if (isWater(x, y)) {
      const tile = cornerTile('water', isWater, x, y);
      return tile === TILES.water ? scatter([tile, TILES.stillWater, TILES.choppyWater], x, y) : tile;
    }
    if (isPath(x, y)) {
      const tile = cornerTile('path', isPath, x, y);
      return tile === TILES.path ? scatter([tile, TILES.stonyPath], x, y) : tile;
    }
    return (isWooded(x, y) ? cornerTile('shade', isWooded, x, y) : undefined) ?? grassAt(x, y);
  }

  function sceneryAt(x: number, y: number): Tile | undefined {
    if (isWall(x, y)) return edgeTile('wall', isWall, x, y);
    if (isFence(x, y)) return edgeTile('fence', isFence, x, y);
    return SCENERY[wrappedAt(plan, x, y)];
  }

  return [
    { name: 'Ground', tileAt: (x, y) => GROUND[wrappedAt(plan, x, y)] ?? terrainAt(x, y) },
    { name: 'Scenery', tileAt: sceneryAt },
    { name: 'Things', things },
    { name: 'Above', tileAt: (x, y) => CROWNS[wrappedAt(plan, x, y + 1)] },
  ];
}
