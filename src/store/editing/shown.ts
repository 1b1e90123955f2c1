import { shallow } from 'zustand/shallow';
import type { Editor } from '../../edit/editor';
import { changeShown, shownEditor } from '../../edit/shown';
import type { Displaced } from '../../level/meaning/displaced';
import type { Level } from '../../level/level';
import { castOf, displacedIn } from '../../play';
import { vanishedIn } from '../../render/things/vanished';
import { automapWhileDrawing } from '../automap/onDemand';
import { getState, type State } from '../store';
import { edit } from './editing';

/**
 * The things of the open map that the running game has elsewhere, or not at all. One that `when` hides stays in hand
 * while it is selected, so that it can still be changed.
 */
export function displacedOn({ play, path, desk }: State, level: Level): Displaced[] {
  if (play?.run.live.journey.path !== path) return [];
  const [{ game }, selected] = [play.run, new Set<number | undefined>(desk.editor.selectedObjects)];
  const hidden = new Set(vanishedIn(level, game).filter(({ object }) => !selected.has(object?.id)));
  return [
    ...displacedIn(level, game).filter(({ thing }) => !hidden.has(thing)),
    ...Array.from(hidden, (thing) => ({ thing })),
  ];
}

let last: { inputs: readonly unknown[]; editor: Editor } | undefined;

/** The editor with its things where they are seen. It is the same object for as long as none of them moves. */
export function shownEditorOf(state: State): Editor {
  const { editor } = state.desk;
  if (!state.play) return editor;
  const { level, game } = state.play.run;
  const { player, bears, paddles, taken, flags, became } = game;
  const inputs = [
    editor,
    player,
    bears,
    paddles,
    taken,
    flags,
    became,
    ...castOf(level).lists.map((list) => game[list]),
  ];
  if (!last || !shallow(inputs, last.inputs))
    last = { inputs, editor: shownEditor(editor, displacedOn(state, editor.level)) };
  return last.editor;
}

/** As `edit`, for a change that goes by place: while a game runs, it finds things where they are shown. */
export function editShown(label: string, change: (editor: Editor) => Editor): void {
  edit(
    label,
    (editor) => changeShown(editor, displacedOn(getState(), editor.level), change),
    automapWhileDrawing(),
  );
}
