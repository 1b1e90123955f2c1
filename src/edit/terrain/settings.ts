/** Names one terrain set of a level. */
export interface SetPlace {
  readonly firstGid: number;
  readonly setIndex: number;
}

export interface TerrainChoice extends SetPlace {
  /** As in marks: the first is 1. */
  readonly terrain: number;
  /** Whether what lies under it would show. */
  readonly seeThrough?: boolean;
}

/** In cells. Half a cell is one corner, and counts as 1 in a set that is painted by whole tiles. */
export const BRUSH_SIZES = [0.5, 1, 2, 3, 5] as const;

/** The part of the editor that the terrain tool keeps. */
export interface TerrainSettings {
  readonly terrain?: TerrainChoice;
  readonly terrainBy: 'brush' | 'rectangle' | 'fill';
  readonly terrainSize: (typeof BRUSH_SIZES)[number];
  readonly terrainErases: boolean;
}

export const TERRAIN_SETTINGS: TerrainSettings = { terrainBy: 'brush', terrainSize: 1, terrainErases: false };
