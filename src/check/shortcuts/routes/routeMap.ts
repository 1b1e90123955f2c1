import type { Budget } from '../../budget';
import { type Edges, reversed } from './graph';
import { FLOAT, stateOf, type Ways } from './ways';

/** Further off than this, a search steers by the straight line. */
const MOST_NODES = 400_000;

/** All the nodes that can be come to from some, numbered from 0 as a graph. */
export class RouteMap {
  /** By number. */
  readonly nodes: number[] = [];
  readonly numbers = new Map<number, number>();
  readonly edges: Edges;
  readonly back: Edges;
  /** The numbers of the nodes at each place. */
  readonly byPlace = new Map<number, number[]>();

  constructor(ways: Ways, sources: readonly number[], budget: Budget) {
    const { nodes, numbers, byPlace } = this;
    const [starts, ends, costs]: [number[], number[], number[]] = [[0], [], []];
    function numberOf(node: number): number | undefined {
      let number = numbers.get(node);
      // Floating fills the whole map, so it gives way to what a player can do.
      const most = stateOf(node) === FLOAT ? MOST_NODES / 2 : MOST_NODES;
      if (number !== undefined || nodes.length >= most) return number;
      numbers.set(node, (number = nodes.push(node) - 1));
      const place = ways.placeOf(node);
      const here = byPlace.get(place);
      if (here) here.push(number);
      else byPlace.set(place, [number]);
      return number;
    }
    function link(node: number, cost: number): void {
      const number = numberOf(node);
      if (number === undefined) return;
      ends.push(number);
      costs.push(cost);
    }
    sources.forEach(numberOf);
    for (const node of nodes) {
      ways.from(node, link);
      starts.push(ends.length);
      budget.spend(30);
    }
    this.edges = {
      starts: Int32Array.from(starts),
      ends: Int32Array.from(ends),
      costs: Float32Array.from(costs),
    };
    this.back = reversed(this.edges);
  }
}
