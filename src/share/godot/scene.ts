import { add, ORIGIN, samePoint } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { Layer } from '../../level/layers';
import { isKind, type PlacedLayer, placedLayers } from '../../level/layerTree';
import { fileName, withoutExtension } from '../../level/paths';
import { levelProperties } from '../../level/properties/inheritance';
import { isTint } from '../../render/recolour';
import { finish } from '../../storage/background/task';
import { backgroundNodes, imageLayerContent } from './backdrop';
import type { LayerContent, SceneJob } from './job';
import { metadata } from './metadata';
import { withNext } from './objects/links';
import { objectLayerContent } from './objects/objectLayer';
import { inParallax } from './parallax';
import { edgeNodes, makingWalls } from './physics/walls';
import type { SceneNode } from './text';
import { makingTileLayer } from './tiles/tileLayer';
import type { TileSet } from './tiles/tileSet';
import { colour, resource, vector2Unless } from './values';

const NEAREST = 1;
const ADDITIVE = resource('CanvasItemMaterial', { blend_mode: 1 });

async function contentOf(job: SceneJob, tileSet: TileSet, placed: PlacedLayer): Promise<LayerContent> {
  await job.task.pause?.();
  if (isKind(placed, 'tiles')) return finish(makingTileLayer(job, tileSet, placed), job.task);
  if (isKind(placed, 'group'))
    return { type: 'Node2D', children: await layerNodes(job, tileSet, placed.layer.layers) };
  if (isKind(placed, 'objects')) return objectLayerContent(job, placed);
  return isKind(placed, 'image') ? imageLayerContent(job, placed) : { type: 'Node2D' };
}

function layerNode(job: SceneJob, placed: PlacedLayer, content: LayerContent): SceneNode {
  const { name, className, visible, opacity, tint, offset, blendMode, kind } = placed.layer;
  const isAdditive = blendMode === 'add' && kind === 'tiles';
  if (blendMode !== 'normal' && !isAdditive)
    job.notes.add('The blend mode of these layers is left out', name);
  const fields = {
    visible: visible && undefined,
    modulate: opacity !== 1 || isTint(tint) ? colour(tint ?? '#ffffff', opacity) : undefined,
    material: isAdditive ? ADDITIVE : undefined,
    position: vector2Unless(0, add(offset, content.position ?? ORIGIN)),
    ...content.fields,
    ...metadata(job, placed.properties, { class: className }),
  };
  const node = { name, type: content.type, fields, children: content.children };
  return inParallax(job.level, placed, node, content.parallax);
}

async function layerNodes(job: SceneJob, tileSet: TileSet, layers: readonly Layer[]): Promise<SceneNode[]> {
  const nodes: SceneNode[] = [];
  for (const placed of placedLayers(job.level).filter(({ layer }) => layers.includes(layer)))
    nodes.push(layerNode(job, placed, await contentOf(job, tileSet, placed)));
  return nodes;
}

function noteLayout({ level, path, notes }: SceneJob): void {
  const { wrapX, wrapY } = topologyOf(level);
  if (wrapX || wrapY) notes.add('These maps do not wrap in Godot', fileName(path));
  if (level.orientation === 'oblique' && !samePoint(level.skew, ORIGIN))
    notes.add('Godot has no oblique grid, so the tiles of these maps lie on a square one', fileName(path));
}

/** The map as a tree of nodes, in the world's pixels. Godot draws them in their order, as Tiled does its layers. */
export async function sceneOf(job: SceneJob, tileSet: TileSet): Promise<SceneNode> {
  const { level, path } = job;
  noteLayout(job);
  const background = level.backgroundColour && colour(level.backgroundColour);
  const properties = withNext(job, levelProperties(level));
  return {
    name: withoutExtension(fileName(path)),
    type: 'Node2D',
    fields: {
      texture_filter: NEAREST,
      ...metadata(job, properties, { class: level.className, background_color: background }),
    },
    children: [
      // They come first, so that no layer takes their name.
      ...edgeNodes(job),
      ...backgroundNodes(level),
      ...(await layerNodes(job, tileSet, level.layers)),
      ...(await finish(makingWalls(job, tileSet), job.task)),
    ],
  };
}
