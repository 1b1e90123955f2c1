import type { Preview } from '../../edit/tools/tool';
import { DEFAULT_OBJECT_LAYER } from '../../level/layers';
import { objectLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { thingOfObject } from '../../level/things';
import {
  drawGhostFigure,
  drawObjectOutline,
  HOVER_STYLE,
  SELECTED_STYLE,
} from '../../render/editor/objectOverlay';
import type { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { type Figure, figureOf } from '../../render/things/figure';
import type { TilePen } from '../../render/tiles/tilePen';
import type { State } from '../../store/store';

function ghostOf(level: Level, object: MapObject): Figure | undefined {
  const [home] = objectLayers({ ...level, layers: [DEFAULT_OBJECT_LAYER] });
  const thing = home && thingOfObject(level, { object, home });
  return thing && figureOf(level, thing);
}

/** The selected objects, and what an object tool would do. */
export function drawObjectOverlay(
  context: Context,
  pen: TilePen,
  lens: Lens,
  state: State,
  { thing, objectId }: Preview,
): void {
  const { level } = pen;
  const ghost = thing && ghostOf(level, thing);
  if (ghost) drawGhostFigure(context, pen, lens, ghost);
  if (objectId !== undefined) drawObjectOutline(context, level, lens, objectId, HOVER_STYLE);
  for (const id of state.desk.editor.selectedObjects)
    drawObjectOutline(context, level, lens, id, SELECTED_STYLE);
}
