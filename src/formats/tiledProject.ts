import type { CustomType } from '../level/customTypes';
import type { ProjectPath } from '../level/paths';
import type { Property, PropertyValue } from '../level/properties';
import { quoted } from './formatError';
import { apparentType, plainValue, PROPERTY_TYPES } from './tiled/propertyTypes';
import { parseJson } from './syntax/parseJson';
import { errorAt, readSource, type Source } from './syntax/source';
import { childNamed, type TreeNode } from './syntax/tree';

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
  if (!childNamed(node, 'name')) throw errorAt(source, node.at, 'a type or a member needs a name');
  return textIn(node, 'name');
}

function valueOf(source: Source, node?: TreeNode, type = node && apparentType(node)): PropertyValue {
  const children = node?.children ?? [];
  if (type === 'list') return { type, value: children.map((item) => typedValue(source, item)) };
  if (type === 'class')
    return { type, value: children.map((child) => ({ name: child.name, ...valueOf(source, child) })) };
  return plainValue(type ?? 'string', node?.value, source);
}

function typedValue(source: Source, node: TreeNode): PropertyValue {
  const [stated, propertyType] = [textIn(node, 'type'), textIn(node, 'propertyType')];
  const type = PROPERTY_TYPES.find((name) => name === stated);
  if (stated && !type) throw errorAt(source, node.at, `${quoted(stated)} is not a type of property`);
  return { ...valueOf(source, childNamed(node, 'value'), type), ...(propertyType && { propertyType }) };
}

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
  const members = (listIn(source, node, 'members') ?? []).map((member): Property => ({
    name: nameOf(source, member),
    ...typedValue(source, member),
  }));
  const colour = /^#([\da-f]{2})?[\da-f]{6}$/i.exec(textIn(node, 'color'))?.[0];
  return { kind, name, members, colour, useAs: texts('useAs') ?? FIRST_USES };
}

/** The classes and enums of a `.tiled-project` file. Throws a `FormatError`. */
export function readCustomTypes(path: ProjectPath, bytes: Uint8Array): CustomType[] {
  const source = readSource(path, bytes);
  const root = parseJson(source);
  if (root.kind !== 'record') throw errorAt(source, root.at, 'this is not a Tiled project');
  return (listIn(source, root, 'propertyTypes') ?? []).map((node) => customType(source, node));
}
