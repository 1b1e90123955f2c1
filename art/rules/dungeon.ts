import {
  cell,
  filled,
  flipped,
  grid,
  oval,
  paint,
  type Picture,
  pixelAt,
  recoloured,
  type Shape,
  stack,
} from '../picture';
import { brickWall, flames } from '../tiles/indoors';
import { open, solid, type Tile } from '../tiles/tile';
import { cellsOf, type Joins } from './blob';
import { blobRules, type Rule, type RuleSet, tilesOf } from './ruleSet';

/** How many pixels high a wall's face is. */
const FACE = 10;

/** How many pixels a pixel lies inside a shape, up to `most`. */
function ringOf(isIn: Shape, x: number, y: number, most: number): number {
  for (let ring = 1; ring <= most; ring++)
    for (let dy = -ring; dy <= ring; dy++)
      for (let dx = -ring; dx <= ring; dx++) if (!isIn(x + dx, y + dy)) return ring - 1;
  return most;
}

function wallOf(joins: Joins): Picture {
  const isWall = cellsOf(joins);
  const isTop: Shape = (x, y) => isWall(x, y) && isWall(x, y + FACE);
  return paint(16, 16, (x, y) => {
    if (!isTop(x, y)) {
      if (y === 15 || !isWall(x - 1, y) || !isWall(x + 1, y)) return 'K';
      return isTop(x, y - 1) ? 'B' : pixelAt(brickWall, x, y + 1);
    }
    const ring = ringOf(isTop, x, y, 6);
    if (ring === 0) return isTop(x, y + 1) || !isWall(x - 1, y) || !isWall(x + 1, y) ? 'K' : 'U';
    if (ring === 6) return (x + 4 * (y >> 2)) % 8 < 2 && y % 4 === 1 ? 'b' : 'B';
    if (ring === 5) return 'b';
    const runsAcross = !isTop(x, y - ring - 1) || !isTop(x, y + ring + 1);
    if (ring === 4 || (runsAcross ? x : y) % 8 === 7) return 'U';
    return !isTop(x, y - 2) || !isTop(x - 2, y) ? 'A' : 'a';
  });
}

function carpetOf(joins: Joins): Picture {
  const weave = (x: number, y: number): string =>
    Math.abs(((x + 4) % 8) - 3.5) + Math.abs(((y + 4) % 8) - 3.5) === 2 ? 'r' : 'R';
  return paint(16, 16, (x, y) => '.BRUR'[ringOf(cellsOf(joins), x, y, 5)] ?? weave(x, y));
}

const slab = stack(filled('k'), [filled('n', 15)]);
const floor = stack(slab, [['sss', 's..']], [['k'], 14, 14]);
const halved = stack(floor, [filled('k', 15, 1), 0, 7], [['ss'], 0, 8]);
const quartered = stack(halved, [filled('k', 1, 7), 8, 0], [['ss'], 9, 0], [filled('k', 1, 7), 5, 8]);
const crack = grid(`
  ....k....
  ....k....
  ...ks....
  ...Kk....
  ..ks.kk..
  kks...sk.
  s......k.
`);
const moss = ['...d....', '..ded...', 'ddeeeddd', '.dd.d...'];
const FLOORS = [floor, floor, floor, halved, halved, quartered];
const WORN = [
  stack(floor, [crack, 3]),
  stack(halved, [flipped(crack), 5, 8]),
  stack(quartered, [moss, 4, 5]),
];

const torchOf = (flame: Picture, glow: number): Picture =>
  cell([oval('+', glow, glow), 8 - glow / 2, 8 - glow / 2], [['KUuK', '.KK.', '.KK.'], 6, 11], [flame, 5, 5]);
