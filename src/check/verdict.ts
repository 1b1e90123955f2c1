import type { Point } from '../level/geometry/plane';
import type { ProjectPath } from '../level/paths';
import { counted } from '../level/wording';
import type { Recording } from '../play';

/** The search never does these, so a proof says nothing about wins that need them. */
export type Loophole = 'teleporting' | 'losing a life';

export type Doubt = 'time' | 'memory' | 'real time' | 'too large' | 'unplayable' | 'sandbox';

/** What stopped a search: it came to the cell `from`, and the way on is by `to`. */
export interface Gap {
  readonly path: ProjectPath;
  readonly from: Point;
  readonly to: Point;
  /** Such as "a gap of 7 cells; a jump clears 5". */
  readonly text: string;
}

/** How far a search in real time came. It proves nothing about the rest. */
export interface SearchProgress {
  /** The cells that the player's centre came into, in each map. */
  readonly reached: ReadonlyMap<ProjectPath, readonly Point[]>;
  readonly gap?: Gap;
}

/** A jump from one cell to another, which may be pressed `spareMs` earlier or later than at its best moment. */
export interface TightJump {
  readonly path: ProjectPath;
  readonly from: Point;
  readonly to: Point;
  readonly spareMs: number;
  /** The way of the player's centre, in cells. It runs on over a seam. */
  readonly arc: readonly Point[];
}

export type Verdict =
  | { readonly verdict: 'solved' | 'reachable'; readonly moves: string; readonly shortest: boolean }
  | { readonly verdict: 'solved'; readonly run: Recording; readonly isFound?: true }
  /** On a grid among things that move in real time. The run makes the moves, each at the right moment. */
  | {
      readonly verdict: 'solved';
      readonly moves: string;
      readonly shortest: boolean;
      readonly run: Recording;
      readonly isFound: true;
    }
  | { readonly verdict: 'unsolvable'; readonly without: readonly Loophole[] }
  | { readonly verdict: 'unknown'; readonly reason: Doubt; readonly progress?: SearchProgress };

export const hasSolution = (verdict: Verdict): boolean => 'moves' in verdict || 'run' in verdict;

export const isSandbox = (verdict: Verdict): boolean => 'reason' in verdict && verdict.reason === 'sandbox';

const DOUBTS: Record<Doubt, string> = {
  time: 'Unknown: time ran out',
  memory: 'Unknown: too many ways to try',
  'real time': 'Unknown: no win was found',
  'too large': 'Unknown: too large to search',
  unplayable: 'Unknown: no game can start here',
  sandbox: 'Sandbox: nothing to achieve',
};

export const foundRunOf = (verdict: Verdict | undefined): Recording | undefined =>
  verdict && 'run' in verdict && verdict.isFound ? verdict.run : undefined;

/** As against a win that rests on a recorded run. */
export const isSearchedWin = (verdict: Verdict): boolean =>
  verdict.verdict === 'solved' && ('moves' in verdict || verdict.isFound === true);

export const progressOf = (verdict: Verdict | undefined): SearchProgress | undefined =>
  verdict?.verdict === 'unknown' ? verdict.progress : undefined;

export const jumpText = ({ spareMs }: TightJump): string => `Tightest jump: ${spareMs} ms to spare`;

export const gapText = ({ text }: Gap): string => `The search stopped at ${text}`;

/** The verdict in a few words. */
export function headline(verdict: Verdict): string {
  if ('moves' in verdict) {
    const length = `${counted(verdict.moves.length, 'move')}${verdict.shortest ? ' (shortest)' : ''}`;
    return `${verdict.verdict === 'solved' ? 'Beatable' : 'Reachable'} in ${length}`;
  }
  if ('run' in verdict) return `Beatable: ${verdict.isFound ? 'a run was found' : 'the recorded run wins'}`;
  if (verdict.verdict === 'unknown') return DOUBTS[verdict.reason];
  return verdict.without.length > 0 ? `Not beatable without ${verdict.without.join(' or ')}` : 'Not beatable';
}

export const unknown = (reason: Doubt): Verdict => ({ verdict: 'unknown', reason });
