import type { Level } from '../level/level';
import { patched } from '../level/properties/classedParts';
import { redrawn } from './autoLayers/redraw';
import { Progress, type Work } from './autoLayers/work';
import { type Editor, withLevel, withRuleOutput } from './editor';
import { click, type Gesture, type Pointer, type Tool } from './tools/tool';
import { withWholeValues } from './autoLayers/wholeValues';
import { type Active, type Desk, type Edit, type FollowUp, withSettled } from './deskState';

/** How many steps of drawing are taken at once: all of a map of 256 cells a side. */
const STEPS_AT_ONCE = 80;

/** Takes up to `steps` of the drawing under way, and shows the art once it is whole. */
export function drawOn(desk: Desk, steps: number): Desk {
  const { active, edits } = desk;
  const level = active?.drawing?.advance(steps);
  if (!active || !level) return desk;
  const editor = withRuleOutput(active.gesture.editor, level);
  if (active.isOver) return commit(edits, active.gesture.label, active.before, editor);
  return { ...desk, editor, active: { ...active, drawn: level, drawing: undefined } };
}

function* consequences({ gesture, before, drawn, followUp }: Active): Work<Level> {
  const level = withWholeValues(before.level, gesture.editor.level);
  return yield* redrawn(before.level, followUp ? yield* followUp(before.level, level) : level, drawn);
}

/** Starts on the art that follows from what the gesture has done. Tools know nothing of rules. */
function withStep(desk: Desk, active: Active): Desk {
  const { gesture } = active;
  const isSame = desk.active?.gesture.editor.level === gesture.editor.level;
  const drawing = (isSame && active.drawing) || new Progress(consequences(active));
  // Meanwhile a drag shows its last whole picture, and a command what it did.
  const editor = patched(gesture.editor, desk.active ? { level: desk.editor.level } : {});
  return drawOn({ ...desk, editor, active: { ...active, drawing } }, STEPS_AT_ONCE);
}

const activeOf = (gesture: Gesture, before: Editor, followUp?: FollowUp): Active => ({
  followUp,
  gesture,
  before,
  earlier: [],
  later: [],
  drawn: before.level,
});

export function begin(desk: Desk, start: (editor: Editor) => Gesture, followUp?: FollowUp): Desk {
  const released = release(desk);
  return withStep(released, activeOf(start(released.editor), released.editor, followUp));
}

function goOn(desk: Desk, gesture: Gesture | undefined, presses?: Partial<Active>): Desk {
  if (!desk.active || !gesture || gesture === desk.active.gesture) return desk;
  return withStep(desk, { ...desk.active, ...presses, gesture });
}

/** A gesture that waits for more presses takes this one, whatever the tool. */
export function press(desk: Desk, tool: Tool, pointer: Pointer, followUp?: FollowUp): Desk {
  const { active } = desk;
  return active?.gesture.press
    ? goOn(desk, active.gesture.press(pointer), { earlier: [...active.earlier, active.gesture], later: [] })
    : begin(desk, (editor) => tool.press(editor, pointer), followUp);
}

export const drag = (desk: Desk, pointer: Pointer): Desk => goOn(desk, desk.active?.gesture.move(pointer));

function commit(edits: readonly Edit[], label: string, before: Editor, last: Editor): Desk {
  const { paint, ...after } = last;
  if (last.level === before.level && !paint) return withSettled(last, edits);
  const editor = withLevel({ ...after, level: before.level, dice: after.dice + 1 }, after.level);
  const selections =
    editor.selection === before.selection ? undefined : ([before.selection, editor.selection] as const);
  return withSettled(editor, [
    ...edits,
    { label, before: before.level, after: editor.level, paint, selections },
  ]);
}

/** Ends the gesture under way. It is kept at once, unless its art is still to be drawn. */
function end(desk: Desk): Desk {
  const { active } = desk;
  if (!active || active.isOver) return desk;
  const { gesture, before, drawing } = active;
  const finished = gesture.finish?.();
  if (!finished && !drawing) return commit(desk.edits, gesture.label, before, desk.editor);
  const last = click(gesture.label, finished ?? gesture.editor);
  return withStep(desk, { ...active, gesture: last, earlier: [], later: [], isOver: true });
}

/** Ends the gesture under way and keeps what it did, however long its art takes. */
export const release = (desk: Desk): Desk => drawOn(end(desk), Infinity);

/** The pointer comes up, which ends any gesture that does not wait for more presses. */
export const lift = (desk: Desk): Desk => (desk.active?.gesture.press ? desk : end(desk));

export const cancel = (desk: Desk): Desk =>
  desk.active ? withSettled(desk.active.before, desk.edits) : desk;

/**
 * Makes a change, which is an undo step only if it changes the level. It is under way for as long as its art takes, and
 * a change that comes meanwhile joins it.
 */
export function startChange(
  desk: Desk,
  label: string,
  change: (editor: Editor) => Editor,
  followUp?: FollowUp,
): Desk {
  if (desk.active?.isOver) {
    const { gesture } = desk.active;
    const editor = change(gesture.editor);
    const shown = editor.level === gesture.editor.level ? desk : { ...desk, editor };
    return withStep(shown, { ...desk.active, gesture: click(gesture.label, editor) });
  }
  const released = release(desk);
  const before = released.editor;
  return withStep(released, { ...activeOf(click(label, change(before)), before, followUp), isOver: true });
}

/** The same at once. */
export const apply = (desk: Desk, label: string, change: (editor: Editor) => Editor): Desk =>
  release(startChange(release(desk), label, change));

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
