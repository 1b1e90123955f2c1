import type { ComponentType } from 'react';
import type { PanelName } from '../../store/shell/panels';
import { CompareContent } from '../compare/compareTab';
import { FilesPanel } from '../files/FilesPanel';
import { FindPanel } from '../find/FindPanel';
import { LayersPanel } from '../layers/LayersPanel';
import { Minimap } from '../minimap/Minimap';
import { ObjectList } from '../objects/ObjectList';
import { ThingsPanel } from '../objects/ThingsPanel';
import { PixelsContent } from '../pixels/pixelsTab';
import { ProblemCount, ProblemsContent } from '../problems/ProblemsTab';
import { RulesContent } from '../rules/rulesTab';
import { TerrainPanel } from '../terrain/TerrainPanel';
import { TilesPanel } from '../tilesets/TilesPanel';
import { Inspector } from './Inspector';

/**
 * Where a panel shows between two sidebars.
 * - `palette`: with the others of the left sidebar's first tab.
 * - `map`, `project`: in a tab of its own there, which it fills. It is mounted when it is first shown.
 * - `layers`, `details`: at the top of the right sidebar, and below that.
 * - `editor`: in a tab beside those two, while it is open.
 */
export type PanelArea = 'palette' | 'map' | 'project' | 'layers' | 'details' | 'editor';

export interface Panel {
  readonly name: PanelName;
  readonly label: string;
  readonly place: PanelArea;
  readonly Content: ComponentType;
  /** Shown in its tab, after the label. */
  readonly Badge?: ComponentType;
}

export const PANELS: readonly Panel[] = [
  { name: 'tiles', label: 'Tiles', place: 'palette', Content: TilesPanel },
  { name: 'terrains', label: 'Terrains', place: 'palette', Content: TerrainPanel },
  { name: 'things', label: 'Things', place: 'palette', Content: ThingsPanel },
  { name: 'objects', label: 'Objects', place: 'map', Content: ObjectList },
  { name: 'files', label: 'Files', place: 'project', Content: FilesPanel },
  { name: 'find', label: 'Find', place: 'project', Content: FindPanel },
  { name: 'problems', label: 'Problems', place: 'project', Content: ProblemsContent, Badge: ProblemCount },
  { name: 'layers', label: 'Layers', place: 'layers', Content: LayersPanel },
  { name: 'rules', label: 'Rules', place: 'editor', Content: RulesContent },
  { name: 'pixels', label: 'Pixels', place: 'editor', Content: PixelsContent },
  { name: 'compare', label: 'Changes', place: 'editor', Content: CompareContent },
  { name: 'inspector', label: 'Inspector', place: 'details', Content: Inspector },
  { name: 'overview', label: 'Overview', place: 'details', Content: Minimap },
];
