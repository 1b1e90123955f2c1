// Whether each object has a node where it was, with its outline, name, text and properties.
import { geometryOf } from '../../../src/level/geometry';
import { objectOutline } from '../../../src/level/geometry/objectShape';
import { placedObjects } from '../../../src/level/layerTree';
import { solidObjects } from '../../../src/level/meaning/blocking';
import { kindOfObject } from '../../../src/level/meaning/things';
import { objectClass, objectProperties } from '../../../src/level/properties/inheritance';
import { get } from '../reader/classes';
import { nodesOf } from '../reader/loader';
import { shapesOf } from '../reader/physics';
import { apply, placedNodes, pointsOf } from '../reader/plane';
import { cameraOf } from './cells';
import { lostMetadata, metadataCalled } from './properties';

const areNear = (a, b, slack) =>
  a.length === b.length && a.every((value, index) => Math.abs(value - b[index]) <= slack);

const boxOf = (points) =>
  [Math.min, Math.max].flatMap((end) => [0, 1].map((axis) => end(...points.map((point) => point[axis]))));

function distanceTo(outline, [x, y]) {
  const distances = outline.map(([fromX, fromY], index) => {
    const [dx, dy] = [outline.at(index - 1)[0] - fromX, outline.at(index - 1)[1] - fromY];
    const part = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy) || 0));
    return Math.hypot(fromX + part * dx - x, fromY + part * dy - y);
  });
  return Math.min(...distances);
}

function shapeFinding(level, placed, { node, transform }, shapes) {
  const outline = objectOutline(level, placed).map(({ x, y }) => [x, y]);
  if (node.type === 'Path2D') {
    const numbers = get(get(node, 'curve'), '_data').get('points').args;
    const points = pointsOf(numbers).filter((_, index) => index % 3 === 2);
    const found = points.flatMap((point) => apply(transform, point));
    return !areNear(found, outline.flat(), 0.01) && 'has another path';
  }
  const points = shapes.filter(({ owner }) => owner === node).flatMap((each) => each.points);
  const { object } = placed;
  if (kindOfObject(level, object)) {
    // A thing that is no wall blocks with its cells, which the check of physics covers. A point takes up its cell.
    const isWall = solidObjects(level).some((solid) => solid.object === object);
    if (node.type === 'Area2D' ? outline.every((point) => areNear(point, outline[0], 0)) : !isWall)
      return node.type === 'Area2D' && points.length === 0 && 'has no shape';
  }
  const [wanted, found] = [boxOf(outline), boxOf(points)];
  // A line is given some thickness, and the reader's circles have corners.
  const slack = 0.6 + (wanted[2] - wanted[0] + wanted[3] - wanted[1]) / 500;
  if (points.length === 0) return node.type === 'Area2D' && 'has no shape';
  if (!areNear(found, wanted, slack)) return `covers ${found}, not ${wanted}`;
  const stray = points.find((point) => distanceTo(outline, point) > 2 * slack);
  return stray && `has a corner at ${stray}, off its outline`;
}

/** The placed node of each object, if it has one. */
export function objectNodes(level, root, camera) {
  const nodes = new Map();
  for (const placed of placedNodes(root, camera)) {
    const id = Number(metadataCalled(placed.node, 'object_id').at(-1));
    nodes.set(id, [...(nodes.get(id) ?? []), placed]);
  }
  return placedObjects(level).map(({ object }) => nodes.get(object.id)?.shift());
}

export function objectFindings(level, root) {
  const [nodes, shapes] = [objectNodes(level, root, cameraOf(level)), shapesOf(root, cameraOf(level))];
  return placedObjects(level).flatMap((placed, index) => {
    const { object, home } = placed;
    const found = nodes[index];
    if (!found) return `object ${object.id} is missing`;
    const { node, transform } = found;
    const { x, y } = geometryOf(level).toWorld(object);
    const label = nodesOf(node).find(({ type }) => type === 'Label');
    const className = objectClass(level, object);
    const faults = [
      !areNear(transform.slice(4), [x + home.offset.x, y + home.offset.y], 0.01) && 'is out of place',
      shapeFinding(level, placed, found, shapes),
      get(node, 'visible', true) !== object.visible && 'has the wrong visibility',
      object.name && !metadataCalled(node, 'object_name').includes(object.name) && 'has lost its name',
      className && !node.groups.includes(className) && 'is not in the group of its class',
      (label && get(label, 'text', '')) !== object.shape.text && 'has another text',
    ];
    return [
      ...faults.filter(Boolean).map((fault) => `object ${object.id} ${fault}`),
      ...lostMetadata(node, objectProperties(level, object)),
    ];
  });
}
