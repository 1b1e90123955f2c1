import type { Grid } from '../level/cells/grid';
import type { Level } from '../level/level';
import type { Paint } from '../level/pixels/paint';
import type { Progress, Work } from './autoLayers/work';
import { type Editor, startEditor } from './editor';
import type { Gesture } from './tools/tool';

/** Gives the level with what follows from drawing on it, such as Tiled's automapping. */
export type FollowUp = (before: Level, after: Level) => Work<Level>;

export interface Active {
  readonly followUp?: FollowUp;
  readonly gesture: Gesture;
  /** The editor to go back to if it is called off. */
  readonly before: Editor;
  /** For undo and redo among its presses: the gesture before each, and after each that was taken back. */
  readonly earlier: readonly Gesture[];
  readonly later: readonly Gesture[];
  /** Its latest level that has all its art. */
  readonly drawn: Level;
  /** The art of its last step, where that is too much to draw at once. `drawOn` goes on with it. */
  readonly drawing?: Progress<Level>;
  /** It takes no more input, and is kept as soon as its art is drawn. */
  readonly isOver?: boolean;
}

/** A finished gesture or command that changed the level or its images. Each becomes one undo step. */
export interface Edit {
  readonly label: string;
  readonly before: Level;
  readonly after: Level;
  readonly paint?: Paint;
  /** The selected cells before and after, if it moved or dropped them. */
  readonly selections?: readonly [Grid | undefined, Grid | undefined];
}

/** One map being edited. Every edit goes through here, so that each gesture or command is one `Edit`. */
export interface Desk {
  readonly editor: Editor;
  /** The level without the gesture under way. */
  readonly settled: Level;
  /** Those that the project has yet to take. */
  readonly edits: readonly Edit[];
  /** The gesture under way. */
  readonly active?: Active;
}

export const withSettled = (editor: Editor, edits: readonly Edit[] = []): Desk => ({
  editor,
  settled: editor.level,
  edits,
});

export const openDesk = (level: Level): Desk => withSettled(startEditor(level));
