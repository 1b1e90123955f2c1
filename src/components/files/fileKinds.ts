import {
  File,
  Globe,
  Grid2x2,
  Image,
  type LucideIcon,
  Map as MapIcon,
  Shapes,
  WandSparkles,
} from 'lucide-react';
import type { FileKind } from '../../formats';
import { isRuleFile } from '../../formats/ruleSet/words';
import type { ProjectPath } from '../../level/paths';
import { currentFiles, kindOf, type Project } from '../../project/project';
import { openMap } from '../../store/files/showMap';
import { showDialog } from '../../store/shell/shell';
import { getState } from '../../store/store';
import { openWorld } from '../../store/world/openWorld';
import { isWorld } from '../../store/world/worlds';

export type ShownKind = FileKind | 'world' | 'rules';

export const FILE_ICONS: Record<ShownKind, LucideIcon> = {
  map: MapIcon,
  tileset: Grid2x2,
  image: Image,
  template: Shapes,
  world: Globe,
  rules: WandSparkles,
  other: File,
};

export function kindAt(project: Project, path: ProjectPath): ShownKind {
  const bytes = currentFiles(project).get(path);
  if (project.edits.has(path)) return 'map';
  if (isRuleFile(path)) return 'rules';
  return isWorld(path) ? 'world' : bytes ? kindOf(path, bytes) : 'other';
}

/** What has no editor of its own is shown with the places that use it. */
export function openFile(path: ProjectPath): void {
  const kind = kindAt(getState().project, path);
  if (kind === 'map') void openMap(path);
  else if (kind === 'world') void openWorld(path);
  else if (kind === 'template') showDialog('template', { path });
  else showDialog('file', { path });
}
