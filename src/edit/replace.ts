import { flipsOf, type Gid, withFlips, withoutFlips } from '../level/gid';
import { forEachTile } from '../level/grid';
import { GridDraft } from '../level/gridDraft';
import { findLayer, mapLayers } from '../level/layerTree';
import type { Point } from '../level/plane';
import type { Editor } from './editor';
import { isSelectable } from './selection';

/**
 * Replaces a tile, however it is flipped, on every layer that is not locked, and on objects that show it.
 * With a selection, only in the selected cells.
 */
export function replaceTile(editor: Editor, target: Gid, replacement: (cell: Point) => Gid): Editor {
  function replaced(gid: Gid, cell: Point): Gid {
    const fresh = withoutFlips(gid) === withoutFlips(target) ? replacement(cell) : 0;
    return fresh ? withFlips(fresh, flipsOf(fresh) || flipsOf(gid)) : gid;
  }
  const level = mapLayers(editor.level, (layer) => {
    if (findLayer(editor.level, layer.id)?.locked) return layer;
    if (layer.kind === 'objects' && !editor.selection) {
      const objects = layer.objects.map((object) => {
        const gid = replaced(object.gid, { x: object.id, y: 0 });
        return gid === object.gid ? object : { ...object, gid };
      });
      return objects.every((object, index) => object === layer.objects[index])
        ? layer
        : { ...layer, objects };
    }
    if (layer.kind !== 'tiles') return layer;
    const draft = new GridDraft(layer.cells);
    forEachTile(layer.cells, (x, y, gid) => {
      const fresh = replaced(gid, { x, y });
      if (fresh !== gid && isSelectable(editor, { x, y })) draft.set(x, y, fresh);
    });
    const cells = draft.finish();
    return cells === layer.cells ? layer : { ...layer, cells };
  });
  return { ...editor, level };
}
