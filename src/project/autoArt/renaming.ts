import type { Gid } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import type { ProjectPath } from '../../level/paths';
import { findTileset, nameOfTileset, type TilesetName, withRuleSet } from '../../level/rules/ruleSet';
import { currentFiles, folded, mapsOf, type Project } from '../project';
import { namedBy } from '../references/named';

function isShared(project: Project, rules: ProjectPath, own: ProjectPath): boolean {
  return mapsOf(project).some((map) => {
    const [level, bytes] = [project.edits.get(map), currentFiles(project).get(map)];
    return map !== own && namedBy(map, level ? { level } : bytes && { bytes }).includes(folded(rules));
  });
}

/**
 * `renamed`, the map at `path` in which the tileset at `firstGid` has another name than in `old`, with rules that still
 * find it. Rules that other maps share keep the name that those have.
 */
export function withRulesFollowing(
  project: Project,
  path: ProjectPath,
  old: Level,
  renamed: Level,
  firstGid: Gid,
): Level {
  const use = renamed.tilesets.find((each) => each.firstGid === firstGid);
  const isLost = (name: TilesetName | undefined): boolean =>
    !!name && findTileset(old, name)?.firstGid === firstGid && !findTileset(renamed, name);
  return renamed.ruleSets.reduce((level, { path: file, ruleSet }) => {
    if (!use || !ruleSet) return level;
    const lost = (['tileset', 'values'] as const).filter((key) => isLost(ruleSet[key]));
    if (lost.length === 0 || isShared(project, file, path)) return level;
    const names = Object.fromEntries(lost.map((key) => [key, nameOfTileset(use.tileset)]));
    return withRuleSet(level, file, { ...ruleSet, ...names });
  }, renamed);
}