const torch: Tile = { picture: torchOf(flames[0], 16), laterFrames: [torchOf(flames[1], 14)] };
const banner = cell([
  ['KKKKKKKK', 'KvwwwwvK', 'KvwyywvK', 'KvwyywvK', 'KvwwwwvK', 'KvvKKvvK', '.KK..KK.'],
  4,
  7,
]);
const grate = cell([['.KKKKK.', 'KsKsKsK', 'KnKnKnK', 'KnKnKnK', 'UUUUUUU'], 4, 9]);
const ivy = cell([['eefe.ee', 'de.e.fd', '.e.d.e.', '.f...d.', '.d.....'], 3, 6]);
const web = cell([['cccccccc', 'c.S..S..', 'cS.SS...', 'c.SS....', 'c.S.S...', 'cS......', 'c.......']]);
const bones = cell(
  [['.SSS.', 'cSSSs', 'SKSKs', '.SSs.', '.s-s-'], 3, 4],
  [['S...S', 'SSSss', 's---s'], 8, 10],
);
const rubble = cell([['.SS.', 'Sssk', '-kk-'], 3, 3], [['Ss', 'k-'], 10, 6], [['Ss', 'k-'], 6, 10]);

const shade = (width: number, height: number): Picture => filled('=', width, height);
const pit = filled('K');
const pitEdge = stack(
  pit,
  [recoloured(brickWall.slice(0, 4), 'UubB', 'snkK')],
  [['kk.kkk.kk.kkk.k.', '.k...k....k.....'], 0, 4],
);

const floorRules = (pattern: string): Rule[] => [
  { pattern, tiles: tilesOf(...WORN), noise: { seed: 5, scale: 0.2 }, chance: 0.25 },
  { pattern, tiles: tilesOf(...FLOORS) },
];

const FACE_CELL = '? ? ? / 1 1 1 / !1 !1 !1';

export const DUNGEON: RuleSet = {
  name: 'Dungeon',
  values: {
    Wall: solid(wallOf((_, dy) => dy === 0)),
    Floor: open(quartered),
    Carpet: open(stack(floor, [carpetOf((dx, dy) => !dx && !dy)])),
    Pit: { picture: pitEdge, type: 'hazard' },
  },
  sample: ['11111', '1....', '1..33', '1..33'],
  valueGroups: { covered: [1, 3, 4] },
  groups: [
    {
      name: 'On the walls',
      rules: [
        { pattern: FACE_CELL, tiles: [torch], every: [4, 1], from: [2, 0], stops: false },
        { pattern: FACE_CELL, tiles: tilesOf(banner, grate, ivy), every: [4, 1], chance: 0.6, stops: false },
      ],
    },
    { name: 'Walls', rules: blobRules(1, (joins) => [wallOf(joins)]) },
    {
      name: 'Light and shadow',
      rules: [
        {
          pattern: '1 1 1 / !1 !1 !1 / ? ? ?',
          tiles: tilesOf(cell([oval('+', 16, 22), 0, -10], [oval('+', 10, 14), 3, -6])),
          every: [4, 1],
          from: [2, 0],
          stops: false,
        },
        {
          pattern: '? 1 ? / 1 !1 ? / ? ? ?',
          tiles: tilesOf(cell([shade(16, 4)], [shade(3, 16)])),
          stops: false,
        },
        {
          pattern: '? 1 ? / !1 !1 ? / ? ? ?',
          outside: 0,
          tiles: tilesOf(cell([shade(16, 4)])),
          stops: false,
        },
        {
          pattern: '? !1 ? / 1 !1 ? / ? ? ?',
          outside: 0,
          tiles: tilesOf(cell([shade(3, 16)])),
          stops: false,
        },
        { pattern: '1 !1 ? / !1 !1 ? / ? ? ?', tiles: tilesOf(cell([shade(3, 4)])), stops: false },
      ],
    },
    {
      name: 'Pits',
      rules: [
        { pattern: '? 4 ? / ? 4 ? / ? ? ?', outside: 4, tiles: tilesOf(pit) },
        { pattern: '4', tiles: tilesOf(pitEdge) },
      ],
    },
    { name: 'Carpets', rules: blobRules(3, (joins) => [stack(floor, [carpetOf(joins)])]) },
    {
      name: 'Litter',
      rules: [
        {
          pattern: '? 1 ? / 1 !covered ? / ? ? ?',
          mirror: 'x',
          tiles: tilesOf(web),
          chance: 0.4,
          stops: false,
        },
        {
          pattern: '? ? ? / ? !covered 1 / ? ? ?',
          tiles: tilesOf(bones, rubble, rubble),
          chance: 0.1,
          stops: false,
        },
      ],
    },
    { name: 'Floor', rules: floorRules('2') },
    { name: 'Floor everywhere', optional: true, rules: floorRules('.') },
  ],
};
