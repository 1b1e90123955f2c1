import { thingsOf } from '../../level/things';
import { newField } from '../newField';
import { levelOf } from '../store';
import type { Command } from './command';

export const LEVEL_COMMANDS = {
  newField: {
    label: 'New field',
    startsSection: true,
    enabled: (state) => thingsOf(levelOf(state)).some(({ kind, object }) => kind === 'robot' && object),
    run: () => newField(),
  },
} satisfies Record<string, Command>;
