import { hasKind, thingsAt } from '../board';
import type { Actor } from './actor';

export const goal: Actor = {
  pending: (level, { player }) =>
    hasKind(level, 'goal') && !(player && thingsAt(level, 'goal', player.cell).length > 0),
};
