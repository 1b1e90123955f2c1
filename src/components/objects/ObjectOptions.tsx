import {
  ArrowDownToLine,
  ArrowUpToLine,
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  Grip,
  RotateCw,
  Spline,
  SquareDot,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Drawn } from '../../edit/objectTools/settings';
import { findObject } from '../../level/layerTree';
import { holdsObjectTool } from '../../store/objectEditing';
import { type State, useStore } from '../../store/store';
import { CommandButton } from '../controls/CommandButton';
import { SHAPE_ICONS } from './icons';

const DRAG = 'Drag. Shift makes it square or round.';
const CLICKS = 'Click each point. Enter or a right click finishes.';

const DRAWING_HINTS: Record<Drawn, string> = {
  point: 'Click to mark a place.',
  rectangle: DRAG,
  ellipse: DRAG,
  polygon: CLICKS,
  polyline: CLICKS,
  text: 'Click, or drag a box, and type.',
  tile: 'Click to place the palette’s tiles as objects.',
};

function hintOf({ tool, desk: { editor, history } }: State): string {
  if (tool === 'drawObject') return DRAWING_HINTS[editor.drawn];
  if (tool === 'place') return 'Click a cell. Shift places one on top of another.';
  const [first = 0, second] = editor.selectedObjects;
  const shape = second === undefined ? findObject(history.present, first)?.object.shape : undefined;
  return editor.editsPoints && shape && 'points' in shape
    ? 'Drag a point, or a small dot to add one. Delete removes it.'
    : 'Click again for what lies under. Shift adds.';
}

const DRAWING = (
  <>
    <CommandButton name="drawPoint" icon={SHAPE_ICONS.point} />
    <CommandButton name="drawRectangle" icon={SHAPE_ICONS.rectangle} />
    <CommandButton name="drawEllipse" icon={SHAPE_ICONS.ellipse} />
    <CommandButton name="drawPolygon" icon={SHAPE_ICONS.polygon} />
    <CommandButton name="drawPolyline" icon={SHAPE_ICONS.polyline} />
    <CommandButton name="drawText" icon={SHAPE_ICONS.text} />
    <CommandButton name="drawTile" icon={SHAPE_ICONS.tile} />
    <span className="rule" />
  </>
);

const SELECTING = (
  <>
    <CommandButton name="duplicateObjects" icon={CopyPlus} />
    <CommandButton name="flipObjectsX" icon={FlipVertical2} />
    <CommandButton name="flipObjectsY" icon={FlipHorizontal2} />
    <CommandButton name="turnObjects" icon={RotateCw} />
    <CommandButton name="raiseObjects" icon={ArrowUpToLine} />
    <CommandButton name="lowerObjects" icon={ArrowDownToLine} />
    <CommandButton name="editPoints" icon={Spline} tip="Edit a polygon’s points, and not its box" />
    <span className="rule" />
  </>
);

export function ObjectOptions(): ReactNode {
  const tool = useStore((state) => holdsObjectTool(state) && state.tool);
  const hint = useStore(hintOf);
  return (
    tool && (
      <>
        {tool === 'drawObject' && DRAWING}
        {tool === 'select' && SELECTING}
        <CommandButton name="snapToCells" icon={SquareDot} />
        <CommandButton name="snapToHalves" icon={Grid2x2} />
        <CommandButton name="snapToPixels" icon={Grip} tip="Snap to pixels, as Alt does" />
        <span className="options-note">{hint}</span>
      </>
    )
  );
}
