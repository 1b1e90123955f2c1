// A project's enums, entities and level fields as the types of a Tiled project.
import { TEMPLATE_MEMBER } from '../../../level/characters/lookProperty';
import type { ProjectPath } from '../../../level/paths';
import { type ClassType, type CustomType, tiledColour } from '../../../level/properties/customTypes';
import { findProperty, type Properties } from '../../../level/properties/properties';
import { writeCustomTypes } from '../../tiledProject';
import type { ProjectContext } from '../context';
import { withDefaults } from '../fields';
import type { EntityDefinition, FieldJson } from '../schema';
import { entitiesOf } from '../toLevel';
import { membersOf } from './members';
import { itemTypeIn } from './names';
import { templateFiles } from './templates';

/** The members of the fields' values that have parts. A reference has them if it leads into another level. */
const PARTS: Record<'Point' | 'Tile' | 'EntityRef', Properties> = {
  Point: withDefaults([], { cx: 0, cy: 0 }),
  Tile: withDefaults([], { tileset: '', x: 0, y: 0, w: 0, h: 0 }),
  EntityRef: [{ name: 'map', type: 'file', value: '' }, ...withDefaults([], { object: 0 })],
};

const classOf = (name: string, use: string, members: Properties, colour?: string): ClassType => ({
  kind: 'class',
  name,
  members,
  colour: tiledColour(colour),
  drawFill: true,
  useAs: [use],
});

function entityClasses(
  context: ProjectContext,
  templates: ReadonlyMap<EntityDefinition, ProjectPath>,
): ClassType[] {
  const placed = new Map<number, (readonly FieldJson[])[]>();
  for (const { defUid, fieldInstances } of context.project.levels.flatMap(entitiesOf))
    if (!placed.get(defUid)?.push(fieldInstances)) placed.set(defUid, [fieldInstances]);
  return [...context.project.entities.values()].flatMap((entity) => {
    const { uid, identifier, fieldDefs, color, hollow } = entity;
    if (!identifier) return [];
    const fields = membersOf(context, identifier, fieldDefs, placed.get(uid)?.flat() ?? []);
    const value = findProperty(fields, TEMPLATE_MEMBER) ? undefined : templates.get(entity);
    const members: Properties = value ? [...fields, { name: TEMPLATE_MEMBER, type: 'file', value }] : fields;
    return { ...classOf(identifier, 'object', members, color), drawFill: !hollow };
  });
}

function typesOf(
  context: ProjectContext,
  templates: ReadonlyMap<EntityDefinition, ProjectPath>,
): CustomType[] {
  const { project, typeNames } = context;
  const { enums, entities, levelFields, levels } = project;
  const fields = [...levelFields, ...[...entities.values()].flatMap(({ fieldDefs }) => fieldDefs)];
  const used = new Set(fields.map(({ __type }) => itemTypeIn(__type) ?? __type));
  const ofLevels = levels.flatMap(({ fieldInstances }) => fieldInstances);
  const { Level } = typeNames.classes;
  return [
    ...enums.map(({ identifier, values }): CustomType => ({
      kind: 'enum',
      name: typeNames.enums.get(identifier) ?? identifier,
      values: values.map(({ id }) => id),
      storage: 'string',
      flags: false,
    })),
    ...entityClasses(context, templates),
    ...(levelFields.length > 0
      ? [classOf(Level, 'map', membersOf(context, Level, levelFields, ofLevels))]
      : []),
    ...(['Point', 'Tile', 'EntityRef'] as const).flatMap((type) =>
      used.has(type) ? classOf(typeNames.classes[type], 'property', PARTS[type]) : [],
    ),
  ];
}

/**
 * The `.tiled-project`, if there is anything to define, and the templates. `claim` gives out the paths. A template
 * needs its tileset in a file, so with `embed` there are none.
 */
export function typeFiles(
  context: ProjectContext,
  claim: (folder: string, name: string, ending: string) => ProjectPath,
  embed: boolean,
): Map<ProjectPath, Uint8Array> {
  const { name, entities } = context.project;
  const templates = new Map(
    [...entities.values()].flatMap((entity) =>
      entity.identifier && !embed ? [[entity, claim('templates/', entity.identifier, '.tj')] as const] : [],
    ),
  );
  const types = typesOf(context, templates);
  if (types.length === 0) return new Map();
  const path = claim('', name, '.tiled-project');
  const files = templateFiles(context, templates, () => claim('tilesets/', 'Entity cutouts', '.tsj'));
  return files.set(path, writeCustomTypes(path, types));
}
