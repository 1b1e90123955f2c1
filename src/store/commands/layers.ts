import type { Command } from './command';

export const LAYER_COMMANDS = {} satisfies Record<string, Command>;
