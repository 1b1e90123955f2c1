import { type ReactNode, useState } from 'react';
import { areaBetween } from '../../edit/painting/shapes';
import { blockOfPlan, planFor, planWith, withInnerCorners } from '../../edit/terrain/planning';
import type { TilesetUse } from '../../level/level';
import { sheetLayout } from '../../level/tileset';
import { Choices } from '../controls/Fields';
import { stampOf } from '../palette/layout';
import type { SheetDrag } from '../palette/sheetDrag';
import { drawMarks } from './drawMarks';
import { SheetPane } from './SheetPane';
import type { Planning } from './usePlan';

const HINTS = {
  block: 'Drag over the terrain’s tiles, or click to move the block. The marks should lie on the terrain.',
  inner: 'Click the top left of the four tiles round a hole. Click it again to do without them.',
  around: 'Click the plain tile that the terrain is drawn on. Click it again to do without one.',
};

interface Props {
  readonly planning: Planning;
  readonly sheets: readonly TilesetUse[];
  readonly onTileset: (firstGid: number) => void;
}

/** The sheet on which a layout is placed. */
export function PlanPane({ planning, sheets, onTileset }: Props): ReactNode {
  const { use, sheet, plan, setPlan, part, setPart, made, rules } = planning;
  const { firstGid, tileset } = use;
  const [dragged, setDragged] = useState<readonly number[]>();
  const block = blockOfPlan(plan);
  const chosen = new Set(dragged ?? made.tileIds.map((id) => firstGid + id));

  function onDrag({ layout, path, last, phase }: SheetDrag): void {
    const area = areaBetween(path[0].slot, last.slot);
    setDragged(phase === 'moving' ? stampOf(layout, area).gids : undefined);
    if (phase !== 'done') return;
    if (part === 'around') {
      const id = last.gid - firstGid;
      setPlan({ ...plan, surroundings: id === plan.surroundings ? undefined : id });
    } else if (part === 'inner') setPlan(withInnerCorners(sheet, plan, area));
    else if (area.width * area.height > 1) setPlan(planFor(sheet, area));
    else setPlan(planWith(sheet, plan.layout, { ...block, ...last.slot }));
  }

  return (
    <SheetPane
      use={use}
      tilesets={sheets}
      onTileset={onTileset}
      hint={HINTS[part]}
      chosen={chosen}
      reveal={
        firstGid + (block.y + block.height - 1) * sheetLayout(tileset).columns + block.x + block.width - 1
      }
      decorate={(context, gid, slot) => {
        if (rules && !dragged && chosen.has(gid))
          drawMarks(context, sheet.face, slot, rules.set, gid - firstGid, made.terrain);
      }}
      onDrag={onDrag}
    >
      <Choices
        label="Point out"
        value={part}
        options={{
          block: 'The block',
          ...(plan.layout.type === 'corner' && { inner: 'Inner corners' }),
          around: 'Surroundings',
        }}
        onChange={setPart}
      />
    </SheetPane>
  );
}
