import type { LevelImage } from '../level/image';
import type { Rect } from '../level/geometry/plane';
import type { Rgba } from '../level/pixels/raster';
import type { Colour } from '../level/properties/properties';
import type { LivePixels, Pictures } from './live/livePixels';
import type { Picture, Platform } from './platform';
import { pixelsReadBack, recoloured, storedPixels } from './picturePixels';
import { isTint } from './recolour';

/** Dragging a tint slider makes a copy of the sheet at every step; only the latest few are worth keeping. */
export const RECOLOURED_PER_IMAGE = 32;

/** Starting to decode an image takes a moment of the page's own time, so thousands must take turns. */
const MOST_AT_ONCE = 32;
const MOST_UNANNOUNCED = 1000;

/** The clear border of a cut-out, in its own pixels. */
export const CUT_OUT_MARGIN = 4;

interface Decoded extends Pictures {
  readonly done: Promise<boolean>;
}

export const coloursKey = (colourKey = '', tint = ''): string => `${colourKey} ${tint}`;

interface CutOut {
  readonly rect: Rect;
  readonly picture: Picture;
}

/** Decoded images, kept for as long as their bytes are in use. */
export class Art {
  /** Rises when pictures have arrived, so that whatever was drawn without it can be drawn again. */
  version = 0;
  /** Rises with `version`, and when a stroke is over. For what is drawn whole, and need not follow the pencil. */
  revision = 0;
  /** Where images can be drawn on. */
  declare live?: LivePixels;
  /** In the editor, a character on such a sheet leaves its wearer the built-in sprite. */
  declare isUndrawn?: (sheet: LevelImage) => boolean;
  /** The built-in sprite sheet. */
  sprites: LevelImage | undefined;
  readonly #decoded = new WeakMap<Uint8Array, Decoded>();
  readonly cutOuts = new WeakMap<Picture, Map<string, CutOut>>();
  readonly #listeners = new Set<() => void>();
  #underWay = 0;
  #unannounced = 0;

  constructor(readonly platform: Platform) {}

  /** Decodes what is new among `images`. Resolves to those that could not be decoded. */
  async load(images: readonly LevelImage[]): Promise<LevelImage[]> {
    const decoded: Promise<boolean>[] = [];
    for (const { bytes } of images) {
      if (decoded.length >= MOST_AT_ONCE) await decoded.at(-MOST_AT_ONCE);
      decoded.push(bytes && !this.live?.knows(bytes) ? this.#decode(bytes).done : Promise.resolve(true));
    }
    const arrived = await Promise.all(decoded);
    return images.filter((_, index) => !arrived[index]);
  }

  /**
   * The image with its colour key cut out and `tint` multiplied in. Nothing until it is decoded. Draw it at once:
   * the versions of an image that is being drawn on share one canvas.
   */
  picture(image: LevelImage, tint?: Colour): Picture | undefined {
    const { bytes, colourKey } = image;
    if (!bytes) return undefined;
    if (!isTint(tint)) tint = undefined;
    const live = this.live?.picture(image, tint, this.#decoded.get(bytes));
    if (live) return live;
    const decoded = this.#decode(bytes);
    if (!decoded.picture || (!colourKey && !tint)) return decoded.picture;
    const key = coloursKey(colourKey, tint);
    let picture = decoded.recoloured.get(key);
    if (!picture) {
      if (decoded.recoloured.size >= RECOLOURED_PER_IMAGE) decoded.recoloured.clear();
      decoded.recoloured.set(key, (picture = recoloured(this.platform, decoded.picture, colourKey, tint)));
    }
    return picture;
  }

  /** A copy of the pixels that `picture` shows in `rect`, with their exact values. Nothing until it is decoded. */
  pixels(image: LevelImage, rect: Rect, tint?: Colour): Rgba | undefined {
    const live = this.live?.pixels(image, rect, tint);
    const decoded = !live && image.bytes && this.#decode(image.bytes).picture;
    if (!decoded) return live;
    return (
      storedPixels(decoded, rect, image.colourKey, tint) ??
      pixelsReadBack(this.platform, this.picture(image, tint) ?? decoded, rect)
    );
  }

  /** A part of a picture inside a clear border. A canvas softens the edge of what it draws, but not this one's. */
  cutOut(picture: Picture, rect: Rect): Picture {
    const { x, y, width, height } = rect;
    let parts = this.cutOuts.get(picture);
    if (!parts) this.cutOuts.set(picture, (parts = new Map<string, CutOut>()));
    const key = `${x} ${y} ${width} ${height}`;
    let part = parts.get(key);
    if (!part) {
      const context = this.platform.createContext(width + 2 * CUT_OUT_MARGIN, height + 2 * CUT_OUT_MARGIN);
      context.drawImage(picture, x, y, width, height, CUT_OUT_MARGIN, CUT_OUT_MARGIN, width, height);
      parts.set(key, (part = { rect, picture: context.canvas }));
    }
    return part.picture;
  }

  /** Calls `listener` whenever `revision` rises, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  revise(): void {
    this.revision++;
    for (const listener of this.#listeners) listener();
  }

  #decode(bytes: Uint8Array): Decoded {
    const known = this.#decoded.get(bytes);
    if (known) return known;
    const arrive = (picture: Picture): boolean => {
      decoded.picture = picture;
      this.#unannounced++;
      return true;
    };
    this.#underWay++;
    const decoded: Decoded = {
      done: this.platform
        .decode(bytes)
        .then(arrive, () => false)
        .finally(() => this.#announce()),
      recoloured: new Map(),
    };
    this.#decoded.set(bytes, decoded);
    return decoded;
  }

  /** Everything is drawn again for each version, so a crowd of images is announced a good many at a time. */
  #announce(): void {
    const isCrowded = --this.#underWay >= MOST_AT_ONCE / 2;
    if (this.#unannounced < (isCrowded ? MOST_UNANNOUNCED : 1)) return;
    this.#unannounced = 0;
    this.version++;
    this.revise();
  }
}
