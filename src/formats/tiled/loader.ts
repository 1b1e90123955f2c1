import { flipsOf, withFlips } from '../../level/cells/gid';
import { resolveGid } from '../../level/level';
import type { LevelImage } from '../../level/image';
import { tilesetImages, withImages } from '../../level/images';
import { LIMITS } from '../../level/limits';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { DEFAULT_TILESET, type Tile, type Tileset } from '../../level/tileset';
import { builtInTileset } from '../automap/specialTiles';
import { kindOfJson, type TiledKind } from '../fileKind';
import { FormatError, orFormatError, pastLimit } from '../formatError';
import { imageSize, readImage } from '../image';
import { NO_MAP, type ReadContext, type References } from '../schema/context';
import type { Template } from '../../level/template';
import { optional } from '../schema/part';
import { Reader } from '../schema/reader';
import { type Document, parseDocument } from '../syntax/parsedFile';
import { errorAt } from '../syntax/source';
import { OBJECT } from './objects';
import { detached, templateOf } from './templates';
import { TILESET, TILESET_USE } from './tilesets';
import { childNamed, childrenNamed, type TreeNode } from '../syntax/tree';
import { TILE } from './tiles';

/** Gives a file's bytes. It is asked for absolute paths and URLs too, and decides what it will open. */
export type FileSource = (path: ProjectPath) => Uint8Array | undefined;

function readTemplate(from: Reader): Template {
  const use = optional('tileset', TILESET_USE).read(from, undefined);
  const tilesets = use ? [use] : [];
  const object =
    optional('object', OBJECT).read(from.with({ tilesets }), undefined) ??
    from.fail('this template has no object');
  const tile = resolveGid(tilesets, object.gid);
  if (tile)
    return {
      object: { ...detached(object), gid: withFlips(tile.id + 1, flipsOf(object.gid)) },
      tileset: tile.tileset,
    };
  const inherited = templateOf(object.template);
  return { ...inherited, object: { ...detached(object), gid: inherited?.object.gid ?? 0 } };
}

/** What was read from a file, and the bytes of each file that it rests on: itself and all that it refers to. */
interface Loaded<Value> {
  readonly path: ProjectPath;
  readonly value: Value;
  readonly sources: ReadonlyMap<ProjectPath, Uint8Array | undefined>;
  readonly missing: readonly ProjectPath[];
}

/** By their files' bytes, so that a tileset or template exists once, however many maps use it. */
const knownTilesets = new WeakMap<Uint8Array, Loaded<Tileset | undefined>>();
const knownTemplates = new WeakMap<Uint8Array, Loaded<Template | undefined>>();

/** Tells that `bytes` were written from `tileset`, so that they need not be parsed. */
export function rememberTileset(bytes: Uint8Array, tileset: Tileset): void {
  const images = tilesetImages(tileset).flatMap(({ path, bytes }) => (path ? [[path, bytes] as const] : []));
  const missing = images.flatMap(([path, found]) => (found ? [] : path));
  const path = tileset.path ?? '';
  knownTilesets.set(bytes, { path, value: tileset, sources: new Map([[path, bytes], ...images]), missing });
}

/** Reads a file together with those that it refers to. */
export class Loader implements References {
  readonly missing = new Set<ProjectPath>();
  readonly #files: FileSource;
  readonly #open: ProjectPath[] = [];
  /** What each of the files that are being read has referred to so far. */
  readonly #referred: Loaded<unknown>[][] = [];

  constructor(files: FileSource) {
    this.#files = files;
  }

