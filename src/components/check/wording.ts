import type { Judgement } from '../../check/judge';
import { type Doubt, headline, isSearchedWin } from '../../check/verdict';
import { fileName } from '../../level/paths';
import type { CheckState } from '../../store/check/checking';

export type Tone = 'waiting' | 'good' | 'bad' | 'unsure';

export interface Badge {
  readonly text: string;
  readonly tone: Tone;
}

/** Once the search has a win of its own, it does not matter what became of an old run. */
const runBroke = ({ verdict, kept }: Judgement): boolean => kept === 'fails' && !isSearchedWin(verdict);

export function badgeOf({ conclusion, crashed }: Pick<CheckState, 'conclusion' | 'crashed'>): Badge {
  if (!conclusion)
    return crashed ? { text: 'The check failed', tone: 'unsure' } : { text: 'Checking…', tone: 'waiting' };
  const { verdict } = conclusion;
  if (verdict.verdict === 'unsolvable') return { text: headline(verdict), tone: 'bad' };
  if (verdict.verdict !== 'solved' && runBroke(conclusion)) {
    const route = verdict.verdict === 'reachable' ? 'Reachable, but your' : 'Your';
    return { text: `${route} last run no longer wins`, tone: 'bad' };
  }
  return { text: headline(verdict), tone: verdict.verdict === 'unknown' ? 'unsure' : 'good' };
}

/** Where the verdict is judged from, if the level has more than one map. */
export const startNote = ({ level }: CheckState): string | undefined =>
  level && level.maps.size > 1 ? `from ${fileName(level.start)}` : undefined;

const WIN_IT = 'Win it once yourself, from its start: that run is kept, and replayed after every edit.';

const DOUBTS: Record<Doubt, string> = {
  time: `The search found neither a win nor a proof that there is none. ${WIN_IT}`,
  memory: `The search filled its memory before it found an answer. ${WIN_IT}`,
  'real time': `The level runs in real time, where not every timing can be tried, so there may still be a win. ${WIN_IT}`,
  'too large': `The tiles lie too far apart to search between them. ${WIN_IT}`,
  unplayable:
    'A game needs an orthogonal or isometric map with a free cell, and at most two million painted things.',
  sandbox: 'Add a goal, a pickup, a target or a robot to give the level an end.',
};

/** What the verdict rests on, or what to do about it. */
export function explanation(conclusion: Judgement): string {
  const { verdict } = conclusion;
  const broke = runBroke(conclusion) ? 'Your last winning run was replayed, and no longer wins. ' : '';
  if ('run' in verdict && verdict.isFound) {
    const own = conclusion.kept === 'fails' ? ' It is not your own last run, which no longer wins.' : '';
    return `The search found a run, and the real game has replayed it to a win.${own}`;
  }
  if ('run' in verdict) return `${broke}A recorded run was replayed on the level as it is now, and it wins.`;
  if (verdict.verdict === 'unknown') return broke + DOUBTS[verdict.reason];
  if (verdict.verdict === 'unsolvable') return `${broke}That is proven, not a guess.`;
  const length = verdict.shortest ? 'No such win is shorter.' : 'There may be a shorter way.';
  return verdict.verdict === 'solved'
    ? `These moves win without teleporting or losing a life. ${length}`
    : `${broke}There is a route when bears and wandering characters are left out, but no way past them was found. ${WIN_IT}`;
}
