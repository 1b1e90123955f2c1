import { childNamed, listNode, recordNode, type TreeNode, valueNode } from '../syntax/tree';

/** The members of a record, by name. */
const membersOf = (node: TreeNode | undefined): Map<string, TreeNode> =>
  new Map(node?.kind === 'record' ? node.children.map((child) => [child.name, child]) : []);

/** Under another name, and without the spelling that would no longer fit. */
const renamed = (node: TreeNode | undefined, name: string): TreeNode[] =>
  node ? [{ ...node, name, depth: undefined }] : [];

/** Before Tiled 1.2, properties were an object, with their types in a second one. */
export function upgradeProperties(owner: TreeNode): TreeNode | undefined {
  const values = childNamed(owner, 'properties');
  if (values?.kind !== 'record') return undefined;
  const types = membersOf(childNamed(owner, 'propertytypes'));
  const properties = [...membersOf(values)].map(([name, value]) =>
    recordNode('', [
      valueNode('name', name),
      ...renamed(types.get(name), 'type'),
      ...renamed(value, 'value'),
    ]),
  );
  return listNode('properties', properties);
}

/** Before Tiled 1.2, tiles were an object by id, with their properties in two more. */
export function upgradeTiles(tileset: TreeNode): TreeNode | undefined {
  const listed = childNamed(tileset, 'tiles');
  const isOld = listed ? listed.kind === 'record' : childNamed(tileset, 'tileproperties');
  if (!isOld) return undefined;
  const tiles = membersOf(listed);
  const values = membersOf(childNamed(tileset, 'tileproperties'));
  const types = membersOf(childNamed(tileset, 'tilepropertytypes'));
  const ids = [...new Set([...tiles.keys(), ...values.keys()])].sort((a, b) => Number(a) - Number(b));
  const upgraded = (id: string): TreeNode =>
    recordNode('', [
      {
        ...valueNode('id', Number.isFinite(Number(id)) ? Number(id) : id),
        at: (tiles.get(id) ?? values.get(id))?.at,
      },
      ...membersOf(tiles.get(id)).values(),
      ...renamed(values.get(id), 'properties'),
      ...renamed(types.get(id), 'propertytypes'),
    ]);
  return listNode('tiles', ids.map(upgraded));
}

/** Until 1.2, Tiled wrote JSON's version as a number. */
export function isOldJson(root: TreeNode | undefined): boolean {
  const version = childNamed(root, 'version')?.value;
  return typeof version === 'number' && version < 1.2;
}
