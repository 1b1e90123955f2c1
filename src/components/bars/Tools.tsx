import './tools.css';
import { Brush, Eraser, Hand, PaintBucket, Pencil, Pipette, Shapes, SquareDashed } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { ObjectButtons } from '../objects/ObjectButtons';
import { TerrainButton } from '../terrain/TerrainButton';

export function Tools(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const tool = useStore((state) => state.tool);
  useEffect(() => {
    ref.current
      ?.querySelector('[aria-pressed=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [tool]);
  return (
    <div ref={ref} className="bar-group tools" role="group" aria-label="Tools">
      <CommandButton name="hand" icon={Hand} />
      <CommandButton name="brush" icon={Brush} />
      <TerrainButton />
      <CommandButton name="eraser" icon={Eraser} />
      <CommandButton name="fill" icon={PaintBucket} />
      <CommandButton name="shape" icon={Shapes} />
      <CommandButton name="picker" icon={Pipette} />
      <CommandButton name="selectCells" icon={SquareDashed} />
      <CommandButton name="pixels" icon={Pencil} />
      <span className="rule" />
      <ObjectButtons />
    </div>
  );
}
