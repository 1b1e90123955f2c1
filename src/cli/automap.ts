import { drawnAfresh } from '../edit/autoLayers/redraw';
import { isJsonPath, writeLevel } from '../formats';
import { TILED } from '../formats/tiled/format';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import type { Level } from '../level/level';
import { folderOf } from '../level/paths';
import { checkName } from './convert';
import { projectPath, shownPath, writeToDisk } from './disk';
import { type Input, loadLevel, openInput } from './input';
import { tell, UsageError } from './messages';

function withAutoLayersDrawn(given: Level, { path, files }: Input): Level {
  const level = withRuleSets(given, files);
  const fault = level.ruleSets.find((use) => use.fault)?.fault;
  if (fault) throw new UsageError(`${shownPath(path)}: ${fault}`);
  const drawn = drawnAfresh(level);
  return drawn === level ? given : drawn;
}

export function automap(from: string, to: string): void {
  const [input, out] = [openInput(from), projectPath(to)];
  checkName(out, 'a map', TILED.writer.extensions);
  const given = loadLevel(input);
  const level = withAutoLayersDrawn(given, input);
  // Elsewhere the map needs other paths to its files.
  const isAlike = folderOf(out) === folderOf(input.path) && isJsonPath(out) === isJsonPath(input.path);
  const written = level === given && isAlike ? { bytes: input.bytes, notes: [] } : writeLevel(level, out);
  writeToDisk(out, written.bytes);
  for (const note of written.notes) tell(`${shownPath(out)}: ${note}`);
}
