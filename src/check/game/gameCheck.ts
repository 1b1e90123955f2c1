import { sameItems } from '../../level/incremental';
import type { ProjectPath } from '../../level/paths';
import type { Files } from '../../project/project';
import { spelledLinks } from '../findLinks';
import type { Judgement } from '../judge';
import { mapsBehindPortals } from '../linkedMaps';
import type { Problem } from '../problems';
import type { CheckRequest } from '../report';
import { byName, outlineOf, type Part } from '../starts';
import type { Tuning } from '../tuning/tuning';
import { FaultList } from './faultList';
import { fileFaults } from './fileFaults';
import { Listing, type Surroundings } from './gameFiles';
import { GameMaps } from './gameMaps';

export interface LevelVerdict {
  readonly start: ProjectPath;
  readonly problems: readonly Problem[];
  /** Absent if the check crashed. */
  readonly conclusion: Judgement | undefined;
  readonly tuning?: Tuning;
}

/** All that is known of a game before its levels are judged. */
export interface Findings {
  /** In the order of their names. */
  readonly levels: readonly Part[];
  /** Where they start, game by game in the order of play. */
  readonly order: readonly ProjectPath[];
  /** Gives a list of the files' faults, to which the problems of levels can be added. */
  readonly newList: () => FaultList;
}

/**
 * Checks a whole project, for the page as for the command. It remembers what it has found, so that after `update`
 * only what the change bears on is worked out again. The caller runs the searches, and so has the clock.
 */
export class GameCheck {
  readonly maps = new GameMaps();
  #surroundings: Surroundings = { shipped: new Map(), leftOut: [] };
  readonly #verdicts = new Map<ProjectPath, { verdict: LevelVerdict; inputs: readonly unknown[] }>();

  update(files: Files, surroundings: Surroundings): void {
    this.#surroundings = surroundings;
    this.maps.update(files, surroundings);
    for (const start of this.#verdicts.keys()) if (!files.has(start)) this.#verdicts.delete(start);
  }

  /** Yields the share that is done. */
  *findings(): Generator<number, Findings> {
    const { maps } = this;
    const listing = new Listing(maps.files, this.#surroundings);
    const faults = yield* fileFaults(maps, listing);
    const links = maps.paths.flatMap((path) => {
      const map = maps.summaryAt(path)?.links;
      return map ? [[path, spelledLinks(map, (to) => maps.spelled(to))] as const] : [];
    });
    const outline = outlineOf(new Map(links));
    const byStart = new Map(outline.levels.map((level) => [level.start, level]));
    const played = outline.games
      .toSorted((a, b) => byName(a.start, b.start))
      .flatMap((each) => [...each.maps]);
    return {
      order: [...new Set([...played, ...byStart.keys()])].filter((path) => byStart.has(path)),
      levels: maps.paths.flatMap((path) => byStart.get(path) ?? []),
      newList: () => new FaultList(faults, listing),
    };
  }

  /** `keptRun` is the author's last win. */
  request(start: ProjectPath, seconds: number, keptRun?: string): CheckRequest {
    const maps = mapsBehindPortals((path) => this.maps.levelAt(path), start);
    return { path: start, maps, following: this.#following(maps.keys()), keptRun, seconds };
  }

  /** Takes the verdict on a level as it is now, and gives it with the paths spelled as the project has them. */
  remember(given: LevelVerdict, keptRun?: string): LevelVerdict {
    const spelled = <Item extends { path: ProjectPath }>(item: Item): Item => ({
      ...item,
      path: this.maps.spelled(item.path),
    });
    const problems = given.problems.map((each) =>
      spelled(each.others ? { ...each, others: each.others.map(spelled) } : each),
    );
    const tuning = given.tuning && { ...given.tuning, unneeded: given.tuning.unneeded.map(spelled) };
    const verdict = { ...given, problems, tuning };
    this.#verdicts.set(given.start, { verdict, inputs: this.#inputs(given.start, keptRun) });
    return verdict;
  }

  /** The verdict that was remembered, if nothing that it rests on has changed. */
  verdictOn(start: ProjectPath, keptRun?: string): LevelVerdict | undefined {
    const known = this.#verdicts.get(start);
    return known && sameItems(known.inputs, this.#inputs(start, keptRun)) ? known.verdict : undefined;
  }

  #following(paths: Iterable<ProjectPath>): ProjectPath[] {
    return [...paths]
      .flatMap((path) => this.maps.summaryAt(path)?.links?.next ?? [])
      .filter((next) => this.maps.summaryAt(next)?.links);
  }

  #inputs(start: ProjectPath, keptRun: string | undefined): unknown[] {
    const paths = new Set([start]);
    for (const path of paths) for (const to of this.maps.summaryAt(path)?.links?.portals ?? []) paths.add(to);
    return [keptRun, ...[...paths].map((path) => this.maps.summaryAt(path)), ...this.#following(paths)];
  }
}
