import { findLayer, findObject, placedLayers } from '../level/layerTree';
import { isSolidTile } from '../level/meaning/blocking';
import type { Level } from '../level/level';
import type { Paint } from '../level/pixels/paint';
import { autoLayersOf } from '../level/rules/autoLayer';
import { findTileset } from '../level/rules/ruleSet';
import { tileIds } from '../level/tileset';
import { layerForStamp, openLayers } from './painting/targetLayer';
import { OBJECT_SETTINGS, type ObjectSettings } from './objectTools/settings';
import { singleTile, type Stamp } from './painting/stamp';
import { PIXEL_SETTINGS, type PixelSettings } from './pixels/settings';
import { TERRAIN_SETTINGS, type TerrainSettings } from './terrain/settings';
import { TILE_TOOL_SETTINGS, type TileToolSettings } from './tools/settings';
import { rowOf } from './layers/rows';

/** Everything that a tool can read and change. Only the level and the paint are in the undo history. */
export interface Editor extends TileToolSettings, TerrainSettings, ObjectSettings {
  readonly level: Level;
  readonly layerId: number;
  /** Until a layer is chosen by hand, the stamp chooses it, and selections take in every layer. */
  readonly picksLayer: boolean;
  readonly stamp: Stamp;
  readonly pixels: PixelSettings;
  /** Only within a gesture. The project takes it at the end, and the level then has the new images. */
  readonly paint?: Paint;
}

/**
 * From the values of the top auto layer, or else from the first tileset that has tiles. A wall, where there is one,
 * shows best on a first stroke.
 */
function firstStamp(level: Level): Stamp {
  const values = autoLayersOf(level).at(-1)?.rules?.ruleSet?.values;
  const first =
    (values && findTileset(level, values)) ??
    level.tilesets.find(({ tileset }) => tileIds(tileset).length > 0);
  const gids = first ? tileIds(first.tileset).map((id) => first.firstGid + id) : [];
  return singleTile(gids.find((gid) => isSolidTile(level, gid)) ?? gids[0] ?? 0);
}

function firstLayerId(level: Level): number {
  const first = openLayers(level)[0] ?? placedLayers(level)[0];
  return first ? rowOf(first).layer.id : 0;
}

export function startEditor(level: Level): Editor {
  const stamp = firstStamp(level);
  return {
    level,
    layerId: layerForStamp(level, stamp) ?? firstLayerId(level),
    picksLayer: true,
    stamp,
    pixels: PIXEL_SETTINGS,
    ...TILE_TOOL_SETTINGS,
    ...TERRAIN_SETTINGS,
    ...OBJECT_SETTINGS,
  };
}

/** Moves to another version of the level, letting go of whatever that lacks. */
export function withLevel(editor: Editor, level: Level): Editor {
  if (level === editor.level) return editor;
  const fitting = editor.picksLayer ? layerForStamp(level, editor.stamp) : undefined;
  const kept = editor.selectedObjects.filter((id) => findObject(level, id));
  return {
    ...editor,
    level,
    selection:
      level.width === editor.level.width &&
      level.height === editor.level.height &&
      level.infinite === editor.level.infinite
        ? editor.selection
        : undefined,
    layerId: fitting ?? (findLayer(level, editor.layerId) ? editor.layerId : firstLayerId(level)),
    selectedObjects: kept.length === editor.selectedObjects.length ? editor.selectedObjects : kept,
  };
}

/** With the level that rules have made of its own. A layer that they add does not take over from the one being painted. */
export function withRuleOutput(editor: Editor, level: Level): Editor {
  if (level === editor.level) return editor;
  const picksLayer =
    editor.picksLayer && layerForStamp(level, editor.stamp) === layerForStamp(editor.level, editor.stamp);
  return { ...editor, level, picksLayer };
}
