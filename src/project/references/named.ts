import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { type ProjectPath, resolvePath } from '../../level/paths';
import { mapProperties, type PropertyChange } from '../../level/properties/classedParts';
import type { PropertyValue } from '../../level/properties/properties';
import { referencesOf } from '../../level/references';
import { linkedMaps } from '../../play';
import type { Document } from '../documents';
import { folded } from '../project';
import { mentionsIn } from './scan';
import { LINKS } from './sites';

function collecting(names: string[], from: ProjectPath): PropertyChange {
  function add(typed: PropertyValue): void {
    if (typed.type === 'file') names.push(typed.value);
    else if (typeof typed.value === 'object') typed.value.forEach(add);
  }
  return ({ part: { properties } }) => {
    for (const property of properties) {
      if (property.type === 'string' && LINKS.test(property.name))
        names.push(resolvePath(from, property.value.trim()));
      else add(property);
    }
    return properties;
  };
}

const namedByLevel = memoize((level: Level): string[] => {
  const names = [...referencesOf(level).keys(), ...linkedMaps(level).portals];
  mapProperties(level, collecting(names, level.path ?? ''));
  return names.map(folded);
});

/** The folded paths of the files that a version of the file at `path` may name. It never parses a map again. */
export function namedBy(path: ProjectPath, document: Document | undefined): readonly string[] {
  if (document?.level) return namedByLevel(document.level);
  if (!document || document.pieces) return [];
  return mentionsIn(path, document.bytes).map(({ target }) => folded(target));
}
