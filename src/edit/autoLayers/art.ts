// The layers that hold an auto layer's art. Each has a slot: its band, and how high it lies in that band's stack.
import { CHUNK_SHIFT, CHUNK_SIZE, chunkAt, EMPTY_GRID, type Grid, readCells } from '../../level/cells/grid';
import { GridDraft, isOneTile, sameCells, sameChunk } from '../../level/cells/gridDraft';
import { uniformChunk } from '../../level/cells/uniformChunk';
import { ORIGIN, type Rect, samePoint } from '../../level/geometry/plane';
import { DEFAULT_OBJECT_LAYER, DEFAULT_TILE_LAYER, type Layer, type ObjectLayer } from '../../level/layers';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { patched } from '../../level/properties/classedParts';
import { AUTO, slotOf } from '../../level/rules/autoLayer';
import { allAreas, type Areas, isWholeChunk, valuesBehind } from './areas';
import type { Band } from './bands';
import { withLooseTiles } from './looseObjects';
import { findMatches, type Inputs, soleCode, unpacked } from './match';
import type { Plan, ReadyRule } from './plan';
import { mostTileLayers, requireRoom } from './room';
import { looseTiles, stackedCells } from './tiles';
import type { Work } from './work';

/** The ids that the level gives out next. Drawing counts them up. */
export interface NextIds {
  nextLayerId: number;
  nextObjectId: number;
}

const slotName = (band: number, depth: number): string => `${band + 1}.${depth + 1}`;

/** The layer for a slot, with the band's looks. It is `old` if that will do. */
function layerFor<Kind extends Layer>(
  blank: Kind,
  old: Layer | undefined,
  slot: string,
  band: Band,
  ids: NextIds,
): Kind {
  const offset = band.offset ?? ORIGIN;
  if (old?.kind === blank.kind && old.opacity === band.alpha && samePoint(old.offset, offset))
    return old as Kind;
  return {
    ...blank,
    id: old?.id ?? ids.nextLayerId++,
    name: `Art ${slot}`,
    locked: true,
    opacity: band.alpha,
    offset,
    properties: [{ name: AUTO.artSlot, type: 'string', value: slot }],
  };
}

const cellsOf = (layer: Layer | undefined): Grid => (layer?.kind === 'tiles' ? layer.cells : EMPTY_GRID);

/** What a band has been given so far. */
interface Draft {
  readonly band: Band;
  /** Its old tile layers, bottom first. */
  readonly old: readonly Grid[];
  readonly cells: GridDraft[];
  readonly objects: MapObject[];
}

/** What rules place in one area, by band: the cells of each layer, or objects. */
interface Placed {
  readonly stack?: readonly Uint32Array[];
  readonly objects?: readonly MapObject[];
}

/** Whether a rule does the same in every cell where its pattern holds. */
const isSteady = ({ rule: { chance, noise, every, choices } }: ReadyRule): boolean =>
  chance >= 1 && !noise && every.x === 1 && every.y === 1 && choices.length === 1;

/** Whether all chunks in the midst of a value get the same tiles. */
function isAlikeAmidst({ amidst, bands, scale }: Plan, code: number): boolean {
  const rules = amidst[code] ?? [];
  const tried = rules.slice(0, rules.findIndex(({ rule }) => rule.stops) + 1 || undefined);
  const isLoose = ({ index }: ReadyRule): boolean =>
    bands.some((band) => !band.offset && band.rules[0] === index);
  return tried.length === 0 || (CHUNK_SIZE % scale === 0 && tried.every(isSteady) && !tried.some(isLoose));
}

/** Takes the topmost of each replaced tile out of the bands' stacks. */
function leaveOut(placed: readonly Placed[], replaced: readonly Grid[], area: Rect): void {
  const layers = placed.flatMap(({ stack = [] }) => stack);
  for (const grid of replaced)
    readCells(grid, area).forEach((gid, at) => {
      if (gid) layers.findLast((cells) => cells[at] === gid)?.fill(0, at, at + 1);
    });
}

function placedIn(level: Level, plan: Plan, inputs: Inputs, area: Rect, mostLayers: number): Placed[] {
  const found = findMatches(plan, inputs, valuesBehind(plan, area));
  return plan.bands.map((band) => {
    const [index = 0] = band.rules;
    if (band.offset) return { stack: stackedCells(plan, band, found, area, mostLayers) };
    return found.lists[index]
      ? { objects: looseTiles(level, plan, index, unpacked(found, index), area) }
      : {};
  });
}

/** The shared chunk for cells that are all alike, which is quicker to store. */
const shared = (cells: Uint32Array): Uint32Array => (isOneTile(cells) ? uniformChunk(cells[0] ?? 0) : cells);

