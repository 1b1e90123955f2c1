import * as z from 'zod';
import { resolvePath } from '../../level/paths';
import {
  findProperty,
  type Properties,
  type Property,
  type PropertyValue,
} from '../../level/properties/properties';
import { type Fail, quoted } from '../formatError';
import type { MapContext } from './context';
import { shaped } from './json';
import { COLOUR, ENTITY_REF, type FieldJson, POINT, TILE_RECT } from './schema';
import { enumIn, itemTypeIn } from './types/names';

const [TEXT, INT, FLOAT, BOOL, ITEMS] = [z.string(), z.int(), z.number(), z.boolean(), z.array(z.unknown())];

/** Keeps the places of an array's other items. */
const NULL_ITEM: PropertyValue = { type: 'string', value: '' };

export const record = (propertyType: string, members: Record<string, string | number>): PropertyValue => ({
  type: 'class',
  propertyType,
  value: Object.entries(members).map(([name, value]): Property => {
    if (typeof value === 'string') return { name, type: 'string', value };
    return { name, type: Number.isInteger(value) ? 'int' : 'float', value };
  }),
});

function valueOf(
  context: MapContext,
  field: FieldJson,
  type: string,
  json: unknown,
  fail: Fail,
): PropertyValue | undefined {
  if (json === null || json === undefined) return undefined;
  const as = <Shape>(schema: z.ZodType<Shape>): Shape =>
    shaped(schema, json, (cause, member) => fail(member ? `${member}: ${cause}` : cause));
  const { project, targets, path, notes, typeNames } = context;
  const enumName = enumIn(type);
  if (enumName)
    return { type: 'string', propertyType: typeNames.enums.get(enumName) ?? enumName, value: as(TEXT) };
  switch (type) {
    case 'Int':
      return { type: 'int', value: as(INT) };
    case 'Float':
      return { type: 'float', value: as(FLOAT) };
    case 'Bool':
      return { type: 'bool', value: as(BOOL) };
    case 'Color':
      return { type: 'color', value: `#ff${as(COLOUR).slice(1).toLowerCase()}` };
    case 'FilePath':
      return { type: 'file', value: resolvePath(project.path, as(TEXT)) };
    case 'Point':
      return record(typeNames.classes.Point, as(POINT));
    case 'Tile': {
      const { tilesetUid, ...rect } = as(TILE_RECT);
      return record(typeNames.classes.Tile, {
        tileset: project.tilesets.get(tilesetUid)?.identifier ?? '',
        ...rect,
      });
    }
    case 'EntityRef': {
      const target = targets.get(as(ENTITY_REF).entityIid);
      if (!target) notes.add('references', field.__identifier);
      if (target?.map === path) return { type: 'object', value: target.id };
      if (!target) return undefined;
      const value = withDefaults([{ name: 'map', type: 'file', value: target.map }], { object: target.id });
      return { type: 'class', propertyType: typeNames.classes.EntityRef, value };
    }
    default:
      return { type: 'string', value: typeof json === 'string' ? json : JSON.stringify(json) };
  }
}

/** A field that is null becomes no property. */
export function fieldProperties(
  context: MapContext,
  fields: readonly FieldJson[],
  failInOwner: Fail,
): Properties {
  return fields.flatMap((field): Property | [] => {
    const { __identifier: name, __type: type, __value: json } = field;
    const fail: Fail = (cause) => failInOwner(`field ${quoted(name)}: ${cause}`);
    const itemType = itemTypeIn(type);
    if (itemType === undefined) {
      const value = valueOf(context, field, type, json, fail);
      return value ? { name, ...value } : [];
    }
    const items = shaped(ITEMS, json ?? [], fail);
    return {
      name,
      type: 'list',
      value: items.map((item) => valueOf(context, field, itemType, item, fail) ?? NULL_ITEM),
    };
  });
}

/** Adds properties by their values, except those that are undefined or that a field has set. */
export function withDefaults(
  own: Properties,
  defaults: Record<string, string | number | boolean | undefined>,
): Properties {
  const added = Object.entries(defaults).flatMap(([name, value]): Property | [] => {
    if (value === undefined || findProperty(own, name)) return [];
    if (typeof value === 'string') return { name, type: 'string', value };
    return typeof value === 'number' ? { name, type: 'int', value } : { name, type: 'bool', value };
  });
  return [...own, ...added];
}
