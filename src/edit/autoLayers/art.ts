// The layers that hold an auto layer's art. Each has a slot: its band, and how high it lies in that band's stack.
import { EMPTY_GRID, type Grid } from '../../level/cells/grid';
import { GridDraft, sameCells } from '../../level/cells/gridDraft';
import { ORIGIN, samePoint } from '../../level/geometry/plane';
import { DEFAULT_OBJECT_LAYER, DEFAULT_TILE_LAYER, type Layer } from '../../level/layers';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { patched } from '../../level/properties/classedParts';
import { AUTO, slotOf } from '../../level/rules/autoLayer';
import { allAreas, type Areas, valuesBehind } from './areas';
import type { Band } from './bands';
import { withLooseTiles } from './looseObjects';
import { type Inputs, matchesIn } from './match';
import type { Plan } from './plan';
import { looseTiles, stackedCells } from './tiles';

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

/** Draws `areas` anew over the `old` art, which the same plan drew, or all over any art. Empty layers are left out. */
export function drawnArt(
  level: Level,
  plan: Plan,
  inputs: Inputs,
  old: readonly Layer[],
  areas: Areas | 'all',
  ids: NextIds,
): Layer[] {
  const bySlot = new Map(old.map((layer) => [slotOf(layer), layer]));
  const work = plan.bands.map((band, at) => {
    const drafts: GridDraft[] = [];
    while (areas !== 'all' && band.offset && bySlot.has(slotName(at, drafts.length)))
      drafts.push(new GridDraft(cellsOf(bySlot.get(slotName(at, drafts.length)))));
    return { band, drafts, objects: [] as MapObject[] };
  });

  for (const area of (areas === 'all' ? allAreas(plan, inputs.values) : areas).values()) {
    const matches = matchesIn(plan, inputs, valuesBehind(plan, area));
    for (const { band, drafts, objects } of work) {
      if (!band.offset) {
        for (const object of looseTiles(level, plan, band.rules[0] ?? 0, matches, area)) objects.push(object);
        continue;
      }
      const stack = stackedCells(plan, band, matches, area);
      for (const [depth, cells] of stack.entries()) (drafts[depth] ??= new GridDraft()).write(area, cells);
      if (areas !== 'all') for (const draft of drafts.slice(stack.length)) draft.fill(area, 0);
    }
  }

  return work.flatMap(({ band, drafts, objects: fresh }, at): Layer[] => {
    if (band.offset) {
      return drafts.flatMap((draft, depth) => {
        const [slot, cells] = [slotName(at, depth), draft.finish()];
        if (cells.regions.size === 0) return [];
        const layer = layerFor(DEFAULT_TILE_LAYER, bySlot.get(slot), slot, band, ids);
        return areas === 'all' && sameCells(layer.cells, cells) ? layer : patched(layer, { cells });
      });
    }
    const slot = slotName(at, 0);
    const before = bySlot.get(slot);
    const objects = withLooseTiles(
      before?.kind === 'objects' ? before.objects : [],
      fresh,
      areas,
      () => ids.nextObjectId++,
    );
    if (objects.length === 0) return [];
    return [
      patched(layerFor({ ...DEFAULT_OBJECT_LAYER, drawOrder: 'index' }, before, slot, band, ids), {
        objects,
      }),
    ];
  });
}
