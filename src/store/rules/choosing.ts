// Rule sets for an auto layer, with the tilesets that they need.
import type { RuleChoice } from '../../edit/autoLayers/adding';
import { colourFor } from '../../edit/autoLayers/values';
import { Refusal } from '../../edit/refusal';
import { readTileset } from '../../formats';
import { ruleSetAt } from '../../formats/ruleSet/ruleSets';
import { isRuleFile, withoutEnding } from '../../formats/ruleSet/words';
import type { Level } from '../../level/level';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { findTileset, PAST_THE_EDGE, type RuleSet, type TilesetName } from '../../level/rules/ruleSet';
import { swatchOf, valueTileset } from '../../level/rules/valueSheet';
import type { Tileset } from '../../level/tileset';
import { tilesetAt } from '../../project/documents';
import { currentSource, pathsIn, type Project, unusedPath } from '../../project/project';

export const ruleFilesOf = (project: Project): ProjectPath[] => pathsIn(project).filter(isRuleFile);

/** For rules that name no tileset of values: one with each value that they ask for. */
function valuesFor(
  project: Project,
  level: Level,
  path: ProjectPath,
  { groups, valueGroups }: RuleSet,
): Tileset {
  const file = `${withoutEnding(path)}-values.tsx`;
  const asked = groups.flatMap(({ rules }) =>
    rules.flatMap(({ pattern }) => pattern.map((term) => term?.value)),
  );
  const numbers = [...new Set([1, ...asked, ...[...valueGroups.values()].flat()])]
    .flatMap((value) => (typeof value === 'number' && value > 0 && value !== PAST_THE_EDGE ? value : []))
    .sort((a, b) => a - b);
  const values = numbers.map((value) => ({
    value,
    name: value === 1 ? 'Wall' : `Value ${value}`,
    colour: colourFor(value),
    solid: value === 1,
  }));
  const image = unusedPath(project, file.replace(/tsx$/, 'png'));
  return (
    tilesetAt(project, file) ??
    valueTileset(withoutExtension(fileName(file)), unusedPath(project, file), values, swatchOf(level), image)
  );
}

/** A rule file of the project. It throws if the file is broken, or its sheet cannot be had. */
export function projectRules(
  project: Project,
  level: Level,
  path: ProjectPath,
  needsValues = true,
): RuleChoice {
  const { ruleSet, fault } = ruleSetAt(path, currentSource(project));
  if (!ruleSet) throw new Refusal(fault);
  function found(name: TilesetName): Tileset {
    const own = findTileset(level, name)?.tileset;
    if (own) return own;
    if ('path' in name) return readTileset(name.path, currentSource(project)).tileset;
    throw new Refusal(
      `${fileName(path)} needs “${name.embedded}”, a tileset that is embedded in another map.`,
    );
  }
  const values = ruleSet.values
    ? found(ruleSet.values)
    : needsValues && valuesFor(project, level, path, ruleSet);
  return { path, ruleSet, tilesets: [found(ruleSet.tileset), ...(values ? [values] : [])] };
}
