// Keeps the list of the game's problems current.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { LevelVerdict } from '../../check/game/gameCheck';
import { hasSolution } from '../../check/verdict';
import type { Project } from '../../project/project';
import { isSameGame } from '../../project/sameGame';
import { isWritten } from '../../project/written';
import { hasManyObjects, isLargeLevel } from '../../storage/largeMaps';
import { useCheck } from '../check/checking';
import { useKeptRuns } from '../check/runs';
import { allFiles } from '../files/allFiles';
import { messageOf } from '../shell/shell';
import { getState, useStore } from '../store';
import { gameMirror, inGameWorker, useUrgent } from './gameWorker';
import type { GameReport } from './methods';

/** The pause after a change. A large map takes long to write and to read, so that waits for a real break. */
const [QUIET_MS, LONG_QUIET_MS] = [500, 5000];
/** The badge has the machine to itself for so long. */
const HEAD_START_MS = 2000;

export interface ProblemsState {
  /** It outlasts a change until the next is known. */
  readonly report: GameReport | undefined;
  /** How much of the check is done. It is 1 only while the report is about the project as it is now. */
  readonly share: number;
  readonly failure: string | undefined;
}

export const useProblems = create<ProblemsState>()(() => ({
  report: undefined,
  share: 0,
  failure: undefined,
}));

export const problemCount = ({ report }: Pick<ProblemsState, 'report'>): number => report?.faults.length ?? 0;

const pauseFor = ({ edits }: Project): number =>
  [...edits].some(
    ([path, level]) => !isWritten(level, path) && (isLargeLevel(level) || hasManyObjects(level)),
  )
    ? LONG_QUIET_MS
    : QUIET_MS;

async function check(signal: AbortSignal): Promise<void> {
  const { project } = getState();
  const { level, problems, conclusion, tuning, crashed } = useCheck.getState();
  const isWhole = conclusion && (tuning ?? !hasSolution(conclusion.verdict));
  const known: LevelVerdict | undefined =
    level && problems && isWhole ? { start: level.start, problems, conclusion, tuning } : undefined;
  // The open level's own search comes first, and is not done twice.
  const searches = !!conclusion || crashed;
  function progress(told: number | GameReport): void {
    if (typeof told !== 'number') useProblems.setState({ report: told, failure: undefined });
    else useProblems.setState(({ share }) => ({ share: share < 1 ? Math.min(told, 0.99) : share }));
  }
  await inGameWorker(project, await allFiles(project, { signal }), signal, (worker) =>
    worker.call('check', { known, searches }, { signal, progress }),
  );
  if (!useProblems.getState().report?.levels.some(({ isPending }) => isPending))
    useProblems.setState({ share: 1 });
}

/** Checks the game after every change, and rests during a gesture or a run. Gives a function that stops it. */
export function keepProblemsCurrent(): () => void {
  let last: { project: Project; game: readonly unknown[]; cues: readonly unknown[] } | undefined;
  let running: AbortController | undefined;
  let isDone = false;

  function start(pause: number): void {
    const { signal } = (running = new AbortController());
    const timer = setTimeout(() => {
      check(signal).then(
        () => (isDone ||= !signal.aborted),
        (error: unknown) => signal.aborted || useProblems.setState({ failure: messageOf(error) }),
      );
    }, pause);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  function follow(): void {
    const { ready, project, desk, play, behind } = getState();
    if (!ready) return;
    const { conclusion, tuning, crashed } = useCheck.getState();
    const rests = !!desk.active || !!play || behind.size > 0 || useUrgent.getState().count > 0;
    const before = last;
    last = {
      project,
      game: [project.leftOut, useKeptRuns.getState().runs],
      cues: [conclusion, tuning, crashed],
    };
    const hasChanged = !before || !shallow(before.game, last.game) || !isSameGame(before.project, project);
    // Work that goes on as a copy has another id, and the same problems.
    if (project.id !== before?.project.id && project.files !== before?.project.files)
      useProblems.setState({ report: undefined });
    if (hasChanged) useProblems.setState({ share: 0, failure: undefined });
    const isOutdated = hasChanged || !before.cues.every((cue, at) => cue === last?.cues[at]);
    if (isOutdated) isDone = false;
    if (isOutdated || rests) running?.abort();
    if (!rests && !isDone && running?.signal.aborted !== false)
      start(Math.max(pauseFor(project), conclusion || crashed ? 0 : HEAD_START_MS));
  }

  const stops = [useStore, useCheck, useKeptRuns, useUrgent].map((store) => store.subscribe(follow));
  follow();
  return () => {
    for (const stop of stops) stop();
    running?.abort();
    gameMirror.close();
  };
}
