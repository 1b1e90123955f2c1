// One of Tiled's automapping rule maps, taken apart into its rules. Tiles have the numbers that the rule map gives them.
import type { Gid } from '../cells/gid';
import type { Point, Rect, Size } from '../geometry/plane';
import type { Level } from '../level';
import type { MapObject } from '../objects';
import type { Properties } from '../properties/properties';

/** What a cell of a layer must hold. 0 is an empty cell, and without `anyOf` all will do that is not in `noneOf`. */
export interface Condition extends Point {
  readonly layer: string;
  readonly anyOf: readonly Gid[];
  readonly noneOf: readonly Gid[];
}

export interface OutputTile extends Point {
  /** 0 erases. */
  readonly gid: Gid;
}

/** What a rule puts on one layer. */
export interface Output {
  readonly kind: 'tiles' | 'objects';
  readonly layer: string;
  /** The layer is given these. */
  readonly properties: Properties;
  readonly tiles: readonly OutputTile[];
  /** Where they lie in the rule map. */
  readonly objects: readonly MapObject[];
  /** The cells that count when outputs may not overlap. */
  readonly cells: readonly Point[];
}

export interface Choice {
  readonly weight: number;
  readonly outputs: readonly Output[];
}

export interface RuleOptions {
  readonly probability: number;
  readonly modX: number;
  readonly modY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly disabled: boolean;
  readonly noOverlappingOutput: boolean;
  readonly ignoreLock: boolean;
}

/** Its size is that of its input, and its cells count from the top left of that. */
export interface MapRule extends RuleOptions, Size {
  /** Where that corner lies in the rule map. */
  readonly origin: Point;
  /** It matches where all the conditions of any one of these hold. */
  readonly inputs: readonly (readonly Condition[])[];
  readonly always: readonly Output[];
  /** One of these is drawn by lot. */
  readonly choices: readonly Choice[];
  /** The cells of its output region. */
  readonly reach: readonly Rect[];
}

export interface MapOptions {
  readonly deleteTiles: boolean;
  readonly radius: number;
  readonly matchInOrder: boolean;
  /** What lies past the edge of a finite map. With `nothing`, no rule matches across it. */
  readonly outside: 'nothing' | 'empty' | 'overflow' | 'wrap';
  readonly ignoreLock: boolean;
}

export interface RuleMap extends MapOptions {
  readonly level: Level;
  /** In the order in which they apply. */
  readonly rules: readonly MapRule[];
  readonly inputLayers: readonly string[];
  readonly outputLayers: readonly Pick<Output, 'kind' | 'layer'>[];
  /** What it states to no effect. */
  readonly notes: readonly string[];
}

export const outputsOf = ({ always, choices }: MapRule): Output[] => [
  ...always,
  ...choices.flatMap(({ outputs }) => outputs),
];
