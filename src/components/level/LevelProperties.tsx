import type { ReactNode } from 'react';
import type { Level } from '../../level/level';
import { PACE } from '../../level/meaning/settings';
import { conflictNotes, isConflictNote } from '../../level/conflictNotes';
import { patched } from '../../level/properties/classedParts';
import { classDefaults } from '../../level/properties/inheritance';
import type { Properties } from '../../level/properties/properties';
import { editLevel } from '../../store/editing/editing';
import { PropertyEditor } from '../properties/PropertyEditor';

/** Those that always have a control of their own. */
const HIDDEN = ['wrap', 'movement', 'lives'];
/** Those that the editor writes for the user. */
const MANAGED = new Set(
  [...HIDDEN, ...Object.keys(PACE), 'seed', 'teleport', 'falls', 'noDeadEnds', 'winningRun'].map((name) =>
    name.toLowerCase(),
  ),
);

export const customProperties = ({ properties }: Level): Properties =>
  properties.filter(({ name }) => !MANAGED.has(name.toLowerCase()) && !isConflictNote({ name }));

export const hasCustomProperties = (level: Level): boolean =>
  level.className !== '' || customProperties(level).length > 0;

export function LevelProperties({ level }: { level: Level }): ReactNode {
  return (
    <PropertyEditor
      useAs="map"
      properties={level.properties}
      className={level.className}
      hidden={[...HIDDEN, ...conflictNotes(level).map(({ name }) => name)]}
      onChange={(edit, label) =>
        editLevel(label, (old) =>
          patched(old, {
            properties: edit(old.properties, classDefaults(old.types, 'map', old.className)),
          }),
        )
      }
    />
  );
}
