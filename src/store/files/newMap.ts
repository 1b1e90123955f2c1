import type { BuiltInRulesName } from '../../edit/autoLayers/builtIn';
import { isSquare } from '../../edit/painting/cellShape';
import { type LevelPlan, newLevel } from '../../edit/map/newLevel';
import { readTileset } from '../../formats';
import type { Level } from '../../level/level';
import { asFileName, extensionOf, fileName, type ProjectPath, resolvePath } from '../../level/paths';
import { currentSource, newProject, type Project, unusedPath } from '../../project/project';
import { addition, planNow } from '../../project/transaction';
import { builtInFilesFor, builtInTilesetName } from '../tilesets/builtInArt';
import { dispatch } from '../dispatch';
import { chooseTool } from '../editing/editing';
import { placeAt } from '../projects/opening';
import { whileBusy } from '../shell/shell';
import { showMap } from './showMap';
import { showProject } from './showProject';
import { getState, levelOf } from '../store';

export interface NewMap extends LevelPlan {
  readonly name: string;
  /** `same` is the open map's tilesets. */
  readonly tiles: 'built-in' | 'same' | 'none';
  /** The built-in rule set that it starts with. */
  readonly rules?: BuiltInRulesName;
  /** Beside the open map, rather than in a project of its own. */
  readonly inProject: boolean;
}

const GRASS = 1;

async function withBuiltInTiles(project: Project, path: ProjectPath, plan: NewMap): Promise<Level> {
  const tilesetPath = resolvePath(path, builtInTilesetName(plan.tileSize));
  const builtIn = await builtInFilesFor(tilesetPath);
  const { tileset } = readTileset(tilesetPath, (file) => currentSource(project)(file) ?? builtIn.get(file));
  return withTilesets(plan, [{ firstGid: 1, tileset }]);
}

function withTilesets(plan: NewMap, tilesets: Level['tilesets']): Level {
  const hasGrass = fileName(tilesets[0]?.tileset.path ?? '') === builtInTilesetName(plan.tileSize);
  const grassFits = !plan.cells || isSquare({ ...plan.cells, tileWidth: plan.tileSize });
  return newLevel(plan, tilesets, hasGrass && grassFits && !plan.rules ? GRASS : 0);
}

/** Adds a map to the open project or to a new one, and shows it. */
export async function showNewMap(home: Project, path: ProjectPath, level: Level): Promise<void> {
  const { project } = getState();
  if (home.id !== project.id)
    return showProject(planNow(home, addition(home, path, level)).after, placeAt(path));
  dispatch(addition(project, path, level));
  await showMap(path);
}

export function createMap(plan: NewMap): Promise<boolean> {
  return whileBusy('Making the map', async () => {
    const state = getState();
    const home = plan.inProject ? state.project : newProject(plan.name.trim() || 'Untitled', new Map());
    const beside = plan.inProject ? state.path : 'new.tmx';
    const path = unusedPath(home, resolvePath(beside, `${asFileName(plan.name)}.${extensionOf(beside)}`));
    const level =
      plan.tiles === 'built-in'
        ? await withBuiltInTiles(home, path, plan)
        : withTilesets(plan, plan.tiles === 'same' ? levelOf(state).tilesets : []);
    const started =
      plan.rules && (await import('../tilesets/builtInRules')).startedIn(home, path, level, plan.rules);
    await showNewMap(home, path, (await started) ?? level);
    if (started) chooseTool('brush');
  });
}
