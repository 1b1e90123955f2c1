// Follows a play-test, and keeps the store's `advice` true of it.
import { shallow } from 'zustand/shallow';
import type { Verdict } from '../../../check/verdict';
import type { Level } from '../../../level/level';
import type { ProjectPath } from '../../../level/paths';
import { sameButPixels } from '../../../level/pixels/retouch';
import { type Journey, type Levels, linkedMaps, progress } from '../../../play';
import { BLANK } from '../../../play/start';
import { entriesOf, type Moment } from '../../../runtime/timeline';
import { inSlices, nextTask } from '../../../storage/background/task';
import { useCheck } from '../../check/checking';
import { getState, type Play, setState, type State, useStore } from '../../store';
import { whyUnrecorded } from '../playing';
import { takesHints } from './actions';
import type { Advice, Hint } from './advice';
import { Guide } from './guide';
import { type Depth, JudgeClient } from './judgeClient';
import { type Finding, findLoss } from './lostMoment';
import type { Maps } from './positionJudge';
import { VerdictCache } from './verdictCache';

/** The game that there is advice on. A recording needs none, and a stroke is left to end first. */
const advised = (state: State): Play | undefined =>
  takesHints(state) && !state.play?.run.script && !state.desk.active ? state.play : undefined;

/** One of these changes whenever the position does, and none with the mere passing of time. */
function partsOf(play: Play | undefined): unknown[] {
  if (!play) return [];
  const { level, now, game } = play.run;
  return [play.path, level, now.inputs, game.player?.cell, game.lives, game.taken, game.flags, game.became];
}

/** Every map that the run has been in or may come to. Nothing if there is nothing to achieve in any. */
async function mapsOf({ path, run: { live } }: Play, signal: AbortSignal): Promise<Maps | undefined> {
  const maps = new Map<ProjectPath, Level>();
  const wanted = new Set([path, live.journey.path, ...live.journey.left.keys()]);
  const withTasks: Level[] = [];
  function add(each: ProjectPath): void {
    const level = live.levels(each);
    if (!level) return;
    maps.set(each, level);
    if (!progress(level, BLANK).sandbox) withTasks.push(level);
    for (const next of linkedMaps(level).portals) wanted.add(next);
  }
  await inSlices(wanted, add, { signal });
  return withTasks.length > 0 ? maps : undefined;
}

/** The rest of the checker's solution, if the run has kept to that up to `moment`. */
function restOfSolution(play: Play, moment: Moment): Verdict | undefined {
  const { conclusion, level } = useCheck.getState();
  const verdict = conclusion?.verdict;
  if (!level || whyUnrecorded(play, level.start) || verdict?.verdict !== 'solved' || !('moves' in verdict))
    return undefined;
  // Its moves then win only at the moments that the run gives them.
  if ('run' in verdict) return undefined;
  const made = entriesOf(play.run.timeline).slice(0, moment.inputs);
  const follows = made.every(({ input }, at) => input.kind === 'move' && input.move === verdict.moves[at]);
  return follows ? { ...verdict, moves: verdict.moves.slice(made.length) } : undefined;
}

function advise(change: Advice): void {
  const { advice } = getState();
  const next = { ...advice, ...change };
  if (!next.loss) next.isDismissed = undefined;
  if (JSON.stringify(next) !== JSON.stringify(advice)) setState({ advice: next });
}

class Advisor {
  #version: { readonly levels: Levels; readonly cache: VerdictCache | undefined } | undefined;
  /** While it holds, the position needs no search. */
  #finding: Finding | undefined;
  #seen: { parts: unknown[]; levels?: Levels; tells?: boolean; hint?: Hint } | undefined;
  readonly #guide = new Guide();
  #latest: AbortController | undefined;

  constructor(readonly client: JudgeClient) {}

  /** Runs on every change of the store, so it only takes back what is no longer sure. The work comes later. */
  readonly follow = (): void => {
    const state = getState();
    const [play, old, { hint }] = [advised(state), this.#seen, state.advice];
    const [levels, tells] = [play?.run.live.levels, state.preferences.tellsLostWin];
    const parts = partsOf(play);
    this.#seen = { parts, levels, tells, hint };
    const hasMoved = old !== undefined && !shallow(old.parts, parts);
    const isAsked = hint !== old?.hint && (!hint || hint.kind === 'thinking');
    if (old && !hasMoved && !isAsked && levels === old.levels && tells === old.tells) return;

    this.#latest?.abort();
    const { signal } = (this.#latest = new AbortController());
    if (!play || !this.#finding?.holdsFor(play.run)) this.#finding = undefined;
    if (!play || (old?.tells && !tells)) advise({ loss: undefined, hint: undefined });
    else if (hasMoved) advise({ hint: undefined, ...(!this.#finding && { loss: undefined }) });
    const { advice } = getState();
    if (!play || !(tells || advice.hint || advice.loss)) return;
    this.#think(play, signal).catch(() => {
      if (!signal.aborted && getState().advice.hint) advise({ hint: { kind: 'unknown', reason: 'failed' } });
    });
  };

  async #cacheFor(play: Play, signal: AbortSignal): Promise<VerdictCache | undefined> {
    const { levels } = play.run.live;
    if (this.#version?.levels === levels) return this.#version.cache;
    const [maps, old] = [await mapsOf(play, signal), this.#version?.cache];
    signal.throwIfAborted();
    const cache = maps && (old && sameButPixels(old.maps, maps) ? old : new VerdictCache(maps, this.client));
    this.#version = { levels, cache };
    return cache;
  }

  async #think(play: Play, signal: AbortSignal): Promise<void> {
    async function pause(): Promise<void> {
      await nextTask();
      signal.throwIfAborted();
    }
    await pause();
    const { run } = play;
    const isAsked = getState().advice.hint !== undefined;
    const cache = await this.#cacheFor(play, signal);
    const judge = async (journey: Journey, moment: Moment, depth: Depth = 'quick'): Promise<Verdict> => {
      if (!cache) return { verdict: 'unknown', reason: 'sandbox' };
      const known = this.#guide.winFrom(cache, journey) ?? restOfSolution(play, moment);
      return cache.judge(journey, depth, signal, known);
    };

    let finding = this.#finding;
    const verdict: Verdict = finding
      ? { verdict: 'unsolvable', without: finding.without }
      : await judge(run.live.journey, run.now, isAsked ? 'thorough' : 'quick');
    signal.throwIfAborted();
    if (isAsked) advise({ hint: this.#guide.hint(verdict, getState().play?.run.live ?? run.live, cache) });
    if (verdict.verdict === 'unsolvable') finding ??= await findLoss(run, verdict.without, judge, pause);
    signal.throwIfAborted();
    this.#finding = finding;
    advise({ loss: finding?.loss });
  }

  stop(): void {
    this.#latest?.abort();
    this.client.close();
  }
}

/** Advises on the game that is played, until the returned function is called. */
export function startAdvising(client = new JudgeClient()): () => void {
  const advisor = new Advisor(client);
  const unsubscribe = useStore.subscribe(advisor.follow);
  advisor.follow();
  return () => {
    unsubscribe();
    advisor.stop();
    setState({ advice: {} });
  };
}