function write({ old, cells: drafts }: Draft, area: Rect, stack: readonly Uint32Array[]): void {
  const [x, y] = [area.x >> CHUNK_SHIFT, area.y >> CHUNK_SHIFT];
  for (let depth = 0; depth < Math.max(stack.length, drafts.length); depth++) {
    const [draft, cells] = [(drafts[depth] ??= new GridDraft()), stack[depth]];
    const before = chunkAt(old[depth] ?? EMPTY_GRID, x, y);
    if (!cells) {
      if (before) draft.fill(area, 0);
    } else if (!isWholeChunk(area)) draft.write(area, cells);
    // A chunk that comes out the same stays shared with the history.
    else draft.setChunk(x, y, before && sameChunk(before, cells) ? before : cells);
  }
}

function* layersOf(
  { band, cells: drafts, objects: fresh }: Draft,
  at: number,
  bySlot: ReadonlyMap<string | undefined, Layer>,
  areas: Areas | 'all',
  ids: NextIds,
): Work<Layer[]> {
  const layers: Layer[] = [];
  for (const [depth, draft] of drafts.entries()) {
    const [slot, cells] = [slotName(at, depth), draft.finish()];
    if (cells.regions.size === 0) continue;
    const layer = layerFor(DEFAULT_TILE_LAYER, bySlot.get(slot), slot, band, ids);
    layers.push(areas === 'all' && sameCells(layer.cells, cells) ? layer : patched(layer, { cells }));
    if (areas === 'all' || areas.size > FEW_AREAS) yield 1;
  }
  if (band.offset) return layers;
  const slot = slotName(at, 0);
  const before = bySlot.get(slot);
  const old = before?.kind === 'objects' ? before.objects : [];
  const objects = yield* withLooseTiles(old, fresh, areas, () => ids.nextObjectId++);
  const blank: ObjectLayer = { ...DEFAULT_OBJECT_LAYER, drawOrder: 'index' };
  return objects.length > 0 ? [patched(layerFor(blank, before, slot, band, ids), { objects })] : [];
}

/** As many as a stroke touches. */
const FEW_AREAS = 16;

/** In cells: what it costs to copy a chunk that is known, and to make an object. */
const COSTS = { known: 32, object: 16 };

/**
 * Draws `areas` anew over the `old` art, which the same plan drew, or all over any art. Empty layers are left out. Throws a
 * `Refusal` as soon as the art is more than the map may have.
 */
export function* drawnArt(
  level: Level,
  plan: Plan,
  inputs: Inputs,
  old: readonly Layer[],
  areas: Areas | 'all',
  ids: NextIds,
): Work<Layer[]> {
  const bySlot = new Map(old.map((layer) => [slotOf(layer), layer]));
  const drafts = plan.bands.map((band, at): Draft => {
    const grids: Grid[] = [];
    while (band.offset && bySlot.has(slotName(at, grids.length)))
      grids.push(cellsOf(bySlot.get(slotName(at, grids.length))));
    const cells = areas === 'all' ? [] : grids.map((grid) => new GridDraft(grid));
    return { band, old: grids, cells, objects: [] };
  });

  const todo = areas === 'all' ? yield* allAreas(plan, inputs.values) : areas;
  const mostLayers = mostTileLayers(level);
  const amidst = new Map<number | undefined, Placed[] | false>([[undefined, false]]);
  let [done, cost] = [0, 0];
  for (const area of todo.values()) {
    const replaced =
      inputs.replaced?.filter((grid) => chunkAt(grid, area.x >> CHUNK_SHIFT, area.y >> CHUNK_SHIFT)) ?? [];
    const code =
      isWholeChunk(area) && replaced.length === 0
        ? soleCode(plan, inputs, valuesBehind(plan, area))
        : undefined;
    const known = amidst.get(code);
    const placed = known || placedIn(level, plan, inputs, area, mostLayers);
    leaveOut(placed, replaced, area);
    if (known === undefined && code !== undefined)
      amidst.set(
        code,
        isAlikeAmidst(plan, code) && placed.map(({ stack }) => ({ stack: stack?.map(shared) })),
      );
    cost += known ? COSTS.known : area.width * area.height;
    let [layerCount, objectCount] = [0, 0];
    for (const [at, draft] of drafts.entries()) {
      const { stack = [], objects = [] } = placed[at] ?? {};
      write(draft, area, stack);
      for (const object of objects) draft.objects.push(object);
      cost += objects.length * COSTS.object;
      layerCount += stack.length;
      objectCount += draft.objects.length;
    }
    requireRoom(level, layerCount, objectCount);
    done++;
    for (; cost >= CHUNK_SIZE ** 2; cost -= CHUNK_SIZE ** 2) yield done / todo.size;
  }

  const layers: Layer[] = [];
  for (const [at, draft] of drafts.entries())
    layers.push(...(yield* layersOf(draft, at, bySlot, areas, ids)));
  return layers;
}
