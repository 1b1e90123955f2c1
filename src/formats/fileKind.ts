import { extensionOf, type ProjectPath } from '../level/paths';
import { FormatError, PAST_LIMIT } from './formatError';
import { opening, readSource, syntaxOf } from './syntax/source';

const TILED_KINDS = ['map', 'tileset', 'template'] as const;

export type TiledKind = (typeof TILED_KINDS)[number];
export type FileKind = TiledKind | 'image' | 'other';

export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'gif', 'bmp', 'webp', 'svg', 'aseprite', 'ase'];

/** For a file picker. */
export const IMAGE_TYPES = IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join();

const BY_EXTENSION = new Map<string, FileKind>([
  ['tmx', 'map'],
  ['tmj', 'map'],
  ['tsj', 'tileset'],
  ['tx', 'template'],
  ['tj', 'template'],
  ...IMAGE_EXTENSIONS.map((extension) => [extension, 'image'] as const),
]);

/** Goes by the members of the root. Old files state no `type`. */
export function kindOfJson(members: ReadonlyMap<string, unknown>): TiledKind | undefined {
  const [type, has] = [members.get('type'), (name: string): boolean => members.has(name)];
  if (has('layers') && (type === 'map' || has('orientation'))) return 'map';
  if (type === 'map' && has('orientation')) return 'map';
  if (type === 'template' && has('object')) return 'template';
  const describesTiles = has('tilewidth') && (type === 'tileset' || has('image') || has('tiles'));
  return describesTiles ? 'tileset' : undefined;
}

function kindByContent(path: ProjectPath, bytes: Uint8Array): TiledKind | undefined {
  const start = opening(bytes);
  if (syntaxOf(bytes) === 'xml') {
    const root = /^[^<\w]*<(\w+)[\s>/]/.exec(start.replace(/<!--.*?-->|<[?!][^>]*>/gs, ''))?.[1];
    return TILED_KINDS.find((kind) => kind === root);
  }
  try {
    return kindOfJson(
      new Map(Object.entries(JSON.parse(readSource(path, bytes).text.trimStart()) as object)),
    );
  } catch (error) {
    if (error instanceof FormatError && error.detail.includes(PAST_LIMIT) && /"layers"\s*:/.test(start))
      return 'map';
    // A broken map is still a map, so that opening it says what is wrong.
    return /"(compressionlevel|nextobjectid|layers)"\s*:/.test(start) && /"(infinite|tilelayer)"/.test(start)
      ? 'map'
      : undefined;
  }
}

/** Telling a `.json` map from other JSON means parsing it, so the answer is kept with the bytes. */
const jsonKinds = new WeakMap<Uint8Array, FileKind>();

/** What a file is, without reading it in full. A `.tsx` may be TypeScript, so it too goes by its content. */
export function fileKind(path: ProjectPath, bytes: Uint8Array): FileKind {
  const extension = extensionOf(path);
  if (extension === 'tsx' && /^[^<\w]*<\?xml/.test(opening(bytes))) return 'tileset';
  // Adobe's palettes have this extension too.
  if (extension === 'ase' && opening(bytes).startsWith('ASEF')) return 'other';
  if (extension === 'json') {
    const kind = jsonKinds.get(bytes) ?? kindByContent(path, bytes) ?? 'other';
    jsonKinds.set(bytes, kind);
    return kind;
  }
  if (['xml', 'tsx'].includes(extension)) return kindByContent(path, bytes) ?? 'other';
  return BY_EXTENSION.get(extension) ?? 'other';
}
