import {
  byName,
  classNamed,
  type ClassType,
  type CustomType,
  type CustomTypes,
} from '../level/properties/customTypes';
import { LIMITS } from '../level/limits';
import { extensionOf, fileName, type ProjectPath, relativePath } from '../level/paths';
import type { Properties, Property, PropertyValue } from '../level/properties/properties';
import { FormatError, pastLimit, quoted } from './formatError';
import type { InFile } from './schema/context';
import { withMemberTypes } from './tiled/classMembers';
import { apparentType, plainScalar, plainValue, PROPERTY_TYPES } from './tiled/propertyTypes';
import { parseJson } from './syntax/parseJson';
import type { Json, JsonRecord } from './syntax/patchJson';
import { parseXml } from './syntax/parseXml';
import { errorAt, readSource, type Source } from './syntax/source';
import { childNamed, childrenNamed, type TreeNode, valueName } from './syntax/tree';

/** For a class from before Tiled 1.9, which states none. */
const FIRST_USES = ['property'];

const textIn = (node: TreeNode, name: string): string => String(childNamed(node, name)?.value ?? '');

function listIn(source: Source, node: TreeNode, name: string): readonly TreeNode[] | undefined {
  const list = childNamed(node, name);
  if (!list || list.value === null) return undefined;
  if (list.kind !== 'list') throw errorAt(source, list.at, `${name} should be a list`);
  return list.children;
}

function nameOf(source: Source, node: TreeNode): string {
  const key = valueName(source.syntax, 'name');
  if (!childNamed(node, key)) throw errorAt(source, node.at, 'a type or a member needs a name');
  return textIn(node, key);
}

function valueOf(source: Source, node?: TreeNode, type = node && apparentType(node)): PropertyValue {
  const children = node?.children ?? [];
  if (type === 'list') return { type, value: children.map((item) => typedValue(source, item)) };
  if (type === 'class')
    return { type, value: children.map((child) => ({ name: child.name, ...valueOf(source, child) })) };
  return plainValue(type ?? 'string', node?.value, source);
}

function typedValue(source: Source, node: TreeNode): PropertyValue {
  const text = (name: string): string => textIn(node, valueName(source.syntax, name));
  const [stated, propertyType] = [text('type'), text('propertyType') || text('propertytype')];
  const type = PROPERTY_TYPES.find((name) => name === stated);
  if (stated && !type) throw errorAt(source, node.at, `${quoted(stated)} is not a type of property`);
  const value = childNamed(node, source.syntax === 'xml' ? '@default' : 'value');
  return { ...valueOf(source, value, type), ...(propertyType && { propertyType }) };
}

const membersIn = (source: Source, nodes: readonly TreeNode[]): Property[] =>
  nodes.map((node) => ({ name: nameOf(source, node), ...typedValue(source, node) }));

const classOf = (
  source: Source,
  node: TreeNode,
  members: readonly TreeNode[] = [],
): Omit<ClassType, 'useAs'> => ({
  kind: 'class',
  name: nameOf(source, node),
  members: membersIn(source, members),
  colour: /^#([\da-f]{2})?[\da-f]{6}$/i.exec(textIn(node, valueName(source.syntax, 'color')))?.[0],
});

function customType(source: Source, node: TreeNode): CustomType {
  const name = nameOf(source, node);
  const texts = (list: string): string[] | undefined =>
    listIn(source, node, list)?.map(({ value }) => String(value ?? ''));
  const kind = textIn(node, 'type') || 'enum';
  if (kind === 'enum') {
    const storage = textIn(node, 'storageType') === 'int' ? 'int' : 'string';
    return {
      kind,
      name,
      storage,
      values: texts('values') ?? [],
      flags: textIn(node, 'valuesAsFlags') === 'true',
    };
  }
  if (kind !== 'class') throw errorAt(source, node.at, `${quoted(kind)} should be "class" or "enum"`);
  return {
    ...classOf(source, node, listIn(source, node, 'members')),
    ...(childNamed(node, 'drawFill') && { drawFill: textIn(node, 'drawFill') === 'true' }),
    useAs: texts('useAs') ?? FIRST_USES,
  };
}

function projectTypes(source: Source): CustomType[] {
  const root = parseJson(source);
  if (root.kind !== 'record') throw errorAt(source, root.at, 'this is not a Tiled project');
  return (listIn(source, root, 'propertyTypes') ?? []).map((node) => customType(source, node));
}

/** Before Tiled 1.9, the classes of objects and tiles had a file of their own. */
function objectTypes(source: Source): ClassType[] {
  const isXml = source.syntax === 'xml';
  const root = (isXml ? parseXml : parseJson)(source);
  if (isXml ? root.name !== 'objecttypes' : root.kind !== 'list')
    throw errorAt(source, root.at, "these are not Tiled's object types");
  return (isXml ? childrenNamed(root, ['objecttype']) : root.children).map((node) => ({
    ...classOf(source, node, isXml ? childrenNamed(node, ['property']) : listIn(source, node, 'properties')),
    useAs: ['object', 'tile'],
  }));
}

