import { begin, release } from '../../../edit/desk';
import type { Editor } from '../../../edit/editor';
import type { Gesture, Pointer, Tool } from '../../../edit/tools/tool';
import { stepGesture } from '../../editing/editing';
import { notify } from '../../shell/shell';
import { getState, type State } from '../../store';
import { StillReading } from './decoding';

/** What a stroke must still find, to be made late. */
const setting = ({ path, tool, desk: { editor } }: State): string =>
  [path, tool, editor.layerId, editor.pixels.tool, editor.pixels.colour].join();

/** A press on an image that is still being read is kept with its moves, and made as soon as it can be. */
export function patient(press: Tool['press']): Tool['press'] {
  function played(editor: Editor, first: Pointer, moves: readonly Pointer[]): Gesture {
    try {
      return moves.reduce((gesture, pointer) => gesture.move(pointer), press(editor, first));
    } catch (error) {
      if (!(error instanceof StillReading)) throw error;
      return {
        label: '',
        editor,
        preview: { outlines: [], cursor: 'progress' },
        move: (pointer) => played(editor, first, [...moves, pointer]),
        finish() {
          const then = setting(getState());
          void error.done.then(() => {
            if (setting(getState()) === then)
              stepGesture((desk) => release(begin(desk, (now) => played(now, first, moves))));
            else
              notify({
                kind: 'info',
                text: 'That stroke was not drawn, since its image was still being read.',
              });
          });
          return editor;
        },
      };
    }
  }
  return (editor, pointer) => played(editor, pointer, []);
}
