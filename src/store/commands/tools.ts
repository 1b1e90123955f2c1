import { type Turn, turnedStamp } from '../../edit/painting/stampTurns';
import type { TileToolSettings } from '../../edit/tools/settings';
import { choose, chooseTool, edit } from '../editing/editing';
import { underWay } from '../shell/underWay';
import { getState, type State } from '../store';
import type { Command } from './command';

/** While playing, a tool is its key with Shift. */
export const toolCommand = (name: State['tool'], label: string, key: string): Command => ({
  label,
  keys: [key],
  playKeys: [`shift+${key}`],
  checked: (state) => state.tool === name,
  run: () => chooseTool(name),
});

export const TOOL_COMMANDS = {
  hand: toolCommand('hand', 'Hand', 'h'),
  brush: toolCommand('brush', 'Brush', 'b'),
  eraser: toolCommand('eraser', 'Eraser', 'e'),
  fill: toolCommand('fill', 'Fill', 'f'),
  shape: toolCommand('shape', 'Shape', 'p'),
  picker: toolCommand('picker', 'Picker', 'i'),
  selectCells: toolCommand('selectCells', 'Select cells', 'r'),
  pixels: {
    ...toolCommand('pixels', 'Draw pixels on the map', 'shift+c'),
    playKeys: ['shift+c'],
    run: () => underWay(import('../pixels/onMap/takeUp').then(({ takeUpPixels }) => takeUpPixels())),
  },
};

/** Takes up a tool in one of its ways of working. */
function way<Name extends keyof TileToolSettings>(
  tool: State['tool'],
  label: string,
  setting: Name,
  value: TileToolSettings[Name],
  key?: string,
): Command {
  return {
    label,
    keys: key ? [key] : [],
    playKeys: [],
    checked: (state) => state.tool === tool && state.desk.editor[setting] === value,
    run() {
      choose({ [setting]: value });
      chooseTool(tool);
    },
  };
}

const toggle = (label: string, setting: 'filled' | 'random', key: string): Command => ({
  label,
  keys: [key],
  playKeys: [],
  checked: ({ desk }) => desk.editor[setting],
  run: () => choose({ [setting]: !getState().desk.editor[setting] }),
});

const selecting = (label: string, by: TileToolSettings['selectBy'], key?: string): Command => ({
  ...way('selectCells', label, 'selectBy', by, key),
  submenu: 'Ways to select',
});

const turn = (label: string, how: Turn, key: string): Command => ({
  label,
  submenu: 'Flip and rotate',
  keys: [key],
  playKeys: [],
  run() {
    edit('', (editor) => ({ ...editor, stamp: turnedStamp(editor.level, editor.stamp, how) }));
    if (getState().tool === 'hand') chooseTool('brush');
  },
});

export const STAMP_COMMANDS = {
  line: { ...way('shape', 'Line', 'shape', 'line', 'l'), startsSection: true },
  rectangle: way('shape', 'Rectangle', 'shape', 'rectangle', 'shift+p'),
  ellipse: way('shape', 'Ellipse', 'shape', 'ellipse', 'c'),
  filled: toggle('Solid shapes', 'filled', 'shift+l'),
  fillJoined: way('fill', 'Joined area', 'fillReach', 'joined'),
  replace: way('fill', 'Replace a tile everywhere', 'fillReach', 'everywhere', 'shift+f'),
  selectRectangle: {
    ...selecting('Select by rectangle', 'rectangle'),
    startsSection: true,
  },
  selectWand: selecting('Select by wand', 'wand', 'shift+r'),
  selectSame: selecting('Select the same tile', 'same', 'shift+i'),
  flipX: { ...turn('Flip the stamp sideways', 'flipX', 'x'), startsSection: true },
  flipY: turn('Flip the stamp upside down', 'flipY', 'y'),
  turnRight: turn('Rotate the stamp right', 'right', 'z'),
  turnLeft: turn('Rotate the stamp left', 'left', 'shift+z'),
  random: toggle('Random mode', 'random', 'n'),
};
