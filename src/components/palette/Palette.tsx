import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { areaBetween } from '../../edit/shapes';
import type { Stamp } from '../../edit/stamp';
import { withoutFlips } from '../../level/gid';
import type { TilesetUse } from '../../level/level';
import { add, ORIGIN, type Point } from '../../level/plane';
import { chooseStamp } from '../../store/editing';
import { useStore } from '../../store/store';
import { paletteLayout, slotOf, stampOf } from './layout';
import { type SheetDrag, TileSheet } from './TileSheet';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

function take(stamp: Stamp): void {
  if (stamp.gids.some(Boolean)) chooseStamp(stamp);
}

/** One tileset to pick from: a click takes a tile, a drag a block. */
export function Palette({ use }: { use: TilesetUse }): ReactNode {
  const stamp = useStore(({ desk }) => desk.editor.stamp);
  const [dragged, setDragged] = useState<Stamp>();
  const chosen = useMemo(() => new Set((dragged ?? stamp).gids.map(withoutFlips)), [dragged, stamp]);
  const first = withoutFlips(stamp.gids.find(Boolean) ?? 0);

  function onDrag({ layout, path, last, phase }: SheetDrag): void {
    const block = stampOf(layout, areaBetween(path[0].slot, last.slot));
    setDragged(phase === 'moving' ? block : undefined);
    if (phase === 'done') take(block);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS.get(event.key);
    if (!step) return;
    event.preventDefault();
    const layout = paletteLayout(use, event.currentTarget.clientWidth);
    const from = slotOf(layout, first);
    take(stampOf(layout, { ...(from ? add(from, step) : ORIGIN), width: 1, height: 1 }));
  }

  return (
    <TileSheet
      aria-label="Tiles"
      use={use}
      chosen={chosen}
      reveal={first}
      onDrag={onDrag}
      onKeyDown={onKeyDown}
    />
  );
}
