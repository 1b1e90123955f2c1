// Rules that draw art from painted values. docs/rule-files.md describes their file.
import { ORIGIN, type Point } from '../geometry/plane';
import { fileName, type ProjectPath, withoutExtension } from '../paths';
import { textProperty } from '../properties/properties';
import { sheetLayout, type Tileset } from '../tileset';
import type { Example } from './example';

export const RULE_LIMITS = {
  bytes: 8 * 2 ** 20,
  rules: 5000,
  /** Cells a side. */
  pattern: 9,
  /** How many cells from its rule's cell a tile may lie. */
  reach: 32,
  octaves: 8,
  /** How far a tile may be shifted. */
  pixels: 4096,
} as const;

/** A value that no tile has. As a rule's `outside`, it lets the pattern ask for the map's edge itself. */
export const PAST_THE_EDGE = 9999;

/** What a pattern asks of a cell: a value, where 0 is empty, or the name of a group of values. */
export interface Term {
  readonly value: number | string;
  readonly isNot: boolean;
}

export const EMPTY_CELL: Term = { value: 0, isNot: false };
export const ANY_VALUE: Term = { value: 0, isNot: true };

/** A tile by its place on the sheet, which stays when the sheet grows. In an image collection the column is its id. */
export interface SheetPlace {
  readonly column: number;
  readonly row: number;
}

/** A tile that a rule places, `x` and `y` cells from the cell that matched. These may be fractions. */
export interface Piece extends SheetPlace, Point {
  /** As in a `Gid`. */
  readonly flips: number;
}

export type Axis = 'x' | 'y';

export interface Rule {
  /** Unique in its set. It seeds the rule's chance and choices, so that these stay when rules are reordered. */
  readonly id: number;
  readonly enabled: boolean;
  /** An odd square, row by row, with the rule's cell in the middle. Where it has no term, anything will do. */
  readonly pattern: readonly (Term | undefined)[];
  /** The value of the cells past the map's edge. Without one, no term holds there. */
  readonly outside?: number;
  /** It is tried mirrored too, and then places its tiles mirrored. */
  readonly mirror: Readonly<Record<Axis, boolean>>;
  /** One of them is placed, at random. Each is a tile, or a stamp of several, bottom first. */
  readonly choices: readonly (readonly Piece[])[];
  /** From 0 to 1, in hundredths. */
  readonly chance: number;
  readonly noise?: { readonly seed: number; readonly scale: number; readonly octaves: number };
  /** It applies in every so many columns and rows, counted from `from`. */
  readonly every: Point;
  readonly from: Point;
  /** Along this axis, every other line of those cells is moved by one. */
  readonly checker?: Axis;
  /** In pixels: a fixed shift, and the least and the most of a random one. */
  readonly offset: Point;
  readonly jitter: Readonly<Record<Axis, readonly [least: number, most: number]>>;
  readonly alpha: number;
  /** Where it matches, no later rule is tried. */
  readonly stops: boolean;
}

export interface RuleGroup {
  /** Unique in its set, and one line. */
  readonly name: string;
  /** What layers ask for it by, where that is not its name: it stays when the group is renamed. */
  readonly id?: string;
  readonly enabled: boolean;
  /** It is off but in the layers that ask for it. */
  readonly optional: boolean;
  /** It applies only in maps of one of these biomes, or with `needsAllBiomes` of all of them. */
  readonly biomes: readonly string[];
  readonly needsAllBiomes: boolean;
  readonly rules: readonly Rule[];
}

/** A tileset's file, or the name of one that is embedded in the map. */
export type TilesetName = { readonly path: ProjectPath } | { readonly embedded: string };

