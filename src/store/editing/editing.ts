import {
  begin,
  cancel,
  drag,
  drawOn,
  lift,
  redoPress,
  release,
  startChange,
  undoPress,
} from '../../edit/desk';
import type { Desk, FollowUp } from '../../edit/deskState';
import type { Editor } from '../../edit/editor';
import { Refusal } from '../../edit/refusal';
import type { Stamp } from '../../edit/painting/stamp';
import { takeStamp } from '../../edit/layers/editable';
import type { Gesture } from '../../edit/tools/tool';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import type { Side } from '../../project/history';
import { inSlices, nextTask } from '../../storage/background/task';
import { setDesk } from '../dispatch';
import { aimOf, pointerAt } from './pointer';
import { attempt, messageOf, notify, whileBusy } from '../shell/shell';
import { getState, type Hover, setState, type State } from '../store';
import { stepThrough } from './undo';
import { waitsForArt } from './waiting';
import { withStamp } from './withStamp';

let isDrawing = false;

/** The share that is done after each step of the art that the desk is waiting for, whichever that is by then. */
function* drawingSteps(): Generator<number> {
  for (let drawing; (drawing = getState().desk.active?.drawing); yield drawing.share)
    stepGesture((desk) => drawOn(desk, 1));
  // At once, since what has waited for this edit may start the next.
  isDrawing = false;
}

/** Art that is too much to draw at once is drawn in slices. Cancel calls off the edit that it follows from. */
function showDesk(desk: Desk): void {
  setDesk(desk);
  if (!desk.active?.drawing || isDrawing) return;
  isDrawing = true;
  void whileBusy('Drawing the art', async (task) => {
    task.signal.addEventListener('abort', cancelTool);
    let told = 0;
    await nextTask();
    await inSlices(
      drawingSteps(),
      (share) => Math.abs(share - told) >= 0.05 && task.progress((told = share)),
    );
  });
}

/**
 * The one way in which a gesture starts, goes on or ends. It never throws: a step that fails calls the gesture
 * off and tells the user, and whatever was waiting for its end, such as saving, goes on.
 */
export function stepGesture(step: (desk: Desk) => Desk): void {
  try {
    showDesk(step(getState().desk));
  } catch (error) {
    cancelTool();
    if (error instanceof Refusal) notify({ kind: 'info', text: error.message, refusal: true });
    else {
      notify({ kind: 'error', text: `That edit went wrong and was called off: ${messageOf(error)}` });
      reportError(error);
    }
  }
}

export const cancelTool = (): void => setDesk(cancel(getState().desk));

/** Ends the gesture under way, if there is one, and keeps what it did. */
export const finishTool = (): void => stepGesture(release);

/** Changes the editor at once; a change to the level is one undo step called `label`, once its art is drawn. */
export function edit(label: string, change: (editor: Editor) => Editor, followUp?: FollowUp): void {
  if (!waitsForArt()) finishTool();
  attempt(() => showDesk(startChange(getState().desk, label, change, followUp)));
}

export function editLevel(label: string, change: (level: Level) => Level): void {
  edit(label, (editor) => ({ ...editor, level: change(editor.level) }));
}

/** Changes what is chosen, which is never an undo step. */
export function choose(choice: Partial<Omit<Editor, 'level'>>): void {
  edit('', (editor) =>
    choice.picksLayer ? takeStamp({ ...editor, ...choice }, editor.stamp) : { ...editor, ...choice },
  );
}

function travel(side: Side): void {
  const { desk } = getState();
  if (!desk.active) {
    void stepThrough(side);
    return;
  }
  attempt(() => showDesk((side === 'past' ? undoPress : redoPress)(desk)));
  // A path that has lost or regained a point goes on from where the pointer is now.
  const aim = aimOf(getState());
  if (aim && getState().desk.active?.gesture.press) dragTool(aim);
}

export const undoEdit = (): void => travel('past');

export const redoEdit = (): void => travel('future');

export function chooseTool(tool: State['tool']): void {
  if (!waitsForArt()) finishTool();
  const { cursor } = getState();
  const isBetweenCells = cursor?.within && tool !== 'pixels';
  setState({ tool, latched: undefined, cursor: isBetweenCells ? { ...cursor, within: undefined } : cursor });
}

/**
 * Runs `take`, which changes the stamp, and takes up the brush unless the tool in hand uses the stamp too.
 * Tile objects stay on a layer that was chosen by hand, where the brush would move to one that suits the stamp.
 */
export function pickStamp(take: () => void): void {
  const { tool, desk } = getState();
  const { drawn, layerId, picksLayer } = desk.editor;
  const addsObjects = tool === 'drawObject' && drawn === 'tile';
  take();
  if (!addsObjects) chooseTool(tool === 'fill' || tool === 'shape' ? tool : 'brush');
  else if (!picksLayer) choose({ layerId });
}

export const chooseStamp = (stamp: Stamp): void =>
  pickStamp(() => edit('', (editor) => withStamp(editor, stamp)));

export function chooseThing(thingKind: string): void {
  choose({ thingKind, templatePath: undefined });
  chooseTool('place');
}

export function chooseTemplate(templatePath: ProjectPath): void {
  choose({ templatePath });
  chooseTool('place');
}

/** A move that is refused is only left out, since the pointer may come back. */
export function dragTool(to: Hover): void {
  stepGesture((desk) => {
    let moved = desk;
    attempt(() => (moved = drag(desk, pointerAt(getState(), to))));
    return moved;
  });
}

export const liftTool = (): void => stepGesture(lift);

/** Starts a gesture from a control rather than from the map. */
export function beginGesture(start: (editor: Editor) => Gesture): void {
  finishTool();
  stepGesture((desk) => begin(desk, start));
}
