// What an actor can promise the checker. A shortcut is taken only where every actor of the level allows it.

const SHORTCUTS = [
  /** Nothing of it changes while the player waits, or walks over cells whose role is `floor`, unless it `isBusy`. */
  'walk',
  /** It never costs a win to take loot sooner. */
  'gather',
  /** It brings the player to no cell that could not be walked to, gives no keys and ends no level of itself. */
  'reach',
  /** It changes no flag, and makes no other thing go, but as actions and plates do. */
  'tally',
  /** It moves neither the player nor a crate, and changes no target or goal. */
  'stepwise',
  /** What it does in real time never opens a way. That goes without saying where it has no `tick`. */
  'timeless',
  /** With it, something that stands in the way never helps the player. */
  'unobstructed',
  /** It never costs a life. */
  'harmless',
] as const;

export type Shortcut = (typeof SHORTCUTS)[number];

export const allBut = (...unsound: readonly (Shortcut | false)[]): Shortcut[] =>
  SHORTCUTS.filter((each) => !unsound.includes(each));

/** What walking into a thing does. Of several in a cell, the last of these counts. */
export const ROLES = [
  /** Nothing. */
  'floor',
  /** It wins once the goal is open, and is floor until then. */
  'finish',
  /** Only good. */
  'loot',
  /** No good. */
  'closed',
  /** Something, but the same from every side. */
  'passage',
  /** Anything. */
  'event',
] as const;

export type Role = (typeof ROLES)[number];

/** The promises of an actor that has no state, and whose things do nothing to a win. */
export const INERT = {
  position: (): string => '',
  shortcuts: (): Shortcut[] => allBut(),
  role: (): Role => 'floor',
} as const;

export const always = (): boolean => true;
