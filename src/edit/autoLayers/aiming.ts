// Values go to a source, and no other tile does, whichever layer is chosen.
import { samePoint } from '../../level/geometry/plane';
import { DEFAULT_TILE_LAYER } from '../../level/layers';
import { findLayer, placedLayers } from '../../level/layerTree';
import { isSolidLayer } from '../../level/meaning/blocking';
import { unusedName } from '../../level/wording';
import type { Editor } from '../editor';
import { setSolid, titleOf } from '../layers/change';
import { autoLayerAt, isSource } from '../layers/rows';
import { insertLayer, siblingOf } from '../layers/tree';
import { singleTile } from '../painting/stamp';
import { autoLayerFor, firstValueOf } from './valueStamps';

/** Leaves an auto layer for the tile layer just above it, which is made if none suits. */
export function overTheArt(editor: Editor): Editor {
  const { level, layerId } = editor;
  const row = autoLayerAt(level, layerId)?.group;
  if (!row) return editor;
  const { offset, parallax } = row.layer;
  const above = findLayer(level, siblingOf(level, row, 1)?.id ?? 0);
  const suits =
    above?.layer.kind === 'tiles' &&
    above.layer.opacity === 1 &&
    above.layer.blendMode === 'normal' &&
    samePoint(above.layer.offset, offset) &&
    samePoint(above.layer.parallax, parallax) &&
    !isSolidLayer(above) &&
    !isSource(level, above.layer.id);
  if (suits) return { ...editor, layerId: above.layer.id };
  const id = level.nextLayerId;
  const name = unusedName(
    `${titleOf(row.layer)} details`,
    placedLayers(level).map(({ layer }) => layer),
  );
  const added = insertLayer(
    { ...level, nextLayerId: id + 1 },
    { ...DEFAULT_TILE_LAYER, id, name, offset, parallax },
    { id: row.layer.id, side: 'above' },
  );
  return { ...editor, level: setSolid(added, id, false), layerId: id };
}

/** The editor on the layer that its stamp is to be painted on. A stamp of several layers knows its own. */
export function aimed(editor: Editor): Editor {
  const { level, layerId, stamp, random } = editor;
  if ((stamp.layers && !random) || !stamp.gids.some(Boolean)) return editor;
  const chosen = autoLayerAt(level, layerId);
  const auto = autoLayerFor(level, stamp, chosen);
  if (!auto) return overTheArt(editor);
  const stays = auto === chosen || auto.source?.layer.id === layerId;
  return stays ? editor : { ...editor, layerId: auto.group.layer.id };
}

/** Chooses a layer by hand. With an auto layer, the brush takes up a value of it unless it holds one. */
export function chooseRow(editor: Editor, layerId: number): Editor {
  const { level, stamp } = editor;
  const auto = autoLayerAt(level, layerId);
  const gid = auto && !stamp.layers && autoLayerFor(level, stamp, auto) !== auto && firstValueOf(level, auto);
  return { ...editor, layerId, picksLayer: false, stamp: gid ? singleTile(gid) : stamp };
}
