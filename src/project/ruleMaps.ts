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

/** Rule maps are small. Larger maps are not searched for the names of their layers. */
const MOST_BYTES = 2 ** 17;

const hasRuleLayers = memoize((bytes: Uint8Array): boolean => {
  const text = bytes.length <= MOST_BYTES ? new TextDecoder().decode(bytes) : '';
  return [/name"?\s*[=:]\s*"input[^_"]*_/i, /name"?\s*[=:]\s*"output[^_"]*_/i].every((name) =>
    name.test(text),
  );
});

/** Those that its rules list, and where it has any, also those that have input and output layers. */
export const ruleMapsAmong = memoize((files: Files): ReadonlySet<ProjectPath> => {
  const named = new Set(startsAmong(files).map((path) => spellingAmong(files, path)));
  for (const path of named) {
    const bytes = isRulesList(path) && files.get(path);
    for (const { written } of bytes ? rulesLines(bytes) : [])
      named.add(spellingAmong(files, resolvePath(path, written)));
  }
  const maps = mapsAmong(files);
  const isRuleMap = (path: ProjectPath): boolean =>
    named.has(path) || hasRuleLayers(files.get(path) ?? new Uint8Array());
  return new Set(maps.some((path) => named.has(path)) ? maps.filter(isRuleMap) : []);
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
