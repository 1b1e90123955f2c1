// Rules tried on a small map of their own.
import { cellAt } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import type { Point, Size } from '../../level/geometry/plane';
import { DEFAULT_GROUP_LAYER, DEFAULT_TILE_LAYER } from '../../level/layers';
import { tileLayers } from '../../level/layerTree';
import { DEFAULT_LEVEL, type Level, type TilesetUse } from '../../level/level';
import { chance } from '../../level/random';
import { AUTO, isArt } from '../../level/rules/autoLayer';
import type { Example, ExampleTile } from '../../level/rules/example';
import { isInPatch } from '../../level/rules/random';
import { nameOfTileset, type RuleSet, withRuleSet } from '../../level/rules/ruleSet';
import { DEFAULT_TILE, DEFAULT_TILESET, type Tile } from '../../level/tileset';
import { drawnAfresh } from '../autoLayers/redraw';
import { tileOfGid } from './dressing';
import { bare, exampleOf, placeOf } from './patch';
import { valuesIn } from './samples';

const PATH = 'trial.rules.json';

/** A map of the example's values, with the art that the rules draw there. Its art has the numbers of `use`. */
export function trialOf(
  ruleSet: RuleSet,
  use: TilesetUse,
  example: Example,
  cell: Size = cellOfSheet(use),
): Level {
  const values = valuesIn(example);
  const firstGid = 2 ** 27;
  const tiles = new Map(
    values.map((value, id): [number, Tile] => [
      id,
      { ...DEFAULT_TILE, id, properties: [{ name: 'value', type: 'int', value }] },
    ]),
  );
  const draft = new GridDraft();
  for (const [index, { value }] of example.cells.entries()) {
    const { x, y } = placeOf(example, index);
    if (value) draft.set(x, y, firstGid + values.indexOf(value));
  }
  const level: Level = {
    ...DEFAULT_LEVEL,
    width: example.width,
    height: example.height,
    tileWidth: cell.width,
    tileHeight: cell.height,
    tilesets: [use, { firstGid, tileset: { ...DEFAULT_TILESET, tiles } }],
    nextLayerId: 3,
    layers: [
      {
        ...DEFAULT_GROUP_LAYER,
        id: 1,
        properties: [{ name: AUTO.rules, type: 'file', value: PATH }],
        layers: [{ ...DEFAULT_TILE_LAYER, id: 2, visible: false, cells: draft.finish() }],
      },
    ],
  };
  return drawnAfresh(withRuleSet(level, PATH, { ...ruleSet, tileset: nameOfTileset(use.tileset) }));
}

const cellOfSheet = ({ tileset }: TilesetUse): Size => ({
  width: tileset.tileWidth,
  height: tileset.tileHeight,
});

/** Only the rules that settle a cell, and not those that add to it. */
export const withoutDetails = (ruleSet: RuleSet): RuleSet => ({
  ...ruleSet,
  groups: ruleSet.groups.map((group) => ({ ...group, rules: group.rules.filter(({ stops }) => stops) })),
});

/** Bottom first. */
export const artAt = (trial: Level, use: TilesetUse, { x, y }: Point): ExampleTile[] =>
  tileLayers(trial)
    .filter(isArt)
    .map(({ layer }) => cellAt(layer.cells, x, y))
    .filter(Boolean)
    .map((gid) => tileOfGid(use, gid));

/** Bare values: a cave of the first, with patches of the others, and a few ledges, pillars and single blocks. */
export function generatedCave({ width, height }: Size, values: readonly number[], seed: number): Example {
  const [first = 1, ...others] = values;
  function isRock(x: number, y: number): boolean {
    const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
    const isIn = (salt: number): boolean =>
      isInPatch(seed * 7 + salt, (x >> 1) * 0.37 + 0.2, (y >> 1) * 0.43 + 0.3, 1);
    return depth < 2 || (isIn(0) && (depth < 4 || isIn(1) || isIn(2)));
  }
  const thin = new Set<number>();
  for (let attempt = 0, placed = 0; attempt < 200 && placed < (width * height) / 90; attempt++) {
    const [left, top] = [
      Math.floor(chance(seed, attempt, 0) * width),
      Math.floor(chance(seed, attempt, 1) * height),
    ];
    const size = placed % 3 === 0 ? { width: 4, height: 1 } : { width: 1, height: placed % 3 === 1 ? 3 : 1 };
    const cellsOf = (margin: number): Point[] => {
      const box = { width: size.width + 2 * margin, height: size.height + 2 * margin };
      return Array.from({ length: box.width * box.height }, (_, at) => placeOf(box, at)).map(({ x, y }) => ({
        x: left + x - margin,
        y: top + y - margin,
      }));
    };
    if (cellsOf(1).some(({ x, y }) => isRock(x, y) || thin.has(y * width + x))) continue;
    for (const { x, y } of cellsOf(0)) thin.add(y * width + x);
    placed++;
  }
  const valueAt = (x: number, y: number): number =>
    others.find((value) => chance(seed, value, Math.floor(x / 6), y >> 2) < 0.3) ?? first;
  return exampleOf({ width, height }, ({ x, y }) =>
    bare(isRock(x, y) ? valueAt(x, y) : thin.has(y * width + x) ? first : 0),
  );
}
