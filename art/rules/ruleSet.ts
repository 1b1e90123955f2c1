// A built-in rule set as its source has it, and the files that it builds.
import { readRuleSet } from '../../src/formats/ruleSet/read';
import { writeRuleSet } from '../../src/formats/ruleSet/write';
import { crop, type Picture, widthOf } from '../picture';
import type { Tileset } from '../tiled/tileset';
import { open, type Tile } from '../tiles/tile';
import { BLOB, type Joins, patternOf } from './blob';

/** Rows of tiles. The first of the last row lies in the rule's cell. */
export type Stamp = readonly (readonly Tile[])[];

/** As in a rule file, but for the first two. */
export interface Rule {
  /** With a slash between its rows. */
  readonly pattern: string;
  readonly tiles: readonly (Tile | Stamp)[];
  readonly outside?: number;
  readonly mirror?: 'x';
  readonly chance?: number;
  readonly noise?: { seed: number; scale: number };
  readonly every?: readonly [x: number, y: number];
  readonly from?: readonly [x: number, y: number];
  readonly stops?: false;
}

export interface RuleSet {
  readonly name: string;
  /** The tiles to paint with, which have the values 1, 2, 3 and so on. */
  readonly values: Readonly<Record<string, Tile>>;
  /** The values of its small picture, a digit a cell. */
  readonly sample: Picture;
  readonly valueGroups?: Readonly<Record<string, readonly number[]>>;
  readonly groups: readonly { name: string; optional?: true; rules: readonly Rule[] }[];
}

const COLUMNS = 8;

export const stampOf = (picture: Picture): Stamp =>
  Array.from({ length: picture.length / 16 }, (_, row) =>
    Array.from({ length: widthOf(picture) / 16 }, (_, column) => open(crop(picture, column * 16, row * 16))),
  );

export const tilesOf = (...pictures: Picture[]): Tile[] => pictures.map(open);

/** A rule for each way in which a value can lie. Past the map's edge it goes on. */
export const blobRules = (value: number, draw: (joins: Joins) => Picture[], kin = String(value)): Rule[] =>
  BLOB.map((joins) => ({
    pattern: patternOf(joins, String(value), kin),
    outside: value,
    tiles: tilesOf(...draw(joins)),
  }));

/** Whether it is the midst of a shape or a straight edge, which come in runs and so need variants. */
export const isCommon = (joins: Joins): boolean =>
  [-1, 1].some((way) => [-1, 0, 1].every((at) => joins(at, 0) && joins(at, way))) ||
  [-1, 1].some((way) => [-1, 0, 1].every((at) => joins(0, at) && joins(way, at)));

const rowsOf = (choice: Tile | Stamp): Stamp => ('picture' in choice ? [[choice]] : choice);

export interface BuiltRuleSet {
  readonly art: Tileset;
  readonly values: Tileset;
  readonly json: string;
  readonly sample: Picture;
  /** The names of its optional groups, a line each. */
  readonly options: string;
}

/** The sheet has the tiles in the order in which the rules first name them, each picture once. */
export function buildRuleSet({ name, values, sample, valueGroups, groups }: RuleSet): BuiltRuleSet {
  const file = `tilewalk-${name.toLowerCase()}`;
  const tiles: Tile[] = [];
  function place({ picture, laterFrames }: Tile): string {
    let id = tiles.findIndex((tile) => tile.picture.join() === picture.join());
    // Only the looks are taken, since the values decide play.
    if (id < 0) id = tiles.push({ picture, laterFrames }) - 1;
    return `${id % COLUMNS},${Math.floor(id / COLUMNS)}`;
  }
  const words = (rows: Stamp): string =>
    rows.flatMap((row, y) => row.map((tile, x) => `${place(tile)}@${x},${y + 1 - rows.length}`)).join(' ');
  const stated = {
    type: 'rules',
    version: 1,
    tileset: `${file}.tsx`,
    values: `${file}-values.tsx`,
    valueGroups,
    groups: groups.map((group) => ({
      ...group,
      rules: group.rules.map((rule) => ({
        ...rule,
        pattern: rule.pattern.split('/'),
        tiles: rule.tiles.map(rowsOf).map(words),
      })),
    })),
  };
  const path = `${file}.rules.json`;
  const ruleSet = readRuleSet(path, new TextEncoder().encode(JSON.stringify(stated)));
  const valueTiles = Object.entries(values).map(([label, tile], at) => ({
    ...tile,
    properties: { name: label, value: at + 1 },
  }));
  return {
    art: { name: `${name} art`, file, tileSize: 16, columns: COLUMNS, tiles },
    values: {
      name: `${name} values`,
      file: `${file}-values`,
      tileSize: 16,
      columns: valueTiles.length,
      tiles: valueTiles,
    },
    sample,
    options: groups.flatMap((group) => (group.optional ? group.name : [])).join('\n'),
    json: new TextDecoder().decode(writeRuleSet(ruleSet, path)),
  };
}
