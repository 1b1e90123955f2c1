// The pictures of things that have built-in art or a character, and no tile to show.
import { geometryOf } from '../../../level/geometry';
import {
  centreOf,
  moved,
  ORIGIN,
  type Point,
  type Rect,
  rotated,
  subtract,
} from '../../../level/geometry/plane';
import type { LevelImage } from '../../../level/image';
import type { ObjectLayer } from '../../../level/layers';
import { objectsInDrawOrder, type PlacedLayer } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import type { MapObject } from '../../../level/objects';
import { tileSource } from '../../../level/tileset';
import { placeOf, type PosedCharacter } from '../../../render/things/character';
import type { Figure } from '../../../render/things/figure';
import { pieceOf, spriteRect } from '../../../render/things/sprites';
import type { SceneJob } from '../job';
import type { SceneNode } from '../text';
import { colour, radians, vector2Unless } from '../values';
import type { Frame } from './sprites';

/** A sprite, whose first frame fills `box` in the world before its figure is turned. */
interface Part {
  readonly frames: readonly Frame[];
  readonly box: Rect;
}

function characterParts(character: PosedCharacter, within: Rect): Part[] {
  const frames = character.pose.frames.flatMap(({ tileId, duration }) => {
    const source = tileSource(character.tileset, tileId);
    return source ? { ...source, duration } : [];
  });
  if (!frames[0]) return [];
  const box = placeOf(character, frames[0].rect.width, frames[0].rect.height, within);
  const x = character.pose.isMirrored ? 2 * centreOf(within).x - box.x - box.width : box.x;
  return [{ frames, box: { ...box, x } }];
}

function spriteParts({ sprite, box, spots, repeat }: Figure, image: LevelImage | undefined): Part[] {
  if (!sprite || !image) return [];
  const { width: columns = 1, height: rows = 1 } = repeat ?? {};
  const [width, height] = [box.width / columns, box.height / rows];
  const places =
    spots ??
    Array.from({ length: columns * rows }, (_, index) => ({
      x: (index % columns) * width,
      y: Math.floor(index / columns) * height,
      width,
      height,
    }));
  return places.map((place, index) => ({
    frames: [{ image, rect: spriteRect(pieceOf(sprite, index % columns, columns)), duration: 0 }],
    box: moved(place, box),
  }));
}

function partsOf({ sprites }: SceneJob, figure: Figure): Part[] {
  if (figure.character) return characterParts(figure.character, figure.box);
  return figure.gid ? [] : spriteParts(figure, sprites.sheet);
}

export const hasSprites = ({ character, gid, sprite }: Figure): boolean =>
  character !== undefined || (!gid && sprite !== undefined);

const footOf = ({ isFlat, box }: Figure): number => (isFlat ? -Number.MAX_VALUE : box.y + box.height);

/** As the editor draws them: a thing with built-in art or a character comes before what stands lower. */
export function inDrawOrder(
  level: Level,
  home: PlacedLayer<ObjectLayer>,
  figures: ReadonlyMap<MapObject, Figure>,
): MapObject[] {
  const waiting = [...figures].map(([object, figure]) => ({ object, foot: footOf(figure) }));
  waiting.sort((a, b) => a.foot - b.foot).reverse();
  const objects: MapObject[] = [];
  function addBehind(y: number): void {
    for (let next = waiting.at(-1); next && next.foot < y; next = waiting.at(-1)) {
      waiting.pop();
      objects.push(next.object);
    }
  }
  for (const object of objectsInDrawOrder(home.layer)) {
    if (figures.has(object)) continue;
    if (home.layer.drawOrder === 'topdown') addBehind(geometryOf(level).toWorld(object).y + home.offset.y);
    objects.push(object);
  }
  addBehind(Infinity);
  return objects;
}

/** What `sprites` must have loaded for `figureNodes`. */
export const imagesOfFigure = (job: SceneJob, figure: Figure): LevelImage[] =>
  partsOf(job, { ...figure, repeat: undefined, spots: undefined }).flatMap(({ frames }) =>
    frames.map(({ image }) => image),
  );

/** The sprites of a figure, for a node that stands at `origin` in the world and is turned by `degrees`. */
export const figureNodes = (job: SceneJob, figure: Figure, origin: Point, degrees: number): SceneNode[] =>
  partsOf(job, figure).flatMap(({ frames, box }) => {
    const [picture, size] = [job.sprites.showing(frames), frames[0]?.rect];
    if (!picture || !size) return [];
    const middle = rotated(centreOf(box), centreOf(figure.box), figure.angle);
    const fields = {
      modulate: figure.tint && !figure.character ? colour(figure.tint) : undefined,
      position: vector2Unless(0, rotated(subtract(middle, origin), ORIGIN, -degrees)),
      rotation: radians(figure.angle - degrees),
      scale: vector2Unless(1, { x: box.width / size.width, y: box.height / size.height }),
      ...picture.fields,
      flip_h: figure.character?.pose.isMirrored === true || undefined,
    };
    return { name: 'Sprite', type: picture.type, fields };
  });
