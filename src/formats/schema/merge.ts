import type { Syntax, TreeNode } from '../syntax/tree';

/** The children with any of `names` are to be `nodes`. */
export interface Claim {
  readonly names: readonly string[];
  readonly nodes: readonly TreeNode[];
}

const isAttribute = (name: string): boolean => name.startsWith('@');

function inTiledOrder(syntax: Syntax, claims: readonly Claim[]): TreeNode[] {
  const nodes = claims.flatMap((claim) => claim.nodes);
  return syntax === 'xml' ? nodes : nodes.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/**
 * A record's new children. Claimed nodes take the places of the old ones in turn, unknown nodes stay where
 * they were, and a new name goes where Tiled puts it: by the alphabet in JSON, by the claims' order in XML.
 */
export function mergeChildren(
  syntax: Syntax,
  old: readonly TreeNode[],
  claims: readonly Claim[],
): TreeNode[] {
  if (old.length === 0) return inTiledOrder(syntax, claims);
  const rank = new Map<string, number>();
  claims.forEach(({ names }, index) => names.forEach((name) => rank.set(name, index)));
  const lastPlace = new Map(old.map(({ name }, place) => [rank.get(name), place]));
  const placed = claims.map(() => 0);

  let children = old.flatMap((child, place) => {
    const index = rank.get(child.name);
    if (index === undefined) return child.role ? [] : child;
    const next = placed[index] ?? 0;
    placed[index] = next + 1;
    return claims[index]?.nodes.slice(next, lastPlace.get(index) === place ? undefined : next + 1) ?? [];
  });

  claims.forEach(({ nodes }, index) => {
    const name = nodes[0]?.name;
    if (name === undefined || lastPlace.has(index)) return;
    const later = children.findIndex((child) =>
      syntax === 'json'
        ? child.name > name
        : isAttribute(child.name) === isAttribute(name) && (rank.get(child.name) ?? -1) > index,
    );
    children =
      later < 0 ? children.concat(nodes) : children.slice(0, later).concat(nodes, children.slice(later));
  });
  return children;
}
