import './objects.css';
import { Palette, Stamp, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { subjectOfObject } from '../../edit/behaviour/subjects';
import { deleteObjects, foundIn } from '../../edit/objects/objects';
import { pooled, type PropertyEdit } from '../../edit/propertyEdits';
import { useCommand } from '../../hooks/useCommand';
import { namesTemplate, TEMPLATE_MEMBER } from '../../level/characters/lookProperty';
import { patched } from '../../level/properties/classedParts';
import { knownClass } from '../../level/meaning/classes';
import { inheritedProperties, objectClass, objectProperties } from '../../level/properties/inheritance';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { Properties } from '../../level/properties/properties';
import { movementOf } from '../../level/meaning/settings';
import { thingOfObject } from '../../level/meaning/things';
import { edit } from '../../store/editing/editing';
import { editSelected, setOnSelected } from '../../store/editing/objects';
import { useStore } from '../../store/store';
import { cellText, capitalised } from '../../level/wording';
import { ThingProperties } from '../behaviour/ThingProperties';
import { CharacterRow } from '../characters/CharacterRow';
import { CommandButton } from '../controls/CommandButton';
import { Field, TextInput } from '../controls/Fields';
import { IconButton } from '../controls/IconButton';
import { onDemand } from '../onDemand';
import { Section } from '../panels/Section';
import { ClassField } from '../properties/ClassField';
import { Placement } from './Placement';
import { PointSettings } from './PointSettings';
import { common, MIXED } from './shared';
import { TextSettings } from './TextSettings';

const Instances = onDemand(async () => (await import('../templates/Instances')).Instances);

function Look(): ReactNode {
  const { label, run } = useCommand('usePaletteTile');
  return (
    <div className="button-row">
      <button type="button" className="button spacer" onClick={run}>
        {label}
      </button>
      <CommandButton name="useBuiltInLook" icon={Undo2} />
    </div>
  );
}

function SharedProperties({
  level,
  objects,
  className,
}: {
  level: Level;
  objects: readonly MapObject[];
  className?: string;
}): ReactNode {
  const { properties, mixed } = pooled(objects.map((object) => object.properties));
  // What is inherited comes from the tile and the template, so one object stands for all that share them.
  const kinds = new Map<Properties | undefined, Map<number, MapObject>>();
  for (const object of objects) {
    const fromTemplate = object.template?.properties;
    kinds.set(
      fromTemplate,
      (kinds.get(fromTemplate) ?? new Map<number, MapObject>()).set(object.gid, object),
    );
  }
  const inherited = pooled(
    [...kinds.values()]
      .flatMap((byTile) => [...byTile.values()])
      .map((object) => inheritedProperties(level, object)),
  );
  function onChange(change: PropertyEdit, label: string): void {
    editSelected(label, (object) => {
      const unset = objectProperties(level, { ...object, properties: [] });
      return patched(object, { properties: change(object.properties, unset) });
    });
  }
  const subjects = objects.map((object) => subjectOfObject(level, object));
  const unset = inherited.mixed.filter((name) => !properties.some((own) => own.name === name));
  return (
    <div className="inspector-group">
      <ThingProperties
        holder="object"
        subjects={subjects}
        movement={movementOf(level)}
        hidden={subjects[0]?.all.some(namesTemplate) ? [TEMPLATE_MEMBER] : []}
        useAs="object"
        properties={properties}
        inherited={inherited.properties}
        className={className}
        mixed={[...mixed, ...unset]}
        onChange={onChange}
      />
    </div>
  );
}

/** Edits all the selected objects at once. */
export function ObjectInspector(): ReactNode {
  const level = useStore(({ desk }) => desk.settled);
  const selected = useStore(({ desk }) => desk.editor.selectedObjects);
  const hasPixels = useCommand('editThingPixels').enabled;
  const placed = foundIn(level)(selected);
  const [first] = placed;
  if (!first) return null;
  const objects = placed.map(({ object }) => object);
  const only = placed.length === 1 ? first.object : undefined;
  const thing = only && thingOfObject(level, first);
  const [name, className] = [
    common(objects, (object) => object.name),
    common(objects, (object) => objectClass(level, object)),
  ];
  const about = knownClass(thing?.kind ?? className ?? '')?.about;
  const text = objects.every(({ shape }) => shape.kind === 'text') ? first.object.shape : undefined;
  const facts = only && [`#${only.id}`, thing && `cell ${cellText(thing.cell)}`];
  const remove = (): void =>
    edit('Delete', (editor) => ({ ...editor, level: deleteObjects(editor.level, selected) }));
  return (
    <Section
      title={
        only
          ? `${capitalised(className || (only.gid ? 'tile' : only.shape.kind))} object`
          : `${placed.length.toLocaleString('en')} objects`
      }
      actions={
        <>
          {hasPixels && <CommandButton small name="editThingPixels" icon={Palette} />}
          <CommandButton small name="makeTemplate" icon={Stamp} />
          <IconButton small label="Delete" chord="Delete" icon={Trash2} onClick={remove} />
        </>
      }
    >
      <div key={`${first.object.id} ${placed.length}`} className="section-body">
        {about && <p className="muted">{about}</p>}
        {facts && <p className="row-note clipped">{facts.filter(Boolean).join(' · ')}</p>}
        {objects.some(({ template }) => template) && <Instances level={level} objects={objects} />}
        <Field label="Name">
          <TextInput
            placeholder={name === undefined ? MIXED : 'None'}
            value={name ?? ''}
            onCommit={(typed) => setOnSelected('Rename', { name: typed })}
          />
        </Field>
        <ClassField
          useAs="object"
          value={common(objects, (object) => object.className) ?? ''}
          placeholder={className === undefined ? MIXED : className || undefined}
          effective={className}
          isOfOneObject={only !== undefined}
          properties={() => pooled(objects.map((object) => objectProperties(level, object))).properties}
          onChange={(typed) => setOnSelected('Set class', { className: typed })}
        />
        {text?.kind === 'text' && <TextSettings shape={text} />}
        <SharedProperties level={level} objects={objects} className={className} />
        <CharacterRow level={level} placed={first} />
        {!text && <Look />}
        <Placement level={level} placed={placed} />
        {only && 'points' in only.shape && <PointSettings points={only.shape.points} />}
      </div>
    </Section>
  );
}
