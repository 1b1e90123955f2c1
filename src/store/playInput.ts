import { geometryOf } from '../level/geometry';
import type { Point } from '../level/plane';
import { movementOf } from '../level/settings';
import { fieldOf, wrapCell } from '../level/wrap';
import { worldAt } from '../render/view';
import { pressKey, releaseKey, walkTo } from '../runtime/controls';
import { scaleOf, takeBack } from '../runtime/rewind';
import { lastingKeys, type Run, seek, withInput } from '../runtime/run';
import { setPlay } from './playing';
import { notify } from './shell';
import { getState, type Play, type State } from './store';

/** A game that was only stopped on its timeline goes on at the player's first move. */
const takesMoves = ({ paused, rewinding }: Play): boolean =>
  rewinding === undefined && (!paused || paused === 'timeline');

function act(change: (run: Run) => Run): void {
  const { play } = getState();
  if (play && takesMoves(play))
    setPlay({ ...play, run: change(play.run), paused: undefined, following: true });
}

/** While the game stands still, keys are only noted, for when it goes on. */
function noteKeys(change: (held: Run['held']) => Run['held']): void {
  const { play } = getState();
  if (play)
    setPlay({ ...play, run: { ...play.run, held: lastingKeys(play.run.level, change(play.run.held)) } });
}

/** What is not a move changes nothing while the game stands still. */
function whileRunning(change: (run: Run) => Run): void {
  const { play } = getState();
  const run = play && !play.paused && play.rewinding === undefined ? change(play.run) : undefined;
  if (play && run && run !== play.run) setPlay({ ...play, run });
}

export function pressPlayKey(code: string): void {
  const { play } = getState();
  if (play && takesMoves(play)) act((run) => pressKey(run, code));
  else noteKeys((held) => [...held, code]);
}

/** Without a code, lets go of every key. */
export function releasePlayKey(code?: string): void {
  const { play } = getState();
  if (play?.rewinding !== undefined && (code === undefined || code === 'Backspace'))
    setPlay({ ...play, rewinding: undefined });
  if (play?.paused || getState().play?.rewinding !== undefined)
    noteKeys((held) => held.filter((other) => code && other !== code));
  else whileRunning((run) => releaseKey(run, code));
}

/** Brings the paddle under a point of the map's element. */
export function aimAt(screen: Point): void {
  whileRunning((run) =>
    run.script ? run : withInput(run, { kind: 'aim', x: worldAt(getState().view, screen).x }),
  );
}

/** Sends the player to the cell under a point of the map's element. */
export function walkToPoint(screen: Point): void {
  const { play, view } = getState();
  if (play?.run.game.status !== 'playing' || !play.run.game.player) return;
  const { level } = play.run;
  const cell = wrapCell(fieldOf(level), geometryOf(level).cellAt(worldAt(view, screen)));
  if (!cell || movementOf(level) === 'platformer') return;
  const walking = walkTo(play.run, cell);
  if (walking) act(() => walking);
  else notify({ kind: 'info', text: 'There is no way to walk there.' });
}

function rewound(play: Play, run: Run, more: Partial<Play>): void {
  setPlay({ ...play, run, following: true, ...more });
}

/** Takes back a move. When `held`, it goes on rewinding until Backspace is let go. */
export function rewind(held: boolean): void {
  const { play } = getState();
  if (!play) return;
  const paused = play.paused === 'timeline' ? undefined : play.paused;
  rewound(play, takeBack(play.run), { paused, rewinding: held ? 0 : undefined });
}

/** Stops the game at a position of its timeline's scale. */
export function scrubTo(position: number): void {
  const { play } = getState();
  if (play) rewound(play, seek(play.run, scaleOf(play.run).momentAt(position)), { paused: 'timeline' });
}

/** How many ways a stick or a thumb can point in the level being played. */
export const waysOf = ({ play }: State): 4 | 8 => (play && movementOf(play.run.level) !== 'grid' ? 8 : 4);
