// Whether tile layers and objects follow a camera as they do in Tilewalk.
import { parallaxShift } from '../../../src/level/geometry/parallax';
import { placedObjects, tileLayers } from '../../../src/level/layerTree';
import { placedNodes } from '../reader/plane';
import { cameraOf } from './cells';
import { objectNodes } from './objects';

const CAMERA = { x: 120, y: -56 };
/** The corner and size of a view with that middle. */
const VIEW = [CAMERA.x - 160, CAMERA.y - 90, 320, 180];

export function parallaxFindings(level, root) {
  const [resting, moved] = [cameraOf(level), VIEW].map((camera) => [
    ...placedNodes(root, camera).filter(({ node }) => node.cells),
    ...objectNodes(level, root, camera),
  ]);
  const layers = [...tileLayers(level), ...placedObjects(level).map(({ home }) => home)];
  return layers.flatMap(({ layer, parallax }, index) => {
    const { x, y } = parallaxShift(level, parallax, CAMERA);
    const [dx, dy] = [4, 5].map((at) => moved[index].transform[at] - resting[index].transform[at]);
    return Math.hypot(dx - x, dy - y) > 0.01 ? `layer ${layer.id} moves by ${dx},${dy}, not ${x},${y}` : [];
  });
}
