// Field definitions as the members of a class.
import { clamp } from '../../../level/geometry/plane';
import type { Properties, PropertyValue } from '../../../level/properties/properties';
import type { ProjectContext } from '../context';
import { record } from '../fields';
import type { FieldDefinition, FieldJson } from '../schema';
import { enumIn, itemTypeIn } from './names';

export const defaultOf = (field: FieldDefinition): unknown => field.defaultOverride?.params[0];

function defaultValue({ project, typeNames }: ProjectContext, field: FieldDefinition): PropertyValue {
  const { __type: type, min, max, tilesetUid } = field;
  const stated = defaultOf(field);
  const text = typeof stated === 'string' ? stated : '';
  const number = clamp(typeof stated === 'number' ? stated : 0, min ?? -Infinity, max ?? Infinity);
  if (itemTypeIn(type) !== undefined) return { type: 'list', value: [] };
  const enumName = enumIn(type);
  if (enumName)
    return { type: 'string', propertyType: typeNames.enums.get(enumName) ?? enumName, value: text };
  switch (type) {
    case 'Int':
      return { type: 'int', value: Math.trunc(number) };
    case 'Float':
      return { type: 'float', value: number };
    case 'Bool':
      return { type: 'bool', value: stated === true };
    case 'Color': {
      const isNone = stated === undefined && field.canBeNull;
      return {
        type: 'color',
        value: isNone ? '' : `#ff${(number & 0xffffff).toString(16).padStart(6, '0')}`,
      };
    }
    case 'FilePath':
      return { type: 'file', value: '' };
    case 'EntityRef':
      return { type: 'object', value: 0 };
    case 'Point':
      return record(typeNames.classes.Point, {});
    case 'Tile': {
      const [, x, y, w, h] = /^(\d+),(\d+),(\d+),(\d+)$/.exec(text)?.map(Number) ?? [];
      const tileset = project.tilesets.get(tilesetUid ?? NaN)?.identifier;
      return record(typeNames.classes.Tile, tileset && w && h ? { tileset, x: x ?? 0, y: y ?? 0, w, h } : {});
    }
    default:
      return { type: 'string', value: text };
  }
}

/**
 * `placed` are the fields of all that have the class. A member always has a value, and a 0 or a false is not the same
 * as none, so such a field is no member if one of them leaves it null.
 */
export function membersOf(
  context: ProjectContext,
  owner: string,
  fields: readonly FieldDefinition[],
  placed: readonly FieldJson[],
): Properties {
  const unset = new Set(
    placed.flatMap(({ __identifier, __value }) => (__value === null ? __identifier : [])),
  );
  return fields.flatMap((field) => {
    const { identifier: name, __type } = field;
    if (!unset.has(name) || !['Int', 'Float', 'Bool'].includes(__type))
      return { name, ...defaultValue(context, field) };
    context.notes.add('nulls', `${name} of ${owner}`);
    return [];
  });
}
