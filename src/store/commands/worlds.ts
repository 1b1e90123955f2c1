import { showDialog } from '../shell';
import { openWorld } from '../openWorld';
import { worldPaths } from '../worlds';
import type { Command } from './command';

export const WORLD_COMMANDS = {
  world: {
    label: 'World overview',
    startsSection: true,
    keys: ['shift+o'],
    playKeys: [],
    enabled: ({ project }) => worldPaths(project).length > 0,
    run: () => openWorld(),
  },
  newWorld: { label: 'New world…', run: () => showDialog('newWorld') },
} satisfies Record<string, Command>;
