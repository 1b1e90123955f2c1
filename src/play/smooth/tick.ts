import type { Level } from '../../level/level';
import type { Game } from '../game';

/** Moves the player by one tick of the held controls. */
export const smoothTick = (_level: Level, game: Game): Game => game;
