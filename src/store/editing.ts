import { apply, begin, cancel, type Desk, drag, lift, press, redo, release, undo } from '../edit/desk';
import type { Editor } from '../edit/editor';
import type { Stamp } from '../edit/stamp';
import { takeStamp } from '../edit/targetLayer';
import { type ToolName, TOOLS } from '../edit/tools';
import type { Gesture } from '../edit/tools/tool';
import type { Level } from '../level/level';
import type { ThingKind } from '../level/things';
import { isSeeThrough } from '../render/tiles/seeThrough';
import { art } from './art';
import { setDesk } from './desk';
import { pointerAt } from './pointer';
import { attempt } from './shell';
import { getState, type Hover, setState, type State } from './store';

const MOST_TILES_TO_INSPECT = 64;

function changeDesk(change: (desk: Desk) => Desk): void {
  attempt(() => setDesk(change(getState().desk)));
}

/** Changes the editor at once; a change to the level is one undo step called `label`. */
export function edit(label: string, change: (editor: Editor) => Editor): void {
  changeDesk((desk) => apply(desk, label, change));
}

export function editLevel(label: string, change: (level: Level) => Level): void {
  edit(label, (editor) => ({ ...editor, level: change(editor.level) }));
}

/** Changes what is chosen, which is never an undo step. */
export function choose(choice: Partial<Omit<Editor, 'level'>>): void {
  changeDesk((desk) =>
    apply(desk, '', (editor) =>
      choice.autoLayer ? takeStamp({ ...editor, ...choice }, editor.stamp) : { ...editor, ...choice },
    ),
  );
}

export function undoEdit(): void {
  changeDesk(undo);
}

export function redoEdit(): void {
  changeDesk(redo);
}

export function chooseTool(tool: State['tool']): void {
  changeDesk(release);
  setState({ tool, latched: undefined });
}

export function withStamp(editor: Editor, stamp: Stamp): Editor {
  const sample = [...new Set(stamp.gids)].slice(0, MOST_TILES_TO_INSPECT);
  const seeThrough = sample.some((gid) => isSeeThrough(art, editor.level, gid));
  return takeStamp(editor, { ...stamp, seeThrough });
}

/** Takes up the brush, unless the tool in hand paints with the stamp too. */
export function takeUpBrush(): void {
  const { tool } = getState();
  chooseTool(tool === 'fill' || tool === 'shape' ? tool : 'brush');
}

export function chooseStamp(stamp: Stamp): void {
  edit('', (editor) => withStamp(editor, stamp));
  takeUpBrush();
}

export function chooseThing(thingKind: ThingKind): void {
  choose({ thingKind });
  chooseTool('place');
}

export function pressTool(tool: ToolName, at: Hover): void {
  changeDesk((desk) => press(desk, TOOLS[tool], pointerAt(getState(), at)));
}

export const dragTool = (to: Hover): void => changeDesk((desk) => drag(desk, pointerAt(getState(), to)));

export const liftTool = (): void => changeDesk(lift);

/** Ends a gesture of several presses. */
export const finishTool = (): void => changeDesk(release);

/** Starts a gesture from a button rather than from the map. It must have `press`, and so waits for one. */
export function beginGesture(start: (editor: Editor) => Gesture): void {
  changeDesk((desk) => begin(desk, start));
}

export const cancelTool = (): void => changeDesk(cancel);
