import { thingsAt } from '../board';
import type { Actor } from './actor';

export const goal: Actor = {
  pending: (level, { player }) => !(player && thingsAt(level, 'goal', player.cell).length > 0),
};
