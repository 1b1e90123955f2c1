import { strToU8 } from 'fflate';
import { withExample } from '../../src/edit/ruleExample/learn';
import { bare, exampleOf, placeOf } from '../../src/edit/ruleExample/patch';
import { artAt, trialOf } from '../../src/edit/ruleExample/trial';
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { pieceWord } from '../../src/formats/ruleSet/words';
import { chance } from '../../src/level/random';
import { DEFAULT_RULE_SET } from '../../src/level/rules/ruleSet';
import { DEFAULT_TILESET } from '../../src/level/tileset';
import { ruleFile } from '../autoLayers/support';

/** A sheet of 64 by 64 tiles. */
export const USE = {
  firstGid: 1,
  tileset: {
    ...DEFAULT_TILESET,
    name: 'art',
    tileWidth: 8,
    tileHeight: 8,
    image: { path: 'art.png', width: 512, height: 512 },
  },
};

export const NO_RULES = { ...DEFAULT_RULE_SET, tileset: { embedded: 'art' } };

export const learned = (example, ruleSet = NO_RULES) =>
  withExample(ruleSet, example, (value) => ['Wall', 'Water', 'Ice'][value - 1]);

export const rulesOf = ({ groups }) => groups.flatMap(({ rules }) => rules);

export const typed = (rules, more) => readRuleSet('a.rules.json', strToU8(ruleFile(rules, more)));

/** The example's values with the art that the rules give them. */
export function dressedBy(ruleSet, example) {
  const trial = trialOf(ruleSet, USE, example);
  const cells = example.cells.map(({ value }, at) => ({
    value,
    tiles: artAt(trial, USE, placeOf(example, at)),
  }));
  return { ...example, cells };
}

/** For each cell, its tiles as a rule file names them. */
export const wordsOf = ({ cells }) =>
  cells.map(({ tiles }) => tiles?.map((tile) => pieceWord({ ...tile, x: 0, y: 0 })).join(' '));

/** Blobs with crumbs, so that every outline turns up. */
export const rubble = (seed, side, values = 1) =>
  exampleOf({ width: side, height: side }, ({ x, y }) => {
    const isFilled = chance(seed, x >> 2, Math.floor(y / 5)) < 0.55 !== chance(seed, x, y, 1) < 0.12;
    return bare(isFilled ? 1 + Math.floor(chance(seed, Math.floor(x / 3), y >> 2, 2) * values) : 0);
  });
