import {
  Circle,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  PaintRoller,
  Replace,
  RotateCcw,
  RotateCw,
  Slash,
  Square,
  SquareDashed,
  SquareStack,
  Wand2,
  PaintBucket,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsSmall } from '../../hooks/useLayout';
import { hoveredCell } from '../../store/editing/pointer';
import { type State, useStore } from '../../store/store';
import { CellDetails } from '../bars/CursorReadout';
import { CommandButton } from '../controls/CommandButton';
import { ObjectOptions } from '../objects/ObjectOptions';
import { onDemand } from '../onDemand';
import { TerrainOptions } from '../terrain/TerrainOptions';
import { toolHint } from './toolHint';
import { Latches, TouchActions } from './TouchOptions';

const PixelOptions = onDemand(async () => (await import('./pixels/PixelOptions')).PixelOptions);

const STAMP = (
  <>
    <CommandButton name="flipX" icon={FlipVertical2} />
    <CommandButton name="flipY" icon={FlipHorizontal2} />
    <CommandButton name="turnLeft" icon={RotateCcw} />
    <CommandButton name="turnRight" icon={RotateCw} />
    <CommandButton name="random" icon={Dices} />
  </>
);

const TILE_OPTIONS: Partial<Record<State['tool'], ReactNode>> = {
  brush: STAMP,
  fill: (
    <>
      <CommandButton name="fillJoined" icon={PaintBucket} />
      <CommandButton name="replace" icon={Replace} />
      <span className="rule" />
      {STAMP}
    </>
  ),
  shape: (
    <>
      <CommandButton name="line" icon={Slash} />
      <CommandButton name="rectangle" icon={Square} />
      <CommandButton name="ellipse" icon={Circle} />
      <CommandButton name="filled" icon={PaintRoller} />
      <span className="rule" />
      {STAMP}
    </>
  ),
  selectCells: (
    <>
      <CommandButton name="selectRectangle" icon={SquareDashed} />
      <CommandButton name="selectWand" icon={Wand2} />
      <CommandButton name="selectSame" icon={SquareStack} />
    </>
  ),
};

function Note(): ReactNode {
  const hint = useStore(toolHint);
  const isSmall = useIsSmall();
  const inspects = useStore((state) => state.tool === 'hand' && hoveredCell(state) !== undefined);
  return isSmall && inspects ? (
    <CellDetails />
  ) : (
    <span className="options-note">
      <span>{hint}</span>
    </span>
  );
}

/** The choices that go with the tool in hand. */
export function ToolOptions(): ReactNode {
  const tool = useStore((state) => state.tool);
  const touched = useStore((state) => state.touched);
  if (tool === 'pixels') return <PixelOptions />;
  return (
    <div className="options" role="group" aria-label="Tool options">
      {touched && <TouchActions />}
      {TILE_OPTIONS[tool]}
      <TerrainOptions />
      <ObjectOptions />
      {touched && <Latches />}
      <Note />
    </div>
  );
}
