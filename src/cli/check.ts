import { forbiddenDeadEnd } from '../check/deadEnds/forbidden';
import { autoLayerFaults } from '../check/game/autoLayerFaults';
import { conflictFaults } from '../check/game/conflictFaults';
import { allProblems, judge } from '../check/judge';
import type { Problem } from '../check/problem';
import { survey } from '../check/solve';
import { tuningOf } from '../check/tuning/tuning';
import { withRuleSets } from '../formats/ruleSet/ruleSets';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { Classed } from '../level/properties/properties';
import { type Levels, linkedMaps } from '../play';
import { checkFolder } from './checkFolder';
import { isBeatable, type NamedLevel, reportLevel } from './checkReport';
import { chosenLevels } from './chosenLevels';
import { readFromDisk, shownPath } from './disk';
import { gameOnDisk } from './gameOnDisk';
import { isExample } from './input';
import { FALLS_SHORT, UsageError } from './messages';
import { isFolder } from './projectFolder';
import { stopAfter } from './solve';
import { projectsOnDisk, startsOf } from './starts';

interface Options {
  readonly timeout: number;
  readonly json?: boolean;
  readonly asStart?: boolean;
  readonly project?: string;
}

interface Item extends NamedLevel {
  readonly levels: Levels;
}

/** The levels that the arguments name, each by its first map. */
async function itemsOf(inputs: readonly string[], { asStart, project }: Options): Promise<Item[]> {
  const [items, projects] = [[] as Item[], projectsOnDisk(project)];
  for (const argument of inputs) {
    const { levels, chosen, isCollection } = chosenLevels(argument);
    for (const { path: named, number } of chosen) {
      const starts = isCollection || asStart ? [named] : await startsOf(projects(named, argument), named);
      for (const path of starts) {
        const file = path === named && (isCollection || isExample(argument)) ? argument : shownPath(path);
        items.push({ levels, path, file, number: isCollection ? number : undefined });
      }
    }
  }
  return items;
}

function ruleProblems(path: ProjectPath, given: Level): Problem[] {
  const level = withRuleSets(given, readFromDisk);
  const ofFiles = level.ruleSets.flatMap(({ path: file, fault }): Problem | [] => {
    const text = `Its rules cannot be used: ${fault?.replace(file, shownPath(file)) ?? ''}`;
    return fault ? { kind: 'auto-layer', path, text } : [];
  });
  return [...ofFiles, ...autoLayerFaults(path, level)];
}

/** Those of a level's maps and of their tilesets, each once. */
function mergeProblems(maps: readonly { path: ProjectPath; level: Level }[]): Problem[] {
  const files = maps.flatMap(({ path, level }): [ProjectPath, Classed][] => [
    [path, level],
    ...level.tilesets.flatMap(({ tileset }): [ProjectPath, Classed][] =>
      tileset.path ? [[tileset.path, tileset]] : [],
    ),
  ]);
  return [...new Map(files)].flatMap(([path, part]) => conflictFaults(path, part));
}

export async function check(inputs: readonly string[], options: Options): Promise<void> {
  const { timeout, json, asStart, project } = options;
  const folders = inputs.filter(isFolder);
  if (asStart && folders.length > 0) throw new UsageError('--as-start needs a map, not a folder');
  if (project !== undefined && !isFolder(project))
    throw new UsageError(`${project}: there is no such folder`);
  // All are read first, so that a mistyped name is not found only after minutes of solving.
  const items = await itemsOf(
    inputs.filter((input) => !folders.includes(input)),
    options,
  );
  const games = await Promise.all(folders.map((folder) => gameOnDisk(folder, project)));
  for (const game of games) checkFolder(game, options);
  const queue = new Map(items.map((item) => [item.number ? `${item.file} ${item.path}` : item.path, item]));
  for (const item of queue.values()) {
    const { levels, path, number } = item;
    const shouldStop = stopAfter(timeout);
    const surveyed = survey(levels, path, shouldStop);
    const judgement = judge(surveyed, shouldStop);
    const start = levels(path);
    const problems = [
      ...mergeProblems([...(start ? [{ path, level: start }] : []), ...surveyed.linked.places.values()]),
      ...allProblems(surveyed, judgement, (next) => levels(next) !== undefined),
      ...[...surveyed.linked.places.values()].flatMap((place) => ruleProblems(place.path, place.level)),
      ...forbiddenDeadEnd(surveyed, judgement.verdict, shouldStop).problems,
    ];
    const ok = problems.length === 0 && isBeatable(judgement.verdict);
    const tuning = tuningOf(surveyed.linked, judgement.verdict);
    reportLevel(item, { ...judgement, tuning, problems, ok }, json);
    if (!ok) process.exitCode = FALLS_SHORT;
    if (number) continue;
    for (const { level } of surveyed.linked.places.values()) {
      for (const next of linkedMaps(level).next)
        if (!queue.has(next) && levels(next)) queue.set(next, { levels, path: next, file: shownPath(next) });
    }
  }
}
