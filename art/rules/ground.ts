import { flipped, transposed } from '../picture';
import { blooms, cherry, pine, shrub, spikes } from '../tiles/cliffs';
import { TILES } from '../tiles/sheet';
import { cloud, ladder } from '../tiles/sideView';
import { solid } from '../tiles/tile';
import {
  BURIED,
  earthOf,
  FLOWERS,
  FOSSILS,
  ladderTop,
  type PlankEnd,
  plankOf,
  ROOTS,
  SOILS,
  stone,
  toadstool,
  TUFTS,
} from './groundPictures';
import { blobRules, isCommon, type Rule, type RuleSet, stampOf, tilesOf } from './ruleSet';

const ON_TOP = '? ? ? / ? . ? / ? 1 ?';
const BURIED_CELL = '1 1 1 / 1 1 1 / 1 1 1';

const ENDS: [PlankEnd, string][] = [
  ['more', '3'],
  ['wall', '1'],
  ['open', '?'],
];
const planks = ENDS.flatMap(([left, before]) =>
  ENDS.map(([right, after]): Rule => ({
    pattern: `? ? ? / ${before} 3 ${after} / ? ? ?`,
    outside: 3,
    tiles: tilesOf(plankOf(left, right)),
  })),
);

export const GROUND: RuleSet = {
  name: 'Ground',
  values: {
    Ground: solid(TILES.earthTop.picture),
    Ladder: TILES.ladder,
    Platform: TILES.platform,
    Spikes: TILES.spikes,
  },
  sample: ['.....', '33.11', '...11', '11111'],
  groups: [
    {
      name: 'Plants',
      rules: [
        {
          pattern: '? ? ? ? ? / ? ? . . ? / ? ? . . ? / ? ? 1 1 ? / ? ? ? ? ?',
          tiles: [stampOf(cherry)],
          every: [5, 1],
          chance: 0.2,
        },
        {
          pattern: '? . ? / ? . ? / 1 1 1',
          tiles: [stampOf(pine)],
          every: [5, 1],
          from: [3, 0],
          chance: 0.35,
        },
        { pattern: '? ? ? / ? . ? / 1 1 1', tiles: tilesOf(shrub, stone, toadstool), chance: 0.14 },
        { pattern: ON_TOP, tiles: tilesOf(blooms, ...FLOWERS), chance: 0.25 },
        { pattern: ON_TOP, tiles: tilesOf(...TUFTS), chance: 0.7 },
      ],
    },
    { name: 'Roots', rules: [{ pattern: '? 1 ? / ? . ? / ? ? ?', tiles: tilesOf(...ROOTS), chance: 0.45 }] },
    {
      name: 'Stones',
      rules: [
        {
          pattern: BURIED_CELL,
          outside: 1,
          tiles: tilesOf(...FOSSILS),
          chance: 0.03,
          stops: false,
          every: [2, 1],
        },
        {
          pattern: BURIED_CELL,
          outside: 1,
          tiles: tilesOf(...BURIED),
          chance: 0.4,
          stops: false,
          every: [2, 1],
          from: [1, 0],
        },
      ],
    },
    {
      name: 'Earth',
      rules: blobRules(1, (joins) =>
        SOILS.slice(0, isCommon(joins) ? 3 : 1).map((soil) => earthOf(joins, soil)),
      ),
    },
    {
      name: 'Ladders',
      rules: [
        { pattern: '? . ? / ? 2 ? / ? ? ?', tiles: tilesOf(ladderTop) },
        { pattern: '2', tiles: tilesOf(ladder) },
      ],
    },
    { name: 'Platforms', rules: planks },
    {
      name: 'Spikes',
      rules: [
        { pattern: '? ? ? / ? 4 ? / ? 1 ?', tiles: tilesOf(spikes) },
        { pattern: '? 1 ? / ? 4 ? / ? ? ?', tiles: tilesOf(spikes.toReversed()) },
        { pattern: '? ? ? / 1 4 ? / ? ? ?', mirror: 'x', tiles: tilesOf(flipped(transposed(spikes))) },
        { pattern: '4', tiles: tilesOf(spikes) },
      ],
    },
    {
      name: 'Clouds',
      optional: true,
      rules: [
        {
          pattern: '? ? ? ? ? / ? . . . . / ? . . . . / ? . . . . / ? . . . .',
          tiles: [stampOf(cloud), stampOf(flipped(cloud))],
          every: [3, 2],
          chance: 0.14,
        },
      ],
    },
  ],
};
