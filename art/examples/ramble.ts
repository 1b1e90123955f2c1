// Three maps in which only shapes are painted. The built-in rule sets draw all their art.
import { grid } from '../picture';
import { RULE_SETS } from '../rules';
import { paintedMap } from '../rules/drawn';
import type { BuiltRuleSet } from '../rules/ruleSet';
import type { ExampleMap } from '../tiled/map';
import { inOrder, type Plan, thingsIn } from './plan';

const wood = grid(`
  ##########################
  #########....#######..G###
  ####....."".....##....:.##
  ###..*...""..~~.....:::..#
  ##..........~~~~~...:....#
  ##...###....~~~~~~..:..###
  #...#####....~~~~...:..###
  #....###......~~..:::...##
  #.............~~..:......#
  #.@:::::::::::==:::...#..#
  ##......:.....~~.....###.#
  ###.....:....~~~..""..#..#
  ####..*.:...~~~...""....*#
  #####......~~~~.........##
  #######...~~~~~~...#######
  #########~~~~~~~##########
`);

const cellar = grid(`
  ########################
  #......#####...........#
  #.@....#####.#..ccc..#.#
  #..........D....ccc....#
  #......#####.#..cGc..#.#
  ###.########....ccc....#
  ###.########...........#
  #.......################
  #..oo...####...........#
  #..oo..........ooo.oo..#
  #.......####...ooo.oo.k#
  #.*.....####.*.........#
  ########################
`);

const hill = grid(`
  ................................
  ................................
  ...........................G....
  .............*...........######.
  .........#####..---..---..####..
  .......H######.............##...
  .......H.####...................
  .......H..##....................
  .......H..............*........#
  .......H............###.......##
  ..@....H.....##....#####.....###
  ##########..####^^########^^####
  ################################
  ################################
  ################################
`);

const THINGS = {
  '@': { type: 'player' },
  G: { type: 'goal' },
  '*': { type: 'pickup' },
  k: { type: 'key' },
  D: { type: 'door' },
};

function level(rules: BuiltRuleSet, plan: Plan, letters: string[]): ExampleMap {
  const map = paintedMap(rules, plan, letters);
  return { ...map, layers: [...map.layers, { name: 'Things', things: thingsIn(plan, THINGS) }] };
}

export const RAMBLE: Record<string, ExampleMap> = {
  ...inOrder('ramble', [
    level(RULE_SETS.forest, wood, ['#', '~', ':@G', '=', '"']),
    level(RULE_SETS.dungeon, cellar, ['#', '_', 'cG', 'o']),
  ]),
  // It stands alone, since a shared game with both kinds of movement would carry the whole engine.
  'ramble-3': {
    ...level(RULE_SETS.ground, hill, ['#', 'H', '-', '^']),
    sky: '#d2f4f0',
    properties: { movement: 'platformer', lives: 5 },
  },
};
