// Which of a project's maps hold Tiled's automapping rules, and so are no levels.
import {
  isRulesList,
  RULE_LAYER,
  RULES_FILE,
  rulesFileFor,
  rulesLines,
  rulesOfProject,
} from '../formats/automap/rulesFile';
import { syntaxOf } from '../formats/syntax/source';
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

const ROLES = [/^input[^_]*_/i, /^output[^_]*_/i];

/** The names of a map's tile and object layers, without reading the map. None if no name in it could be a rule's. */
const layerNames = memoize((bytes: Uint8Array): string[] => {
  const text = new TextDecoder().decode(bytes);
  if (!/["'](in|out)put[^_"']*_/i.test(text)) return [];
  const tags = text.matchAll(/<(?:layer|objectgroup)\s[^<>]*?\bname\s*=\s*(["'])(.*?)\1/g);
  if (syntaxOf(bytes) === 'xml') return Array.from(tags, ([, , name = '']) => name);
  const names: string[] = [];
  try {
    JSON.parse(text, (_, part: { type?: unknown; name?: unknown } | null) => {
      if ((part?.type === 'tilelayer' || part?.type === 'objectgroup') && typeof part.name === 'string')
        names.push(part.name);
      return part;
    });
  } catch {
    // A broken map stays a level, where its fault is told.
  }
  return names;
});

/**
 * Being listed does not make a map a rule map: it also needs an input or an output layer. In a project that has rules, a
 * map that is not listed is one if it has both, and no layer of a level.
 */
export const ruleMapsAmong = memoize((files: Files): ReadonlySet<ProjectPath> => {
  const named = new Set(startsAmong(files).map((path) => spellingAmong(files, path)));
  for (const path of named) {
    const bytes = isRulesList(path) && files.get(path);
    for (const { written } of bytes ? rulesLines(bytes) : [])
      named.add(spellingAmong(files, resolvePath(path, written)));
  }
  function holdsRules(path: ProjectPath): boolean {
    const bytes = files.get(path);
    const names = bytes && (named.has(path) || bytes.length <= MOST_BYTES) ? layerNames(bytes) : [];
    const has = (role: RegExp): boolean => names.some((name) => role.test(name));
    return named.has(path)
      ? ROLES.some(has)
      : ROLES.every(has) && names.every((name) => RULE_LAYER.test(name));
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
