import type { RuleChoice } from '../../edit/autoLayers/adding';
import { type BuiltInRulesName, startedWith } from '../../edit/autoLayers/builtIn';
import { readTileset } from '../../formats';
import { readRuleSet } from '../../formats/ruleSet/read';
import { ruleSetAt } from '../../formats/ruleSet/ruleSets';
import { RULES_ENDING } from '../../formats/ruleSet/words';
import type { Level } from '../../level/level';
import { type ProjectPath, resolvePath } from '../../level/paths';
import type { RuleSet } from '../../level/rules/ruleSet';
import type { Tileset } from '../../level/tileset';
import { sizedStem } from '../../project/builtInNames';
import { currentSource, type Project } from '../../project/project';
import { shippedFile } from '../../storage/builtIn';
import { builtInFilesFor } from './builtInArt';

async function tilesetFor(project: Project, path: ProjectPath): Promise<Tileset> {
  const builtIn = await builtInFilesFor(path);
  return readTileset(path, (file) => currentSource(project)(file) ?? builtIn.get(file)).tileset;
}

/**
 * A built-in rule set for the map at `mapPath`. It is the project's own copy beside the map, with whatever was changed
 * in it, or else a new one. Throws if that copy is broken.
 */
export async function builtInRules(
  project: Project,
  mapPath: ProjectPath,
  name: BuiltInRulesName,
  tileSize: number,
): Promise<RuleChoice> {
  const beside = (stem: string, ending: string): ProjectPath =>
    resolvePath(mapPath, sizedStem(stem, tileSize) + ending);
  const stem = `tilewalk-${name}`;
  const path = beside(stem, RULES_ENDING);
  const own = ruleSetAt(path, currentSource(project));
  if (!own.ruleSet && !own.isMissing) throw new Error(own.fault);
  const ruleSet: RuleSet = own.ruleSet ?? {
    ...readRuleSet(path, await shippedFile(stem + RULES_ENDING)),
    tileset: { path: beside(stem, '.tsx') },
    values: { path: beside(`${stem}-values`, '.tsx') },
  };
  const paths = [ruleSet.values, ruleSet.tileset].flatMap((each) =>
    each && 'path' in each ? each.path : [],
  );
  return { path, ruleSet, tilesets: await Promise.all(paths.map((each) => tilesetFor(project, each))) };
}

/** The new map for `path`, started with a built-in rule set. */
export const startedIn = async (
  project: Project,
  path: ProjectPath,
  blank: Level,
  name: BuiltInRulesName,
): Promise<Level> => startedWith(blank, name, await builtInRules(project, path, name, blank.tileWidth));
