// What lies past the edges of a map for one rule map. A wrapping map's seam is no edge, whatever the rule map says.
import type { MapRule, RuleMap } from '../../level/automap/ruleMap';
import { clamp, type Point, type Size } from '../../level/geometry/plane';
import { modulo, type Topology, topologyOf } from '../../level/geometry/wrap';
import type { Level } from '../../level/level';
import { LIMITS } from '../../level/limits';

const FAR = LIMITS.cellCoordinate;

/** Each gives the map's own line for any line, or NaN where there is none. */
export interface Axis {
  readonly read: (line: number) => number;
  readonly write: (line: number) => number;
}

export interface Edges {
  readonly x: Axis;
  readonly y: Axis;
  /** The map's own cells. */
  readonly map: Topology;
  /** Where the top left of an input of this size may lie. */
  readonly startsFor: (input: Size) => Topology;
  /** A column and a row in which a rule with `ModX` and `ModY` may match. */
  readonly phaseOf: (rule: MapRule) => Point;
}

export function edgesOf(level: Level, ruleMap: RuleMap): Edges {
  const map = topologyOf(level);
  const outside = level.infinite ? 'nothing' : ruleMap.outside;
  function axis(start: number, length: number, wraps: boolean): Axis {
    const write = (line: number): number =>
      line >= start && line < start + length
        ? line
        : wraps || outside === 'wrap'
          ? modulo(line, length)
          : NaN;
    const overflows = !wraps && outside === 'overflow';
    return { write, read: overflows ? (line) => clamp(line, 0, length - 1) : write };
  }
  function startsFor({ width, height }: Size): Topology {
    const along = (start: number, length: number, wraps: boolean, input: number): [number, number] =>
      wraps ? [0, length] : outside === 'nothing' ? [start, length - input + 1] : [-FAR, 2 * FAR];
    const [[x, across], [y, down]] = [
      along(map.x, map.width, map.wrapX, width),
      along(map.y, map.height, map.wrapY, height),
    ];
    return { ...map, x, y, width: across, height: down };
  }
  /**
   * Tiled counts from where its search starts, which is before the edge for rules that match outside the map, and takes
   * that line as unsigned. This is its count for the whole map, kept for strokes and selections so that they agree.
   */
  function phase(offset: number, mod: number, input: number, wraps: boolean): number {
    if (wraps || level.infinite) return offset;
    const first = outside === 'nothing' ? 0 : 1 - input - ruleMap.radius;
    return first + (((first + offset) >>> 0) % mod);
  }
  return {
    x: axis(map.x, map.width, map.wrapX),
    y: axis(map.y, map.height, map.wrapY),
    map,
    startsFor,
    phaseOf: ({ offsetX, offsetY, modX, modY, width, height }) => ({
      x: phase(offsetX, modX, width, map.wrapX),
      y: phase(offsetY, modY, height, map.wrapY),
    }),
  };
}
