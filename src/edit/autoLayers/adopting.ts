// Art that another program drew is taken for the rules' own only if they draw the very same tiles.
import { forEachTile } from '../../level/cells/grid';
import { geometryOf } from '../../level/geometry';
import { pictureBox } from '../../level/geometry/objectShape';
import { add, overlaps, type Point } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { Layer } from '../../level/layers';
import { mapLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { autoLayersOf, findAutoLayer } from '../../level/rules/autoLayer';
import { drawnAfresh } from './redraw';

/** By the bottom left corners of the tiles that show on the map: those that stand there, bottom first. */
function pictureOf(level: Level, art: readonly Layer[]): Map<string, string> {
  const geometry = geometryOf(level);
  const bounds = geometry.worldBounds(topologyOf(level));
  const picture = new Map<string, string>();
  for (const layer of art) {
    const put = (foot: Point, gid: number): void => {
      const { x, y } = add(foot, layer.offset);
      const { tileWidth: width = 0, tileHeight: height = 0 } = resolveGid(level.tilesets, gid)?.tileset ?? {};
      if (overlaps(bounds, { x, y: y - height, width, height }))
        picture.set(`${x} ${y}`, `${picture.get(`${x} ${y}`) ?? ''} ${gid}:${layer.opacity}`);
    };
    if (layer.kind === 'tiles')
      forEachTile(layer.cells, (x, y, gid) => put(geometry.anchorOf({ x, y }), gid));
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      const { x, y, height } = pictureBox(level, object);
      put({ x, y: y + height }, object.gid);
    }
  }
  return picture;
}

export interface Adopted {
  readonly level: Level;
  /** The names of the auto layers whose art is not what their rules draw, and so was left as it is. */
  readonly differing: readonly string[];
}

/** Has the rules draw each auto layer that has no art yet, or has just what they draw. */
export function withArtAdopted(level: Level): Adopted {
  const fresh = drawnAfresh(level);
  const kept = autoLayersOf(level).filter(({ group, art }) => {
    if (art.length === 0) return false;
    const [stored, drawn] = [
      pictureOf(level, art),
      pictureOf(fresh, findAutoLayer(fresh, group.layer.id)?.art ?? []),
    ];
    return stored.size !== drawn.size || [...stored].some(([place, tiles]) => drawn.get(place) !== tiles);
  });
  const groups = new Map(kept.map(({ group }) => [group.layer.id, group.layer]));
  return {
    level: mapLayers(fresh, (layer) => groups.get(layer.id) ?? layer),
    differing: kept.map(({ group }) => group.layer.name),
  };
}
