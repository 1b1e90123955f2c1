import type { Loophole } from '../../../check/verdict';
import { cellCentre } from '../../../level/geometry';
import { ORIGIN } from '../../../level/geometry/plane';
import type { Level } from '../../../level/level';
import { counted } from '../../../level/wording';
import type { Move } from '../../../play';
import { keyOfMove, strideOf } from '../../../runtime/keys';
import type { Advice, Hint, Loss } from '../../../store/play/advice/advice';

/** The way on the screen, which on an isometric map is not the way through the cells. */
function wayOf(level: Level, move: Move): string {
  const [from, to] = [cellCentre(level, ORIGIN), cellCentre(level, strideOf(move))];
  const along = ['up', '', 'down'][Math.sign(to.y - from.y) + 1];
  const across = ['left', '', 'right'][Math.sign(to.x - from.x) + 1];
  return [along, across].filter(Boolean).join(' and ');
}

function moveText(level: Level, { move, left, way }: Extract<Hint, { kind: 'move' }>): string {
  const action = move === '.' ? 'Wait a turn' : `Go ${wayOf(level, move)}`;
  const key = keyOfMove(move)?.replace('Key', '');
  if (way === 'barred') return `${action} (${key}) once the way is clear. Step back to let others pass.`;
  const rest = left === 1 ? 'That wins.' : `${counted(left, 'move')} to go.`;
  return `${action} (${key})${way === 'busy' ? ' when the way is clear' : ''}. ${rest}`;
}

function whenText({ cause, moves: [safe, lost] }: Loss): string {
  if (cause === 'move') return `at move ${lost}`;
  if (cause === 'unsure' && lost > safe + 1) return `between moves ${safe + 1} and ${lost}`;
  const after = safe > 0 ? `after move ${safe}` : 'before the first move';
  if (cause === 'unsure') return lost > safe ? `at move ${lost}` : after;
  return cause === 'lost life' ? `with the life that went ${after}` : after;
}

/** The search never teleports or loses a life, so either may still lead to a win. */
const loopholeText = (without: readonly Loophole[]): string =>
  without.length > 0 ? `, unless ${without.join(' or ')} brings it back` : '';

const lossText = (loss: Loss): string =>
  `${loss.isEdited ? 'As the level is now, the' : 'The'} win was lost ${whenText(loss)}${loopholeText(loss.without)}.`;

const DOUBTS: Record<Extract<Hint, { kind: 'unknown' }>['reason'], string> = {
  time: 'No win from here was found in time. There may still be one.',
  memory: 'No win from here was found: there are too many ways to try.',
  'real time': 'No win from here is known: it depends on what moves in real time.',
  'too large': 'No win from here is known: the level is too large to search.',
  unplayable: 'No win from here is known.',
  sandbox: 'There is nothing to achieve here, so any move will do.',
  failed: 'The search for a hint stopped working. Ask again.',
};

/** What there is to say about the game on `level`, if anything. */
export function adviceText(level: Level, { hint, loss, isDismissed }: Advice): string | undefined {
  if (loss) return isDismissed ? undefined : lossText(loss);
  switch (hint?.kind) {
    case undefined:
      return undefined;
    case 'thinking':
      return 'Thinking…';
    case 'move':
      return moveText(level, hint);
    case 'no win':
      return `There is no win from here${hint.without.length > 0 ? ` without ${hint.without.join(' or ')}` : ''}.`;
    case 'unknown':
      return DOUBTS[hint.reason];
  }
}
