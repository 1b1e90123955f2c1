import {
  cell,
  CLEAR,
  crop,
  filled,
  flipped,
  outlined,
  type Picture,
  type Placed,
  recoloured,
  shadow,
  type Shape,
  stack,
} from '../picture';
import { TILES } from '../tiles/sheet';
import { shore, stonyDirt, verged, waterSurface } from '../tiles/terrain';
import { open, solid, type Tile } from '../tiles/tile';
import { crown, litLeaves, pine, plainLeaves, shadedLeaves, smallTree } from '../tiles/trees';
import { depthIn, type Joins, ripple } from './blob';
import { blobRules, isCommon, type Rule, type RuleSet, stampOf } from './ruleSet';

const t = TILES;
const NOTHING = filled(CLEAR);

const trunk = ['.BbbB.', '.BbbB.', '.BubB.', '.BUuB.', 'BUuubB', 'BBBBBB'];
const CROWNS = [plainLeaves, litLeaves, flipped(plainLeaves)];

/** A crown in each cell, and darker ones wherever cells meet. It is drawn with its neighbours, and cut out. */
function woodOf(joins: Joins, own: Picture): Picture {
  const at = (picture: Picture, x: number, y: number): Placed => [picture, 16 + x, 16 + y];
  const where = (holds: boolean, ...placed: Placed[]): Placed[] => (holds ? placed : []);
  const corners = (dy: number): Placed[] =>
    [-1, 1].flatMap((dx) => where(joins(dx, dy), at(plainLeaves, 1 + 8 * dx, 1 + 8 * dy)));
  // Where a trunk shows, the crowns are lower, to leave it room.
  const fitted = (crown: Picture): Picture =>
    joins(0, 1) ? crown : crown.filter((_, y) => ![3, 6].includes(y));
  const leaves = stack(
    filled(CLEAR, 48),
    ...[-1, 1].flatMap((way) => [
      ...where(joins(0, way), at(shadedLeaves, 2, 1 + 8 * way)),
      ...where(
        joins(way, 0),
        at(joins(way, 1) ? shadedLeaves : shadedLeaves.filter((_, y) => y < 3 || y > 5), 1 + 8 * way, 2),
      ),
    ]),
    ...corners(-1),
    at(fitted(own), 1, 1),
    ...corners(1),
  );
  const gloom = [-1, 1].flatMap((dy) =>
    [-1, 1].flatMap((dx) => where(joins(dx, dy), [filled('D'), 8 * dx, 8 * dy])),
  );
  const foot = where(!joins(0, 1), [shadow(joins(-1, 0) || joins(1, 0) ? 16 : 14, 5), 0, 11], [trunk, 5, 10]);
  return cell(...gloom, ...foot, [crop(outlined(leaves, 'D'), 16, 16)]);
}

const rounded =
  (joins: Joins, inset: number, roughness: number): Shape =>
  (x, y) =>
    depthIn(joins, x, y, inset, 6.5) > roughness * ripple(x, y);

function ripples(x: number, y: number, lead: number): Tile {
  const [picture = NOTHING, ...laterFrames] = [0, 1, 2, 3].map((frame) =>
    recoloured(waterSurface([[x, y, lead]], frame), 'w', CLEAR),
  );
  return { picture, laterFrames };
}

const bigCrown = stack(filled(CLEAR, 32), [crown, 0, 3]);
const pineTop = stack(filled(CLEAR, 16, 32), [pine.slice(0, 27), 0, 2]);
const BIG_TREE = '? ? ? ? ? / ? ? 1 1 ? / ? ? 1 1 ? / ? ? 1 1 ? / ? ? ? ? ?';
const OPEN_WATER = 'wet wet wet / wet 2 wet / wet wet wet';
/** The grass shows round its tiles, so the rules go on to that. */
const overGrass = (rule: Rule): Rule => ({ ...rule, stops: false });
const pond = filled('w');
const overWater = ({ picture }: Tile): Tile => open(stack(pond, [picture]));

