// The maps of a level as one small graph: stretches of floor, the cells of what may bar the way, and things.
import type { Level } from '../../../level/level';
import { type Thing, thingsOf } from '../../../level/meaning/things';
import { laterForms } from '../../../level/meaning/forms';
import type { ProjectPath } from '../../../level/paths';
import { actionsOf } from '../../../level/script/script';
import { type Cast, castOf } from '../../../play';
import { isRoaming } from '../../../play/actors/npc';
import { hasEffect } from '../../../play/actors/scripts';
import { objectCell } from '../../../play/links';
import { hasKind, thingsOfKind } from '../../../play/places/board';
import { isPlain, originalOf } from '../../../play/places/presence';
import type { Budget } from '../../budget';
import { type FloorPlan, WALL } from '../../floorPlan';
import { farEnd, type LinkedMaps } from '../../linkedMaps';
import type { Reach, Reaches } from '../reach';
import type { Placed } from './shortage';

export interface Node {
  readonly next: Set<Node>;
  readonly previous: Set<Node>;
  /** All of these must give way before the player comes here. */
  readonly barriers: Part[];
  readonly part?: Part;
}

/** The node of a thing, or of a form that it may take. The player comes to it where it may set the thing off. */
export interface Part extends Placed, Node {
  readonly level: Level;
}

export interface Floor {
  readonly reach: Reach;
  /** For each cell, its node. It has none where the player can never be. */
  readonly areas: readonly (Node | undefined)[];
  /** All of the map leads here. */
  readonly anywhere: Node;
  readonly parts: readonly Part[];
  readonly barriers: readonly Part[];
  /** The cells to which the player may be sent, and by what. */
  readonly arrivals: { readonly index: number; readonly by: Part }[];
}

export type Graph = ReadonlyMap<ProjectPath, Floor>;

/** In the units of `Budget`. */
export const NODE_EFFORT = 8;

const TELLING_KINDS = ['key', 'door', 'goal', 'portal', 'pickup'];

const newNode = (): Node => ({ next: new Set(), previous: new Set(), barriers: [] });

function link(from: Node | undefined, to: Node | undefined): void {
  if (!from || !to || from === to) return;
  from.next.add(to);
  to.previous.add(from);
}

function newPart({ path, level }: Reach, thing: Thing): Part {
  const part: Omit<Part, 'part'> & { part?: Part } = { ...newNode(), path, level, thing };
  return (part.part = part);
}

const standsStill = (level: Level, thing: Thing): boolean =>
  thing.kind === 'npc' &&
  !isRoaming(level, thing) &&
  !thing.became &&
  !actionsOf(thing.script).some(({ verb }) => verb === 'move' || verb === 'become');

const staysPut = ({ level, movers }: Cast, thing: Thing): boolean =>
  !movers.has(thing.key) || standsStill(level, thing);

/** Whether the player stays out of its cells for as long as it is there. */
function keepsOut(cast: Cast, thing: Thing): boolean {
  if (thing.became || !staysPut(cast, thing)) return false;
  if (thing.kind === 'hazard') return !hasKind(cast.level, 'platform');
  if (thing.kind === 'door' || thing.kind === 'npc') return true;
  return !isPlain(thing) && !cast.actorOf(thing).bars && cast.isSolid(thing);
}

/** Gives the cells that can be walked between one node, and joins those nodes that touch. */
function fillAreas(plan: FloorPlan, areas: (Node | undefined)[], isWalled: Uint8Array, budget: Budget): void {
  const exits = new Int32Array(plan.ways);
  const isOpen = (index: number): boolean => !isWalled[index] && !plan.has(index, WALL);
  for (let seed = 0; seed < areas.length; seed++) {
    if (!isOpen(seed) || areas[seed]?.barriers.length === 0) continue;
    const node = (areas[seed] ??= newNode());
    const cells = [seed];
    for (const from of cells) {
      plan.exits(from, exits);
      for (const index of exits) {
        if (!isOpen(index) || areas[index] === node) continue;
        if (areas[index]) {
          link(node, areas[index]);
          link(areas[index], node);
        } else if (node.barriers.length === 0) {
          areas[index] = node;
          cells.push(index);
        }
      }
      budget.spend(1);
    }
  }
}

function floorOf(reach: Reach, walls: readonly number[], budget: Budget): Floor {
  const { level, plan } = reach;
  const cast = castOf(level);
  const cellsOf = (thing: Thing): number[] => plan.indexesOf(originalOf(thing), thing.cell, budget);
  const isWalled = new Uint8Array(plan.cells.length);
  for (const index of walls) isWalled[index] = 1;
  for (const thing of [...thingsOfKind(level, 'hazard'), ...thingsOfKind(level, 'npc')])
    if (isPlain(thing) && keepsOut(cast, thing)) for (const index of cellsOf(thing)) isWalled[index] = 1;

  const parts = [...thingsOf(level), ...laterForms(level)]
    .filter((thing) => !isPlain(thing) || TELLING_KINDS.includes(thing.kind))
    .map((thing) => newPart(reach, thing));
  const barriers = parts.filter(({ thing }) => keepsOut(cast, thing));
  const areas = new Array<Node | undefined>(plan.cells.length).fill(undefined);
  for (const part of barriers) {
    for (const index of cellsOf(part.thing))
      if (!isWalled[index] && !plan.has(index, WALL)) (areas[index] ??= newNode()).barriers.push(part);
  }
  fillAreas(plan, areas, isWalled, budget);

  const anywhere = newNode();
  for (const node of new Set(areas)) link(node, anywhere);
  for (const part of parts) {
    const { thing } = part;
    const isBumped = thing.kind === 'door' || thing.script?.onBump.some(hasEffect);
    if (!staysPut(cast, thing)) link(anywhere, part);
    for (const index of cellsOf(thing)) {
      link(areas[index], part);
      for (let way = 0; isBumped && way < plan.ways; way++) link(areas[plan.beside(index, way)], part);
    }
    budget.spend(NODE_EFFORT);
  }
  return { reach, areas, anywhere, parts, barriers, arrivals: [] };
}

/** `walls` are further cells to which the player is known never to come. */
export function graphOf(
  linked: LinkedMaps,
  reaches: Reaches,
  budget: Budget,
  walls?: ReadonlyMap<ProjectPath, readonly number[]>,
): Graph {
  const graph = new Map(
    [...reaches].map(([path, reach]) => [path, floorOf(reach, walls?.get(path) ?? [], budget)]),
  );
  for (const { reach, parts } of graph.values()) {
    for (const part of parts) {
      const ends = [
        part.thing.kind === 'portal' && farEnd(linked, reach.path, part.thing),
        ...actionsOf(part.thing.script).map(
          (action) => action.verb === 'goto' && { place: reach, cell: objectCell(reach.level, action.name) },
        ),
      ];
      for (const end of ends) {
        const floor = end && graph.get(end.place.path);
        if (!floor || !end.cell) continue;
        const index = floor.reach.plan.indexOf(end.cell);
        floor.arrivals.push({ index, by: part });
        link(part, floor.areas[index]);
      }
    }
  }
  return graph;
}
