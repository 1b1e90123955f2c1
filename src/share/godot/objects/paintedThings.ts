import { FLIP_X, FLIP_Y, type Gid } from '../../../level/cells/gid';
import { characterOf } from '../../../level/characters/characters';
import { forEachTile } from '../../../level/cells/grid';
import { cellCentre, geometryOf } from '../../../level/geometry';
import { add, ORIGIN, type Point, subtract } from '../../../level/geometry/plane';
import type { TileLayer } from '../../../level/layers';
import type { PlacedLayer } from '../../../level/layerTree';
import { resolveGid } from '../../../level/level';
import { LIMITS } from '../../../level/limits';
import { type Thing, thingsOf } from '../../../level/meaning/things';
import { tileProperties } from '../../../level/properties/inheritance';
import { gidsIn } from '../../engine/grid';
import type { SceneJob } from '../job';
import { thingBlocker } from '../physics/objectPhysics';
import { blockingPolygons } from '../physics/polygons';
import { leavesItsWalls } from '../physics/tilePhysics';
import type { SceneNode } from '../text';
import { vector2, vector2i, vector2Unless } from '../values';
import { identityOf, noteRules } from './identity';
import { sceneOfTile } from './userScene';

interface Painted {
  readonly cell: Point;
  readonly gid: Gid;
  readonly thing?: Thing;
}

/** The layer's things, and the other tiles that scenes stand in for, in reading order. */
function paintedOn(job: SceneJob, layer: TileLayer): Painted[] {
  const things = thingsOf(job.level).filter(({ layerId }) => layerId === layer.id);
  const painted: Painted[] = things.map((thing) => ({ cell: thing.cell, gid: thing.gid, thing }));
  const others = new Set([...gidsIn(layer.cells)].filter((gid) => sceneOfTile(job, gid)));
  for (const { gid } of things) others.delete(gid);
  if (others.size === 0) return painted;
  forEachTile(layer.cells, (x, y, gid) => {
    if (others.has(gid) && painted.push({ cell: { x, y }, gid }) > LIMITS.paintedThings)
      throw new Error(`Too many tiles of the layer “${layer.name}” name a Godot scene. Paint fewer of them.`);
  });
  return painted.sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x);
}

/** The children of a TileMapLayer that stands at `origin`. A thing's tile stays in its cell, unless a scene takes its place. */
export function* makingPaintedThings(
  job: SceneJob,
  placed: PlacedLayer<TileLayer>,
  origin: Point,
): Generator<number, SceneNode[]> {
  const { level, shapes } = job;
  const outline = geometryOf(level)
    .cellOutline(ORIGIN)
    .map((corner) => subtract(corner, cellCentre(level, ORIGIN)));
  const area = blockingPolygons(outline).map((polygon) => shapes.polygon(polygon));
  const nodes: SceneNode[] = [];
  for (const { cell, gid, thing } of paintedOn(job, placed.layer)) {
    const { tile } = resolveGid(level.tilesets, gid) ?? {};
    const [className, scene] = [tile?.className ?? '', sceneOfTile(job, gid)];
    if (thing && !scene) noteRules(job, className, thing);
    if (thing && !scene && characterOf(level, thing))
      job.notes.add('These painted things keep their tile in place of their character', className);
    const part = { className, properties: tileProperties(level.types, tile) };
    const { groups, metadata } = identityOf(job, part, thing, { cell: vector2i(cell) });
    const fields = {
      position: vector2(subtract(cellCentre(level, cell), origin)),
      scale: scene && vector2Unless(1, { x: gid & FLIP_X ? -1 : 1, y: gid & FLIP_Y ? -1 : 1 }),
      ...metadata,
    };
    const name = `${className || 'Tile'} ${cell.x} ${cell.y}`;
    const blocker = thing && !leavesItsWalls(level, placed) ? thingBlocker(level, thing) : undefined;
    const children = blocker ? shapes.of(blocker, add(cellCentre(level, cell), placed.offset)) : area;
    nodes.push({
      name,
      type: scene ?? blocker?.type ?? 'Area2D',
      groups,
      fields,
      children: scene ? [] : children,
    });
    yield 0;
  }
  return nodes;
}
