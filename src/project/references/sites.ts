// Finds where a parsed Tiled file names other files.
import {
  childNamed,
  childrenNamed,
  type Syntax,
  TEXT,
  textOf,
  type TreeNode,
  valueName,
} from '../../formats/syntax/tree';
import { placeholdersIn } from '../../level/meaning/portals';
import { holdsActions, mentionsOf } from '../../level/script/mentions';

/** What a reference stands in. Without any of them, that is the file itself. */
export interface Owner {
  readonly layer?: number;
  readonly object?: number;
  readonly tile?: number;
}

/** How a file names another. */
export interface Naming {
  /** A `setting` names a folder, or a file that need not exist, such as the last export. A `sound` is an action's name for one. */
  readonly kind: 'tileset' | 'image' | 'template' | 'property' | 'world' | 'rules' | 'setting' | 'sound';
  readonly owner: Owner;
  /** The name of the property. */
  readonly property?: string;
  /** It is plain text, and so a reference only if there is a map or an audio file of that name. */
  readonly isText?: boolean;
  /** It is a `map` with a `{name}` in it, and so names no file by itself: see `filled.ts`. */
  readonly isPattern?: boolean;
  /** JSON states no type for it, so it is a file only if this class says so of these members, outermost first. */
  readonly member?: readonly [className: string, ...names: string[]];
}

export interface Site extends Naming {
  /** Its value is the path as it is written. */
  readonly node: TreeNode;
  /** The name of the sound, where the node holds actions. */
  readonly sound?: string;
}

/** People type these as plain text as often as they choose Tiled's file type. */
export const LINKS = /^(map|next|music)$/i;

const stated = (node: TreeNode, name: string): string => String(childNamed(node, name)?.value ?? '');

function* site(node: TreeNode | undefined, naming: Naming): Generator<Site> {
  if (typeof node?.value === 'string' && node.value.trim() !== '') yield { ...naming, node };
}

function* propertySite(
  node: TreeNode | undefined,
  property: string,
  type: string,
  owner: Owner,
): Generator<Site> {
  const isText = ['', 'string'].includes(type) && LINKS.test(property);
  const text = typeof node?.value === 'string' ? node.value : '';
  const isPattern = property.toLowerCase() === 'map' && placeholdersIn(text).length > 0;
  if (type === 'file' || isText)
    yield* site(node, {
      kind: 'property',
      owner,
      property,
      ...(isText && { isText }),
      ...(isPattern && { isPattern }),
    });
  else if (node && holdsActions(property) && /sound/i.test(text))
    for (const { of, name } of mentionsOf(property, text))
      if (of === 'sound') yield { kind: 'sound', owner, property, node, sound: name };
}

const XML_REFERENCES = new Map<string, readonly [attribute: string, Naming['kind']]>([
  ['tileset', ['@source', 'tileset']],
  ['image', ['@source', 'image']],
  ['object', ['@template', 'template']],
  ['export', ['@target', 'setting']],
]);

const OWNERS = new Map<string, keyof Owner>([
  ...['layer', 'objectgroup', 'imagelayer', 'group', 'layers'].map((name) => [name, 'layer'] as const),
  ...['object', 'objects'].map((name) => [name, 'object'] as const),
  ...['tile', 'tiles'].map((name) => [name, 'tile'] as const),
]);

/** The shapes of a tile belong to the tile, and have ids of their own. */
function ownerWithin(outer: Owner, role: string, node: TreeNode, syntax: Syntax): Owner {
  const key = outer.tile === undefined ? OWNERS.get(role) : undefined;
  const id = key && Number.parseInt(stated(node, valueName(syntax, 'id')) || node.name);
  return key && Number.isInteger(id) ? { ...outer, [key]: id } : outer;
}

function* inXml(node: TreeNode, outer: Owner, within?: string): Generator<Site> {
  const owner = ownerWithin(outer, node.name, node, 'xml');
  const [attribute, kind] = XML_REFERENCES.get(node.name) ?? [];
  if (attribute && kind) yield* site(childNamed(node, attribute), { kind, owner });
  const property = node.name === 'property' ? stated(node, '@name') : within;
  const type = stated(node, '@type');
  if (property !== undefined && (within === undefined || type === 'file')) {
    const [text] = textOf(node).trim() ? childrenNamed(node, [TEXT]) : [];
    yield* propertySite(
      childNamed(node, '@value') ?? childNamed(node, '@default') ?? text,
      property,
      type,
      owner,
    );
  }
  for (const child of node.children) if (child.kind === 'record') yield* inXml(child, owner, property);
}

