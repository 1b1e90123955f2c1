import type { State } from '../store';

export type Mode = 'edit' | 'play';

/** Menus, keys, tooltips and the key help are all made from these. */
export interface Command {
  readonly label: string;
  /** Chords as `chordOf` spells them; the first is the one shown. */
  readonly keys?: readonly string[];
  /** The keys while playing, where they differ: the play keys have the plain letters there. */
  readonly playKeys?: readonly string[];
  /** A line comes before it in its menu. */
  readonly startsSection?: boolean;
  /** In the menu bar, it and its neighbours with the same `submenu` are behind one item of that name. */
  readonly submenu?: string;
  /** The browser answers its key with an event of its own, which a hook listens for. */
  readonly native?: boolean;
  /** It runs again while its key is held. */
  readonly repeats?: boolean;
  /** Where this is false, it is in no menu or list. */
  offered?(state: State): boolean;
  enabled?(state: State): boolean;
  /** For a command that is on or off. */
  checked?(state: State): boolean;
  run(): unknown;
}

export const keysIn = (
  { keys = [], playKeys = keys }: Pick<Command, 'keys' | 'playKeys'>,
  mode: Mode,
): readonly string[] => (mode === 'play' ? playKeys : keys);

export const modeOf = ({ play }: State): Mode => (play ? 'play' : 'edit');

export const isEnabled = (command: Command, state: State): boolean =>
  state.ready && (command.offered?.(state) ?? true) && (command.enabled?.(state) ?? true);