export const FOREST: RuleSet = {
  name: 'Forest',
  values: {
    Trees: solid(stack(t.grass.picture, [smallTree])),
    Water: solid(t.water.picture),
    Path: open(t.stonyPath.picture),
    Bridge: open(t.planks.picture),
    Flowers: open(t.floweryGrass.picture),
  },
  sample: ['111.3', '11..3', '..333', '22...'],
  valueGroups: { wet: [2, 4], way: [3, 4] },
  groups: [
    {
      name: 'Tall trees',
      rules: [
        {
          pattern: BIG_TREE,
          outside: 1,
          tiles: [recoloured(bigCrown, 'LGfedD', 'WPPpqR'), ...Array<Picture>(7).fill(bigCrown)].map(stampOf),
          every: [3, 2],
          chance: 0.55,
          stops: false,
        },
        {
          pattern: '? 1 ? / ? 1 ? / ? 1 ?',
          outside: 1,
          tiles: [stampOf(pineTop)],
          every: [3, 2],
          from: [2, 1],
          chance: 0.5,
          stops: false,
        },
      ],
    },
    {
      name: 'Trees',
      rules: blobRules(1, (joins) =>
        [-1, 1].some((way) => joins(way, 0) || joins(0, way))
          ? CROWNS.slice(0, isCommon(joins) ? 3 : 2).map((own) => woodOf(joins, own))
          : [smallTree],
      ).map(overGrass),
    },
    {
      name: 'Bridges',
      rules: [
        { pattern: '? 2 ? / ? 4 ? / ? 2 ?', tiles: [t.bridgeAcross] },
        { pattern: '? ? ? / 2 4 2 / ? ? ?', tiles: [t.bridgeDown] },
        { pattern: '? 2 ? / ? 4 ? / ? ? ?', tiles: [t.bridgeNorth] },
        { pattern: '? ? ? / ? 4 ? / ? 2 ?', tiles: [t.bridgeSouth] },
        { pattern: '? ? ? / 2 4 ? / ? ? ?', tiles: [t.bridgeWest] },
        { pattern: '? ? ? / ? 4 2 / ? ? ?', tiles: [t.bridgeEast] },
        { pattern: '4', tiles: [t.planks] },
      ].map((rule) => ({ ...rule, tiles: rule.tiles.map(overWater) })),
    },
    {
      name: 'On the water',
      rules: [
        { pattern: OPEN_WATER, outside: 2, tiles: [t.lilyPads, t.lilyFlower], chance: 0.15, stops: false },
        {
          pattern: 'wet wet wet / wet 2 wet / ? . ?',
          tiles: [open(cell([t.reeds.picture, 0, -3]))],
          chance: 0.2,
          stops: false,
        },
        {
          pattern: OPEN_WATER,
          outside: 2,
          tiles: [ripples(1, 1, 0), ripples(10, 13, 2), ripples(6, 7, 1)],
          chance: 0.8,
          stops: false,
        },
      ],
    },
    {
      name: 'Water',
      rules: blobRules(2, (joins) => [shore(rounded(joins, 1.9, 0.8), pond, 0, NOTHING)], 'wet').map(
        overGrass,
      ),
    },
    {
      name: 'Paths',
      rules: blobRules(
        3,
        (joins) =>
          (isCommon(joins) ? [undefined, undefined, stonyDirt] : [undefined]).map((surface) =>
            verged(rounded(joins, 1.9, 1), surface, NOTHING),
          ),
        'way',
      ).map(overGrass),
    },
    {
      name: 'Flowers',
      rules: [{ pattern: '5', tiles: [t.daisies, t.buttercups, t.tulips, t.lavender], stops: false }],
    },
    {
      name: 'Undergrowth',
      rules: [
        {
          pattern: '? 1 ? / ? . ? / ? ? ?',
          tiles: [t.toadstools, t.tuft, t.tuft],
          chance: 0.25,
          stops: false,
        },
        { pattern: '? !1 ? / ? . ? / ? 3 ?', tiles: [t.pebbles, t.daisies], chance: 0.12, stops: false },
      ],
    },
    {
      name: 'Grass everywhere',
      optional: true,
      rules: [
        {
          pattern: '.',
          tiles: [t.floweryGrass, t.cloverGrass],
          noise: { seed: 3, scale: 0.15 },
          chance: 0.12,
        },
        {
          pattern: '?',
          tiles: [t.grass, t.grass, t.grass, t.grass, t.sparseGrass, t.sparseGrass, t.tuftyGrass],
        },
      ],
    },
  ],
};
