// The shapes of a scene, as polygons in the world.
import { cellPolygons } from './cells';
import { get, isA } from './classes';
import { apply, checkPolygon, placedNodes, pointsOf } from './plane';
import { demand } from './syntax';

const ROUND_POINTS = 64;

const capsule = (radius, height) =>
  Array.from({ length: ROUND_POINTS }, (_, index) => {
    const angle = ((index + 0.5) / ROUND_POINTS) * 2 * Math.PI;
    const y = radius * Math.sin(angle);
    return [radius * Math.cos(angle), y + Math.sign(y) * (height / 2 - radius)];
  });

function outlineOf(node) {
  if (node.type === 'CollisionPolygon2D') {
    const points = pointsOf(get(node, 'polygon', []));
    if (get(node, 'build_mode', 0) === 0) checkPolygon(points);
    return points;
  }
  const shape = get(node, 'shape');
  demand(shape, `${node.name} has no shape`);
  const [[width, height], radius] = [get(shape, 'size', [20, 20]), get(shape, 'radius', 10)];
  demand(Math.min(width, height, radius) >= 0, `${node.name} has a negative size`);
  if (shape.type === 'CircleShape2D') return capsule(radius, 2 * radius);
  if (shape.type === 'CapsuleShape2D') return capsule(radius, get(shape, 'height', 30));
  if (shape.type === 'SegmentShape2D') return [get(shape, 'a', [0, 0]), get(shape, 'b', [0, 10])];
  if (shape.type !== 'RectangleShape2D') return pointsOf(get(shape, 'points', []));
  return pointsOf([-1, -1, 1, -1, 1, 1, -1, 1]).map(([x, y]) => [(x * width) / 2, (y * height) / 2]);
}

/** Each is `{ points, oneWay, layers, owner, transform }`. The owner is a layer, a body or an area. Hidden ones count. */
export const shapesOf = (root, camera) =>
  placedNodes(root, camera).flatMap(({ node, parent, transform }) => {
    const placed = (owner) => (shape) => ({
      ...shape,
      owner,
      transform,
      points: shape.points.map((point) => apply(transform, point)),
    });
    if (node.cells && get(node, 'enabled', true) && get(node, 'collision_enabled', true))
      return node.cells.flatMap((cell) => cellPolygons(get(node, 'tile_set').tiles, cell)).map(placed(node));
    if (!/^Collision(Shape|Polygon)2D$/.test(node.type) || get(node, 'disabled') || !parent) return [];
    const owner = parent.node;
    if (!isA(owner.type, 'CollisionObject2D')) return [];
    const [oneWay, layers] = [get(node, 'one_way_collision', false), get(owner, 'collision_layer', 1)];
    return placed(owner)({ points: outlineOf(node), oneWay, layers });
  });
