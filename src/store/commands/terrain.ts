import type { Command } from './command';

export const TERRAIN_COMMANDS = {} satisfies Record<string, Command>;

export const TERRAIN_TOOL_COMMANDS = {};
