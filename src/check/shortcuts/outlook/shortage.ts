// What the `outlook` shortcut finds.
import type { Thing } from '../../../level/meaning/things';
import type { ProjectPath } from '../../../level/paths';

/** A thing, and the map that it is in. */
export interface Placed {
  readonly path: ProjectPath;
  readonly thing: Thing;
}

/** No value lies outside it. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** A win opens more doors of one colour than it can have keys for. */
export interface KeyShortage {
  readonly kind: 'keys';
  readonly colour: string;
  /** It opens one door of each group. Most groups have just one. */
  readonly doors: readonly (readonly Placed[])[];
  /** Those that can be had in time, without any that cost a further door to fetch. */
  readonly keys: readonly Placed[];
  /** How many the player has already. */
  readonly held: number;
}

/** Something that a win needs is never come to, or is never there. */
export interface Blockage {
  readonly kind: 'blocked';
  /** Pickups, goals, or things with the action `win`. It is empty if it is only the map that is never entered. */
  readonly missed: readonly Placed[];
  /** What the player comes up to but never gets past, and what is never there or never acts for its condition. */
  readonly obstacles: readonly Placed[];
  /** The flags that their conditions read, with the values that these can have while the player is at them. */
  readonly flags: ReadonlyMap<string, Range>;
  /** The values that a flag can have at all, and whether the player might come to a cell of a map's floor plan. */
  readonly rangeOf: (flag: string) => Range;
  readonly mayComeTo: (path: ProjectPath, index: number) => boolean;
  /** Crates that can never be got past or out of the way. */
  readonly crates: readonly Placed[];
}

/** These targets cannot all be filled, and only these crates might come to any of them. */
export interface CrateShortage {
  readonly kind: 'crates';
  readonly targets: readonly Placed[];
  readonly crates: readonly Placed[];
}

/** Why one way to end a level is closed. */
export type Shortage = KeyShortage | Blockage | CrateShortage;
