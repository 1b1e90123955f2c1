// Floods over a directed graph whose nodes are numbered from 0.
import FlatQueue from 'flatqueue';
import type { Budget } from '../../budget';

/** The edges of node `n` are those from `starts[n]` up to `starts[n + 1]`. */
export interface Edges {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly costs: Float32Array;
}

const at = (array: ArrayLike<number>, index: number): number => array[index] ?? 0;

export function reversed({ starts, ends, costs }: Edges): Edges {
  const back = {
    starts: new Int32Array(starts.length),
    ends: new Int32Array(ends.length),
    costs: new Float32Array(ends.length),
  };
  for (const end of ends) back.starts[end] = at(back.starts, end) + 1;
  for (let node = 1; node < starts.length; node++)
    back.starts[node] = at(back.starts, node) + at(back.starts, node - 1);
  for (let node = 0; node < starts.length - 1; node++) {
    for (let edge = at(starts, node); edge < at(starts, node + 1); edge++) {
      const end = at(ends, edge);
      const slot = (back.starts[end] = at(back.starts, end) - 1);
      back.ends[slot] = node;
      back.costs[slot] = at(costs, edge);
    }
  }
  return back;
}

/** For each node, the cost of the cheapest way to a target, and the next node on it or -1. */
export interface Distances {
  readonly costs: Float32Array;
  readonly next: Int32Array;
}

/** `back` are the reversed edges. Coming into a node costs its toll as well. */
export function distancesTo(
  back: Edges,
  targets: readonly number[],
  tolls: Float32Array,
  budget: Budget,
): Distances {
  const costs = new Float32Array(tolls.length).fill(Infinity);
  const next = new Int32Array(tolls.length).fill(-1);
  const queue = new FlatQueue<number>();
  for (const target of targets) queue.push(target, (costs[target] = 0));
  while (queue.length > 0) {
    const [cost, node] = [queue.peekValue() ?? 0, queue.pop() ?? 0];
    if (cost > at(costs, node)) continue;
    budget.spend(4);
    for (let edge = at(back.starts, node); edge < at(back.starts, node + 1); edge++) {
      const from = at(back.ends, edge);
      const total = Math.fround(cost + at(tolls, node) + at(back.costs, edge));
      if (total >= at(costs, from)) continue;
      next[from] = node;
      queue.push(from, (costs[from] = total));
    }
  }
  return { costs, next };
}

/** 1 for each node that can be come to without a toll. */
export function reachedFrom(
  { starts, ends }: Edges,
  sources: readonly number[],
  tolls: Float32Array,
): Uint8Array {
  const reached = new Uint8Array(tolls.length);
  const stack = [...sources];
  for (const node of sources) reached[node] = 1;
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    for (let edge = at(starts, node); edge < at(starts, node + 1); edge++) {
      const end = at(ends, edge);
      if (reached[end] || tolls[end]) continue;
      reached[end] = 1;
      stack.push(end);
    }
  }
  return reached;
}

/**
 * Numbers the strongly connected components of the nodes without a toll, by Tarjan's method. No edge leads to a
 * higher number. Nodes with a toll get 0.
 */
export function componentsOf({ starts, ends }: Edges, tolls: Float32Array): Int32Array {
  const size = tolls.length;
  const [order, low, component] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const cursor = starts.slice();
  const [open, path]: [number[], number[]] = [[], []];
  let [seen, found] = [0, 0];
  function enter(node: number): void {
    order[node] = low[node] = ++seen;
    open.push(node);
    path.push(node);
  }
  for (let root = 0; root < size; root++) {
    if (!order[root] && !tolls[root]) enter(root);
    while (path.length > 0) {
      const node = at(path, path.length - 1);
      const edge = at(cursor, node);
      if (edge < at(starts, node + 1)) {
        const end = at(ends, edge);
        if (!order[end] && !tolls[end]) enter(end);
        else {
          if (order[end] && !component[end]) low[node] = Math.min(at(low, node), at(low, end));
          cursor[node] = edge + 1;
        }
        continue;
      }
      path.pop();
      if (low[node] !== order[node]) continue;
      found++;
      while (!component[node]) component[open.pop() ?? node] = found;
    }
  }
  return component;
}
