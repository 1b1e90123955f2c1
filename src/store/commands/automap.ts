import { builtInTileset } from '../../formats/automap/specialTiles';
import { isRuleMap } from '../../project/ruleMaps';
import { hasRules } from '../automap/onDemand';
import { prefer, whileBusy } from '../shell/shell';
import { getState, levelOf } from '../store';
import type { Command } from './command';

export const AUTOMAP_COMMANDS = {
  automap: {
    label: 'Automap',
    startsSection: true,
    keys: ['mod+m'],
    offered: hasRules,
    run: () =>
      whileBusy('Automapping', async (task) => (await import('../automap/automapping')).automap(task)),
  },
  automapWhileDrawing: {
    label: 'Automap while drawing',
    offered: hasRules,
    checked: ({ preferences }) => preferences.automapsWhileDrawing === true,
    run: () => prefer({ automapsWhileDrawing: !getState().preferences.automapsWhileDrawing }),
  },
  addSpecialTiles: {
    label: 'Add the special tiles for rules',
    startsSection: true,
    offered: ({ project, path }) => isRuleMap(project, path),
    enabled: (state) => !levelOf(state).tilesets.some(({ tileset }) => builtInTileset(tileset.path)),
    run: () =>
      whileBusy('Adding the tiles', async () => (await import('../automap/automapping')).addSpecialTiles()),
  },
} satisfies Record<string, Command>;
