import { apply, cancel, type Desk, drag, press, redo, release, undo } from '../edit/desk';
import type { Editor } from '../edit/editor';
import type { Stamp } from '../edit/stamp';
import { takeStamp } from '../edit/targetLayer';
import { type ToolName, TOOLS } from '../edit/tools';
import type { Level } from '../level/level';
import type { ThingKind } from '../level/things';
import { isSeeThrough } from '../render/tiles/seeThrough';
import { art } from './art';
import { setDesk } from './desk';
import { stopPlaying } from './playing';
import { pointerAt } from './pointer';
import { refreshOpenMap } from './refresh';
import { attempt } from './shell';
import { getState, type Hover, setState, type State } from './store';

function changeDesk(change: (desk: Desk) => Desk): void {
  attempt(() => setDesk(change(getState().desk)));
}

/** Changes the editor at once; a change to the level is one undo step called `label`. */
export function edit(label: string, change: (editor: Editor) => Editor): void {
  stopPlaying();
  changeDesk((desk) => apply(desk, label, change));
}

export function editLevel(label: string, change: (level: Level) => Level): void {
  edit(label, (editor) => ({ ...editor, level: change(editor.level) }));
}

/** Changes what is chosen, which is never an undo step. */
export function choose(choice: Partial<Omit<Editor, 'level'>>): void {
  changeDesk((desk) => apply(desk, '', (editor) => ({ ...editor, ...choice })));
}

export function undoEdit(): void {
  stopPlaying();
  changeDesk(undo);
  refreshOpenMap();
}

export function redoEdit(): void {
  stopPlaying();
  changeDesk(redo);
  refreshOpenMap();
}

export function chooseTool(tool: State['tool']): void {
  if (tool !== 'hand') stopPlaying();
  changeDesk(release);
  setState({ tool });
}

export function withStamp(editor: Editor, stamp: Stamp): Editor {
  const seeThrough = stamp.gids.some((gid) => isSeeThrough(art, editor.level, gid));
  return takeStamp(editor, stamp, seeThrough);
}

/** Takes up the brush, unless the tool in hand paints with the stamp too. */
export function takeUpBrush(): void {
  chooseTool(getState().tool === 'fill' ? 'fill' : 'brush');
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

export const releaseTool = (): void => changeDesk(release);

export const cancelTool = (): void => changeDesk(cancel);
