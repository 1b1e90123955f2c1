// Whether layers follow a camera as they do in Tilewalk.
import { parallaxShift } from '../../../src/level/geometry/parallax';
import { tileLayers } from '../../../src/level/layerTree';
import { placedNodes } from '../reader/plane';
import { cameraOf } from './cells';

const CAMERA = { x: 120, y: -56 };
/** The corner and size of a view with that middle. */
const VIEW = [CAMERA.x - 160, CAMERA.y - 90, 320, 180];

export function parallaxFindings(level, root) {
  const [resting, moved] = [cameraOf(level), VIEW].map((camera) =>
    placedNodes(root, camera).flatMap(({ node, transform }) => (node.cells ? [transform.slice(4)] : [])),
  );
  return tileLayers(level).flatMap(({ parallax }, index) => {
    const { x, y } = parallaxShift(level, parallax, CAMERA);
    const [dx, dy] = moved[index].map((at, axis) => at - resting[index][axis]);
    return Math.hypot(dx - x, dy - y) > 0.01 ? `layer ${index} moves by ${dx},${dy}, not ${x},${y}` : [];
  });
}
