import { type Command, keysIn, type Mode } from './command';
import { EDIT_COMMANDS } from './edit';
import { FILE_COMMANDS } from './file';
import { PLAY_COMMANDS } from './play';
import { TOOL_COMMANDS } from './tools';
import { VIEW_COMMANDS } from './view';

const ALL = { ...FILE_COMMANDS, ...EDIT_COMMANDS, ...TOOL_COMMANDS, ...VIEW_COMMANDS, ...PLAY_COMMANDS };

export type CommandName = keyof typeof ALL;

export const COMMANDS: Readonly<Record<CommandName, Command>> = ALL;

export const COMMAND_GROUPS: Readonly<Record<string, Readonly<Record<string, Command>>>> = {
  Playing: PLAY_COMMANDS,
  Tools: TOOL_COMMANDS,
  Editing: EDIT_COMMANDS,
  View: VIEW_COMMANDS,
  Files: FILE_COMMANDS,
};

export const commandForChord = (chord: string, mode: Mode): Command | undefined =>
  Object.values(COMMANDS).find((command) => keysIn(command, mode).includes(chord));
