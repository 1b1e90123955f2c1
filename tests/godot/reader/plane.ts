// Points are `[x, y]`, and a transform is `[a, b, c, d, x, y]` as in Godot's Transform2D.
import { get } from './classes';
import { demand } from './syntax';

export const IDENTITY = [1, 0, 0, 1, 0, 0];
export const shift = (x, y) => [1, 0, 0, 1, x, y];
export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** The last is applied first. */
export const compose = (...transforms) =>
  transforms.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    ...[a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j],
    ...[a * k + c * l + e, b * k + d * l + f],
  ]);

export function inverse([a, b, c, d, e, f]) {
  const scale = a * d - b * c;
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((value) => value / scale);
}

/** Transposes first, and then flips. */
export function flipped([flipH, flipV, transpose]) {
  const [x, y] = [flipH ? -1 : 1, flipV ? -1 : 1];
  return transpose ? [0, y, x, 0, 0, 0] : [x, 0, 0, y, 0, 0];
}

/** Of a node in its parent. `camera` is the top left corner of the view, which a Parallax2D follows, and then its size. */
export function transformOf(node, camera = [0, 0]) {
  const [turn, skew, [x, y]] = [get(node, 'rotation', 0), get(node, 'skew', 0), get(node, 'scale', [1, 1])];
  let position = get(node, 'position', [get(node, 'offset_left', 0), get(node, 'offset_top', 0)]);
  if (node.type === 'Parallax2D') {
    const [scroll, offset] = [get(node, 'scroll_scale', [1, 1]), get(node, 'scroll_offset', [0, 0])];
    const [begin, end] = [get(node, 'limit_begin', [-1e7, -1e7]), get(node, 'limit_end', [1e7, 1e7])];
    position = [0, 1].map((axis) => {
      const at = get(node, 'ignore_camera_scroll') ? 0 : camera[axis];
      const last = end[axis] - (camera[axis + 2] ?? 0);
      const limited = begin[axis] <= last ? Math.min(Math.max(at, begin[axis]), last) : at;
      return at + offset[axis] - limited * scroll[axis];
    });
  }
  const { cos, sin } = Math;
  return [cos(turn) * x, sin(turn) * x, -sin(turn + skew) * y, cos(turn + skew) * y, ...position];
}

/** Every node with its `parent` and its `transform` in the world, in the order of the tree. */
export function placedNodes(node, camera, parent) {
  const transform = compose(parent?.transform ?? IDENTITY, transformOf(node, camera));
  const placed = { node, parent, transform };
  return [placed, ...node.children.flatMap((child) => placedNodes(child, camera, placed))];
}

export const pointsOf = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, index) => numbers.slice(2 * index, 2 * index + 2));

const sidesOf = (points) => points.map((point, index) => [points.at(index - 1), point]);
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Godot cuts a polygon into convex ones. Where it cannot, it prints an error and nothing collides. */
export function checkPolygon(points) {
  const sides = sidesOf(points);
  const area = sides.reduce((sum, [a, b]) => sum + cross([0, 0], a, b), 0);
  demand(points.length >= 3 && Math.abs(area) > 1e-6, () => `the polygon ${points} has no area`);
  const parts = ([a, b], [c, d]) => cross(a, b, c) * cross(a, b, d) < -1e-6;
  const crosses = sides.some((one) => sides.some((other) => parts(one, other) && parts(other, one)));
  demand(!crosses, () => `the polygon ${points} crosses itself`);
}

export const isInside = (points, point) =>
  sidesOf(points).filter(
    ([a, b]) => a[1] > point[1] !== b[1] > point[1] && cross(a, b, point) > 0 === b[1] > a[1],
  ).length %
    2 ===
  1;
