import { pixelModeOf } from '../pixels/onMap/mode';
import { getState } from '../store';
import { AUTOMAP_COMMANDS } from './automap';
import { CHECK_COMMANDS, CHECK_VIEW_COMMANDS } from './check';
import { type Command, keysIn, type Mode } from './command';
import { COMPARE_COMMANDS } from './compare';
import { EDIT_COMMANDS } from './edit';
import { FILE_COMMANDS } from './file';
import { FIND_COMMANDS, FIND_OBJECT_COMMANDS, FIND_TILE_COMMANDS } from './find';
import { FLAG_COMMANDS, FLAG_VIEW_COMMANDS } from './flags';
import { HELP_COMMANDS } from './help';
import { LAYER_COMMANDS } from './layers';
import { LEVEL_COMMANDS } from './level';
import { OBJECT_COMMANDS, OBJECT_TOOL_COMMANDS } from './objects';
import { PLAY_COMMANDS } from './play';
import { FIND_RULE_COMMANDS, RULE_COMMANDS } from './rules';
import { SHEET_COMMANDS } from './sheets';
import { TEMPLATE_COMMANDS } from './templates';
import { FIND_FILE_COMMANDS, LEVEL_ORDER_COMMANDS, PROJECT_FILE_COMMANDS } from './projectFiles';
import { TERRAIN_COMMANDS, TERRAIN_TOOL_COMMANDS } from './terrain';
import { TILESET_COMMANDS } from './tilesets';
import { STAMP_COMMANDS, TOOL_COMMANDS } from './tools';
import { FOCUS_COMMANDS, VIEW_COMMANDS } from './view';
import { WORLD_COMMANDS } from './worlds';

/** Each group is a menu, and a part of the key help. */
const COMMAND_GROUPS = {
  File: { ...FILE_COMMANDS, ...PROJECT_FILE_COMMANDS },
  Edit: {
    ...EDIT_COMMANDS,
    ...FIND_COMMANDS,
    ...FIND_FILE_COMMANDS,
    ...FIND_RULE_COMMANDS,
    ...AUTOMAP_COMMANDS,
    ...COMPARE_COMMANDS,
  },
  View: { ...VIEW_COMMANDS, ...FLAG_VIEW_COMMANDS, ...CHECK_VIEW_COMMANDS, ...FOCUS_COMMANDS },
  Tools: { ...TOOL_COMMANDS, ...TERRAIN_TOOL_COMMANDS, ...OBJECT_TOOL_COMMANDS, ...STAMP_COMMANDS },
  Tiles: { ...SHEET_COMMANDS, ...TILESET_COMMANDS, ...FIND_TILE_COMMANDS, ...TERRAIN_COMMANDS },
  Object: { ...OBJECT_COMMANDS, ...TEMPLATE_COMMANDS, ...FLAG_COMMANDS, ...FIND_OBJECT_COMMANDS },
  Layer: { ...LAYER_COMMANDS, ...RULE_COMMANDS },
  Level: {
    ...PLAY_COMMANDS,
    ...CHECK_COMMANDS,
    ...LEVEL_COMMANDS,
    ...WORLD_COMMANDS,
    ...LEVEL_ORDER_COMMANDS,
  },
  Help: HELP_COMMANDS,
};

export type GroupName = keyof typeof COMMAND_GROUPS;

export type CommandName = { [Group in GroupName]: keyof (typeof COMMAND_GROUPS)[Group] }[GroupName];

export const GROUP_NAMES = Object.keys(COMMAND_GROUPS) as GroupName[];

export const namesIn = (group: GroupName): CommandName[] =>
  Object.keys(COMMAND_GROUPS[group]) as CommandName[];

export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS)) as Readonly<
  Record<CommandName, Command>
>;

/** Those of a group that menus and lists show now. */
export const offeredIn = (group: GroupName): CommandName[] =>
  namesIn(group).filter((name) => COMMANDS[name].offered?.(getState()) ?? true);

export const commandForChord = (chord: string, mode: Mode): Command | undefined =>
  pixelModeOf(getState())?.commandFor(chord) ??
  Object.values(COMMANDS).find((command) => keysIn(command, mode).includes(chord));
