// Which of a project's maps hold Tiled's automapping rules, and so are no levels.
import {
  isRulesList,
  RULES_FILE,
  rulesFileFor,
  rulesLines,
  rulesOfProject,
} from '../formats/automap/rulesFile';
import { isTiledProject } from '../formats/tiledProject';
import { memoize } from '../level/memoize';
import { fileName, type ProjectPath, resolvePath } from '../level/paths';
import { tiledProjectsOf } from './classes';
import {
  currentFiles,
  type Files,
  mapsAmong,
  mapsOf,
  type Project,
  sourceOf,
  spellingAmong,
} from './project';

/** The files at which automapping starts. */
const startsAmong = memoize((files: Files): ProjectPath[] =>
  [...files.keys()].flatMap((path) => {
    if (fileName(path).toLowerCase() === RULES_FILE) return path;
    return (isTiledProject(path) && rulesOfProject(path, sourceOf(files))) || [];
  }),
);

/** Rule maps are small. A larger map is searched for the names of its layers only if it is listed. */
const MOST_BYTES = 2 ** 17;

const RULE_LAYERS = [/name"?\s*[=:]\s*"input[^_"]*_/i, /name"?\s*[=:]\s*"output[^_"]*_/i];

/** How many of the two kinds of layer a map has, by a glance at its text. */
const ruleLayerKinds = memoize((bytes: Uint8Array): number => {
  const text = new TextDecoder().decode(bytes);
  return RULE_LAYERS.filter((name) => name.test(text)).length;
});

/** Where a project has rules: its maps with input and output layers. For a listed one, either will do. */
export const ruleMapsAmong = memoize((files: Files): ReadonlySet<ProjectPath> => {
  const named = new Set(startsAmong(files).map((path) => spellingAmong(files, path)));
  for (const path of named) {
    const bytes = isRulesList(path) && files.get(path);
    for (const { written } of bytes ? rulesLines(bytes) : [])
      named.add(spellingAmong(files, resolvePath(path, written)));
  }
  function holdsRules(path: ProjectPath): boolean {
    const bytes = files.get(path) ?? new Uint8Array();
    return named.has(path)
      ? ruleLayerKinds(bytes) > 0
      : bytes.length <= MOST_BYTES && ruleLayerKinds(bytes) === 2;
  }
  return new Set(named.size > 0 ? mapsAmong(files).filter(holdsRules) : []);
});

export const isRuleMap = (project: Project, path: ProjectPath): boolean =>
  ruleMapsAmong(currentFiles(project)).has(path);

/** As `mapsAmong`, without rule maps. */
export const levelMapsAmong = memoize((files: Files): readonly ProjectPath[] =>
  mapsAmong(files).filter((path) => !ruleMapsAmong(files).has(path)),
);

/** As `mapsOf`, without rule maps. */
export const levelMapsOf = memoize((project: Project): readonly ProjectPath[] =>
  mapsOf(project).filter((path) => !isRuleMap(project, path)),
);

/** The file with the rules for a map. A rule map has none. */
export function rulesFileOf(project: Project, map: ProjectPath): ProjectPath | undefined {
  const files = currentFiles(project);
  if (startsAmong(files).length === 0 || isRuleMap(project, map)) return undefined;
  return rulesFileFor(map, tiledProjectsOf(files, map), sourceOf(files));
}