function* inMembers(
  value: TreeNode,
  member: NonNullable<Naming['member']>,
  property: string,
  owner: Owner,
): Generator<Site> {
  for (const child of value.children) {
    if (child.kind === 'record') yield* inMembers(child, [...member, child.name], property, owner);
    else if (child.kind === 'list')
      for (const item of child.children) yield* inTyped(item, property, owner, true);
    else yield* site(child, { kind: 'property', owner, property, member: [...member, child.name] });
  }
}

/** A property, an item of a list, or a member in the definition of a class. */
function* inTyped(node: TreeNode, property: string, owner: Owner, isItem = false): Generator<Site> {
  const [value, type] = [childNamed(node, 'value'), stated(node, 'type')];
  const className = stated(node, 'propertytype') || stated(node, 'propertyType');
  if (value?.kind === 'record') yield* inMembers(value, [className], property, owner);
  else if (value?.kind === 'list')
    for (const item of value.children) yield* inTyped(item, property, owner, true);
  else if (!isItem || type === 'file') yield* propertySite(value, property, type, owner);
}

/** Before Tiled 1.2 they were a record, with their types in another. */
function* inProperties(properties: TreeNode, types: TreeNode | undefined, owner: Owner): Generator<Site> {
  for (const node of properties.children) {
    if (properties.kind === 'list') yield* inTyped(node, stated(node, 'name'), owner);
    else yield* propertySite(node, node.name, types ? stated(types, node.name) : '', owner);
  }
}

/** By the name of a record, or of the list that it is in, and that of its member. `*` is any record. */
const JSON_REFERENCES = new Map<string, Naming['kind']>([
  ['tilesets source', 'tileset'],
  ['tileset source', 'tileset'],
  ['* image', 'image'],
  ['* template', 'template'],
  ['export target', 'setting'],
  ['maps fileName', 'world'],
  ['* folders', 'setting'],
  ['* extensionsPath', 'setting'],
  ['* automappingRulesFile', 'setting'],
  ['* objectTypesFile', 'setting'],
]);

function* inJson(node: TreeNode, role: string, outer: Owner): Generator<Site> {
  const owner = ownerWithin(outer, role, node, 'json');
  for (const child of node.children) {
    const { name } = child;
    const kind = JSON_REFERENCES.get(`${role} ${name}`) ?? JSON_REFERENCES.get(`* ${name}`);
    if (kind) {
      for (const value of child.kind === 'list' ? child.children : [child])
        yield* site(value, { kind, owner });
    } else if (name === 'properties' || name === 'members') {
      yield* inProperties(child, childNamed(node, 'propertytypes'), owner);
    } else if (name === 'tileproperties') {
      const types = childNamed(node, 'tilepropertytypes');
      for (const tile of child.children)
        yield* inProperties(tile, childNamed(types, tile.name), { tile: Number(tile.name) });
    } else if (child.kind === 'list' || name === 'tiles') {
      for (const item of child.children) yield* inJson(item, name, owner);
    } else if (child.kind === 'record') yield* inJson(child, name, owner);
  }
}

/** Of a map, a tileset, a template, a world, a `.tiled-project` or object types. */
export const sitesIn = (root: TreeNode, syntax: Syntax): Site[] => [
  ...(syntax === 'xml' ? inXml(root, {}) : inJson(root, '', {})),
];

/** The `property` of each is the member that holds it. Other programs' files may have the same ending. */
export const sitesInRuleFile = (root: TreeNode): Site[] =>
  (stated(root, 'type') === 'rules' ? ['tileset', 'values'] : []).flatMap((property) => [
    ...site(childNamed(root, property), { kind: 'tileset', owner: {}, property }),
  ]);

/** An export outlives its map, and tells of that when it is made. */
export const sitesInExportList = (root: TreeNode): Site[] =>
  (childNamed(root, 'exports')?.children ?? []).flatMap((entry) =>
    ['map', 'folder', 'to'].flatMap((name) => [
      ...site(childNamed(entry, name), { kind: 'setting', owner: {} }),
    ]),
  );
