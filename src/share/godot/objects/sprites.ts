import { ownSprites, SHIPPED_SPRITES } from '../../../level/characters/ownSprites';
import { type Gid, withoutFlips } from '../../../level/cells/gid';
import { type Matrix, product, rotation, scaling, translation } from '../../../level/geometry/matrix';
import { ORIGIN, type Point, type Rect, rotated } from '../../../level/geometry/plane';
import type { LevelImage } from '../../../level/image';
import type { Level } from '../../../level/level';
import { FrameClock } from '../../../render/clock';
import type { Look } from '../../../render/tiles/looks';
import { TilePen } from '../../../render/tiles/tilePen';
import type { ImageFolder } from '../../engine/images';
import type { SceneNode } from '../text';
import { external, float, rect2, resource, stringName, type Value, vector2Unless } from '../values';

/** The unit of a frame's duration. */
const FRAME_MS = 100;
const ANIMATION = 'default';

/** A node whose origin is its object's, and by how many degrees it is turned beyond that object. */
export interface Picture extends Pick<SceneNode, 'type' | 'fields'> {
  readonly turn?: number;
}

export interface Frame {
  readonly image: LevelImage;
  readonly rect: Rect;
  /** In milliseconds. */
  readonly duration: number;
}

/** The pictures of one scene's objects. Equal ones share their resources. */
export class Sprites {
  readonly #copies = new Map<LevelImage, LevelImage | undefined>();
  readonly #textures = new Map<string, Value>();
  readonly #runs = new Map<string, Picture>();
  readonly #pen: TilePen;
  /** The built-in sprites, under one name in the page and in the command. */
  readonly sheet: LevelImage | undefined;

  constructor(
    level: Level,
    readonly images: ImageFolder,
  ) {
    this.#pen = new TilePen(level, images.art, new FrameClock(0));
    const { sprites } = images.art;
    this.sheet = ownSprites(level) ?? (sprites && { ...sprites, path: SHIPPED_SPRITES });
  }

  #framesOf(gid: Gid): (Frame & Look)[] {
    const { gids = [gid], durations = [] } = this.#pen.looks(gid)?.animation ?? {};
    return gids.flatMap((frame, index) => {
      const look = this.#pen.looks(frame);
      return look ? { ...look, duration: durations[index] ?? 0 } : [];
    });
  }

  /** Must come before anything is asked for these tiles and images. */
  async load(gids: readonly Gid[], images: readonly LevelImage[]): Promise<void> {
    const frames = [...new Set(gids.map(withoutFlips))].flatMap((gid) => (gid ? this.#framesOf(gid) : []));
    for (const image of [...frames.map(({ image }) => image), ...images])
      if (!this.#copies.has(image)) this.#copies.set(image, await this.images.add(image));
  }

  #keyOf({ image, rect }: Frame): string {
    return [this.#copies.get(image)?.path, rect.x, rect.y, rect.width, rect.height].join();
  }

  #texture(frame: Frame): Value {
    const [image, { rect }, key] = [this.#copies.get(frame.image), frame, this.#keyOf(frame)];
    if (!image?.path) return null;
    const atlas = external('Texture2D', image.path);
    if (rect.width === image.width && rect.height === image.height) return atlas;
    if (!this.#textures.has(key))
      this.#textures.set(key, resource('AtlasTexture', { atlas, region: rect2(rect), filter_clip: true }));
    return this.#textures.get(key) ?? null;
  }

  /** A sprite that plays these frames. Nothing if the first has no image. */
  showing(all: readonly Frame[]): Picture | undefined {
    // As in Tiled, the run stops for good at a frame without a duration.
    const stop = all.findIndex(({ duration }) => !(duration > 0));
    const shown = all.slice(0, stop < 0 ? undefined : stop + 1);
    const texture = shown[0] && this.#texture(shown[0]);
    if (!texture) return undefined;
    if (shown.length === 1) return { type: 'Sprite2D', fields: { texture } };
    const key = shown.map((frame) => `${this.#keyOf(frame)} ${frame.duration}`).join();
    if (this.#runs.has(key)) return this.#runs.get(key);
    const frames = shown.map((frame, index) => {
      const duration = float(index === stop ? 1 : frame.duration / FRAME_MS);
      return new Map(Object.entries({ duration, texture: this.#texture(frame) }));
    });
    const run = { frames, loop: stop < 0, name: stringName(ANIMATION), speed: float(1000 / FRAME_MS) };
    const played = resource('SpriteFrames', { animations: [new Map(Object.entries(run))] });
    this.#runs.set(key, { type: 'AnimatedSprite2D', fields: { sprite_frames: played, autoplay: ANIMATION } });
    return this.#runs.get(key);
  }

  /** Takes the tile's pixels, from its middle, to where the editor draws them. */
  #matrix(gid: Gid, box: Rect, look: Look): Matrix {
    const steps: Matrix[] = [];
    const axes = {
      translate: (x: number, y: number) => steps.push(translation({ x, y })),
      rotate: (radians: number) => steps.push(rotation((radians * 180) / Math.PI)),
      scale: (x: number, y: number) => steps.push(scaling(x, y)),
      transform: (...matrix: Matrix) => steps.push(matrix),
    };
    this.#pen.place(axes, gid, box, look);
    return product(translation(ORIGIN), ...steps);
  }

  /** The tile in `box`, which counts from its object's position. Nothing if it has no image. */
  of(gid: Gid, box: Rect): Picture | undefined {
    const frames = this.#framesOf(withoutFlips(gid));
    const [picture, look] = [this.showing(frames), frames[0]];
    if (!picture || !look) return undefined;
    const [a, b, c, d, x, y] = this.#matrix(gid, box, look);
    const turn = b === 0 && c === 0 ? 0 : (Math.atan2(b, a) * 180) / Math.PI;
    const unturned = (point: Point): Point => rotated(point, ORIGIN, -turn);
    const [across, down, middle] = [
      unturned({ x: a, y: b }).x,
      unturned({ x: c, y: d }).y,
      unturned({ x, y }),
    ];
    const scale = { x: Math.abs(across), y: Math.abs(down) };
    const fields = {
      scale: vector2Unless(1, scale),
      ...picture.fields,
      offset: vector2Unless(0, { x: middle.x / (scale.x || 1), y: middle.y / (scale.y || 1) }),
      flip_h: across < 0 || undefined,
      flip_v: down < 0 || undefined,
    };
    return { type: picture.type, turn, fields };
  }
}
