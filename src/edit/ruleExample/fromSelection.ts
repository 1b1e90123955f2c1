// An example from a part of a map that is already painted.
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { cellAt, type Grid } from '../../level/cells/grid';
import { add, grown, intersection, type Point } from '../../level/geometry/plane';
import { modulo, topologyOf } from '../../level/geometry/wrap';
import { tileLayers } from '../../level/layerTree';
import { type Level, resolveGid, type TilesetUse } from '../../level/level';
import { tileBlocks } from '../../level/meaning/blocking';
import { type AutoLayer, valueTilesOf } from '../../level/rules/autoLayer';
import { type Example, EXAMPLE_LIMITS } from '../../level/rules/example';
import { Refusal } from '../refusal';
import { selectionFrame } from '../selection/selection';
import { tileOfGid } from './dressing';
import { exampleOf, hasArt, placeOf } from './patch';
import { valuesIn } from './samples';

/** Cells round the selection whose values are taken along, so that its rim is not taken for an edge. */
const MARGIN = 3;

/** It leaves room for the margin and for a ready-made patch. */
const LONGEST_SIDE = 64;

export interface Lesson {
  readonly auto: AutoLayer;
  readonly use: TilesetUse;
  /** For cells that are solid or filled, where the map has no values. */
  readonly value: number;
  /** The share of a tile that cannot be seen through. */
  readonly coverOf: (gid: Gid) => number;
}

export interface Taken {
  readonly example: Example;
  readonly valuesFrom: 'values' | 'solid' | 'filled';
}

/** Takes the tiles of the rules' sheet from every layer in sight. Throws a `Refusal` if there is nothing to learn from. */
export function exampleFromSelection(
  level: Level,
  selection: Grid,
  { auto, use, value, coverOf }: Lesson,
): Taken {
  const frame = selectionFrame(level, selection);

  if (!frame || Math.max(frame.width, frame.height) > LONGEST_SIDE)
    throw new Refusal(`Select a part of the map of at most ${LONGEST_SIDE} by ${LONGEST_SIDE} cells.`);
  const topology = topologyOf(level);
  const { wrapX, wrapY, width, height } = topology;
  const area =
    intersection(grown(frame, MARGIN), grown(topology, wrapX ? 2 * width : 0, wrapY ? 2 * height : 0)) ??
    frame;
  function gidAt(grid: Grid, place: Point): Gid {
    const { x, y } = add(area, place);
    return cellAt(grid, wrapX ? modulo(x, width) : x, wrapY ? modulo(y, height) : y);
  }
  const places = Array.from({ length: area.width * area.height }, (_, at) => placeOf(area, at));
  const chosen = places.filter((place) => gidAt(selection, place));
  const isArt = (gid: Gid): boolean => gid > 0 && resolveGid(level.tilesets, gid)?.firstGid === use.firstGid;
  const all = tileLayers(level);
  const shown = all.filter(({ visible }) => visible);

  type Reader = (place: Point) => number;
  const valuesOn =
    (grid: Grid): Reader =>
    (place) =>
      valueTilesOf(level).get(withoutFlips(gidAt(grid, place))) ?? 0;
  const solid: Reader = (place) =>
    all.some((placed) => {
      const gid = gidAt(placed.layer.cells, place);
      return gid && tileBlocks(level, placed, gid);
    })
      ? value
      : 0;
  const filledOn =
    (grid: Grid): Reader =>
    (place) =>
      isArt(gidAt(grid, place)) && coverOf(gidAt(grid, place)) >= 0.5 ? value : 0;
  const guesses: (readonly [Taken['valuesFrom'], Reader])[] = [
    ...[auto.source ?? [], all].flat().map(({ layer }) => ['values', valuesOn(layer.cells)] as const),
    ['solid', solid],
    ...shown.map(({ layer }) => ['filled', filledOn(layer.cells)] as const),
  ];
  // One that is the same everywhere, such as a backdrop's, shows no outline.
  const [valuesFrom, valueAt] = guesses.find(
    ([, read]) => chosen.some(read) && new Set(places.map(read)).size > 1,
  ) ??
    guesses.find(([, read]) => chosen.some(read)) ?? ['filled', () => 0];

  const example = exampleOf(area, (place) => {
    const gids = shown.map(({ layer }) => gidAt(layer.cells, place)).filter(isArt);
    const seen = gids
      .slice(
        Math.max(
          0,
          gids.findLastIndex((gid) => coverOf(gid) === 1),
        ),
      )
      .slice(-EXAMPLE_LIMITS.stack);
    const cell = { value: valueAt(place) };
    const isShown = gidAt(selection, place) && (seen.length > 0 || cell.value === 0);
    return isShown ? { ...cell, tiles: seen.map((gid) => tileOfGid(use, gid)) } : cell;
  });
  if (!hasArt(example))
    throw new Refusal(
      `The selection shows no tile of "${use.tileset.name}", which is the sheet of these rules.`,
    );
  if (valuesIn(example).length > EXAMPLE_LIMITS.values)
    throw new Refusal(`Select a part of the map with fewer than ${EXAMPLE_LIMITS.values} values.`);
  return { example, valuesFrom };
}
