import type { Size } from '../geometry/plane';

/** Cells a side, values, and tiles in one cell. */
export const EXAMPLE_LIMITS = { side: 80, values: 30, stack: 8 } as const;

export interface ExampleTile {
  readonly column: number;
  readonly row: number;
  /** As in a `Gid`. */
  readonly flips: number;
}

export interface ExampleCell {
  /** 0 is empty. */
  readonly value: number;
  /** Bottom first. Absent where the example does not say what the cell looks like. */
  readonly tiles?: readonly ExampleTile[];
}

export const MIRRORINGS = ['none', 'x', 'xy'] as const;

/** A patch with the art as it should look, which rules are worked out from. Drawing never reads it. */
export interface Example extends Size {
  /** Row by row. */
  readonly cells: readonly ExampleCell[];
  /** The ways in which a tile may be flipped to serve for a side that is not shown. */
  readonly mirror: (typeof MIRRORINGS)[number];
  /** A checksum of each rule that it last gave. Any other rule was made or changed by hand. */
  readonly gave: readonly number[];
}
