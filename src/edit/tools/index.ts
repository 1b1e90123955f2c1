import { OBJECT_TOOLS } from '../objectTools';
import { TERRAIN_TOOLS } from '../terrain';
import { brush } from './brush';
import { eraser } from './eraser';
import { fill } from './fill';
import { picker } from './picker';
import { selectCells } from './selectCells';
import { shape } from './shape';

export const TOOLS = { brush, eraser, fill, shape, picker, selectCells, ...TERRAIN_TOOLS, ...OBJECT_TOOLS };

export type ToolName = keyof typeof TOOLS;
