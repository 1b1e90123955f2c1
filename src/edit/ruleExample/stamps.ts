// Things of several tiles: those that lie side by side as they do on the sheet, and are never seen apart.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../level/cells/gid';
import { add, type Point, subtract } from '../../level/geometry/plane';
import { type Piece, RULE_LIMITS } from '../../level/rules/ruleSet';
import { SIDES, sidesOf, wayTo } from './conditions';
import { type Evidence, grouped, lookOf, type Sample, withPieces } from './samples';

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The sets of two or more samples that make one thing. */
function thingsIn(layer: readonly Sample[], mayJoin: (a: Sample, b: Sample) => boolean): Sample[][] {
  const drawn = layer.filter(({ look }) => look);
  const byCell = new Map(drawn.map((sample) => [keyOf(sample.cell), sample]));
  const byLook = grouped(drawn, ({ look }) => look);
  function nextOnSheet(sample: Sample, way: Point): Sample | undefined {
    const [tile, next] = [sample.pieces[0], byCell.get(keyOf(add(sample.cell, way)))];
    if (!tile || !next || tile.flips & FLIP_DIAGONAL || !mayJoin(sample, next)) return undefined;
    const column = tile.column + (tile.flips & FLIP_X ? -way.x : way.x);
    const row = tile.row + (tile.flips & FLIP_Y ? -way.y : way.y);
    return next.look === lookOf([{ ...tile, column, row }]) ? next : undefined;
  }
  function partner(sample: Sample, way: Point): Sample | undefined {
    const [next, alike] = [nextOnSheet(sample, way), byLook.get(sample.look) ?? []];
    const isAlways = next && byLook.get(next.look)?.length === alike.length;
    return isAlways && alike.every((each) => nextOnSheet(each, way)) ? next : undefined;
  }
  const taken = new Set<Sample>();
  return drawn.flatMap((first) => {
    if (taken.has(first)) return [];
    const thing = new Set([first]);
    for (const part of thing) {
      taken.add(part);
      for (const spot of SIDES) thing.add(partner(part, wayTo(spot)) ?? part);
    }
    return thing.size > 1 && thing.size <= RULE_LIMITS.reach ? [[...thing]] : [];
  });
}

/** It stands on its lowest part that has an open side below, or else hangs from one that has any. */
function asStamp(thing: readonly Sample[]): Sample[] {
  const hold = ({ shape }: Sample): number => (shape & 4 ? 2 : Number(sidesOf(shape) > 0));
  const piecesFrom = (anchor: Point): Piece[] =>
    thing.flatMap(({ cell, pieces }) => pieces.map((tile) => ({ ...tile, ...subtract(cell, anchor) })));
  return thing
    .toSorted((a, b) => hold(b) - hold(a) || b.cell.y - a.cell.y || a.cell.x - b.cell.x)
    .map((part, at) => withPieces(part, at > 0 ? [] : piecesFrom(part.cell)));
}

function without(layer: readonly Sample[], things: readonly Sample[][]): Sample[] {
  const parts = new Set(things.flat());
  return layer.filter((sample) => !parts.has(sample));
}

/** One part of each thing places all of it. A thing that is set into a wall is lifted to a layer of its own, over plain wall. */
export function withStamps(evidence: Evidence): Evidence {
  const layers = evidence.layers.flatMap((layer, depth) => {
    if (depth > 0 || evidence.value === 0) {
      const things = thingsIn(layer, () => true);
      return [[...without(layer, things), ...things.flatMap(asStamp)]];
    }
    const found = thingsIn(layer, (a, b) => a.shape === b.shape);
    const plain = new Set(without(layer, found).map(({ shape }) => shape));
    const things = found.filter((thing) => thing.every(({ shape }) => plain.has(shape)));
    const rest = without(layer, things);
    return [rest, [...rest.map((sample) => withPieces(sample, [])), ...things.flatMap(asStamp)]];
  });
  return { ...evidence, layers };
}
