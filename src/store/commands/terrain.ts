import { BRUSH_SIZES, type TerrainSettings } from '../../edit/terrain/settings';
import { choose } from '../editing/editing';
import { getState, levelOf, type State } from '../store';
import { takeUpTerrain } from '../editing/terrain';
import type { Command } from './command';
import { toolCommand } from './tools';
import { showDialog } from '../shell/shell';

/** Takes up the terrain tool with a setting changed. */
const setting = (label: string, change: (now: TerrainSettings) => Partial<TerrainSettings>): Command => ({
  label,
  submenu: 'Terrain brush',
  playKeys: [],
  run() {
    choose(change(getState().desk.editor));
    takeUpTerrain();
  },
});

const way = (label: string, terrainBy: TerrainSettings['terrainBy']): Command => ({
  ...setting(label, () => ({ terrainBy })),
  checked: ({ tool, desk }) => tool === 'terrain' && desk.editor.terrainBy === terrainBy,
});

const resize = (label: string, by: number, key: string): Command => ({
  ...setting(label, ({ terrainSize }) => ({
    terrainSize: BRUSH_SIZES[BRUSH_SIZES.indexOf(terrainSize) + by] ?? terrainSize,
  })),
  keys: [key],
});

const hasSheet = (state: State): boolean => levelOf(state).tilesets.some(({ tileset }) => tileset.image);

export const TERRAIN_COMMANDS = {
  newTerrain: {
    label: 'New terrain…',
    startsSection: true,
    enabled: hasSheet,
    run: () => showDialog('newTerrain'),
  },
  terrainMarks: {
    label: 'Edit terrain marks…',
    enabled: (state) => levelOf(state).tilesets.some(({ tileset }) => !tileset.missing),
    run: () => showDialog('terrainMarks'),
  },
  terrainStroke: way('Terrain by stroke', 'brush'),
  terrainRectangle: way('Terrain by rectangle', 'rectangle'),
  terrainFill: way('Terrain by area', 'fill'),
  terrainErase: {
    ...setting('Take terrain away', ({ terrainErases }) => ({ terrainErases: !terrainErases })),
    checked: ({ tool, desk }) => tool === 'terrain' && desk.editor.terrainErases,
  },
  terrainNarrower: resize('Narrower terrain stroke', -1, ','),
  terrainWider: resize('Wider terrain stroke', 1, '.'),
} satisfies Record<string, Command>;

export const TERRAIN_TOOL_COMMANDS = {
  terrain: { ...toolCommand('terrain', 'Terrain', 't'), run: takeUpTerrain },
};
