import type { TileLayer } from '../../level/layers';
import { type PlacedLayer } from '../../level/layerTree';
import { samePoint } from '../../level/geometry/plane';
import { clipToMap, topologyOf } from '../../level/geometry/wrap';
import { layersInStep } from '../painting/targetLayer';
import { captureStamp } from '../painting/capture';
import type { Editor } from '../editor';
import { areaBetween } from '../painting/shapes';
import { singleTile } from '../painting/stamp';
import { takeStamp, tileUnder } from '../layers/editable';
import { areaPreview } from './areaPreview';
import { span } from './stroke';
import type { Tool } from './tool';
import { layersBehind, paintedLayers } from '../layers/rows';

/** Picking changes nothing, so where the tools have no layer to work on it takes what can be seen. */
function pickedLayers({ level, picksLayer, layerId }: Editor): PlacedLayer<TileLayer>[] {
  const shown = paintedLayers(level).filter(({ visible }) => visible);
  const meant = picksLayer
    ? layersInStep(level, layerId)
    : layersBehind(level, layerId).filter(({ visible }) => visible);
  return meant.length > 0 ? meant : shown;
}

/** A click takes up the tile under the pointer, and a drag a block of the map. */
export const picker: Tool = {
  press: (editor, pressed) =>
    span('Pick', pressed, ({ cell }) => {
      const { level } = editor;
      const area = areaBetween(pressed.cell, cell);
      return {
        editor,
        preview: areaPreview(level, area),
        finish() {
          const found = samePoint(cell, pressed.cell) ? tileUnder(editor, pressed) : undefined;
          if (found) return takeStamp(editor, { ...singleTile(found.gid), homeId: found.home.layer.id });
          const onMap = clipToMap(topologyOf(level), area);
          const stamp =
            onMap && area.width * area.height > 1
              ? captureStamp(level, pickedLayers(editor), onMap)
              : undefined;
          return stamp ? takeStamp(editor, stamp) : editor;
        },
      };
    }),
};
