import { geometryOf } from '../../../level/geometry';
import { objectBounds, objectOutline, pictureBox } from '../../../level/geometry/objectShape';
import { add, centreOf, moved, ORIGIN, type Point, type Rect, subtract } from '../../../level/geometry/plane';
import { FLIP_X, FLIP_Y } from '../../../level/cells/gid';
import type { LevelImage } from '../../../level/image';
import type { ObjectLayer } from '../../../level/layers';
import { type PlacedLayer, type PlacedObject } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import { type Thing, thingOfObject } from '../../../level/meaning/things';
import type { MapObject } from '../../../level/objects';
import { objectClass, objectProperties } from '../../../level/properties/inheritance';
import { type Figure, figureOf } from '../../../render/things/figure';
import { inSlices } from '../../../storage/background/task';
import type { LayerContent, SceneJob } from '../job';
import { objectKey } from '../metadata';
import { type Blocker, blockerOf, cellOutlines } from '../physics/objectPhysics';
import { blockingPolygons, type Polygon } from '../physics/polygons';
import { leavesItsWalls } from '../physics/tilePhysics';
import type { SceneNode } from '../text';
import {
  colour,
  type ExternalResource,
  type Fields,
  radians,
  packedVector2s,
  resource,
  type Value,
  vector2,
  vector2Unless,
} from '../values';
import { figureNodes, hasSprites, imagesOfFigure, inDrawOrder } from './figures';
import { identityOf, noteRules } from './identity';
import { labelFields } from './label';
import type { Picture } from './sprites';
import { userScene } from './userScene';

type Content = Pick<SceneNode, 'type' | 'fields' | 'children'>;

const standing = (position: Point, degrees: number): Fields => ({
  position: vector2Unless(0, position),
  rotation: radians(degrees),
});

/** From the object's position, and before it is rotated. */
function ownOutline(level: Level, { object, home }: PlacedObject): Polygon {
  const origin = add(geometryOf(level).toWorld(object), home.offset);
  const upright = object.rotation ? { ...object, rotation: 0 } : object;
  return objectOutline(level, { object: upright, home }).map((point) => subtract(point, origin));
}

/** Of its picture, from its position. */
const ownBox = (level: Level, object: MapObject): Rect =>
  moved(pictureBox(level, object), subtract(ORIGIN, geometryOf(level).toWorld(object)));

/** Its sprite or label, standing at `position` and turned by `degrees`. */
function pictureOf(
  job: SceneJob,
  { object, home }: PlacedObject,
  position: Point,
  degrees: number,
): Content | undefined {
  const { gid, shape } = object;
  if (!gid && shape.kind !== 'text') return undefined;
  const box = ownBox(job.level, object);
  if (!gid && shape.kind === 'text')
    return {
      type: 'Label',
      fields: { rotation: radians(degrees), ...labelFields(job, shape, moved(box, position)) },
    };
  const sprite: Picture | undefined = job.sprites.of(gid, box);
  if (!sprite)
    job.notes.add('Objects whose tile or image is missing have no sprite in these layers', home.layer.name);
  return (
    sprite && {
      type: sprite.type,
      fields: { ...standing(position, degrees + (sprite.turn ?? 0)), ...sprite.fields },
    }
  );
}

function shapeNodes({ level, shapes }: SceneJob, placed: PlacedObject): SceneNode[] {
  const { gid, shape, width, height } = placed.object;
  const isFlat = level.orientation !== 'isometric' && level.orientation !== 'oblique';
  if (width > 0 && height > 0) {
    const box = ownBox(level, placed.object);
    if (gid || (isFlat && shape.kind === 'rectangle')) return [shapes.box(box)];
    if (isFlat && (shape.kind === 'capsule' || (shape.kind === 'ellipse' && width === height)))
      return [shapes.capsule(box)];
  }
  return blockingPolygons(ownOutline(level, placed)).map((polygon) => shapes.polygon(polygon));
}

function curveOf(points: Polygon): Value {
  // Each point has its two handles before it.
  const data = packedVector2s(points.flatMap((point) => [ORIGIN, ORIGIN, point]));
  return resource('Curve2D', { _data: new Map([['points', data]]), point_count: points.length });
}

