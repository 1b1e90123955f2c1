import type { Command } from './command';

export const TILESET_COMMANDS = {} satisfies Record<string, Command>;
