// A unique copy of a tile that rules drew lies on a layer over their group, and takes that tile's place.
import { flipsOf, withFlips } from '../cells/gid';
import { forEachTile, type Grid } from '../cells/grid';
import { GridDraft } from '../cells/gridDraft';
import type { TileLayer } from '../layers';
import type { PlacedLayer } from '../layerTree';
import { type Level, resolveGid } from '../level';
import { memoize } from '../memoize';
import { numberProperty } from '../properties/properties';

export const TOUCH_UPS = 'Touch-ups';

/** The tile property with the id of the tile that it stands in for. */
export const STANDS_FOR = 'autoStandsFor';

/** The layers of that name which lie right above the group. */
export function touchUpsOver(level: Level, { layer: group, parent }: PlacedLayer): TileLayer[] {
  const [siblings, found] = [parent?.layer.layers ?? level.layers, [] as TileLayer[]];
  for (const layer of siblings.slice(siblings.indexOf(group) + 1)) {
    if (layer.kind !== 'tiles' || layer.name !== TOUCH_UPS) break;
    found.push(layer);
  }
  return found;
}

const originalsAmong = /* @__PURE__ */ memoize((tilesets: Level['tilesets']) =>
  memoize((cells: Grid): Grid => {
    const draft = new GridDraft();
    forEachTile(cells, (x, y, gid) => {
      const copy = resolveGid(tilesets, gid);
      const id = numberProperty(copy?.tile?.properties ?? [], STANDS_FOR);
      if (copy && id !== undefined) draft.set(x, y, withFlips(copy.firstGid + id, flipsOf(gid)));
    });
    return draft.finish();
  }),
);

/** For each touch-up layer, the tiles that the group's art is to leave out. */
export const replacedIn = (level: Level, group: PlacedLayer): Grid[] =>
  touchUpsOver(level, group).map(({ cells }) => originalsAmong(level.tilesets)(cells));
