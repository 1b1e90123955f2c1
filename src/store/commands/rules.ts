import { nearestAutoLayer, openRules } from '../rules/rulesEditor';
import { getState } from '../store';
import type { Command } from './command';

export const RULE_COMMANDS = {
  editRules: {
    label: 'Edit the rules…',
    enabled: (state) => nearestAutoLayer(state) !== undefined,
    run: () => openRules(nearestAutoLayer(getState())?.group.layer.id ?? 0),
  },
} satisfies Record<string, Command>;
