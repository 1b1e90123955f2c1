// The id of an alternative tile says what it is for, so a cell that was painted in Godot keeps its meaning.
import type { Level } from '../../../level/level';
import { hasSlopes } from '../../../level/meaning/settings';
import type { Physics } from '../physics/tilePhysics';

/** The lowest three bits are the flips. The next three tell how it blocks, or are 0 for as its tileset says. */
const [PHYSICS_STEP, TERRAIN_STEP] = [8, 64];

/** For a layer on which the tile blocks otherwise than its tileset says. The flips are added to it. */
export function idForPhysics(level: Level, physics: Physics | undefined): number {
  if (!physics) return PHYSICS_STEP;
  return PHYSICS_STEP * (2 + Number(physics.isOneWay) + (hasSlopes(level) ? 0 : 2));
}

/** For the tile in the first terrain set that it is in, the second, and so on. */
export const idForTerrain = (index: number): number => (index > 0 ? TERRAIN_STEP + index : 0);

/** Leads from an id that is taken to one that has no meaning of its own. */
export const SPARE_STEP = 128;
