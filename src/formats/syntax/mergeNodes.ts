// Merges three versions of a parsed record: its layout, and what the model has no field for.
import { groupBy } from '../../level/groupBy';
import { type Envelope, NO_CHILDREN, type TreeNode } from './tree';

type Nodes = readonly TreeNode[];

/** Hears of what both sides changed in different ways, and the names that lead to it. Ours is kept. */
export type OnClash = (names: readonly string[], ours: Nodes, theirs: Nodes) => void;

const within =
  (name: string, onClash: OnClash): OnClash =>
  (names, ours, theirs) =>
    onClash([name, ...names], ours, theirs);

/** Theirs if only they changed it, else ours. */
export const changedOne = <Value>(base: Value, ours: Value, theirs: Value): Value =>
  ours === base || JSON.stringify(ours) === JSON.stringify(base) ? theirs : ours;

/** A part of the model is written from its own record, and only holds a place in this one. */
const isOwn = ({ role }: TreeNode): boolean => role !== 'part';

function sameNodes(a: Nodes, b: Nodes, toTheSpace: boolean): boolean {
  const isSame = (one: TreeNode, other: TreeNode | undefined): boolean =>
    one.name === other?.name &&
    one.value === other.value &&
    (!toTheSpace ||
      (one.raw === other.raw &&
        one.gap === other.gap &&
        one.head === other.head &&
        one.tail === other.tail)) &&
    sameNodes(one.children.filter(isOwn), other.children.filter(isOwn), toTheSpace);
  return a.length === b.length && a.every((node, index) => isSame(node, b[index]));
}

/** Comments go by their text, so that both sides can add one. */
const keyOf = ({ kind, name, raw }: TreeNode): string => (kind === 'remark' ? (raw ?? name) : name);

const byKey = (node: TreeNode | undefined): Map<string, TreeNode[]> =>
  groupBy(node?.children.filter(isOwn) ?? NO_CHILDREN, keyOf);

function mergedNamesakes(base: Nodes, ours: Nodes, theirs: Nodes, onClash: OnClash): Nodes {
  if (sameNodes(base, theirs, true)) return ours;
  if (sameNodes(base, ours, true)) return theirs;
  const [[old], [own], [other]] = [base, ours, theirs];
  const isSingle = base.length <= 1 && ours.length === 1 && theirs.length === 1;
  if (isSingle && own?.kind === 'record' && other?.kind === 'record')
    return [mergedNode(old, own, other, onClash)];
  if (sameNodes(base, ours, false)) return theirs;
  if (!sameNodes(base, theirs, false) && !sameNodes(ours, theirs, false)) onClash([], ours, theirs);
  return ours;
}

/** Puts `node` after as many children of the same name as it follows in `theirs`. */
function insertAsIn(theirs: TreeNode, node: TreeNode, children: TreeNode[]): void {
  const before = theirs.children.slice(0, Math.max(0, theirs.children.indexOf(node))).map(keyOf);
  const present = new Set(children.map(keyOf));
  const neighbour = before.findLast((key) => present.has(key));
  const places = children.flatMap((child, place) => (keyOf(child) === neighbour ? place : []));
  const place = places[before.filter((key) => key === neighbour).length - 1] ?? places.at(-1) ?? -1;
  children.splice(place + 1, 0, node);
}

function mergedEnvelope(base: Envelope | undefined, ours: Envelope, theirs: Envelope): Envelope {
  const pick = <Key extends keyof Envelope>(key: Key): Envelope[Key] =>
    base ? changedOne(base[key], ours[key], theirs[key]) : ours[key];
  return { before: pick('before'), after: pick('after'), lineEnd: pick('lineEnd'), indent: pick('indent') };
}

/** `base` is absent where both sides added the record. */
export function mergedNode(
  base: TreeNode | undefined,
  ours: TreeNode,
  theirs: TreeNode,
  onClash: OnClash,
): TreeNode {
  if (base && !ours.envelope && sameNodes([base], [theirs], true)) return ours;
  if (base && !ours.envelope && sameNodes([base], [ours], true)) return theirs;
  const [olds, owns, others] = [byKey(base), byKey(ours), byKey(theirs)];
  let children = [...ours.children];
  for (const key of new Set([...others.keys(), ...owns.keys()])) {
    const own = owns.get(key) ?? NO_CHILDREN;
    const merged = mergedNamesakes(
      olds.get(key) ?? NO_CHILDREN,
      own,
      others.get(key) ?? NO_CHILDREN,
      within(key, onClash),
    );
    if (merged === own) continue;
    const successors = new Map(own.map((node, index) => [node, merged[index] ?? []]));
    children = children.flatMap((child) => successors.get(child) ?? child);
    for (const node of merged.slice(own.length)) insertAsIn(theirs, node, children);
  }
  const space = (key: 'gap' | 'head' | 'tail' | 'raw'): string | undefined =>
    changedOne(base?.[key], ours[key], theirs[key]);
  return {
    ...ours,
    children,
    gap: space('gap'),
    head: space('head'),
    tail: space('tail'),
    raw: space('raw'),
    envelope:
      ours.envelope && mergedEnvelope(base?.envelope, ours.envelope, theirs.envelope ?? ours.envelope),
  };
}

/** The one record among namesakes, if there is nothing else. */
const onlyRecord = ([node, ...more]: Nodes): TreeNode | undefined =>
  node?.kind === 'record' && more.length === 0 ? node : undefined;

/** For records with no common version, where every difference is a clash. */
export function compareNodes(ours: TreeNode, theirs: TreeNode, onClash: OnClash): void {
  const [owns, others] = [byKey(ours), byKey(theirs)];
  for (const key of new Set([...owns.keys(), ...others.keys()])) {
    const [own, other] = [owns.get(key) ?? NO_CHILDREN, others.get(key) ?? NO_CHILDREN];
    const [a, b] = [onlyRecord(own), onlyRecord(other)];
    if (a && b) compareNodes(a, b, within(key, onClash));
    else if (!sameNodes(own, other, false)) onClash([key], own, other);
  }
}

/** `record` with `nodes` in place of what `names` lead to. Nothing if a record on the way is gone. */
export function withNodesAt(record: TreeNode, names: readonly string[], nodes: Nodes): TreeNode | undefined {
  const [key = '', ...rest] = names;
  const old = byKey(record).get(key) ?? NO_CHILDREN;
  const inner = onlyRecord(old);
  const fresh = rest.length === 0 ? nodes : [(inner && withNodesAt(inner, rest, nodes)) ?? []].flat();
  if (rest.length > 0 && fresh.length === 0) return undefined;
  if (old.length === 0) return { ...record, children: [...record.children, ...fresh] };
  const children = record.children.flatMap((child) => {
    const at = old.indexOf(child);
    return at < 0 ? child : fresh.slice(at, at === old.length - 1 ? undefined : at + 1);
  });
  return { ...record, children };
}
