import { create } from 'zustand';
import { openDesk } from '../edit/deskState';
import type { ToolName } from '../edit/tools';
import { DEFAULT_LEVEL, type Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import { ORIGIN, type Point, type Size } from '../level/geometry/plane';
import type { ViewStyle } from '../render/renderer';
import type { View } from '../render/view';
import type { Session } from '../runtime/session';
import type { Trail } from '../runtime/trail';
import { loadPreferences, type Preferences } from '../storage/preferences';
import { NO_HISTORY } from '../project/history';
import { type Bookmark, newProject } from '../project/project';
import type { Workspace } from '../project/openWorkspace';
import type { Advice } from './play/advice/advice';
import type { Dialog } from './shell/dialogs';

export type SaveState =
  { readonly kind: 'example' | 'saving' | 'saved' } | { readonly kind: 'failed'; readonly reason: string };

interface ProjectSlice {
  /** False until the first map is open. */
  readonly ready: boolean;
  /** The example on show, until the first edit makes it a project of the user's. */
  readonly example: string | undefined;
  /** Where the project's other maps were left, in the order in which they were. */
  readonly bookmarks: ReadonlyMap<ProjectPath, Bookmark>;
  readonly saveState: SaveState;
  /** The project has a folder, but the browser wants to be asked again before it is read. */
  readonly folderLocked: boolean;
}

interface ToolSlice {
  readonly tool: ToolName | 'hand' | 'pixels';
}

export interface Modifiers {
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly mod: boolean;
}

export const NO_MODIFIERS: Modifiers = { shift: false, alt: false, mod: false };

export interface Hover extends Point, Modifiers {
  /** When it is not a mouse or a pen. */
  readonly by?: 'finger' | 'keys';
}

interface ViewSlice {
  readonly view: View;
  /** Of the map's element, in CSS pixels. */
  readonly size: Size;
  /** Of the legend and the keys, which lie below that element. */
  readonly dockHeight: number;
  readonly style: ViewStyle;
  /** The pointer over the map, in CSS pixels from its corner. */
  readonly hover: Hover | undefined;
  /**
   * The keyboard's cursor, from a key on the map until the pointer is back. Its cell is not wrapped.
   * While it moves by pixels, `within` is how far it is from the cell's middle.
   */
  readonly cursor: (Modifiers & { readonly cell: Point; readonly within?: Point }) | undefined;
  /** The last press was of a finger or a pen, which come without keys or a right button. */
  readonly touched: boolean;
  /** The key that a button holds down for them, until another tool is taken. */
  readonly latched: 'shift' | 'alt' | undefined;
  /** `ready` while Space is held. */
  readonly pan: 'ready' | 'dragging' | undefined;
}

export interface Play extends Session {
  /** Where the run began. */
  readonly path: ProjectPath;
  readonly from: Point | undefined;
  /** A recording plays by itself, or has played to the game's end. */
  readonly watched: boolean;
  /** What is watched is meant to end without a win. */
  readonly stopsShort?: boolean;
  /** Off from a drag until the next move. */
  readonly following: boolean;
  readonly editView: View;
}

interface GameSlice {
  readonly play: Play | undefined;
  readonly advice: Advice;
  readonly lastRun: { readonly projectId: string; readonly trail: Trail } | undefined;
}

export interface Notice {
  /** Until it is dismissed, as an error does. */
  readonly stays?: boolean;
  readonly kind: 'info' | 'error';
  readonly text: string;
  /** It says why an edit was not made, and goes with the next one that is. */
  readonly refusal?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

export interface Question {
  readonly title: string;
  readonly text: string;
  /** What it is about, such as files. */
  readonly list?: readonly string[];
  /** Besides Cancel. Without any, it only tells. */
  readonly choices: readonly string[];
  answer(choice: string | undefined): void;
}

interface ShellSlice {
  readonly question: Question | undefined;
  readonly dialog: Dialog | undefined;
  readonly notices: readonly Notice[];
  /** What is being loaded. */
  readonly busy: { readonly text: string; readonly share?: number; readonly cancel?: () => void } | undefined;
  readonly preferences: Preferences;
}

/** All that any action may set. The workspace is written by `dispatch.ts` alone. */
export type Rest = ProjectSlice & ToolSlice & ViewSlice & GameSlice & ShellSlice;

export type State = Workspace & Rest;

/** Holds data only. The modules beside this one are its actions, one for each concern. */
export const useStore = create<State>()(() => ({
  ready: false,
  project: newProject('', new Map()),
  example: undefined,
  path: '',
  bookmarks: new Map(),
  history: NO_HISTORY,
  choices: new Map(),
  behind: new Map(),
  saveState: { kind: 'example' },
  folderLocked: false,

  desk: openDesk(DEFAULT_LEVEL),
  tool: 'hand',

  view: { ...ORIGIN, zoom: 1 },
  size: { width: 0, height: 0 },
  dockHeight: 0,
  style: 'art',
  hover: undefined,
  cursor: undefined,
  touched: false,
  latched: undefined,
  pan: undefined,

  play: undefined,
  advice: {},
  lastRun: undefined,

  dialog: undefined,
  question: undefined,
  notices: [],
  busy: undefined,
  preferences: loadPreferences(),
}));

export const { getState } = useStore;

type Change = Partial<Rest> & { readonly [Key in keyof Workspace]?: never };

export const setState: (change: Change | ((state: State) => Change)) => void = useStore.setState;

export const levelOf = (state: State): Level => state.desk.editor.level;
