import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import { cellAt } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { findLayer, mapLayers } from '../../level/layerTree';
import { add, type Point } from '../../level/geometry/plane';
import { topologyOf, wayBetween } from '../../level/geometry/wrap';
import { paintedOver } from './cover';
import type { Editor } from '../editor';
import { forEachIn, type Mask, maskWhere, withinSelection } from '../selection/mask';
import { blockOf, paintOf, patternOf } from './paint';
import { nearestParts } from '../selection/unwrap';
import { isArt } from '../../level/rules/autoLayer';

/**
 * Replaces a tile, however it is flipped, on every layer that is not locked, and on objects that show it.
 * The stamp repeats from `origin`, the short way round. With a selection, only in the selected cells.
 */
export function replaceTile(editor: Editor, target: Gid, origin: Point): Editor {
  const pattern = patternOf(editor, editor.stamp.gids, origin);
  const replacement = (cell: Point): Gid =>
    pattern(add(origin, wayBetween(topologyOf(editor.level), origin, cell)));
  const plain = withoutFlips(target);
  function replaced(gid: Gid, cell: Point): Gid {
    const fresh = withoutFlips(gid) === plain ? replacement(cell) : 0;
    return fresh ? withFlips(fresh, flipsOf(fresh) || flipsOf(gid)) : gid;
  }
  const level = mapLayers(editor.level, (layer) => {
    const placed = findLayer(editor.level, layer.id);
    if (placed && (placed.locked || isArt(placed))) return layer;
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
    const parts = nearestParts(
      editor.level,
      where((gid) => gid === plain),
      origin,
      blockOf(editor),
    );
    const draft = new GridDraft(
      parts.reduce(
        (cells, part) => paintedOver(cells, part.mask, paintOf(editor, editor.stamp.gids, part.origin)),
        layer.cells,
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
