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
import { type State, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { ObjectOptions } from '../objects/ObjectOptions';
import { TerrainOptions } from '../terrain/TerrainOptions';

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

const HINTS: Partial<Record<State['tool'], string>> = {
  hand: 'Drag to scroll. Ctrl and the wheel zoom.',
  brush: 'Right click picks a tile, right drag a block. Shift+click draws a line.',
  eraser: 'Drag over tiles, or over things.',
  fill: 'Click an area.',
  shape: 'Drag. Shift makes it straight, square or round.',
  picker: 'Click a tile of the map, or drag over a block.',
  selectCells: 'Shift adds, Alt takes away. Drag the selection to move it.',
};

/** The choices that go with the tool in hand. */
export function ToolOptions(): ReactNode {
  const tool = useStore((state) => state.tool);
  return (
    <div className="options" role="group" aria-label="Tool options">
      {TILE_OPTIONS[tool]}
      <TerrainOptions />
      <ObjectOptions />
      {HINTS[tool] && <span className="options-note">{HINTS[tool]}</span>}
    </div>
  );
}
