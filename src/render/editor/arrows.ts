import { add, boundsOf, centreOf, distance, grown, type Point, rotated } from '../../level/geometry/plane';
import { targetsOf } from '../../edit/objects/targets';
import { idsIn, mapOfReference } from '../../edit/objectTools/references';
import { drift, nearestCopy, seenShape } from '../../edit/objectTools/seen';
import { copiesOver } from '../../level/geometry';
import { objectProperties } from '../../level/properties/inheritance';
import type { ObjectLayer } from '../../level/layers';
import { findObject, objectLayers, type PlacedObject } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { objectNamed } from '../../level/meaning/namedObjects';
import { type Thing, thingsOf } from '../../level/meaning/things';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import type { Lens } from '../lens';
import type { Context } from '../platform';

/** In CSS pixels. */
const HEAD = 10;
const GAP = 6;

export interface Reference {
  readonly from: PlacedObject;
  readonly to: PlacedObject;
}

const referrersOn = memoize((layer: ObjectLayer) =>
  layer.objects.filter(
    ({ visible, properties }) => visible && properties.some((each) => idsIn(each).length > 0),
  ),
);

const isSeen = ({ home, object }: PlacedObject): boolean => home.visible && object.visible;

const sendersAmong = memoize((things: readonly Thing[]) =>
  things.filter(({ object, script, kind }) => object && (script ?? kind === 'portal')),
);

/** To the lines that things follow, and the objects that they send the player or themselves to. */
const namedIn = memoize((level: Level): Reference[] =>
  sendersAmong(thingsOf(level)).flatMap((thing) => {
    const names = [...targetsOf(level, thing), ...(thing.script?.path ? [String(thing.script.path)] : [])];
    const from = names.length > 0 ? findObject(level, thing.object?.id ?? 0) : undefined;
    return from && isSeen(from)
      ? names
          .flatMap((name) => objectNamed(level, name) ?? [])
          .filter(isSeen)
          .map((to) => ({ from, to }))
      : [];
  }),
);

/** Those between visible objects of the level, whose own file is `path`. */
export function referencesIn(level: Level, path: ProjectPath): Reference[] {
  const all = [...typedIn(level, path), ...namedIn(level)];
  return [...new Map(all.map((each) => [`${each.from.object.id} ${each.to.object.id}`, each])).values()];
}

function typedIn(level: Level, path: ProjectPath): Reference[] {
  return objectLayers(level).flatMap((home) =>
    (home.visible ? referrersOn(home.layer) : []).flatMap((object) => {
      const all = objectProperties(level, object);
      return object.properties
        .filter((property) => (mapOfReference(all, property, path) ?? path) === path)
        .flatMap(idsIn)
        .flatMap((id) => findObject(level, id) ?? [])
        .filter(isSeen)
        .map((to) => ({ from: { object, home }, to }));
    }),
  );
}

/** An arrow from one object to the other, the short way round where the map wraps. */
export function drawArrow(
  context: Context,
  level: Level,
  lens: Lens,
  { from, to }: Reference,
  colour: string,
): void {
  function spotOf(placed: PlacedObject): Point {
    const { outline, bounds } = seenShape(level, placed);
    // The middle of a path is often nowhere near it.
    const spot = (placed.object.shape.kind === 'polyline' && outline[0]) || centreOf(bounds);
    return add(spot, drift(level, placed.home, centreOf(lens.visible)));
  }
  const start = spotOf(from);
  const end = nearestCopy(level, spotOf(to), start);
  const length = distance(start, end) * lens.scale;
  const copies = copiesOver(level, grown(boundsOf([start, end]), 1), lens.visible);
  if (length < lens.line(HEAD + 2 * GAP) || copies.length === 0) return;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const [tip, head] = [length - lens.line(GAP), lens.line(HEAD)];
  const strokes = [
    [
      { x: lens.line(GAP), y: 0 },
      { x: tip, y: 0 },
    ],
    [
      { x: tip - head, y: -head / 2 },
      { x: tip, y: 0 },
      { x: tip - head, y: head / 2 },
    ],
  ];
  context.save();
  context.beginPath();
  for (const by of copies) {
    const origin = lens.point(add(start, by));
    for (const stroke of strokes) {
      stroke.forEach((point, index) => {
        const { x, y } = rotated(add(origin, point), origin, angle);
        context[index === 0 ? 'moveTo' : 'lineTo'](x, y);
      });
    }
  }
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = lens.line(4);
  context.strokeStyle = 'rgba(20,20,30,0.55)';
  context.stroke();
  context.lineWidth = lens.line(2);
  context.strokeStyle = colour;
  context.stroke();
  context.restore();
}
