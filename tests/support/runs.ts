import { advance } from '../../src/runtime/advance';
import { pressKey, releaseKey } from '../../src/runtime/controls';
import { startRun, withLevels } from '../../src/runtime/run';

const CODES = { l: 'KeyA', r: 'KeyD', u: 'KeyW', d: 'KeyS', '.': 'Space', t: 'KeyT' };

export const runOf = (level) => startRun(() => level, 'a.tmx', level);

export const editedTo = (run, level) => withLevels(run, () => level);

export function wait(run, ms, frame = 10) {
  let next = run;
  for (let frames = Math.round(ms / frame); frames > 0; frames--) next = advance(next, frame);
  return next;
}

/** Taps a key for each of the moves `l r u d . t`. */
export const tap = (run, moves) =>
  [...moves].reduce((next, move) => wait(releaseKey(pressKey(next, CODES[move])), 30), run);
