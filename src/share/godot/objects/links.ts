// What leads from one map to another.
import { cellCentre } from '../../../level/geometry';
import { fileIn } from '../../../level/meaning/portals';
import type { Thing } from '../../../level/meaning/things';
import { fileName, type ProjectPath } from '../../../level/paths';
import { findProperty, type Properties, withProperty } from '../../../level/properties/properties';
import { arrivalCell, exitOf } from '../../../play/links';
import type { SceneJob } from '../job';
import { type Value, vector2 } from '../values';

/** As a file, which `metadata` turns into the map's scene. */
function naming(job: SceneJob, properties: Properties, name: string, map?: ProjectPath): Properties {
  if (!map) return properties;
  if (!job.scenes.has(map))
    job.notes.add('Links to maps that are not in this export still name the map', fileName(map));
  return withProperty(properties, { name, type: 'file', value: map });
}

/** The properties of a map or a goal. */
export const withNext = (job: SceneJob, properties: Properties): Properties =>
  naming(job, properties, 'next', fileIn(job.level, properties, 'next'));

/** A thing's properties with its links resolved, and where a portal puts the player, in the scene that it leads to. */
export function linksOf(job: SceneJob, thing: Thing): { properties: Properties; arrival?: Value } {
  if (thing.kind === 'goal') return { properties: withNext(job, thing.properties) };
  const exit = thing.kind === 'portal' ? exitOf(job.level, thing) : undefined;
  if (!exit) return { properties: thing.properties };
  const target = exit.map ? job.levels.get(exit.map) : job.level;
  const cell = target && arrivalCell(target, exit);
  const to = findProperty(thing.properties, 'to');
  // No node path reaches into another scene.
  const isAway = to?.type === 'object' && target !== job.level;
  const properties = isAway ? withProperty(thing.properties, { ...to, type: 'int' }) : thing.properties;
  return {
    properties: naming(job, properties, 'map', exit.map),
    arrival: cell && vector2(cellCentre(target, cell)),
  };
}
