import { terrain } from './tool';

export const TERRAIN_TOOLS = { terrain };