/** Rules are tried first to last, and the tiles of an earlier one lie over those of a later one. */
export interface RuleSet {
  /** Of the art. */
  readonly tileset: TilesetName;
  /** The tileset to paint values with. Any tile with a `value` property will do, so drawing does not need it. */
  readonly values?: TilesetName;
  readonly valueGroups: ReadonlyMap<string, readonly number[]>;
  /** The map property that names a map's biomes. */
  readonly biomeProperty: string;
  /** As in LDtk, a tile of another size hangs from the top left of its cell, and overlaps others in the order of the rules. */
  readonly hangs: boolean;
  /** These hide all below them, so a rule that places one in its own cell stops there. */
  readonly opaque: readonly SheetPlace[];
  readonly groups: readonly RuleGroup[];
  readonly example?: Example;
}

/** A rule file that a level names: what it says, or else why it cannot be used. */
export type RuleSetUse = { readonly path: ProjectPath } & (
  | { readonly ruleSet: RuleSet; readonly fault?: undefined }
  | { readonly ruleSet?: undefined; readonly fault: string; readonly isMissing: boolean }
);

export const DEFAULT_RULE: Rule = {
  id: 0,
  enabled: true,
  pattern: [undefined],
  mirror: { x: false, y: false },
  choices: [],
  chance: 1,
  every: { x: 1, y: 1 },
  from: ORIGIN,
  offset: ORIGIN,
  jitter: { x: [0, 0], y: [0, 0] },
  alpha: 1,
  stops: true,
};

export const DEFAULT_GROUP: RuleGroup = {
  name: '',
  enabled: true,
  optional: false,
  biomes: [],
  needsAllBiomes: false,
  rules: [],
};

export const DEFAULT_RULE_SET: Omit<RuleSet, 'tileset'> = {
  valueGroups: new Map(),
  biomeProperty: 'biome',
  hangs: false,
  opaque: [],
  groups: [],
};

/** The line of a layer's options that turns the group on. Groups that share it are switched together. */
export const optionOf = ({ id, name }: RuleGroup): string => id ?? name;

export const sideOf = ({ pattern }: Rule): number => Math.sqrt(pattern.length);

/** The property that keeps the name by which rules know a tileset that was renamed. */
export const NAME_IN_RULES = 'autoName';

export const nameInRules = ({ properties, name }: Tileset): string =>
  textProperty(properties, NAME_IN_RULES) ?? name;

export const nameOfTileset = (tileset: Tileset): TilesetName =>
  tileset.path ? { path: tileset.path } : { embedded: nameInRules(tileset) };

/** A map whose tilesets were embedded afterwards has them under the names of their files. */
export function findTileset<Use extends { readonly tileset: Tileset }>(
  { tilesets }: { readonly tilesets: readonly Use[] },
  wanted: TilesetName,
): Use | undefined {
  const name = 'path' in wanted ? withoutExtension(fileName(wanted.path)) : wanted.embedded;
  const path = 'path' in wanted && wanted.path.toLowerCase();
  return (
    tilesets.find(({ tileset }) => tileset.path?.toLowerCase() === path) ??
    tilesets.find(({ tileset }) => textProperty(tileset.properties, NAME_IN_RULES) === name) ??
    tilesets.find(({ tileset }) => (!tileset.path || !path) && tileset.name === name)
  );
}

/** Nothing if the tileset has no tile there. */
export function idAtPlace(tileset: Tileset, { column, row }: SheetPlace): number | undefined {
  if (!tileset.image) return row === 0 && tileset.tiles.has(column) ? column : undefined;
  const { columns, rows } = sheetLayout(tileset);
  return column < columns && row < rows ? row * columns + column : undefined;
}

export function placeOfId(tileset: Tileset, id: number): SheetPlace {
  const columns = sheetLayout(tileset).columns || Infinity;
  return { column: id % columns, row: Math.floor(id / columns) };
}

/** The level with this version of a rule file. An edit that gives such a level writes the file and redraws the art. */
export const withRuleSet = <Level extends { readonly ruleSets: readonly RuleSetUse[] }>(
  level: Level,
  path: ProjectPath,
  ruleSet: RuleSet,
): Level => ({
  ...level,
  ruleSets: [...level.ruleSets.filter((use) => use.path !== path), { path, ruleSet }],
});
