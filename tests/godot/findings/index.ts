import { cellFindings } from './cells';
import { objectFindings } from './objects';
import { parallaxFindings } from './parallax';
import { physicsFindings } from './physics';
import { pictureFindings } from './picture';
import { propertyFindings } from './properties';
import { terrainFindings } from './terrains';

/** Each takes a level and the root of its scene, and says how they differ. */
export const FINDINGS = {
  cells: cellFindings,
  objects: objectFindings,
  properties: propertyFindings,
  terrains: terrainFindings,
  parallax: parallaxFindings,
  physics: physicsFindings,
  picture: pictureFindings,
};
