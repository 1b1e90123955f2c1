import { flipsOf, type Gid, withFlips, withoutFlips } from '../level/gid';
import { cellAt } from '../level/grid';
import { GridDraft } from '../level/gridDraft';
import { findLayer, mapLayers } from '../level/layerTree';
import type { Point } from '../level/plane';
import { paintedOver } from './cover';
import type { Editor } from './editor';
import { forEachIn, type Mask, maskWhere, withinSelection } from './mask';
import { paintOf, patternOf } from './paint';

/**
 * Replaces a tile, however it is flipped, on every layer that is not locked, and on objects that show it.
 * The stamp repeats from `origin`. With a selection, only in the selected cells.
 */
export function replaceTile(editor: Editor, target: Gid, origin: Point): Editor {
  const replacement = patternOf(editor, editor.stamp.gids, origin);
  const paint = paintOf(editor, editor.stamp.gids, origin);
  const plain = withoutFlips(target);
  function replaced(gid: Gid, cell: Point): Gid {
    const fresh = withoutFlips(gid) === plain ? replacement(cell) : 0;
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
    const where = (test: (gid: Gid) => boolean): Mask =>
      withinSelection(maskWhere(layer.cells, test), editor.selection);
    const draft = new GridDraft(
      paintedOver(
        layer.cells,
        where((gid) => gid === plain),
        paint,
      ),
    );
    forEachIn(
      where((gid) => gid !== plain && withoutFlips(gid) === plain),
      (x, y) => draft.set(x, y, replaced(cellAt(layer.cells, x, y), { x, y })),
    );
    const cells = draft.finish();
    return cells === layer.cells ? layer : { ...layer, cells };
  });
  return { ...editor, level };
}
