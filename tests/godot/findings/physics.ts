// Whether a scene's bodies cover just what the game's own physics meets.
import { shapesOf as tileShapes } from '../../../src/level/geometry/tileShapes';
import { fieldOf } from '../../../src/level/geometry/wrap';
import { DEFAULT_OBJECT_LAYER } from '../../../src/level/layers';
import { DEFAULT_OBJECT } from '../../../src/level/objects';
import { castOf, isPlatformer, startGame } from '../../../src/play';
import { piecesIn } from '../../../src/play/smooth/collisionScene';
import { sceneOf } from '../../../src/play/smooth/scene';
import { sceneryIn } from '../../../src/play/smooth/scenery';
import { inWorld } from '../../../src/play/smooth/shapes';
import { intrudes } from '../../../src/play/smooth/sweep';
import { unwrapped } from '../../../src/render/picture';
import { blocksByCells } from '../../../src/share/godot/physics/tilePhysics';
import { shapesOf } from '../reader/physics';
import { isInside } from '../reader/plane';
import { cameraOf } from './cells';

/** Where a cell is tried, across and down. None lies on a usual edge or slope. */
const SAMPLES = [0.093, 0.371, 0.617, 0.889];
/** In cells. The game cuts a round or turned outline into strips, and the export thickens a line. */
const STRIP = 1 / 8;
/** In cells. So near to an edge, a point may count for either side. */
const EDGE = 0.01;
const LARGEST_SIDE = 128;
const BUCKET = 32;

const strongest = (kinds) => ['solid', 'oneway'].find((kind) => kinds.includes(kind)) ?? 'clear';

/** The game takes the box of a tile's round or turned shape, where Godot gets the shape itself. */
function withTrueShapes(level) {
  const isByCells = blocksByCells(level);
  if (level.orientation !== 'orthogonal' && !isByCells) return level;
  function traced(tile) {
    // A point makes a tile block, and is no shape.
    if (isByCells && tile.collision?.objects.length)
      return {
        ...tile,
        collision: { ...tile.collision, objects: [{ ...DEFAULT_OBJECT, shape: { kind: 'point' } }] },
      };
    const objects = tileShapes(tile).map(({ outline, isClosed }) => ({
      ...DEFAULT_OBJECT,
      shape: { kind: isClosed ? 'polygon' : 'polyline', points: outline },
    }));
    return {
      ...tile,
      collision: tile.collision && {
        ...DEFAULT_OBJECT_LAYER,
        objects: objects.length ? objects : tile.collision.objects,
      },
    };
  }
  const tilesets = level.tilesets.map(({ firstGid, tileset }) => ({
    firstGid,
    tileset: { ...tileset, tiles: new Map([...tileset.tiles].map(([id, tile]) => [id, traced(tile)])) },
  }));
  return { ...level, tilesets };
}

function bodiesAt(shapes) {
  const buckets = new Map();
  for (const shape of shapes) {
    const [xs, ys] = [0, 1].map((axis) => shape.points.map((point) => Math.floor(point[axis] / BUCKET)));
    for (let y = Math.min(...ys); y <= Math.max(...ys); y++)
      for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
        if (!buckets.has(`${x} ${y}`)) buckets.set(`${x} ${y}`, []);
        buckets.get(`${x} ${y}`).push(shape);
      }
  }
  return ({ x, y }) =>
    (buckets.get(`${Math.floor(x / BUCKET)} ${Math.floor(y / BUCKET)}`) ?? []).filter(({ points }) =>
      isInside(points, [x, y]),
    );
}

export function physicsFindings(wrapping, root) {
  const level = withTrueShapes(unwrapped(wrapping));
  const field = fieldOf(level);
  const bodies = shapesOf(root, cameraOf(level)).filter(
    ({ owner, layers }) => owner.type !== 'Area2D' && layers & 1,
  );
  const at = bodiesAt(bodies);
  const inScene = (point) =>
    strongest(at(inWorld(level, point)).map(({ oneWay }) => (oneWay ? 'oneway' : 'solid')));
  const scene = sceneOf(castOf(level), startGame(level));
  const kindOf = ({ kind }) => (kind === 'floor' && isPlatformer(level) ? 'oneway' : kind);
  function inGame(point) {
    const spot = { ...point, width: 1e-4, height: 1e-4 };
    return strongest(piecesIn(scene, spot).flatMap((piece) => (intrudes(piece, spot) ? kindOf(piece) : [])));
  }
  const isNearStrip = (point) =>
    sceneryIn(level, { x: point.x - STRIP, y: point.y - STRIP, width: 2 * STRIP, height: 2 * STRIP }).some(
      ({ width, height }) => width <= STRIP || width * height < 1e-9,
    );
  const isOnEdge = ({ x, y }) =>
    [-EDGE, EDGE]
      .flatMap((step) => [
        { x: x + step, y },
        { x, y: y + step },
      ])
      .some((near) => inGame(near) === inScene(near));
  const findings = [];
  for (let y = field.y; y < field.y + Math.min(field.height, LARGEST_SIDE); y++)
    for (let x = field.x; x < field.x + Math.min(field.width, LARGEST_SIDE); x++)
      for (const point of SAMPLES.flatMap((dx) => SAMPLES.map((dy) => ({ x: x + dx, y: y + dy + 0.011 })))) {
        const [wanted, found] = [inGame(point), inScene(point)];
        if (wanted !== found && !isNearStrip(point) && !isOnEdge(point))
          findings.push(`${point.x.toFixed(2)},${point.y.toFixed(2)} is ${found}, not ${wanted}`);
      }
  return findings;
}
