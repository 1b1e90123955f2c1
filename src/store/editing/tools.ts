// What needs the tools' own code. It is apart from the rest of editing, so that the first map is drawn without that.
import { shallow } from 'zustand/shallow';
import { press } from '../../edit/desk';
import { onShown } from '../../edit/shown';
import { type ToolName, TOOLS } from '../../edit/tools';
import type { Preview, Tool } from '../../edit/tools/tool';
import { automapWhileDrawing } from '../automap/onDemand';
import { pixelModeOf } from '../pixels/onMap/mode';
import { getState, type Hover, type State } from '../store';
import { finishTool, stepGesture } from './editing';
import { waitsForArt } from './waiting';
import { aimOf, pointerAt } from './pointer';
import { displacedOn, shownEditorOf } from './shown';

export type PressedTool = ToolName | 'pixels';

/** While pixels are drawn, the picker takes colours. */
function toolNamed(state: State, name: PressedTool): Tool | undefined {
  const mode = pixelModeOf(state);
  if (name === 'pixels') return mode?.tool;
  return mode && name === 'picker' ? mode.picker : TOOLS[name];
}

export function pressTool(name: PressedTool, at: Hover): void {
  const tool = toolNamed(getState(), name);
  if (!tool || waitsForArt()) return;
  // A stroke starts from the images' files, so those must have the one before.
  if (getState().desk.editor.paint) finishTool();
  const shown = onShown(tool, (level) => displacedOn(getState(), level));
  stepGesture((desk) => press(desk, shown, pointerAt(getState(), at), automapWhileDrawing()));
}

let lastPreview: { inputs: readonly unknown[]; preview: Preview } | undefined;

/** What the tool in hand is doing, or would do at the pointer. The overlay and the cursor both ask, so it is kept. */
export function previewOf(state: State): Preview {
  const { tool, hover, cursor, desk, pan, view } = state;
  if (desk.active) return desk.active.gesture.preview ?? {};
  const aim = aimOf(state);
  // Where a finger has been, a ghost would pass for a stray mark.
  if (tool === 'hand' || !aim || aim.by === 'finger' || pan) return {};
  const editor = shownEditorOf(state);
  const inputs = [tool, hover, cursor, editor, view, aim.by];
  if (!lastPreview || !shallow(inputs, lastPreview.inputs)) {
    lastPreview = { inputs, preview: toolNamed(state, tool)?.preview?.(editor, pointerAt(state, aim)) ?? {} };
  }
  return lastPreview.preview;
}
