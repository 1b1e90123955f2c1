import { flipsOf, withFlips } from '../../level/gid';
import type { Grid } from '../../level/grid';
import { mapLayers } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { fileName, type ProjectPath, withoutExtension } from '../../level/paths';
import { DEFAULT_TILESET, type Tileset } from '../../level/tileset';
import { kindOfJson, type TiledKind } from '../fileKind';
import { FormatError, pastLimit, withinMemory } from '../formatError';
import { imageSize, readImage } from '../image';
import { NO_MAP, type ReadContext, type References, type Template } from '../schema/context';
import { optional } from '../schema/part';
import { Reader } from '../schema/reader';
import { parseJson } from '../syntax/parseJson';
import { parseXml } from '../syntax/parseXml';
import { errorAt, readSource } from '../syntax/source';
import { withUniqueIds } from './ids';
import { MAP } from './map';
import { OBJECT } from './objects';
import { detached, templateOf } from './templates';
import { withTemplateTiles } from './templateTilesets';
import { TILESET, TILESET_USE } from './tilesets';

/** Gives a file's bytes. It is asked for absolute paths and URLs too, and decides what it will open. */
export type FileSource = (path: ProjectPath) => Uint8Array | undefined;

export interface ReadOptions {
  /** For a map that was written `withoutCells`: the cells of each tile layer. */
  readonly cells?: (layerId: number) => Grid;
  /** Hears what share of the cells has been read. */
  readonly progress?: (share: number) => void;
}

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

function once<Value>(load: (path: ProjectPath) => Value): (path: ProjectPath) => Value {
  const loaded = new Map<ProjectPath, Value>();
  return (path) => {
    if (!loaded.has(path)) loaded.set(path, load(path));
    return loaded.get(path) as Value;
  };
}

/** Reads a file together with those that it refers to. */
class Loader implements References {
  readonly missing = new Set<ProjectPath>();
  readonly #files: FileSource;
  readonly #open: ProjectPath[] = [];

  constructor(files: FileSource) {
    this.#files = files;
  }

  /** An image in a format that we cannot draw counts as missing, so that the map still opens. */
  readonly image = once((path) => {
    const bytes = this.#files(path);
    if (bytes && imageSize(bytes)) return readImage(path, bytes);
    this.missing.add(path);
    return undefined;
  });

  readonly tileset = once((path): Tileset => {
    const found = this.load(path, 'tileset', ({ node, context }) => TILESET.read(node, context));
    return {
      ...(found ?? { ...DEFAULT_TILESET, missing: true, name: withoutExtension(fileName(path)) }),
      path,
    };
  });

  readonly template = once((path) => this.load(path, 'template', readTemplate));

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
    if (!bytes) {
      this.missing.add(path);
      return undefined;
    }
    const source = readSource(path, bytes);
    const root = source.syntax === 'xml' ? parseXml(source) : parseJson(source);
    const found =
      source.syntax === 'xml'
        ? root.name
        : kindOfJson(new Map(root.children.map(({ name, value }) => [name, value])));
    if (found !== kind) throw errorAt(source, root.at, `this is not a Tiled ${kind}`);

    const context: ReadContext = { path, syntax: source.syntax, source, references: this, map: NO_MAP };
    this.#open.push(path);
    const value = read(new Reader(root, context));
    this.#open.pop();
    return value;
  }
}

const notFound = (path: ProjectPath): never => {
  throw new FormatError(path, 'the file was not found');
};

/** `missing` lists the tilesets, templates and images that the level has placeholders for. */
export function readLevel(
  path: ProjectPath,
  files: FileSource,
  { cells, progress }: ReadOptions = {},
): { level: Level; missing: ProjectPath[] } {
  return withinMemory(path, () => {
    const loader = new Loader(files);
    let pieces = 0;
    const stated =
      loader.load(path, 'map', ({ node, context }) =>
        MAP.read(node, {
          ...context,
          withoutCells: !!cells,
          onPiece: () => progress?.(Math.min(1, ++pieces / context.source.cuts.size)),
        }),
      ) ?? notFound(path);
    const level = mapLayers(withUniqueIds(stated), (layer) =>
      cells && layer.kind === 'tiles' ? { ...layer, cells: cells(layer.id) } : layer,
    );
    return { level: { ...withTemplateTiles(level), path }, missing: [...loader.missing] };
  });
}

export function readTileset(
  path: ProjectPath,
  files: FileSource,
): { tileset: Tileset; missing: ProjectPath[] } {
  return withinMemory(path, () => {
    const loader = new Loader(files);
    const tileset = loader.tileset(path);
    return tileset.missing ? notFound(path) : { tileset, missing: [...loader.missing] };
  });
}
