import { useMemo, useState } from 'react';
import type { Layout } from '../../edit/terrain/layouts';
import { type NewTerrain, type TerrainPlan, withNewTerrain } from '../../edit/terrain/newTerrain';
import { blockOfPlan, blockOfStamp, planFor, planWith } from '../../edit/terrain/planning';
import { Rules } from '../../edit/terrain/rules';
import type { Sheet } from '../../edit/terrain/suggest';
import type { TilesetUse } from '../../level/level';
import { getState, levelOf } from '../../store/store';
import { sheetOf } from './sheetOf';

/** What a click on the sheet points out. */
export type PlanPart = 'block' | 'inner' | 'around';

export interface Planning {
  readonly use: TilesetUse;
  readonly sheet: Sheet;
  readonly plan: TerrainPlan;
  readonly setPlan: (plan: TerrainPlan) => void;
  readonly part: PlanPart;
  readonly setPart: (part: PlanPart) => void;
  readonly pickLayout: (layout: Layout) => void;
  /** What the plan would make. */
  readonly made: NewTerrain;
  readonly rules: Rules | undefined;
}

/** A layout that is being placed on a sheet, at first on the tiles in hand. `use` must stay the same tileset. */
export function usePlan(use: TilesetUse, name = ''): Planning {
  const { firstGid, tileset } = use;
  const [sheet] = useState(() => sheetOf(levelOf(getState()), use));
  const [plan, setPlan] = useState(() => planFor(sheet, blockOfStamp(use, getState().desk.editor.stamp)));
  const [part, setPart] = useState<PlanPart>('block');
  const made = useMemo(() => withNewTerrain(tileset, plan, name), [tileset, plan, name]);
  const rules = useMemo(() => {
    const set = made.tileset.terrainSets[made.setIndex];
    return set && new Rules({ firstGid, tileset: made.tileset }, set);
  }, [firstGid, made]);
  function pickLayout(layout: Layout): void {
    setPlan(planWith(sheet, layout, blockOfPlan(plan)));
    setPart('block');
  }
  return { use, sheet, plan, setPlan, part, setPart, pickLayout, made, rules };
}
