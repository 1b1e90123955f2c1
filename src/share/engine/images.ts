import type { LevelImage } from '../../level/image';
import { fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import { ORIGIN, type Rect, type Size } from '../../level/plane';
import type { Art } from '../../render/art';
import { pixelsOnly } from '../gameArt';

/** Engines put file names into URLs as they are, where `#`, `%` and `?` mean something. */
export const asUrlName = (text: string): string =>
  text
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, 60)
    .replace(/^-+|-+$/g, '') || 'level';

/** Collects the images of an exported map, each as a PNG of nothing but its pixels, in one folder beside it. */
export class ImageFolder {
  /** By path from the map. */
  readonly files = new Map<string, Uint8Array>();
  readonly #names = new Set<string>();
  readonly #known = new Map<Uint8Array, Map<string, LevelImage>>();

  constructor(
    readonly art: Art,
    readonly map: ProjectPath,
  ) {}

  /** The `part` of an image, with its colour key cut out. Nothing if it cannot be decoded. */
  async add(image: LevelImage, part?: Rect): Promise<LevelImage | undefined> {
    await this.art.load([image]);
    const picture = this.art.picture(image);
    if (!image.bytes || !picture) return undefined;
    const { x, y, width, height } = part ?? { ...ORIGIN, width: picture.width, height: picture.height };
    const key = [x, y, width, height, image.colourKey].join();
    const known = this.#known.get(image.bytes) ?? new Map<string, LevelImage>();
    this.#known.set(image.bytes, known);
    if (known.has(key)) return known.get(key);
    const isWhole = x === 0 && y === 0 && width === picture.width && height === picture.height;
    let bytes = isWhole && !image.colourKey ? await pixelsOnly(this.art, image.bytes) : undefined;
    if (!bytes) {
      const context = this.art.platform.createContext(width, height);
      context.drawImage(picture, -x, -y);
      bytes = await this.art.platform.encode(context);
    }
    const added = this.#store(withoutExtension(fileName(image.path ?? 'image')), bytes, { width, height });
    known.set(key, added);
    return added;
  }

  async addClear(name: string, size: Size): Promise<LevelImage> {
    const { platform } = this.art;
    return this.#store(name, await platform.encode(platform.createContext(size.width, size.height)), size);
  }

  #store(wanted: string, bytes: Uint8Array, size: Size): LevelImage {
    let name = asUrlName(wanted);
    for (let count = 2; this.#names.has(name.toLowerCase()); count++) name = `${asUrlName(wanted)}-${count}`;
    this.#names.add(name.toLowerCase());
    const file = `${withoutExtension(fileName(this.map))}-images/${name}.png`;
    this.files.set(file, bytes);
    return { ...size, bytes, path: resolvePath(this.map, file) };
  }
}
