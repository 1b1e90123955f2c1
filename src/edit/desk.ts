import type { Level } from '../level/level';
import { type Editor, startEditor, withLevel } from './editor';
import { type History, record, startHistory, stepBack, stepForward } from './history';
import type { Gesture, Pointer, Tool } from './tools/tool';

/** One map being edited. Every edit goes through here, so that each gesture or command is one undo step. */
export interface Desk {
  readonly editor: Editor;
  readonly history: History;
  /** The gesture under way, and the editor to go back to if it is called off. */
  readonly active?: { readonly gesture: Gesture; readonly before: Editor };
}

export const openDesk = (level: Level): Desk => ({
  editor: startEditor(level),
  history: startHistory(level),
});

export function press(desk: Desk, tool: Tool, pointer: Pointer): Desk {
  const { editor: before, history } = release(desk);
  const gesture = tool.press(before, pointer);
  return { editor: gesture.editor, history, active: { gesture, before } };
}

export function drag(desk: Desk, pointer: Pointer): Desk {
  const gesture = desk.active?.gesture.move(pointer);
  if (!desk.active || !gesture || gesture === desk.active.gesture) return desk;
  return { ...desk, editor: gesture.editor, active: { ...desk.active, gesture } };
}

export function release(desk: Desk): Desk {
  const { editor, history, active } = desk;
  return active ? { editor, history: record(history, active.gesture.label, editor.level) } : desk;
}

export const cancel = (desk: Desk): Desk =>
  desk.active ? { editor: desk.active.before, history: desk.history } : desk;

/** Makes a change at once. It is an undo step only if it changes the level. */
export function apply(desk: Desk, label: string, change: (editor: Editor) => Editor): Desk {
  const { editor: before, history } = release(desk);
  const changed = change(before);
  const editor =
    changed.level === before.level ? changed : withLevel({ ...changed, level: before.level }, changed.level);
  return { editor, history: record(history, label, editor.level) };
}

function travel(desk: Desk, step: (history: History) => History): Desk {
  const { editor, history: from } = release(desk);
  const history = step(from);
  return { editor: withLevel(editor, history.present), history };
}

export const undo = (desk: Desk): Desk => travel(desk, stepBack);

export const redo = (desk: Desk): Desk => travel(desk, stepForward);
