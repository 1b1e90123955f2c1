// The worker that checks the whole game, on its own copy of the project's files.
import { findLinks, type LinkName } from '../../check/findLinks';
import type { Fault } from '../../check/game/fault';
import { type Findings, GameCheck, type LevelVerdict } from '../../check/game/gameCheck';
import type { Surroundings } from '../../check/game/gameFiles';
import type { Judgement } from '../../check/judge';
import { type Report, USUAL_SECONDS } from '../../check/report';
import type { ProjectLinks } from '../../check/starts';
import type { Tuning } from '../../check/tuning/tuning';
import type { ProjectPath } from '../../level/paths';
import type { Files } from '../../project/project';
import type { Call } from '../../storage/background/serve';
import { finish } from '../../storage/background/task';
import { type Update, updated } from '../../storage/index/fileUpdates';
import type { WinningRuns } from '../../storage/winningRuns';
import type { Search } from '../check/foundRuns';
import { reportBuffers } from '../check/reportBuffers';

/** Every level gets so long at first, so that a few hard ones do not hold up the rest. */
const FIRST_SECONDS = 0.3;
const REPORT_EVERY_MS = 500;

export interface LevelState {
  readonly start: ProjectPath;
  readonly mapCount: number;
  readonly problemCount: number;
  /** Absent if the check has crashed, or has never ended. */
  readonly conclusion: Judgement | undefined;
  readonly tuning: Tuning | undefined;
  /** Its place in the order of play, from 1. */
  readonly number: number;
  /** What is said of it is not yet about the level as it is now. */
  readonly isPending: boolean;
}

export interface GameReport {
  readonly faults: readonly Fault[];
  readonly levels: readonly LevelState[];
}

/** What holds for the calls that follow. */
export interface Setting extends Surroundings {
  readonly runs: WinningRuns;
}

export type GameMethods = {
  update(updates: readonly Update[]): Promise<void>;
  set(setting: Setting): void;
  /** `given` are the links of the maps that the page has parsed. */
  links(order: { given: ProjectLinks; names?: readonly LinkName[] }): Promise<ProjectLinks>;
  verdict(start: ProjectPath, call: Call): Promise<LevelVerdict>;
  /** All that the badge shows of a level. */
  reports(order: { start: ProjectPath; seconds: number }, call: Call<Report>): Promise<void>;
  /** `known` is the badge's verdict. Tells of its share and of the list as that grows. */
  check(order: { known?: LevelVerdict; searches: boolean }, call: Call<number | GameReport>): Promise<void>;
};

export function gameMethods(search: Search): GameMethods {
  const game = new GameCheck();
  let files: Files = new Map();
  let setting: Setting | undefined;
  /** The last that was found of each level. It is shown until there is better, so that the list does not flicker. */
  let latest = new Map<ProjectPath, LevelVerdict>();

  const runOf = (start: ProjectPath): string | undefined => setting?.runs.get(start);
  const verdictOn = (start: ProjectPath): LevelVerdict | undefined => game.verdictOn(start, runOf(start));

  /** A search that a short time has cut off gives no verdict, since a longer one may find more. */
  async function judge(start: ProjectPath, seconds: number, signal: AbortSignal): Promise<LevelVerdict> {
    let verdict: LevelVerdict = { start, problems: [], conclusion: undefined };
    const request = { ...game.request(start, seconds, runOf(start)), isBrief: true };
    const deadline = performance.now() + seconds * 1000;
    const progress = ({ problems, conclusion, tuning }: Report): unknown =>
      (verdict = { start, problems, conclusion, tuning });
    // One level that crashes the search is no reason to leave the others unjudged.
    await search(request, { signal, progress }).catch(() => signal.throwIfAborted());
    const isCut = seconds < USUAL_SECONDS && performance.now() > deadline;
    return isCut
      ? { ...verdict, conclusion: undefined, tuning: undefined }
      : game.remember(verdict, runOf(start));
  }

  function reportOf({ levels, order, newList }: Findings): GameReport {
    const numbers = new Map(order.map((start, index) => [start, index + 1]));
    const list = newList();
    const states = levels.map(({ start, maps }): LevelState => {
      const current = verdictOn(start);
      const { problems = [], conclusion, tuning } = current ?? latest.get(start) ?? {};
      for (const problem of problems)
        if (current ?? (!problem.lacks && files.has(problem.path))) list.add(problem);
      return {
        start,
        mapCount: maps.size,
        problemCount: problems.length,
        conclusion,
        tuning,
        number: numbers.get(start) ?? 0,
        isPending: !current,
      };
    });
    return { faults: list.faults, levels: states };
  }

  return {
    async update(updates) {
      files = await updated(files, updates);
    },

    set(given) {
      // The built-in tilesets never change, and a new copy would look as if they had.
      setting = { ...given, shipped: setting?.shipped ?? given.shipped };
      game.update(files, setting);
    },

    links: ({ given, names }) => findLinks(game.maps.linkSource(given), names),

    verdict: async (start, { signal }) => verdictOn(start) ?? judge(start, USUAL_SECONDS, signal),

    reports: ({ start, seconds }, { signal, progress }) =>
      search(game.request(start, seconds, runOf(start)), {
        signal,
        progress: (report) => progress(report, reportBuffers(report)),
      }),

    async check({ known, searches }, { signal, progress }) {
      const findings = await finish(game.findings(), { signal, progress: (share) => progress(share / 2) });
      if (known) game.remember(known, runOf(known.start));
      const starts = findings.levels.map(({ start }) => start);
      latest = new Map(
        starts.flatMap((start) => {
          const verdict = verdictOn(start) ?? latest.get(start);
          return verdict ? [[start, verdict]] : [];
        }),
      );
      let left = starts.filter((start) => !verdictOn(start)).length;
      let toldAt = -Infinity;
      for (const seconds of searches ? [FIRST_SECONDS, USUAL_SECONDS] : []) {
        for (const start of starts.filter((each) => !verdictOn(each))) {
          if (seconds === USUAL_SECONDS || performance.now() > toldAt + REPORT_EVERY_MS) {
            progress(reportOf(findings));
            toldAt = performance.now();
          }
          progress(1 - left / starts.length / 2);
          latest.set(start, await judge(start, seconds, signal));
          if (verdictOn(start)) left--;
        }
      }
      progress(reportOf(findings));
    },
  };
}
