// What the node of an object or a painted thing says about itself.
import type { Thing } from '../../../level/meaning/things';
import type { Classed } from '../../../level/properties/properties';
import type { SceneJob } from '../job';
import { metadata } from '../metadata';
import type { Fields } from '../values';
import { linksOf } from './links';

/** Its groups, by which a script finds it, and its metadata. `part` has all that it inherits. */
export function identityOf(
  job: SceneJob,
  part: Classed,
  thing: Thing | undefined,
  own: Fields,
): { groups: string[]; metadata: Fields } {
  const { className } = part;
  const { properties, arrival } = thing
    ? linksOf(job, thing)
    : { properties: part.properties, arrival: undefined };
  const kind = thing && thing.kind !== 'custom' && thing.kind !== className ? thing.kind : '';
  return {
    groups: [className, kind].filter((name) => name !== ''),
    metadata: metadata(job, properties, { class: className, ...own, arrival }),
  };
}

/** For a thing that no scene of the user's stands in for. */
export function noteRules({ notes }: SceneJob, className: string, { kind }: Thing): void {
  if (kind !== 'oneway')
    notes.add('Rules of play are left out, so these do nothing until your code does', className || kind);
}
