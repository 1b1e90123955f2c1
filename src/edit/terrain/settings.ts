/** The part of the editor that the terrain tool keeps. */
export interface TerrainSettings {
  readonly terrain?: undefined;
}

export const TERRAIN_SETTINGS: TerrainSettings = {};
