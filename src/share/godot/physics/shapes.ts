// The nodes that give a body or an area its shape.
import { boundsOf, centreOf, type Point, type Rect, subtract } from '../../../level/geometry/plane';
import type { SceneNode } from '../text';
import {
  type Fields,
  float,
  packedVector2s,
  type Resource,
  resource,
  vector2,
  vector2Unless,
} from '../values';
import type { Blocker } from './objectPhysics';
import type { Polygon } from './polygons';

const NAME = 'Shape';

const isBox = (polygon: Polygon): boolean =>
  polygon.length === 4 &&
  polygon.every(({ x, y }, index) => x === polygon.at(index - 1)?.x || y === polygon.at(index - 1)?.y);

/** Of one scene, in which equal shapes share a resource. */
export class Shapes {
  readonly #known = new Map<string, Resource>();

  #node(type: string, box: Rect, fieldsOf: () => Fields, more: Fields): SceneNode {
    const key = `${type} ${box.width} ${box.height}`;
    const shape = this.#known.get(key) ?? resource(type, fieldsOf());
    this.#known.set(key, shape);
    return {
      name: NAME,
      type: 'CollisionShape2D',
      fields: { position: vector2Unless(0, centreOf(box)), shape, ...more },
    };
  }

  box(box: Rect, more: Fields = {}): SceneNode {
    return this.#node(
      'RectangleShape2D',
      box,
      () => ({ size: vector2({ x: box.width, y: box.height }) }),
      more,
    );
  }

  /** Fills a box, and is a circle in a square one. */
  capsule(box: Rect): SceneNode {
    const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
    const radius = float(short / 2);
    if (short === long) return this.#node('CircleShape2D', box, () => ({ radius }), {});
    const rotation = box.width > box.height ? float(Math.PI / 2) : undefined;
    return this.#node('CapsuleShape2D', box, () => ({ radius, height: float(long) }), { rotation });
  }

  /** For a node that stands at `origin` in the world, and is not turned. */
  of({ polygons, isOneWay, isAbsent }: Omit<Blocker, 'type'>, origin: Point): SceneNode[] {
    return polygons.map((polygon) =>
      this.polygon(
        polygon.map((point) => subtract(point, origin)),
        isOneWay,
        isAbsent,
      ),
    );
  }

  polygon(polygon: Polygon, isOneWay = false, isDisabled = false): SceneNode {
    const more = { disabled: isDisabled || undefined, one_way_collision: isOneWay || undefined };
    return isBox(polygon)
      ? this.box(boundsOf(polygon), more)
      : { name: NAME, type: 'CollisionPolygon2D', fields: { polygon: packedVector2s(polygon), ...more } };
  }
}
