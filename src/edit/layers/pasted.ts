import { isSolidLayer } from '../../level/meaning/blocking';
import { DEFAULT_TILE_LAYER } from '../../level/layers';
import { objectLayers, type PlacedLayer, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { kindOfObject } from '../../level/meaning/things';
import { setSolid } from './change';
import type { StampLayer } from '../painting/stamp';
import { isEditable, isPlain } from '../painting/targetLayer';
import { insertLayer } from './tree';
import { isOneRow } from './rows';

/** The player's layer, or else the lowest with things, or else the one that they would be put on. */
function thingsLayer(level: Level): PlacedLayer | undefined {
  const layers = objectLayers(level);
  return (
    layers.find(({ layer }) => layer.objects.some((object) => kindOfObject(level, object) === 'player')) ??
    layers.find(({ layer }) => layer.objects.some((object) => kindOfObject(level, object))) ??
    layers.find(({ layer }) => layer.name === 'Things')
  );
}

/** The ids of the layers that are drawn over the player. */
export function layersOverThings(level: Level): number[] {
  const [all, things] = [placedLayers(level), thingsLayer(level)];
  return things ? all.slice(all.indexOf(things) + 1).map(({ layer }) => layer.id) : [];
}

/** The layer, or the outermost of the groups round it that would swallow, hide, lock or fade a new layer, or make it block. */
export function outsideEffects(placed: PlacedLayer): PlacedLayer {
  const { parent } = placed;
  return parent && (isOneRow(parent.layer) || !isEditable(parent) || !isPlain(parent) || isSolidLayer(parent))
    ? outsideEffects(parent)
    : placed;
}

/**
 * Makes a layer, with the id `level.nextLayerId`, for a part of a stamp that the map has no layer for. It goes as
 * high as it can: over the layers of the parts `under` it, and under those of the parts `over` it and the player.
 */
export function withLayerFor(
  level: Level,
  { name, solid = false, overhead }: Omit<StampLayer, 'gids'>,
  under: readonly number[],
  over: readonly string[],
): Level {
  const all = placedLayers(level);
  const things = overhead ? undefined : thingsLayer(level);
  const floor = all.findLastIndex(({ layer }) => under.includes(layer.id));
  const ceiling = all
    .slice(floor + 1)
    .find(
      (placed) => placed === things || (placed.layer.kind === 'tiles' && over.includes(placed.layer.name)),
    );
  const id = level.nextLayerId;
  const added = insertLayer(
    { ...level, nextLayerId: id + 1 },
    { ...DEFAULT_TILE_LAYER, id, name },
    ceiling && { id: outsideEffects(ceiling).layer.id, side: 'below' },
  );
  return setSolid(added, id, solid);
}
