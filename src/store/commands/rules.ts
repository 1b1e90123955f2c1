import { nearestAutoLayer, openRules } from '../rules/rulesEditor';
import { whileReading } from '../shell/shell';
import { getState } from '../store';
import type { Command } from './command';

export const RULE_COMMANDS = {
  editRules: {
    label: 'Edit the rules…',
    enabled: (state) => nearestAutoLayer(state) !== undefined,
    run: () => openRules(nearestAutoLayer(getState())?.group.layer.id ?? 0),
  },
} satisfies Record<string, Command>;

export const FIND_RULE_COMMANDS = {
  findRule: {
    label: 'Go to the rule that drew…',
    keys: ['shift+n'],
    enabled: (state) => nearestAutoLayer(state) !== undefined,
    run: () => whileReading('Opening the rules', async () => (await import('../rules/tracing')).findRule()),
  },
} satisfies Record<string, Command>;
