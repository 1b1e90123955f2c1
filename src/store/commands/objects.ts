import type { Command } from './command';
import { toolCommand } from './tools';

export const OBJECT_COMMANDS = {} satisfies Record<string, Command>;

export const OBJECT_TOOL_COMMANDS = {
  place: toolCommand('place', 'Place things', 'o'),
  select: toolCommand('select', 'Select objects', 'v'),
};
