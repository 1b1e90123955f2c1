import { singleTile } from '../stamp';
import { isEditable, tilesAt } from '../targetLayer';
import { click, type Tool } from './tool';

/** Takes up the tile under the pointer: the chosen layer's, or else the topmost. */
export const picker: Tool = {
  press(editor, { cell }) {
    const tiles = tilesAt(editor.level, cell);
    const own = editor.autoLayer ? undefined : tiles.find(({ home }) => home.layer.id === editor.layerId);
    const found = own ?? tiles[0];
    if (!found) return click('Pick', editor);
    const layerId = editor.autoLayer && isEditable(found.home) ? found.home.layer.id : editor.layerId;
    return click('Pick', { ...editor, stamp: singleTile(found.gid), layerId });
  },
};
