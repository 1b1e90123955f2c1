import { isPlatformer } from '../../play';
import type { ViewStyle } from '../../render/renderer';
import { goToPart, type Part } from '../shell/panels';
import { prefer, showDialog } from '../shell/shell';
import { getState, levelOf, setState } from '../store';
import { fitMap, stepZoom, zoomTo } from '../view/viewport';
import type { Command } from './command';

const style = (own: ViewStyle, label: string, key: string): Command => ({
  label,
  keys: [key],
  checked: (state) => state.style === own,
  run: () => setState({ style: getState().style === own ? 'art' : own }),
});

export const VIEW_COMMANDS = {
  zoomIn: { label: 'Enlarge', keys: ['+', '=', 'mod++', 'mod+='], repeats: true, run: () => stepZoom(1) },
  zoomOut: { label: 'Reduce', keys: ['-', 'mod+-'], repeats: true, run: () => stepZoom(-1) },
  actualSize: { label: 'Actual size', keys: ['mod+0'], run: () => zoomTo(1) },
  fit: { label: 'Fit to window', keys: ['mod+/'], run: fitMap },
  goToCell: { label: 'Go to cell…', keys: ['j'], playKeys: [], run: () => showDialog('goTo') },
  grid: {
    label: 'Grid',
    startsSection: true,
    keys: ['mod+g'],
    checked: ({ preferences }) => preferences.grid,
    run: () => prefer({ grid: !getState().preferences.grid }),
  },
  schematic: style('schematic', 'Schematic view', 'm'),
  overlay: style('overlay', 'Schematic overlay', 'shift+m'),
  jumpReach: {
    label: 'Jump reach',
    keys: ['shift+j'],
    playKeys: [],
    enabled: (state) => isPlatformer(levelOf(state)),
    checked: ({ preferences }) => preferences.jumpReach,
    run: () => prefer({ jumpReach: !getState().preferences.jumpReach }),
  },
} satisfies Record<string, Command>;

const goingTo = (part: Part, key: string): Command => ({
  label: `Go to the ${part}`,
  submenu: 'Go to a panel',
  keys: [key],
  run: () => goToPart(part),
});

export const FOCUS_COMMANDS = {
  goToMap: { ...goingTo('map', '0'), startsSection: true },
  goToTiles: goingTo('tiles', '1'),
  goToTerrains: goingTo('terrains', '2'),
  goToThings: goingTo('things', '3'),
  goToLayers: goingTo('layers', '4'),
  goToInspector: goingTo('inspector', '5'),
  goToObjects: goingTo('objects', '6'),
  goToFiles: goingTo('files', '7'),
  goToProblems: goingTo('problems', '8'),
  goToMenus: goingTo('menus', 'F10'),
} satisfies Record<string, Command>;
