import { findLayer, findObject, placedLayers, tileLayers } from '../level/layerTree';
import { isSolidTile } from '../level/blocking';
import type { Level } from '../level/level';
import type { Point } from '../level/plane';
import type { ThingKind } from '../level/things';
import { tileIds } from '../level/tileset';
import { singleTile, type Stamp } from './stamp';

/** Everything that a tool can read and change. Only the level is in the undo history. */
export interface Editor {
  readonly level: Level;
  readonly layerId: number;
  /** Until a layer is chosen by hand, the tiles that are picked and erased choose it. */
  readonly autoLayer: boolean;
  readonly stamp: Stamp;
  /** What the place tool places. */
  readonly thingKind: ThingKind;
  readonly selectedObjects: readonly number[];
  /** Where the last stroke ended, for drawing a line from there. */
  readonly lastCell?: Point;
}

/** A wall, where there is one, shows best on a first stroke. */
function firstStamp({ tilesets }: Level): Stamp {
  const gids = tilesets.flatMap(({ firstGid, tileset }) => tileIds(tileset).map((id) => firstGid + id));
  return singleTile(gids.find((gid) => isSolidTile(tilesets, gid)) ?? gids[0] ?? 0);
}

function firstLayerId(level: Level): number {
  const open = tileLayers(level).find(({ visible, locked }) => visible && !locked);
  return (open ?? placedLayers(level)[0])?.layer.id ?? 0;
}

export function startEditor(level: Level): Editor {
  const layerId = firstLayerId(level);
  return {
    level,
    layerId,
    autoLayer: true,
    stamp: firstStamp(level),
    thingKind: 'player',
    selectedObjects: [],
  };
}

/** Moves to another version of the level, letting go of whatever that lacks. */
export function withLevel(editor: Editor, level: Level): Editor {
  if (level === editor.level) return editor;
  const kept = editor.selectedObjects.filter((id) => findObject(level, id));
  return {
    ...editor,
    level,
    layerId: findLayer(level, editor.layerId) ? editor.layerId : firstLayerId(level),
    selectedObjects: kept.length === editor.selectedObjects.length ? editor.selectedObjects : kept,
  };
}
