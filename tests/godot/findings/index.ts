import { cellFindings } from './cells';
import { objectFindings } from './objects';
import { physicsFindings } from './physics';
import { pictureFindings } from './picture';
import { propertyFindings } from './properties';

/** Each takes a level and the root of its scene, and says how they differ. */
export const FINDINGS = {
  cells: cellFindings,
  objects: objectFindings,
  properties: propertyFindings,
  physics: physicsFindings,
  picture: pictureFindings,
};
