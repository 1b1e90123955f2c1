import { automapped } from '../edit/automap/automap';
import { drawnAfresh } from '../edit/autoLayers/redraw';
import { Refusal } from '../edit/refusal';
import { type FileSource, FormatError, isJsonPath, readLevel, writeLevel } from '../formats';
import { listedRuleMaps } from '../formats/automap/listedRuleMaps';
import { readRuleMap } from '../formats/automap/readRuleMap';
import { rulesFileFor } from '../formats/automap/rulesFile';
import { withTypes } from '../formats/tiled/classMembers';
import { TILED } from '../formats/tiled/format';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import type { Level } from '../level/level';
import { folderOf, type ProjectPath } from '../level/paths';
import { finished } from '../project/transaction';
import { checkName } from './convert';
import { projectPath, shownPath, writeToDisk } from './disk';
import { type Input, loadLevel, openInput } from './input';
import { tell, UsageError, warnings } from './messages';

/** Reads each file once, so that the maps which share a tileset do not each parse it. */
function remembering(files: FileSource): FileSource {
  const known = new Map<ProjectPath, Uint8Array | undefined>();
  return (path) => (known.has(path) ? known : known.set(path, files(path))).get(path);
}

function withRulesRun(level: Level, { path, files }: Input, rules: ProjectPath): Level {
  const ruleMaps = listedRuleMaps(rules, path, files).map((file) => {
    const ruleMap = readRuleMap(withTypes(readLevel(file, files).level, level.types));
    for (const note of ruleMap.notes) warnings.add(`${shownPath(file)}: ${note}`);
    return ruleMap;
  });
  try {
    return finished(automapped(level, ruleMaps));
  } catch (error) {
    throw error instanceof Refusal ? new FormatError(path, error.message) : error;
  }
}

function withAutoLayersDrawn(given: Level, { path, files }: Input): Level {
  const level = withRuleSets(given, files);
  const fault = level.ruleSets.find((use) => use.fault)?.fault;
  if (fault) throw new UsageError(`${shownPath(path)}: ${fault}`);
  const drawn = drawnAfresh(level);
  return drawn === level ? given : drawn;
}

export function automap(from: string, to: string, options: { rules?: string }): void {
  const [opened, out] = [openInput(from), projectPath(to)];
  const input = { ...opened, files: remembering(opened.files) };
  checkName(out, 'a map', TILED.writer.extensions);
  const given = loadLevel(input);
  const rules =
    options.rules === undefined
      ? rulesFileFor(input.path, input.projects, input.files)
      : projectPath(options.rules);
  const level = withAutoLayersDrawn(rules === undefined ? given : withRulesRun(given, input, rules), input);
  // Elsewhere the map needs other paths to its files.
  const isAlike = folderOf(out) === folderOf(input.path) && isJsonPath(out) === isJsonPath(input.path);
  const written = level === given && isAlike ? { bytes: input.bytes, notes: [] } : writeLevel(level, out);
  writeToDisk(out, written.bytes);
  for (const note of written.notes) tell(`${shownPath(out)}: ${note}`);
}
