import { channelsOf } from '../level/colour';
import type { LevelImage } from '../level/image';
import type { Colour } from '../level/properties';
import type { Picture, Platform } from './platform';

/** Dragging a tint slider makes a copy of the sheet at every step; only the latest few are worth keeping. */
const RECOLOURED_PER_IMAGE = 16;

interface Decoded {
  readonly done: Promise<boolean>;
  picture?: Picture;
  readonly recoloured: Map<string, Picture>;
}

/** Decoded images, kept for as long as their bytes are in use. */
export class Art {
  /** Rises whenever a picture arrives, so that whatever was drawn without it can be drawn again. */
  version = 0;
  /** The built-in sprite sheet. */
  sprites: LevelImage | undefined;
  readonly #decoded = new WeakMap<Uint8Array, Decoded>();
  readonly #listeners = new Set<() => void>();

  constructor(readonly platform: Platform) {}

  /** Decodes what is new among `images`. Resolves to those that could not be decoded. */
  async load(images: readonly LevelImage[]): Promise<LevelImage[]> {
    const decoded = await Promise.all(images.map(async ({ bytes }) => !bytes || this.#decode(bytes).done));
    return images.filter((_, index) => !decoded[index]);
  }

  /** The image with its colour key cut out and `tint` multiplied in. Nothing until it is decoded. */
  picture({ bytes, colourKey }: LevelImage, tint?: Colour): Picture | undefined {
    const decoded = bytes && this.#decode(bytes);
    if (!decoded?.picture || (!colourKey && !tint)) return decoded?.picture;
    const key = `${colourKey ?? ''} ${tint ?? ''}`;
    let picture = decoded.recoloured.get(key);
    if (!picture) {
      if (decoded.recoloured.size >= RECOLOURED_PER_IMAGE) decoded.recoloured.clear();
      decoded.recoloured.set(key, (picture = this.#recolour(decoded.picture, colourKey, tint)));
    }
    return picture;
  }

  /** Calls `listener` whenever a picture arrives, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #decode(bytes: Uint8Array): Decoded {
    const known = this.#decoded.get(bytes);
    if (known) return known;
    const arrive = (picture: Picture): boolean => {
      decoded.picture = picture;
      this.version++;
      for (const listener of this.#listeners) listener();
      return true;
    };
    const decoded: Decoded = {
      done: this.platform.decode(bytes).then(arrive, () => false),
      recoloured: new Map(),
    };
    this.#decoded.set(bytes, decoded);
    return decoded;
  }

  #recolour(picture: Picture, colourKey: Colour | undefined, tint: Colour | undefined): Picture {
    const context = this.platform.createContext(picture.width, picture.height, true);
    context.drawImage(picture, 0, 0);
    const pixels = context.getImageData(0, 0, picture.width, picture.height);
    const { data } = pixels;
    const key = colourKey ? channelsOf(colourKey) : undefined;
    const factors = channelsOf(tint ?? '#ffffff');
    for (let at = 0; at < data.length; at += 4) {
      if (key && data[at] === key[0] && data[at + 1] === key[1] && data[at + 2] === key[2]) data[at + 3] = 0;
      if (!tint) continue;
      for (let channel = 0; channel < 4; channel++) {
        data[at + channel] = ((data[at + channel] ?? 0) * (factors[channel] ?? 0)) / 255;
      }
    }
    context.putImageData(pixels, 0, 0);
    return context.canvas;
  }
}
