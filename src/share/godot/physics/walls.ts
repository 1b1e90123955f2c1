// Bodies for what blocks and has no node that could carry its shapes.
import type { Gid } from '../../../level/cells/gid';
import { CHUNK_SIZE, chunksOf } from '../../../level/cells/grid';
import { geometryOf, worldShift } from '../../../level/geometry';
import { add, cornersOf, grown, intersection, ORIGIN, type Point } from '../../../level/geometry/plane';
import { fieldOf } from '../../../level/geometry/wrap';
import type { ObjectLayer, TileLayer } from '../../../level/layers';
import { isKind, type PlacedLayer, placedLayers } from '../../../level/layerTree';
import { isStaggered, type Level, resolveGid } from '../../../level/level';
import { thingOfObject, thingsOf } from '../../../level/meaning/things';
import { objectProperties } from '../../../level/properties/inheritance';
import { edgePieces } from '../../../play/smooth/scenery';
import { inWorld } from '../../../play/smooth/shapes';
import type { SceneJob } from '../job';
import { sceneOfTile, userScene } from '../objects/userScene';
import type { SceneNode } from '../text';
import { countingGids } from '../tiles/counts';
import type { TileSet } from '../tiles/tileSet';
import { blockerOf, thingBlocker } from './objectPhysics';
import { blockingPolygons, type Polygon } from './polygons';
import { blocksByCells, leavesItsWalls, type Physics, physicsOfTile, wallOffset } from './tilePhysics';

export const EDGES = 'Map edges';
/** So thick that no fast body passes through. */
const EDGE_CELLS = 4;

const shifted = (polygon: Polygon, by: Point): Polygon => polygon.map((point) => add(point, by));

const bodies = (name: string, children: readonly SceneNode[]): SceneNode[] =>
  children.length > 0 ? [{ name, type: 'StaticBody2D', children }] : [];

/** Only where the game has them: none on a map that cannot be played. */
export function edgesOf(level: Level): Polygon[] {
  const field = fieldOf(level);
  if (isStaggered(level) || level.orientation === 'oblique' || field.width * field.height === 0) return [];
  const hasPit = thingsOf(level).some(({ kind }) => kind === 'paddle');
  return edgePieces(level)
    .filter(({ y }) => !hasPit || y < field.y + field.height)
    .flatMap((piece) => intersection(piece, grown(field, EDGE_CELLS)) ?? [])
    .map((box) => cornersOf(box).map((corner) => inWorld(level, corner)));
}

export const edgeNodes = ({ level, shapes }: SceneJob): SceneNode[] =>
  bodies(
    EDGES,
    edgesOf(level).map((edge) => shapes.polygon(edge)),
  );

function* makingTileWalls(
  job: SceneJob,
  tileSet: TileSet,
  placed: PlacedLayer<TileLayer>,
): Generator<number, SceneNode[]> {
  const { level, shapes } = job;
  const loose = new Map<Gid, Physics>();
  for (const gid of (yield* countingGids(chunksOf(placed.layer.cells))).keys()) {
    if (blocksByCells(level) && resolveGid(level.tilesets, gid)?.tile?.collision?.objects.length)
      job.notes.add(
        'With grid movement a tile blocks its whole cell. Choose free or platformer movement to keep the collision shapes in these layers',
        placed.layer.name,
      );
    if (sceneOfTile(job, gid) || (!leavesItsWalls(level, placed) && tileSet.cellOf(level, placed, gid)))
      continue;
    const physics = physicsOfTile(level, placed, gid);
    if (physics) loose.set(gid, physics);
  }
  if (loose.size === 0) return [];
  const [geometry, offset] = [geometryOf(level), wallOffset(level, placed)];
  const whole = JSON.stringify(blockingPolygons(geometry.cellOutline(ORIGIN)));
  // A row of whole cells becomes one shape.
  const joining = new Set(
    [...loose]
      .filter(
        ([, { polygons, isOneWay }]) =>
          !isStaggered(level) && !isOneWay && JSON.stringify(polygons) === whole,
      )
      .map(([gid]) => gid),
  );
  const nodes: SceneNode[] = [];
  for (const { x, y, chunk } of [...chunksOf(placed.layer.cells)].sort((a, b) => a.y - b.y || a.x - b.x)) {
    const joins = (index: number): boolean => joining.has(chunk[index] ?? 0);
    for (let start = 0, end = 1; start < chunk.length; start = end++) {
      const physics = loose.get(chunk[start] ?? 0);
      if (!physics) continue;
      while (joins(start) && end % CHUNK_SIZE > 0 && joins(end)) end++;
      const cell = {
        x: x * CHUNK_SIZE + (start % CHUNK_SIZE),
        y: y * CHUNK_SIZE + Math.floor(start / CHUNK_SIZE),
      };
      const polygons = joins(start)
        ? [geometry.areaOutline({ ...cell, width: end - start, height: 1 })]
        : physics.polygons.map((polygon) => shifted(polygon, worldShift(level, cell)));
      for (const polygon of polygons) nodes.push(shapes.polygon(shifted(polygon, offset), physics.isOneWay));
    }
    yield 0;
  }
  return nodes;
}

function* makingObjectWalls(job: SceneJob, home: PlacedLayer<ObjectLayer>): Generator<number, SceneNode[]> {
  const { level, shapes } = job;
  const nodes: SceneNode[] = [];
  for (const object of leavesItsWalls(level, home) ? home.layer.objects : []) {
    const blocker = blockerOf(level, object, thingOfObject(level, { object, home }));
    if (blocker && !userScene(job, objectProperties(level, object)))
      nodes.push(...shapes.of(blocker, ORIGIN));
    yield 0;
  }
  return nodes;
}

function* makingPaintedWalls(job: SceneJob, placed: PlacedLayer<TileLayer>): Generator<number, SceneNode[]> {
  const { level, shapes } = job;
  const nodes: SceneNode[] = [];
  for (const thing of leavesItsWalls(level, placed) ? thingsOf(level) : []) {
    const blocker = thing.layerId === placed.layer.id && thingBlocker(level, thing);
    if (blocker && !sceneOfTile(job, thing.gid)) nodes.push(...shapes.of(blocker, ORIGIN));
    yield 0;
  }
  return nodes;
}

/** For each layer that is drawn away from its walls, or that has blocking tiles without an image. */
export function* makingWalls(job: SceneJob, tileSet: TileSet): Generator<number, SceneNode[]> {
  const walls: SceneNode[] = [];
  for (const placed of placedLayers(job.level)) {
    const name = `${placed.layer.name} walls`;
    if (isKind(placed, 'tiles')) {
      const tiles = yield* makingTileWalls(job, tileSet, placed);
      walls.push(...bodies(name, tiles.concat(yield* makingPaintedWalls(job, placed))));
    }
    if (isKind(placed, 'objects')) walls.push(...bodies(name, yield* makingObjectWalls(job, placed)));
  }
  return walls;
}
