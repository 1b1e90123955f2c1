import type { LevelImage } from '../../level/image';
import { fileName, type ProjectPath, resolvePath, withoutExtension } from '../../level/paths';
import { type Size, wholeOf } from '../../level/geometry/plane';
import type { Rgba } from '../../level/pixels/raster';
import { croppedRgba } from '../../level/pixels/rgba';
import type { Art } from '../../render/art';
import { isTint } from '../../render/recolour';
import { encodePng } from '../images/encodePng';
import { barePng } from '../images/pixelsOnly';
import { treatedPng, type Treatment } from '../images/treatedPng';

/** Engines put file names into URLs as they are, where `#`, `%` and `?` mean something. */
export const asUrlName = (text: string): string =>
  text
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, 60)
    .replace(/^-+|-+$/g, '') || 'level';

interface Wish extends Treatment {
  /** Gives it a file that nothing else uses. */
  readonly isUnique?: boolean;
}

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

  /** An image with its colour key cut out. Nothing if it cannot be decoded. */
  async add(image: LevelImage, wish: Wish = {}): Promise<LevelImage | undefined> {
    if (!image.bytes || (await this.art.load([image])).length > 0) return undefined;
    const { colourKey } = image;
    const { part: { x, y, width, height } = wholeOf(image), tint, keepsAspect, isUnique } = wish;
    const size = wish.size ?? { width, height };
    const key = [x, y, width, height, size.width, size.height, keepsAspect, colourKey, tint].join();
    const known = this.#known.get(image.bytes) ?? new Map<string, LevelImage>();
    this.#known.set(image.bytes, known);
    const twin = known.get(key);
    if (twin && !isUnique) return twin;
    const isWhole = x === 0 && y === 0 && width === image.width && height === image.height;
    const isPlain = isWhole && !colourKey && !isTint(tint) && !wish.size;
    const bytes =
      twin?.bytes ??
      (isPlain ? barePng(image.bytes) : undefined) ??
      (await treatedPng(this.art, image, wish));
    const added = this.#store(withoutExtension(fileName(image.path ?? 'image')), bytes, size);
    known.set(key, added);
    return added;
  }

  async addPixels(name: string, pixels: Rgba): Promise<LevelImage> {
    const { width, height } = pixels;
    return this.#store(name, await encodePng(pixels, (block) => croppedRgba(pixels, block).rgba), {
      width,
      height,
    });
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
