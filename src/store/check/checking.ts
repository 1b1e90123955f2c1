import { create } from 'zustand';
import type { DeadEnd } from '../../check/deadEnds/deadEnd';
import { findLevels } from '../../check/findLinks';
import type { Judgement } from '../../check/judge';
import type { Problem } from '../../check/problems';
import { type Report, type Shade, USUAL_SECONDS } from '../../check/report';
import { runText, withStoredRun } from '../../check/runText';
import { markedAsStart, type Part } from '../../check/starts';
import { foundRunOf } from '../../check/verdict';
import type { Tuning } from '../../check/tuning/tuning';
import { fileName, type ProjectPath } from '../../level/paths';
import { sameButPixels } from '../../level/pixels/retouch';
import { type Recording, recordingOfMoves } from '../../play';
import { findMap } from '../../project/maps';
import { isSameGame } from '../../project/sameGame';
import { CheckClient } from './client';
import { checkRequest } from './request';
import { keepWinningRuns, useKeptRuns } from './runs';
import { editLevel } from '../editing/editing';
import { goToCell } from '../editing/mapMark';
import { nextStop, type Toured } from './tour';
import { openMap } from '../files/showMap';
import { playMap, stopPlaying, watch } from '../play/playing';
import { linkFinder, reportsOn } from '../problems/questions';
import { notify } from '../shell/shell';
import { getState, levelOf, type State, useStore } from '../store';
import { panBy } from '../view/viewport';

/** A check starts once the level has been left alone for so long. */
const QUIET_MS = 150;
export const LONG_SECONDS = 60;
/** Ticks between moves. The way is often only a few, and the last must not be missed. */
const DEAD_END_PACE = 25;
/** A level of more maps is read by the worker that checks the whole game, so that the page keeps none of them. */
const MOST_MAPS_IN_PAGE = 8;

export interface CheckState {
  /** Absent until they are known. Like the conclusion, they are about the level exactly as it is now. */
  readonly problems: readonly Problem[] | undefined;
  readonly conclusion: Judgement | undefined;
  readonly tuning: Tuning | undefined;
  readonly demonstration: Recording | undefined;
  readonly searched: Report['searched'];
  readonly playable: Report['playable'];
  readonly deadEnd: DeadEnd | undefined;
  /** The user asked to watch the solution before it was ready. */
  readonly awaitsDemonstration: boolean;
  readonly crashed: boolean;
  /** They outlast an edit until the next are known, so that they do not flicker while the user paints. */
  readonly shades: ReadonlyMap<ProjectPath, Shade> | undefined;
  readonly lostShades: ReadonlyMap<ProjectPath, Shade> | undefined;
  /** The level that is judged. It too outlasts an edit. */
  readonly level: Part | undefined;
  /** The starts of the other levels that the open map is part of. */
  readonly otherStarts: readonly ProjectPath[];
  /** The level that the user is following up, for as long as `map` is open. */
  readonly chosen: { readonly start: ProjectPath; readonly map: ProjectPath } | undefined;
  readonly listOpen: boolean;
}

const PENDING = {
  problems: undefined,
  conclusion: undefined,
  tuning: undefined,
  demonstration: undefined,
  searched: undefined,
  playable: undefined,
  deadEnd: undefined,
  awaitsDemonstration: false,
  crashed: false,
};
const NO_LEVEL = { shades: undefined, lostShades: undefined, level: undefined, otherStarts: [] };

export const useCheck = create<CheckState>()(() => ({
  ...PENDING,
  ...NO_LEVEL,
  chosen: undefined,
  listOpen: false,
}));

/** The map whose level is judged. In a run it is the one where that began, wherever portals have led since. */
export const checkedPath = ({ play, path }: State): ProjectPath => play?.path ?? path;

let latest: AbortController | undefined;
let retried = false;

function take(report: Report): void {
  useCheck.setState(report);
  if (report.demonstration && useCheck.getState().awaitsDemonstration) watchSolution();
}

const client = new CheckClient((report) => {
  if (report) take(report);
  else if (retried) useCheck.setState({ crashed: true });
  else {
    checkAgain();
    retried = true;
  }
});

/** Work that was called off ends with an error too. */
const crashUnless = (signal: AbortSignal) => (): void => {
  if (!signal.aborted) useCheck.setState({ crashed: true });
};

const startsBesides = (level: Part, levels: readonly Part[]): ProjectPath[] =>
  levels.map(({ start }) => start).filter((start) => start !== level.start);

/** For a move to another map of the same level, whose verdict stands. */
async function findOtherStarts(level: Part, signal: AbortSignal): Promise<void> {
  const path = checkedPath(getState());
  const levels = await findLevels(linkFinder(getState(), signal), path);
  if (!signal.aborted && path === checkedPath(getState()))
    useCheck.setState({ otherStarts: startsBesides(level, levels) });
}

async function check(seconds: number, signal: AbortSignal): Promise<void> {
  const state = getState();
  const levels = await findLevels(linkFinder(state, signal), checkedPath(state));
  const level = levels.find(({ start }) => start === useCheck.getState().chosen?.start) ?? levels[0];
  const request =
    level.maps.size <= MOST_MAPS_IN_PAGE && (await checkRequest(state, level.start, seconds, signal));
  signal.throwIfAborted();
  useCheck.setState({ level, otherStarts: startsBesides(level, levels) });
  if (request) client.check(request);
  else await reportsOn(level.start, seconds, signal, take);
}

