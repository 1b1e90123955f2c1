import { type Gid, withoutFlips } from '../../../level/cells/gid';
import { type Matrix, product, rotation, scaling, translation } from '../../../level/geometry/matrix';
import { ORIGIN, type Point, type Rect, rotated } from '../../../level/geometry/plane';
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

/** The pictures of one scene's tile objects. */
export class Sprites {
  readonly #textures = new Map<Gid, Value>();
  readonly #pictures = new Map<Gid, (Picture & { look: Look }) | undefined>();
  readonly #pen: TilePen;

  constructor(
    level: Level,
    readonly images: ImageFolder,
  ) {
    this.#pen = new TilePen(level, images.art, new FrameClock(0));
  }

  async #texture(gid: Gid): Promise<Value | undefined> {
    const look = this.#pen.looks(gid);
    if (!look || this.#textures.has(gid)) return this.#textures.get(gid);
    const image = await this.images.add(look.image);
    if (!image?.path) return undefined;
    const atlas = external('Texture2D', image.path);
    const isWhole = look.rect.width === image.width && look.rect.height === image.height;
    this.#textures.set(
      gid,
      isWhole ? atlas : resource('AtlasTexture', { atlas, region: rect2(look.rect), filter_clip: true }),
    );
    return this.#textures.get(gid);
  }

  async #picture(gid: Gid): Promise<(Picture & { look: Look }) | undefined> {
    const { gids = [gid], durations = [0] } = this.#pen.looks(gid)?.animation ?? {};
    // As in Tiled, the run stops for good at a frame without a duration.
    const stop = durations.findIndex((duration) => !(duration > 0));
    const frames: ReadonlyMap<string, Value>[] = [];
    for (const [index, frame] of gids.slice(0, stop < 0 ? undefined : stop + 1).entries()) {
      const duration = float(index === stop ? 1 : (durations[index] ?? 0) / FRAME_MS);
      frames.push(new Map(Object.entries({ duration, texture: (await this.#texture(frame)) ?? null })));
    }
    const [look, texture] = [this.#pen.looks(gids[0] ?? gid), frames[0]?.get('texture')];
    if (!look || !texture) return undefined;
    if (frames.length === 1) return { look, type: 'Sprite2D', fields: { texture } };
    const run = { frames, loop: stop < 0, name: stringName(ANIMATION), speed: float(1000 / FRAME_MS) };
    const all = resource('SpriteFrames', { animations: [new Map(Object.entries(run))] });
    return { look, type: 'AnimatedSprite2D', fields: { sprite_frames: all, autoplay: ANIMATION } };
  }

  /** Must come before `of`. */
  async load(gids: Iterable<Gid>): Promise<void> {
    for (const gid of new Set(Array.from(gids, withoutFlips)))
      if (gid && !this.#pictures.has(gid)) this.#pictures.set(gid, await this.#picture(gid));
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
    const picture = this.#pictures.get(withoutFlips(gid));
    if (!picture) return undefined;
    const [a, b, c, d, x, y] = this.#matrix(gid, box, picture.look);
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
