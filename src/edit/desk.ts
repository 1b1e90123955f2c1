import type { Grid } from '../level/cells/grid';
import type { Level } from '../level/level';
import { patched } from '../level/properties/classedParts';
import { redrawn } from './autoLayers/redraw';
import { type Editor, startEditor, withLevel } from './editor';
import type { Gesture, Pointer, Tool } from './tools/tool';

interface Active {
  readonly gesture: Gesture;
  /** The editor to go back to if it is called off. */
  readonly before: Editor;
  /** For undo and redo among its presses: the gesture before each, and after each that was taken back. */
  readonly earlier: readonly Gesture[];
  readonly later: readonly Gesture[];
}

/** A finished gesture or command that changed the level. Each becomes one undo step. */
export interface Edit {
  readonly label: string;
  readonly before: Level;
  readonly after: Level;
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

/** The editor with the art that follows from what was done since `before`. Tools know nothing of rules. */
const withArt = (editor: Editor, before: Editor, preview = before): Editor =>
  patched(editor, { level: redrawn(before.level, editor.level, preview.level) });

export function begin(desk: Desk, start: (editor: Editor) => Gesture): Desk {
  const released = release(desk);
  const before = released.editor;
  const gesture = start(before);
  const editor = withArt(gesture.editor, before);
  return { ...released, editor, active: { gesture, before, earlier: [], later: [] } };
}

function goOn(desk: Desk, gesture: Gesture | undefined, presses?: Partial<Active>): Desk {
  if (!desk.active || !gesture || gesture === desk.active.gesture) return desk;
  const editor = withArt(gesture.editor, desk.active.before, desk.editor);
  return { ...desk, editor, active: { ...desk.active, ...presses, gesture } };
}

/** A gesture that waits for more presses takes this one, whatever the tool. */
export function press(desk: Desk, tool: Tool, pointer: Pointer): Desk {
  const { active } = desk;
  return active?.gesture.press
    ? goOn(desk, active.gesture.press(pointer), { earlier: [...active.earlier, active.gesture], later: [] })
    : begin(desk, (editor) => tool.press(editor, pointer));
}

export const drag = (desk: Desk, pointer: Pointer): Desk => goOn(desk, desk.active?.gesture.move(pointer));

function commit(edits: readonly Edit[], label: string, before: Editor, after: Editor): Desk {
  if (after.level === before.level) return withSettled(after, edits);
  const editor = withLevel({ ...after, level: before.level, dice: after.dice + 1 }, after.level);
  const selections =
    editor.selection === before.selection ? undefined : ([before.selection, editor.selection] as const);
  return withSettled(editor, [...edits, { label, before: before.level, after: editor.level, selections }]);
}

/** Ends the gesture under way and keeps what it did. */
export function release(desk: Desk): Desk {
  if (!desk.active) return desk;
  const { gesture, before } = desk.active;
  const finished = gesture.finish?.();
  return commit(
    desk.edits,
    gesture.label,
    before,
    finished ? withArt(finished, before, desk.editor) : desk.editor,
  );
}

/** The pointer comes up, which ends any gesture that does not wait for more presses. */
export const lift = (desk: Desk): Desk => (desk.active?.gesture.press ? desk : release(desk));

export const cancel = (desk: Desk): Desk =>
  desk.active ? withSettled(desk.active.before, desk.edits) : desk;

/** Makes a change at once. It is an undo step only if it changes the level. */
export function apply(desk: Desk, label: string, change: (editor: Editor) => Editor): Desk {
  const { editor: before, edits } = release(desk);
  return commit(edits, label, before, withArt(change(before), before));
}

/** Takes back the last press of the gesture under way, and with the first the gesture. */
export function undoPress(desk: Desk): Desk {
  if (!desk.active) return desk;
  const { gesture, earlier, later } = desk.active;
  if (earlier.length === 0) return cancel(desk);
  return goOn(desk, earlier.at(-1), { earlier: earlier.slice(0, -1), later: [...later, gesture] });
}

export function redoPress(desk: Desk): Desk {
  if (!desk.active) return desk;
  const { gesture, earlier, later } = desk.active;
  return goOn(desk, later.at(-1), { earlier: [...earlier, gesture], later: later.slice(0, -1) });
}
