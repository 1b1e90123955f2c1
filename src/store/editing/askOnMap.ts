import type { Editor } from '../../edit/editor';
import type { Gesture } from '../../edit/tools/tool';
import { useStore } from '../store';
import { beginGesture } from './editing';

/** Resolves to what a gesture without a label reports before it ends, or to nothing if the user backs out. */
export function askOnMap<Answer>(
  start: (editor: Editor, report: (answer: Answer) => void) => Gesture,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    let picked: Answer | undefined;
    beginGesture((editor) => start(editor, (answer) => (picked = answer)));
    const { active } = useStore.getState().desk;
    const stop = useStore.subscribe(({ desk }) => {
      if (desk.active && desk.active.before === active?.before && desk.active.gesture.label === '') return;
      stop();
      resolve(picked);
    });
  });
}