/** Drops what is known, and checks the level once edits have paused. */
export function checkAgain(seconds = USUAL_SECONDS): void {
  retried = false;
  client.cancel();
  useCheck.setState(PENDING);
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const timer = setTimeout(() => {
    check(seconds, signal).catch(crashUnless(signal));
  }, QUIET_MS);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Checks the open map's level after every change. Gives a function that stops it. */
export function startChecking(): () => void {
  let last: { state: State; runs: unknown } | undefined;
  function follow(): void {
    const state = getState();
    if (!state.ready) return;
    const { id } = state.project;
    const before = last;
    last = { state, runs: useKeptRuns.getState().runs };
    const path = checkedPath(state);
    const { chosen, level } = useCheck.getState();
    const sameProject = id === before?.state.project.id;
    const moved = !sameProject || path !== checkedPath(before.state);
    const keepsChoice = sameProject && chosen?.map === path;
    const keepsLevel = sameProject && level?.start === (keepsChoice ? chosen.start : path);
    if (moved && !keepsChoice) useCheck.setState({ chosen: undefined });
    if (moved && !keepsLevel) useCheck.setState(NO_LEVEL);
    // A stroke under way is not in the project yet.
    const stroked =
      state.path === path &&
      path === before?.state.path &&
      !sameButPixels(levelOf(state), levelOf(before.state));
    const isAlike = before?.runs === last.runs && before && isSameGame(before.state.project, state.project);
    if ((moved && !keepsLevel) || stroked || !isAlike) checkAgain();
    else if (moved && level && latest)
      findOtherStarts(level, latest.signal).catch(crashUnless(latest.signal));
  }
  const stops = [keepWinningRuns(), useStore.subscribe(follow), useKeptRuns.subscribe(follow)];
  follow();
  return () => {
    for (const stop of stops) stop();
    latest?.abort();
    client.close();
  };
}

export const showProblems = (listOpen = true): void => useCheck.setState({ listOpen });

/** Judges the open map as a part of the level that starts at `start`. */
export function judgeFrom(start: ProjectPath): void {
  useCheck.setState({ chosen: { start, map: checkedPath(getState()) } });
  checkAgain();
}

/** Opens a map, and keeps to the level that is being judged. */
async function openInLevel(path: ProjectPath, start = useCheck.getState().level?.start): Promise<boolean> {
  const map = findMap(getState().project, path) ?? path;
  stopPlaying();
  useCheck.setState({ chosen: start === undefined ? undefined : { start, map } });
  return map === getState().path || openMap(map);
}

export async function goToProblem(problem: Toured, start?: ProjectPath): Promise<void> {
  const { path, cell, others } = nextStop(problem);
  if (!(await openInLevel(path, start)) || !cell) return;
  goToCell(cell, others);
  // The open list may cover the middle of the map.
  if (useCheck.getState().listOpen) panBy({ x: 0, y: -getState().size.height / 3 });
}

/** Opens the first map of a level, with its verdict. */
export async function showLevel(start: ProjectPath, opensList = true): Promise<void> {
  stopPlaying();
  if (start !== getState().path && !(await openMap(start))) return;
  judgeFrom(start);
  showProblems(opensList);
}

/** Says in the open map's properties that a level starts there. */
export function markAsStart(): void {
  useCheck.setState({ chosen: undefined });
  editLevel('Start the level in this map', markedAsStart);
}

const judgedStart = (): ProjectPath => useCheck.getState().level?.start ?? checkedPath(getState());

export function playFromStart(): void {
  showProblems(false);
  playMap(judgedStart());
}

export function watchSolution(): void {
  const { conclusion, demonstration } = useCheck.getState();
  const verdict = conclusion?.verdict;
  const isKnown = verdict?.verdict === 'solved' || verdict?.verdict === 'reachable';
  useCheck.setState({ listOpen: false, awaitsDemonstration: isKnown && !demonstration });
  if (isKnown && demonstration) watch(demonstration, judgedStart());
  else if (isKnown) notify({ kind: 'info', text: 'Timing the solution. It plays in a moment.' });
  else
    notify({
      kind: 'info',
      text: verdict ? 'No solution is known for this level.' : 'The level is still being checked.',
    });
}

/** Plays the way into the dead end, and leaves the player there. */
export function watchDeadEnd(): void {
  const { deadEnd } = useCheck.getState();
  showProblems(false);
  if (deadEnd?.answer !== 'found') return;
  // A bear might come while the end is being shown.
  const run = deadEnd.run ?? [...recordingOfMoves(deadEnd.moves, DEAD_END_PACE), 2 * DEAD_END_PACE];
  watch(run, judgedStart(), { stopsShort: true });
}

/** The author's last win, unless that no longer wins, and otherwise the run that was found. */
function runToStore(start: ProjectPath): string | undefined {
  const { conclusion, playable } = useCheck.getState();
  const found = foundRunOf(conclusion?.verdict);
  if (found) return runText(playable?.run ?? found);
  return conclusion?.kept === 'fails' ? undefined : useKeptRuns.getState().runs.get(start);
}

/** Puts a winning run into the properties of the level's first map, where `tilewalk check` finds it. */
export async function storeRun(): Promise<void> {
  const start = judgedStart();
  const run = runToStore(start);
  const isOpen = start === getState().path;
  if (!run) {
    const from = isOpen ? 'its start' : `its start in ${fileName(start)}`;
    notify({ kind: 'info', text: `Win this level from ${from} first, without editing on the way.` });
    return;
  }
  if (!isOpen) await openInLevel(start);
  if (getState().path !== start) return;
  editLevel('Store the winning run', (level) => withStoredRun(level, run));
  notify({ kind: 'info', text: 'The run is now a property of the map, and tilewalk check replays it.' });
}
