import { grid } from '../picture';
import type { ExampleMap, Thing } from '../tiled/map';
import { TILES, TILEWALK } from '../tiles/sheet';
import type { Tile } from '../tiles/tile';
import { cornerTile, edgeTile, grassAt, scatter, sizeOf, wrappedAt } from './plan';

// = path, ~ water, # wall, + fence; the tables below name the rest.
const plan = grid(`
  ........'o.~~...."....==.tA().A.()()A....().
  .A()A..()..~~..A.A()..==..()A()mA()().."....
  A()()......~l~.()...."==.".A.Amu..A..A...*..
  .A().....t.~~~.*()A.====.().."A.A.()A.A..A.A
  ...A.().....~~~b**..====..A.A()..A.A().Am"m.
  A().()".....~~~.*,..==,.A".b...b..A..A..""..
  ..A.A"m"m()..~~.().===.%.*......."......()()
  .....o"m,,(),~~..b.===A++++++++++...()."A..A
  .A."A"..A;;..~~~..t==..+.,....."+...*...()A.
  ..u....(),;A,~r~.o;==..+........+.A.;.t..A'.
  ".....b...."A"~~~;,===t+..".....+...o......*
  =====...."b...~~~;;===.+........+t;,,..=====
  =========....t,~~[].==.+,....;..+b.=========
  ...==========**~~..S===++++-+++++..======...
  .t.==..========nn=======;;.-...======!.!*b..
  .".==....*"====ss====================*!!*...
  ...==..%...%.o.~~,**=============,..*!!.!.A.
  ().=="[]b%..~~~~~*.,..==!!.,..u.;,t..b!().".
  .;b==.....~~~rl~~~.b%%==!!!.t...,,.........'
  ,;,===...~~l~~~~~r~%..==.[]'.####.###...u..A
  ;;;===".o~~~L~~~l~~..,===...b#"%-.-,#.o.*"..
  A..*==...~r~~~~L~r~...===....I"-:::.#....().
  "A..=='t..~r~l~~~~.[],.=====--:::::-I[].."()
  ()A.==....~~~~~~..*..**=====.--.:::.o...t().
  .().====".~~!,.!o..,t,"==.*..I,.-"%%#...."mA
  'A..======nn=======...===*b.*##o.####b...A..
  ()A..*====ss=============.***."....*%%..()A.
  )......"..~~~..t.=======...o....."%%%.().A.(
  ...()u()A.~~~.........==..()().A()A()%.."...
  .".....A.*.~~.().()()b==.'...A...A.A....A..A
`);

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

function inCell(type: string, column: number, row: number): Thing {
  return { type, x: column * TILEWALK.tileSize, y: row * TILEWALK.tileSize };
}

export const meadow: ExampleMap = {
  ...sizeOf(plan),
  tileset: TILEWALK,
  properties: { lives: 3, wrap: 'both' },
  layers: [
    { name: 'Ground', tileAt: (x, y) => GROUND[wrappedAt(plan, x, y)] ?? terrainAt(x, y) },
    { name: 'Scenery', tileAt: sceneryAt },
    {
      name: 'Things',
      things: [
        inCell('player', 21, 15),
        inCell('goal', 33, 22),
        inCell('pickup', 18, 15),
        inCell('pickup', 29, 10),
        inCell('pickup', 7, 19),
        inCell('pickup', 6, 2),
        inCell('pickup', 40, 2),
        inCell('pickup', 41, 18),
        inCell('pickup', 13, 27),
        // Twice as wide as the paddock's gate, so it can never get out.
        { ...inCell('bear', 25, 9), width: 32, height: 32, properties: { speed: 0.5 } },
      ],
    },
    { name: 'Above', tileAt: (x, y) => CROWNS[wrappedAt(plan, x, y + 1)] },
  ],
};
