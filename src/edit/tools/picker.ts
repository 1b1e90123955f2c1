import { samePoint } from '../../level/plane';
import { clipToMap, topologyOf } from '../../level/wrap';
import { captureStamp } from '../capture';
import { selectedLayers } from '../selection';
import { areaBetween } from '../shapes';
import { singleTile } from '../stamp';
import { takeStamp, tileUnder } from '../targetLayer';
import { areaPreview } from './areaPreview';
import { span } from './stroke';
import type { Tool } from './tool';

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
          const found = samePoint(cell, pressed.cell) ? tileUnder(editor, cell) : undefined;
          if (found) return takeStamp(editor, { ...singleTile(found.gid), homeId: found.home.layer.id });
          const onMap = clipToMap(topologyOf(level), area);
          const stamp =
            onMap && area.width * area.height > 1
              ? captureStamp(level, selectedLayers(editor), onMap)
              : undefined;
          return stamp ? takeStamp(editor, stamp) : editor;
        },
      };
    }),
};
