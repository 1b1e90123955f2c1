import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeObjects } from '../../edit/objects';
import { type KnownProperty, CLASSES } from '../../level/classes';
import { findObject, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import {
  flagProperty,
  numberProperty,
  type Properties,
  type Property,
  withProperty,
} from '../../level/properties';
import { objectClass, thingOfObject } from '../../level/things';
import { editLevel } from '../../store/editing';
import { useStore } from '../../store/store';
import { cellText } from '../bars/CursorReadout';
import { CommandButton } from '../controls/CommandButton';
import { Field, NumberInput } from '../controls/Fields';
import { Section } from '../panels/Section';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function KnownField({
  known,
  properties,
  onChange,
}: {
  known: KnownProperty;
  properties: Properties;
  onChange: (property: Property) => void;
}): ReactNode {
  const { name, about } = known;
  if (known.type !== 'bool' && known.type !== 'int' && known.type !== 'float') return null;
  return (
    <Field label={capitalised(name)} about={about}>
      {known.type === 'bool' ? (
        <input
          type="checkbox"
          checked={flagProperty(properties, name) ?? known.fallback}
          onChange={({ target }) => onChange({ name, type: 'bool', value: target.checked })}
        />
      ) : (
        <NumberInput
          value={numberProperty(properties, name) ?? known.fallback}
          whole={known.type === 'int'}
          least={known.least}
          onCommit={(value) => onChange({ name, type: known.type, value })}
        />
      )}
    </Field>
  );
}

function ObjectDetails({ level, placed }: { level: Level; placed: PlacedObject }): ReactNode {
  const { object } = placed;
  const thing = thingOfObject(level, placed);
  const setProperty = (property: Property): void =>
    editLevel(`Set ${property.name}`, (current) =>
      changeObjects(current, [object.id], (old) => ({
        ...old,
        properties: withProperty(old.properties, property),
      })),
    );
  return (
    <Section
      title={capitalised(thing?.kind ?? (object.name || objectClass(level, object) || 'object'))}
      actions={<CommandButton name="delete" icon={Trash2} small />}
    >
      {thing && (
        <div className="section-body">
          <p className="muted">{CLASSES[thing.kind].about}</p>
          <p className="field">
            <span>Cell</span>
            {cellText(thing.cell)}
          </p>
          {CLASSES[thing.kind].properties.map((known) => (
            <KnownField key={known.name} known={known} properties={thing.properties} onChange={setProperty} />
          ))}
        </div>
      )}
    </Section>
  );
}

export function ObjectInspector(): ReactNode {
  const level = useStore(({ desk }) => desk.history.present);
  const selected = useStore(({ desk }) => desk.editor.selectedObjects);
  const placed = selected.length === 1 ? findObject(level, selected[0] ?? 0) : undefined;
  return (
    <>
      {placed && <ObjectDetails key={placed.object.id} level={level} placed={placed} />}
      {selected.length > 1 && (
        <Section
          title={`${selected.length} objects`}
          actions={<CommandButton name="delete" icon={Trash2} small />}
        >
          <p className="empty">Drag one to move them all.</p>
        </Section>
      )}
    </>
  );
}
