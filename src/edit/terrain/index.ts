export const TERRAIN_TOOLS = {};
