import { hasFile, mapsOf, type Place, type Project } from '../project/project';
import { levelMapsOf } from '../project/ruleMaps';

/** A stored place is only a hint: if the project lacks that map, its first one stands in. */
export function placeWithin(project: Project, place: Place): Place {
  if (hasFile(project, place.path)) return place;
  return { ...place, path: levelMapsOf(project)[0] ?? mapsOf(project)[0] ?? place.path };
}
