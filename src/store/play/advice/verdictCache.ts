import { untimed } from '../../../check/explorer';
import { positionNamer } from '../../../check/position';
import type { Verdict } from '../../../check/verdict';
import type { Level } from '../../../level/level';
import { memoize } from '../../../level/memoize';
import { castOf, type Game, type Journey, type Move, reconcile, stepJourney } from '../../../play';
import type { Depth, JudgeClient } from './judgeClient';
import type { Maps } from './positionJudge';

const MOST_POSITIONS = 5000;

interface Known {
  readonly verdict: Verdict;
  readonly depth: Depth;
}

const lengthOf = (verdict: Verdict): number => ('moves' in verdict ? verdict.moves.length : Infinity);

/**
 * The verdicts on positions in one version of a level's maps. A win is handed on to the position after its first
 * move, and only a shorter one ever replaces it. So whoever follows the wins comes nearer with every move.
 */
export class VerdictCache {
  readonly #known = new Map<string, Known>();
  readonly #namer: ReturnType<typeof positionNamer>;

  constructor(
    readonly maps: Maps,
    readonly client: JudgeClient,
  ) {
    const casts = [...maps.values()].map(castOf);
    this.#namer = positionNamer({ casts, actors: [...new Set(casts.flatMap(({ actors }) => actors))] });
  }

  /** `given` is a verdict on this position that was reached elsewhere. */
  async judge(journey: Journey, depth: Depth, signal: AbortSignal, given?: Verdict): Promise<Verdict> {
    const position = this.positionOf(journey);
    const name = this.nameOf(position);
    let known = given ? this.#learn(name, { verdict: given, depth: 'thorough' }) : this.#known.get(name);
    if (!known || (depth === 'thorough' && known.depth !== depth && known.verdict.verdict !== 'unsolvable'))
      known = this.#learn(name, {
        verdict: await this.client.judge(this.maps, position, depth, signal),
        depth,
      });
    const { verdict } = known;
    if ('moves' in verdict && verdict.moves.length > 1) {
      const rest = { ...verdict, moves: verdict.moves.slice(1) };
      this.#learn(this.nameOf(this.after(position, verdict.moves[0] as Move)), { ...known, verdict: rest });
    }
    return verdict;
  }

  /** The journey after a move in which no time passes. */
  after(journey: Journey, move: Move): Journey {
    return stepJourney((path) => this.maps.get(path), journey, { kind: 'move', move });
  }

  #learn(name: string, { verdict, depth }: Known): Known {
    const old = this.#known.get(name);
    const known = {
      verdict: old && lengthOf(old.verdict) < lengthOf(verdict) ? old.verdict : verdict,
      depth: old?.depth === 'thorough' ? old.depth : depth,
    };
    this.#known.delete(name);
    this.#known.set(name, known);
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > MOST_POSITIONS) this.#known.delete(oldest);
    return known;
  }

  /** A map that was left has not taken up the edits since. */
  readonly #visitsOf = memoize(
    (left: Journey['left']): Journey['left'] =>
      new Map(
        [...left].flatMap(([path, visit]): [string, { level: Level; game: Game }][] => {
          const level = this.maps.get(path);
          return level
            ? [[path, { level, game: untimed(level, reconcile(visit.level, level, visit.game)) }]]
            : [];
        }),
      ),
  );

  /** The journey without what moves in real time. */
  positionOf({ path, game, left }: Journey): Journey {
    const level = this.maps.get(path);
    return { path, game: level ? untimed(level, game) : game, left: this.#visitsOf(left) };
  }

  /** The name of its position. Within one search lives and keys follow from the rest, but here they do not. */
  nameOf(journey: Journey): string {
    const position = this.positionOf(journey);
    const { path, game } = position;
    const level = this.maps.get(path);
    return JSON.stringify([
      path,
      game.status,
      game.lives,
      game.keys,
      level && this.#namer(castOf(level), position),
    ]);
  }
}
