import type { Level } from '../../../level/level';
import { castOf, type Game } from '../../../play';
import { checkWin } from '../../../play/outcome';
import { hasKind, thingsOfKind } from '../../../play/places/board';
import { take } from '../../../play/turns/loot';

export { autoplay } from './autoplay';
export { Sightings } from './sightings';

export const hasPaddle = (level: Level): boolean => hasKind(level, 'paddle');

export const hasPrizes = (level: Level): boolean => hasKind(level, 'prize');

/** The game as if the bears had done their part, which leaves the walker's. */
export const withPrizesHit = (level: Level, game: Game): Game =>
  checkWin(castOf(level), take(castOf(level), game, thingsOfKind(level, 'prize')));
