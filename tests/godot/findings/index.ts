import { cellFindings } from './cells';
import { physicsFindings } from './physics';
import { pictureFindings } from './picture';

/** Each takes a level and the root of its scene, and says how they differ. */
export const FINDINGS = { cells: cellFindings, physics: physicsFindings, picture: pictureFindings };