function contentOf(
  job: SceneJob,
  placed: PlacedObject,
  thing: Thing | undefined,
  blocker: Blocker | undefined,
): Content {
  const { object, home } = placed;
  const { gid, shape, rotation, width, height } = object;
  const position = geometryOf(job.level).toWorld(object);
  const origin = add(position, home.offset);
  const figure = thing && figureOf(job.level, thing);
  const path = (degrees: number): Fields => ({
    rotation: radians(degrees),
    curve: curveOf(ownOutline(job.level, placed)),
  });
  function holding(type: string, shapes: SceneNode[], degrees = rotation): Content {
    const picture = gid && figure?.character ? undefined : pictureOf(job, placed, ORIGIN, rotation - degrees);
    const sprites = figure ? figureNodes(job, figure, origin, degrees) : [];
    if (sprites.length === 0 && figure && hasSprites(figure))
      job.notes.add('Objects whose tile or image is missing have no sprite in these layers', home.layer.name);
    const own = picture ? [{ name: gid ? 'Sprite' : 'Text', ...picture }] : [];
    return { type, fields: standing(position, degrees), children: [...own, ...sprites, ...shapes] };
  }
  const isLine = !gid && shape.kind === 'polyline';
  if (blocker?.isAsDrawn) return holding(blocker.type, shapeNodes(job, placed));
  if (blocker) {
    const line = isLine ? [{ name: 'Path', type: 'Path2D', fields: path(rotation) }] : [];
    // Godot's one way is down the shape's own axis, and cells do not turn, so only the picture is turned.
    return holding(blocker.type, [...job.shapes.of(blocker, origin), ...line], 0);
  }
  if (gid || shape.kind === 'text') {
    if (thing) return holding('Area2D', shapeNodes(job, placed));
    return (
      pictureOf(job, placed, position, rotation) ?? { type: 'Marker2D', fields: standing(position, rotation) }
    );
  }
  if (isLine) return { ...holding('Path2D', []), fields: { ...standing(position, 0), ...path(rotation) } };
  const isPoint = shape.kind === 'point' || (shape.kind !== 'polygon' && width === 0 && height === 0);
  if (!isPoint) return holding('Area2D', shapeNodes(job, placed));
  if (!thing || thing.kind === 'player') return holding('Marker2D', []);
  const polygons = cellOutlines(job.level, thing).flatMap(blockingPolygons);
  return holding('Area2D', job.shapes.of({ polygons, isOneWay: false }, origin), 0);
}

/** A scene's origin is mostly the middle of what it shows, so it stands in the object's middle. */
function instanceOf(level: Level, placed: PlacedObject, scene: ExternalResource): Content {
  const { object, home } = placed;
  const { gid, shape, rotation } = object;
  const position =
    'points' in shape
      ? geometryOf(level).toWorld(object)
      : subtract(centreOf(objectBounds(level, placed)), home.offset);
  const scale = vector2Unless(1, { x: gid & FLIP_X ? -1 : 1, y: gid & FLIP_Y ? -1 : 1 });
  // It overrides the position that the scene's root has, even at the origin.
  return { type: scene, fields: { position: vector2(position), rotation: radians(rotation), scale } };
}

function objectNode(job: SceneJob, placed: PlacedObject): SceneNode {
  const { level } = job;
  const { object, home } = placed;
  const { id, name, shape, width, height, visible, opacity } = object;
  const thing = thingOfObject(level, placed);
  const [className, properties] = [
    objectClass(level, object),
    thing?.properties ?? objectProperties(level, object),
  ];
  const scene = userScene(job, properties);
  if (thing && !scene) noteRules(job, className, thing);
  const blocker = leavesItsWalls(level, home) ? undefined : blockerOf(level, object, thing);
  const { type, fields, children } = scene
    ? instanceOf(level, placed, scene)
    : contentOf(job, placed, thing, blocker);
  const { groups, metadata } = identityOf(job, { className, properties }, thing, {
    object_id: id,
    object_name: name,
    object_size: width || height ? vector2({ x: width, y: height }) : undefined,
    object_points: scene && 'points' in shape ? packedVector2s(ownOutline(level, placed)) : undefined,
  });
  return {
    name: name || `${className || 'Object'} ${id}`,
    key: objectKey(id),
    type,
    groups,
    fields: {
      visible: visible && undefined,
      modulate: opacity === 1 ? undefined : colour('#ffffff', opacity),
      ...fields,
      ...metadata,
    },
    children,
  };
}

/** A node for each object, in the order of drawing. */
export async function objectLayerContent(
  job: SceneJob,
  home: PlacedLayer<ObjectLayer>,
): Promise<LayerContent> {
  const { level, task } = job;
  const [figures, images] = [new Map<MapObject, Figure>(), new Set<LevelImage>()];
  function look(object: MapObject): void {
    const thing = thingOfObject(level, { object, home });
    const figure = thing && figureOf(level, thing);
    if (!figure || !hasSprites(figure)) return;
    figures.set(object, figure);
    for (const image of imagesOfFigure(job, figure)) images.add(image);
  }
  await inSlices(home.layer.objects, look, task);
  const objects = inDrawOrder(level, home, figures);
  await job.sprites.load(
    objects.map(({ gid }) => gid),
    [...images],
  );
  const children: SceneNode[] = [];
  await inSlices(objects, (object) => children.push(objectNode(job, { object, home })), task);
  return { type: 'Node2D', children };
}
