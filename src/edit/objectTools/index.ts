import { drawObject } from './draw';
import { place } from './place';
import { select } from './select';

export const OBJECT_TOOLS = { place, drawObject, select };
