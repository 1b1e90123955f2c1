import type { ComponentProps, ReactNode } from 'react';
import { subjectOfClass } from '../../edit/behaviour/subjects';
import { knownClass } from '../../level/meaning/classes';
import { GODOT_SCENE } from '../../level/meaning/godotScene';
import type { ProjectPath } from '../../level/paths';
import { type ClassType, tiledColour } from '../../level/properties/customTypes';
import { textProperty, withoutProperty, withProperty } from '../../level/properties/properties';
import { CLASS_USES, holdersOf, withMembers } from '../../project/types/change';
import { customTypesOf } from '../../store/editing/customTypes';
import { useStore } from '../../store/store';
import { ThingProperties } from '../behaviour/ThingProperties';
import { Field, TextInput } from '../controls/Fields';
import { ColourInput } from '../properties/inputs';
import { PropertyEditor } from '../properties/PropertyEditor';
import { BarredTypes } from '../properties/TypeMenu';
import type { EditType } from './useTypeEditor';

const USE_LABELS: Record<(typeof CLASS_USES)[number], string> = {
  object: 'Object',
  tile: 'Tile',
  layer: 'Layer',
  map: 'Map',
  property: 'Property',
  tileset: 'Tileset',
  wangset: 'Terrain set',
  wangcolor: 'Terrain',
  project: 'Project',
};

/** In Tiled's order, and after them any that only a later Tiled knows. */
function toggled(useAs: readonly string[], use: string): string[] {
  const all = new Set([...CLASS_USES, ...useAs]);
  return [...all].filter((each) => useAs.includes(each) !== (each === use));
}

interface Props {
  readonly type: ClassType;
  /** The file that defines it. */
  readonly home: ProjectPath | undefined;
  readonly edit: EditType<ClassType>;
}

export function ClassForm({ type, home, edit }: Props): ReactNode {
  const types = useStore(customTypesOf);
  const subject = subjectOfClass(types, type);
  const known = knownClass(subject.kind ?? '');
  const members: ComponentProps<typeof PropertyEditor> = {
    noun: 'member',
    file: home,
    useAs: 'property',
    properties: type.members,
    onChange: (change, label) => edit(label, (old) => withMembers(old, change(old.members, []))),
  };
  const set = (label: string, valuesOf: (old: ClassType) => Partial<ClassType>): void =>
    edit(label, (before) => ({ before, after: { ...before, ...valuesOf(before) } }));
  const setScene = (value: string): void =>
    set('Set Godot scene', (old) => ({
      members: value
        ? withProperty(old.members, { name: GODOT_SCENE, type: 'string', value })
        : withoutProperty(old.members, GODOT_SCENE),
    }));
  const isPlaced = type.useAs.some((use) => use === 'object' || use === 'tile');
  return (
    <>
      <div className="field">
        <span>Colour</span>
        <ColourInput
          label="Colour"
          value={tiledColour(type.colour)}
          onCommit={(colour) => set('Set class colour', () => ({ colour: tiledColour(colour) }))}
        />
      </div>
      <Field label="Fill shapes" about="Whether its objects are filled with that colour, or only outlined">
        <input
          type="checkbox"
          checked={type.drawFill ?? true}
          onChange={({ target: { checked } }) => set('Set class fill', () => ({ drawFill: checked }))}
        />
      </Field>
      <div className="field">
        <span aria-hidden>Use as</span>
        <span className="flags" role="group" aria-label="Use as">
          {Object.entries(USE_LABELS).map(([use, label]) => (
            <button
              key={use}
              type="button"
              className="toggle"
              aria-pressed={type.useAs.includes(use)}
              onClick={() => set('Set class use', ({ useAs }) => ({ useAs: toggled(useAs, use) }))}
            >
              {label}
            </button>
          ))}
        </span>
      </div>
      {isPlaced && (
        <Field
          label="Godot scene"
          about="A scene of yours, which an export to Godot puts in place of each of these"
        >
          <TextInput
            placeholder="res://things/coin.tscn"
            value={textProperty(type.members, GODOT_SCENE) ?? ''}
            onCommit={(text) => setScene(text.trim())}
          />
        </Field>
      )}
      <h3>Members and their defaults</h3>
      {known && <p className="muted">In play: {known.about}</p>}
      <BarredTypes value={holdersOf(types, type.name)}>
        {isPlaced ? (
          <ThingProperties {...members} holder="class" subjects={[subject]} />
        ) : (
          <PropertyEditor {...members} />
        )}
      </BarredTypes>
    </>
  );
}