/** Of one class, with those of the classes in it. Exports write them all out. */
const MOST_MEMBERS = 100_000;

/** Gives the values within defaults their types, and drops a member through which a class holds itself, as Tiled does. */
function settled(source: Source, stated: CustomTypes): CustomType[] {
  const done = new Map<string, { type: CustomType; size: number }>();
  const open: string[] = [];
  const sum = (values: readonly PropertyValue[]): number =>
    values.reduce((size, value) => size + sizeOf(value), 0);
  /** Infinite for a value that holds a class which is being settled. */
  function sizeOf({ type, propertyType, value }: PropertyValue): number {
    const defined = type === 'class' ? classNamed(stated, propertyType) : undefined;
    if (defined && open.includes(defined.name)) return Infinity;
    return 1 + (defined ? settle(defined).size : 0) + (typeof value === 'object' ? sum(value) : 0);
  }
  function settle(type: CustomType): { type: CustomType; size: number } {
    const known = done.get(type.name);
    if (known || type.kind === 'enum') return known ?? { type, size: 0 };
    if (open.push(type.name) > LIMITS.nesting)
      throw new FormatError(source.path, pastLimit('the nesting of classes', LIMITS.nesting, 'levels'));
    const members = type.members
      .filter((member) => sizeOf(member) < Infinity)
      .map((member) => withMemberTypes(stated, member, source));
    const result = { type: { ...type, members }, size: sum(members) };
    if (result.size > MOST_MEMBERS)
      throw new FormatError(
        source.path,
        pastLimit(`the class ${quoted(type.name)}`, MOST_MEMBERS, 'members'),
      );
    open.pop();
    done.set(type.name, result);
    return result;
  }
  return [...stated.values()].map((type) => settle(type).type);
}

export const isTiledProject = (path: ProjectPath): boolean => extensionOf(path) === 'tiled-project';

const isObjectTypes = (path: ProjectPath): boolean => /^objecttypes\.(xml|json)$/i.test(fileName(path));

export const isForObjects = (type: CustomType): boolean =>
  type.kind === 'class' && type.useAs.includes('object');

export const definesTypes = (path: ProjectPath): boolean => isTiledProject(path) || isObjectTypes(path);

/**
 * The files whose types hold for a map, the weakest first. `nearest` finds those of one kind. A project with classes
 * for objects has taken over the object types, whose file is then a leftover.
 */
export function typeFilesAmong(
  nearest: (isOfKind: (path: ProjectPath) => boolean) => ProjectPath[],
  typesIn: (paths: readonly ProjectPath[]) => CustomTypes,
): ProjectPath[] {
  const [older, projects] = [nearest(isObjectTypes), nearest(isTiledProject)];
  return older.length === 0 || [...typesIn(projects).values()].some(isForObjects)
    ? projects
    : [...older, ...projects];
}

/** The classes and enums of a file that `definesTypes`. Throws a `FormatError`. */
export function readCustomTypes(path: ProjectPath, bytes: Uint8Array): CustomType[] {
  const source = readSource(path, bytes);
  return settled(source, byName((isObjectTypes(path) ? objectTypes : projectTypes)(source)));
}

/** The properties of a Tiled project itself. */
export function projectProperties(source: Source, root: TreeNode): Property[] {
  const list = childNamed(root, 'properties');
  return list?.kind === 'list' ? membersIn(source, list.children) : [];
}

function jsonOf(typed: PropertyValue, place: InFile): Json {
  if (typed.type === 'list') return typed.value.map((item) => typedJson(item, place));
  if (typed.type !== 'class') return plainScalar(typed, place);
  return Object.fromEntries(typed.value.map((member) => [member.name, jsonOf(member, place)]));
}

const typedJson = (typed: PropertyValue, place: InFile): JsonRecord => ({
  type: typed.type,
  propertyType: typed.propertyType,
  value: jsonOf(typed, place),
});

export const membersJson = (members: Properties, place: InFile): JsonRecord[] =>
  members.map((member) => ({ name: member.name, ...typedJson(member, place) }));

/** A type as a `.tiled-project` holds it, but for its id. */
export const typeJson = (type: CustomType, place: InFile): JsonRecord => ({
  name: type.name,
  type: type.kind,
  ...(type.kind === 'enum'
    ? { storageType: type.storage, values: type.values, valuesAsFlags: type.flags }
    : {
        color: type.colour,
        drawFill: type.drawFill,
        useAs: type.useAs,
        members: membersJson(type.members, place),
      }),
});

/** A `.tiled-project` file that holds these classes and enums, and no setting but its automapping `rules`. */
export function writeCustomTypes(
  path: ProjectPath,
  types: readonly CustomType[],
  rules?: ProjectPath,
): Uint8Array {
  const propertyTypes = types.map((type, index) => ({
    id: index + 1,
    ...typeJson(type, { path, syntax: 'json' }),
  }));
  const project = { automappingRulesFile: rules && relativePath(path, rules), folders: ['.'], propertyTypes };
  return new TextEncoder().encode(`${JSON.stringify(project, undefined, 4)}\n`);
}
