import { brush } from './brush';
import { eraser } from './eraser';
import { fill } from './fill';
import { picker } from './picker';
import { place } from './place';
import { select } from './select';

export const TOOLS = { brush, eraser, fill, picker, place, select };

export type ToolName = keyof typeof TOOLS;
