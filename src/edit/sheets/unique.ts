// “Make this one unique”: a placed tile gets a copy of its own, so that drawing on it changes no other.
import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import { poseEntries, poseNamed } from '../../level/characters/poses';
import { add, samePoint } from '../../level/geometry/plane';
import { DEFAULT_TILE_LAYER } from '../../level/layers';
import { findLayer, type PlacedLayer, tileLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { layerBlocks } from '../../level/meaning/blocking';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { isArt } from '../../level/rules/autoLayer';
import { STANDS_FOR, TOUCH_UPS, touchUpsOver } from '../../level/rules/touchUps';
import { describedIds, type Tile, type Tileset } from '../../level/tileset';
import type { Editor } from '../editor';
import { setSolid } from '../layers/change';
import { insertLayer } from '../layers/tree';
import { changeObjects } from '../objects/objects';
import { placeTiles } from '../painting/cells';
import { isEditable } from '../painting/targetLayer';
import { withMarks } from '../terrain/sets';
import { tileOf, withTilesChanged } from '../tilesets/tiles';
import { type Copies, type Room, withCopies } from './copies';
import type { PlacedTile } from './placedTiles';
import { withReworked } from './rows';

/** Its own picture, and then those of its other frames. */
const picturesOf = ({ id, animation }: Tile): number[] => [
  ...new Set([id, ...animation.map(({ tileId }) => tileId)]),
];

/**
 * A copy of each tile, with all that is said of it. One of a terrain has its marks, so that the terrain joins up with it,
 * but no probability, so that it is never painted elsewhere.
 */
function withUniqueTiles(given: Tileset, { paint }: Editor, ids: readonly number[], room: Room): Copies {
  const originals = ids.map((id) => tileOf(given, id));
  const copied = withCopies({ tileset: given, paint }, originals.flatMap(picturesOf), room);
  const [places, described] = [[...copied.ids], describedIds(given)];
  const copies = new Map<number, Tile>();
  let { terrainSets } = given;
  for (const tile of originals) {
    const moves = new Map(picturesOf(tile).map((old) => [old, places.shift() ?? old]));
    const id = moves.get(tile.id) ?? tile.id;
    const marks = given.terrainSets.map((set) => set.tiles.find(({ tileId }) => tileId === tile.id)?.marks);
    terrainSets = terrainSets.map((set, at) =>
      marks[at] ? withMarks(set, new Map([[id, marks[at]]])) : set,
    );
    copies.set(id, {
      ...tile,
      id,
      asRead: undefined,
      // It would take the pose over from the original.
      properties: poseEntries(tile).some(poseNamed)
        ? withoutProperty(tile.properties, 'pose')
        : tile.properties,
      image: copied.tileset.tiles.get(id)?.image,
      imageRect: undefined,
      probability: marks.some(Boolean) ? 0 : tile.probability,
      animation: tile.animation.map(({ tileId, duration }) => ({
        tileId: moves.get(tileId) ?? id,
        duration,
      })),
    });
  }
  // Plain tiles leave the tileset as it is, since a large one is slow to write and to read again.
  const isPlain = ids.every((id) => !described.has(id));
  const tileset = isPlain
    ? copied.tileset
    : withTilesChanged(copied.tileset, copies.keys(), (tile) => copies.get(tile.id) ?? tile);
  const hasMarks = terrainSets.some((set, at) => set !== given.terrainSets[at]);
  return {
    paint: copied.paint,
    tileset: hasMarks ? { ...tileset, terrainSets } : tileset,
    ids: [...copies.keys()],
  };
}

/** Each copy of what rules drew names its original, which they then leave out beneath it. */
function withStandIns(copies: Copies, placed: readonly PlacedTile[], originals: readonly number[]): Copies {
  const standsFor = new Map(
    copies.ids.flatMap((id, at) =>
      placed[at]?.cell && isArt(placed[at].home) ? [[id, originals[at] ?? id] as const] : [],
    ),
  );
  if (standsFor.size === 0) return copies;
  const tileset = withTilesChanged(copies.tileset, standsFor.keys(), (tile) => ({
    ...tile,
    properties: withProperty(tile.properties, {
      name: STANDS_FOR,
      type: 'int',
      value: standsFor.get(tile.id) ?? tile.id,
    }),
  }));
  return { ...copies, tileset };
}

/** Rules would draw over a copy among their art, so it goes on a plain layer above their group, which lies and blocks as the art does. */
function withLayerOver(level: Level, art: PlacedLayer, group: PlacedLayer): [Level, layerId: number] {
  const [layers, isSolid] = [
    touchUpsOver(level, findLayer(level, group.layer.id) ?? group),
    layerBlocks(level, art),
  ];
  const opacity = group.layer.opacity * art.layer.opacity;
  const there = tileLayers(level).find(
    (placed) =>
      layers.includes(placed.layer) &&
      isEditable(placed) &&
      placed.layer.opacity === opacity &&
      layerBlocks(level, placed) === isSolid &&
      samePoint(placed.offset, art.offset) &&
      samePoint(placed.parallax, art.parallax),
  );
  if (there) return [level, there.layer.id];
  const { offset, parallax, tint } = group.layer;
  const id = level.nextLayerId;
  const layer = {
    ...DEFAULT_TILE_LAYER,
    id,
    name: TOUCH_UPS,
    offset: add(offset, art.layer.offset),
    parallax,
    tint,
    opacity,
  };
  const roomy = insertLayer({ ...level, nextLayerId: id + 1 }, layer, { id: group.layer.id, side: 'above' });
  return [setSolid(roomy, id, isSolid), id];
}

function withPlaced(level: Level, placed: PlacedTile, copy: Gid): Level {
  const { home, cell, objectId } = placed;
  const gid = withFlips(copy, flipsOf(placed.gid));
  if (!cell) return changeObjects(level, [objectId], (object) => ({ ...object, gid }));
  const [roomy, layerId] =
    home.parent && isArt(home) ? withLayerOver(level, home, home.parent) : [level, home.layer.id];
  return placeTiles(roomy, layerId, [{ ...cell, gid }]);
}

export interface MadeUnique {
  readonly editor: Editor;
  /** The copies, without flips. */
  readonly gids: readonly Gid[];
}

/** Each of the tiles gets a copy of its own. Their images must be decoded for editing. */
export function madeUnique(
  given: Editor,
  tiles: readonly PlacedTile[],
  rooms: ReadonlyMap<Tileset, Room>,
): MadeUnique {
  const gids: Gid[] = [];
  let editor = given;
  // First to last, since a sheet that grows moves only the numbers of later ones.
  for (const [at, { firstGid: oldFirst, tileset }] of given.level.tilesets.entries()) {
    const own = tiles.filter(({ gid }) => resolveGid(given.level.tilesets, gid)?.firstGid === oldFirst);
    const firstGid = editor.level.tilesets[at]?.firstGid;
    const room = rooms.get(tileset);
    if (own.length === 0 || !firstGid || !room) continue;
    const ids = own.map(({ gid }) => withoutFlips(gid) - oldFirst);
    const copies = withUniqueTiles(tileset, editor, ids, room);
    editor = withReworked(editor, firstGid, withStandIns(copies, own, ids));
    const copyOf = (index: number): Gid => firstGid + (copies.ids[index] ?? 0);
    gids.push(...own.map((_, index) => copyOf(index)));
    const level = own.reduce(
      (soFar, placed, index) => withPlaced(soFar, placed, copyOf(index)),
      editor.level,
    );
    editor = { ...editor, level };
  }
  return { editor, gids };
}
