import { findLayer, isWithin } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { intersection, moved, ORIGIN, type Point, samePoint } from '../../level/geometry/plane';
import { counted } from '../../level/wording';
import { fieldOf, topologyOf } from '../../level/geometry/wrap';
import { Refusal } from '../refusal';
import { requireEditable } from '../layers/editable';
import { changesParity, type Piece, piecesOf, rearrange, restaggered } from './rearrange';
import { findRow, layersBehind } from '../layers/rows';

function piecesFor(level: Level, by: Point): Piece[] {
  const topology = topologyOf(level);
  if (!level.infinite)
    return piecesOf({ ...topology, wrapX: true, wrapY: true }, moved(topology, { x: -by.x, y: -by.y }));
  const field = fieldOf(level);
  const left = intersection(moved(field, by), topology);
  if (left?.width !== field.width || left.height !== field.height)
    throw new Refusal(`Tiles can lie at most ${counted(LIMITS.cellCoordinate, 'cell')} from the origin.`);
  return [{ from: topology, by }];
}

/**
 * Moves the cells and objects of every layer, or of one layer or group. What leaves at one edge comes in at
 * the other, whether or not the map wraps. An infinite map just moves.
 */
export function shiftMap(level: Level, by: Point, layerId?: number): Level {
  if (!Number.isSafeInteger(by.x) || !Number.isSafeInteger(by.y)) throw new Refusal('Shift by whole cells.');
  const only = layerId === undefined ? undefined : findRow(level, layerId);
  if (only) requireEditable(only);
  const painted = only ? layersBehind(level, only.layer.id).map(({ layer }) => layer.id) : [];
  const way = level.infinite ? by : { x: by.x % level.width, y: by.y % level.height };
  if (samePoint(way, ORIGIN)) return level;
  const pieces = piecesFor(level, way);
  const lines = level.staggerAxis === 'x' ? 'columns' : 'rows';
  if (new Set(pieces.map((piece) => changesParity(level, piece.by))).size > 1)
    throw new Refusal(`An odd number of staggered ${lines} do not join end to end. Add or remove one first.`);
  if (only && changesParity(level, way))
    throw new Refusal(
      `On a staggered grid, a single layer keeps its shape only over an even number of ${lines}.`,
    );
  return rearrange(level, restaggered(level, way), pieces, way, (id) => {
    const placed = findLayer(level, id);
    return !only || ((isWithin(placed, only.layer.id) || painted.includes(id)) && !placed?.locked);
  });
}