  /** An image in a format that we cannot draw counts as missing, so that the map still opens. */
  readonly image = this.#once((path) => {
    const bytes = this.#files(path);
    return this.#noted(path, () => (bytes && imageSize(bytes) ? readImage(path, bytes) : undefined));
  });

  readonly #tileset = this.#once((path) => {
    const read = (): Tileset | undefined => {
      const found = this.load(path, 'tileset', ({ node, context }) => TILESET.read(node, context));
      return found && { ...found, path };
    };
    return this.#shared(knownTilesets, path, read, (known) => this.#repainted(known));
  });

  readonly tileset = (path: ProjectPath): Tileset =>
    builtInTileset(path) ??
    this.#tileset(path) ?? {
      ...DEFAULT_TILESET,
      missing: true,
      name: withoutExtension(fileName(path)),
      path,
    };

  readonly template = this.#once((path) =>
    this.#shared(knownTemplates, path, () => this.load(path, 'template', readTemplate)),
  );

  /** Whether the tileset has been read, and nothing that it rests on has changed since. */
  knowsTileset(path: ProjectPath): boolean {
    const bytes = this.#files(path);
    const known = bytes && knownTilesets.get(bytes);
    return known?.path === path && (this.#isCurrent(known) || this.#repainted(known) !== undefined);
  }

  /** Reads a tileset's file a tile at a time, for any loader to find. This one must do nothing else meanwhile. */
  *readTilesetInSteps(document: Document): Generator<number, void> {
    const { source, root } = document;
    const list = childNamed(root, 'tiles');
    const nodes =
      list?.kind === 'list' ? list.children : childrenNamed(root, source.syntax === 'xml' ? ['tile'] : []);
    const readAhead = new Map<TreeNode, Tile>();
    const referred: Loaded<unknown>[] = [];
    this.#referred.push(referred);
    for (const node of nodes) {
      readAhead.set(
        node,
        this.read(document, 'tileset', ({ context }) => TILE.read(node, context)),
      );
      yield readAhead.size / nodes.length;
    }
    const tileset = this.read(document, 'tileset', ({ node, context }) =>
      TILESET.read(node, { ...context, readAhead }),
    );
    this.#referred.pop();
    const bytes = this.#files(source.path);
    if (bytes)
      knownTilesets.set(bytes, this.#loaded(source.path, { ...tileset, path: source.path }, referred));
  }

  #isCurrent({ sources }: Loaded<unknown>): boolean {
    return [...sources].every(([file, old]) => this.#files(file) === old);
  }

  #loaded<Value>(path: ProjectPath, value: Value, referred: readonly Loaded<unknown>[]): Loaded<Value> {
    const sources = new Map([[path, this.#files(path)], ...referred.flatMap((each) => [...each.sources])]);
    return { path, value, sources, missing: value ? referred.flatMap(({ missing }) => missing) : [path] };
  }

  #once<Value>(load: (path: ProjectPath) => Loaded<Value>): (path: ProjectPath) => Value {
    const known = new Map<ProjectPath, Loaded<Value> | FormatError>();
    return (path) => {
      let loaded = known.get(path);
      if (!loaded) {
        known.set(path, (loaded = orFormatError(() => load(path))));
        if (!(loaded instanceof FormatError)) for (const file of loaded.missing) this.missing.add(file);
      }
      if (loaded instanceof FormatError) throw loaded;
      this.#referred.at(-1)?.push(loaded);
      return loaded.value;
    };
  }

  #noted<Value>(path: ProjectPath, read: () => Value | undefined): Loaded<Value | undefined> {
    const referred: Loaded<unknown>[] = [];
    this.#referred.push(referred);
    try {
      return this.#loaded(path, read(), referred);
    } finally {
      this.#referred.pop();
    }
  }

  #shared<Value>(
    cache: WeakMap<Uint8Array, Loaded<Value | undefined>>,
    path: ProjectPath,
    read: () => Value | undefined,
    refit?: (known: Loaded<Value | undefined>) => Value | undefined,
  ): Loaded<Value | undefined> {
    const bytes = this.#files(path);
    const known = bytes && cache.get(bytes);
    const isOwn = known?.path === path;
    if (isOwn && this.#isCurrent(known)) return known;
    const loaded = this.#noted(path, () => (isOwn ? refit?.(known) : undefined) ?? read());
    if (bytes) cache.set(bytes, loaded);
    return loaded;
  }

  /** The tileset with other pixels, if nothing else has changed under it. */
  #repainted({ path, value, sources }: Loaded<Tileset | undefined>): Tileset | undefined {
    const images = value ? tilesetImages(value).filter((image) => image.path) : [];
    const known = new Set([path, ...images.map((image) => image.path)]);
    const isAlike = (old: LevelImage): boolean => {
      const fresh = this.image(old.path ?? '');
      return !!old.bytes && fresh?.width === old.width && fresh.height === old.height;
    };
    return value && [...sources.keys()].every((file) => known.has(file)) && images.every(isAlike)
      ? withImages(value, (old) => (old.path ? { ...old, ...this.image(old.path) } : old))
      : undefined;
  }

  load<Value>(path: ProjectPath, kind: TiledKind, read: (root: Reader) => Value): Value | undefined {
    if (this.#open.includes(path)) {
      throw new FormatError(
        path,
        `it refers to itself: ${[...this.#open.slice(this.#open.indexOf(path)), path].map(fileName).join(', ')}`,
      );
    }
    if (this.#open.length > LIMITS.nesting)
      throw new FormatError(path, pastLimit('the nesting of references', LIMITS.nesting, 'levels'));
    const bytes = this.#files(path);
    return bytes && this.read(parseDocument(path, bytes), kind, read);
  }

  read<Value>({ source, root }: Document, kind: TiledKind, read: (root: Reader) => Value): Value {
    const { path } = source;
    const found =
      source.syntax === 'xml'
        ? root.name
        : kindOfJson(new Map(root.children.map(({ name, value }) => [name, value])));
    if (found !== kind) throw errorAt(source, root.at, `this is not a Tiled ${kind}`);

    const context: ReadContext = { path, syntax: source.syntax, source, references: this, map: NO_MAP };
    this.#open.push(path);
    try {
      return read(new Reader(root, context));
    } finally {
      this.#open.pop();
    }
  }
}
