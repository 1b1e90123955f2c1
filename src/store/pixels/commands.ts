// The pixel editor's buttons and keys. Where the map has the same tool, the first key is the map's.
import type { Editor } from '../../edit/editor';
import type { Turn } from '../../edit/painting/stampTurns';
import {
  copyPixels,
  cutPixels,
  deletePixels,
  pastePixels,
  selectAllPixels,
  turnPixels,
  withPixelSettings,
} from '../../edit/pixels/selection';
import { LARGEST_SIZE, type PixelSettings, type PixelToolName } from '../../edit/pixels/settings';
import type { Surface } from '../../edit/pixels/surface';
import { clamp } from '../../level/geometry/plane';
import { type Command, keysIn, type Mode } from '../commands/command';
import { edit, finishTool } from '../editing/editing';
import { getState } from '../store';
import { stepFrame } from './frames';
import { fitPixels, isRepeated, stepPixelZoom, usePixelView } from './pixelView';
import { subjectOf } from './subject';

/** Gives the surface that a command works on, if there is one now. */
export type SurfaceOf = () => Surface | undefined;

export interface PixelCommand extends Pick<Command, 'label' | 'keys' | 'playKeys' | 'repeats' | 'checked'> {
  run(surfaceOf: SurfaceOf): void;
}

export const choosePixelSettings = (change: Partial<PixelSettings>): void =>
  edit('', (editor) => withPixelSettings(editor, change));

const settings = (): PixelSettings => getState().desk.editor.pixels;

const tool = (name: PixelToolName, label: string, ...keys: string[]): PixelCommand => ({
  label,
  keys,
  checked: ({ desk }) => desk.editor.pixels.tool === name,
  run: () => choosePixelSettings({ tool: name }),
});

const toggle = (label: string, setting: 'filled' | 'mirrorX' | 'mirrorY', key: string): PixelCommand => ({
  label,
  keys: [key],
  checked: ({ desk }) => desk.editor.pixels[setting],
  run: () => choosePixelSettings({ [setting]: !settings()[setting] }),
});

const resizing = (label: string, by: number, key: string): PixelCommand => ({
  label,
  keys: [key],
  repeats: true,
  run: () => choosePixelSettings({ size: clamp(settings().size + by, 1, LARGEST_SIZE) }),
});

/** One undo step on a surface. */
export function editPixels(
  label: string,
  surfaceOf: SurfaceOf,
  change: (editor: Editor, surface: Surface) => Editor,
): void {
  edit(label, (editor) => {
    const surface = surfaceOf();
    return surface ? change(editor, surface) : editor;
  });
}

const editing = (
  label: string,
  change: (editor: Editor, surface: Surface) => Editor,
  ...keys: string[]
): PixelCommand => ({
  label,
  keys,
  run: (surfaceOf) => editPixels(label, surfaceOf, change),
});

const turning = (label: string, turn: Turn, key: string): PixelCommand =>
  editing(label, (editor, surface) => turnPixels(editor, surface, turn), key);

const showing = (label: string, setting: 'grid' | 'onionSkin', key: string): PixelCommand => ({
  label,
  keys: [key],
  checked: () => usePixelView.getState()[setting],
  run: () => usePixelView.setState((view) => ({ [setting]: !view[setting] })),
});

/** These work on any surface. */
export const PIXEL_TOOL_COMMANDS = {
  pencil: tool('pencil', 'Pencil', 'b'),
  eraser: { ...tool('eraser', 'Erase pixels', 'e'), playKeys: ['shift+e'] },
  fill: tool('fill', 'Fill pixels', 'f', 'g'),
  line: tool('line', 'Line of pixels', 'l'),
  rectangle: tool('rectangle', 'Rectangle of pixels', 'p', 'shift+p', 'u'),
  ellipse: { ...tool('ellipse', 'Ellipse of pixels', 'c'), playKeys: ['shift+c'] },
  picker: tool('picker', 'Pick a colour', 'i'),
  select: tool('select', 'Select and move pixels', 'r', 'm'),
  thinner: resizing('Thinner pencil', -1, '['),
  thicker: resizing('Thicker pencil', 1, ']'),
  filled: toggle('Solid pixel shapes', 'filled', 'shift+l'),
  mirrorX: toggle('Mirror left and right', 'mirrorX', 'shift+x'),
  mirrorY: toggle('Mirror top and bottom', 'mirrorY', 'shift+y'),
  flipX: turning('Flip sideways', 'flipX', 'x'),
  flipY: turning('Flip upside down', 'flipY', 'y'),
  turnRight: { ...turning('Turn right', 'right', 'z'), playKeys: [] },
  turnLeft: turning('Turn left', 'left', 'shift+z'),
  selectAll: editing('Select all pixels', selectAllPixels, 'mod+a'),
  cut: editing('Cut pixels', cutPixels, 'mod+x'),
  copy: editing('Copy pixels', copyPixels, 'mod+c'),
  paste: editing('Paste pixels', pastePixels, 'mod+v'),
  delete: { ...editing('Delete pixels', deletePixels, 'Delete', 'Backspace'), playKeys: ['Delete'] },
} satisfies Record<string, PixelCommand>;

const VIEW_COMMANDS = {
  previousFrame: { label: 'Previous frame', keys: [','], repeats: true, run: () => stepFrame(-1) },
  nextFrame: { label: 'Next frame', keys: ['.'], repeats: true, run: () => stepFrame(1) },
  onionSkin: showing('Onion skin', 'onionSkin', 'o'),
  repeat: {
    label: 'Repeat the picture',
    keys: ['n'],
    checked: (state) => isRepeated(subjectOf(state)),
    run() {
      finishTool();
      usePixelView.setState({ repeats: !isRepeated(subjectOf()), cursor: undefined });
    },
  },
  grid: showing('Pixel grid', 'grid', 'mod+g'),
  zoomIn: {
    label: 'Larger pixels',
    keys: ['+', '=', 'mod++', 'mod+='],
    repeats: true,
    run: () => stepPixelZoom(1),
  },
  zoomOut: { label: 'Smaller pixels', keys: ['-', 'mod+-'], repeats: true, run: () => stepPixelZoom(-1) },
  fit: { label: 'Fit the picture', keys: ['mod+/', 'mod+0'], run: fitPixels },
} satisfies Record<string, PixelCommand>;

export type PixelCommandName = keyof typeof PIXEL_TOOL_COMMANDS | keyof typeof VIEW_COMMANDS;

export const PIXEL_COMMANDS: Readonly<Record<PixelCommandName, PixelCommand>> = {
  ...PIXEL_TOOL_COMMANDS,
  ...VIEW_COMMANDS,
};

export const pixelCommandFor = (chord: string, mode: Mode): PixelCommand | undefined =>
  Object.values(PIXEL_COMMANDS).find((command) => keysIn(command, mode).includes(chord));
