import { fileName, type ProjectPath, relativePath, resolvePath } from '../level/paths';
import { folded } from '../project/project';

/** From a disk's root, or two folders above the project, a path names what is on its author's computer. */
const PRIVATE = /^([\\/]|[a-z]:[\\/]|file:|\.\.\/\.\.\/)/i;

/** In plain text, a path such as `/sounds/hit.wav` starts at a game's root rather than a disk's. */
const FROM_GAME_ROOT = /^\/(?!\/|(home|users|root|volumes|mnt|media|run|private|var|tmp|storage)\/)/i;

/** Text that is nothing but a path with a folder in it, to a file with an extension. */
const isPath = (text: string): boolean =>
  /\.[a-z]\w{0,7}$/i.test(text) && /^[^\n]+[\\/][^\n\\/]+$/.test(text);

/** Gives private folders neutral names, the same throughout one game, so that its files still find each other. */
export class NeutralPaths {
  readonly #folders = new Map<string, string>();
  readonly #files: Set<string>;
  readonly #taken: Set<string>;
  readonly #renamed: ReadonlyMap<ProjectPath, ProjectPath>;
  #count = 0;

  /** `paths` are those of the game's files, some of which may go under other names. */
  constructor(paths: Iterable<ProjectPath>, renamed: ReadonlyMap<ProjectPath, ProjectPath> = new Map()) {
    this.#renamed = renamed;
    this.#files = new Set([...paths].map(folded));
    this.#taken = new Set([...this.#files].map((path) => path.split('/')[0] ?? ''));
  }

  #unusedFolder(): string {
    const name = `elsewhere-${++this.#count}`;
    return this.#taken.has(name) ? this.#unusedFolder() : name;
  }

  path(own: ProjectPath): ProjectPath {
    const path = this.#renamed.get(own) ?? own;
    if (!PRIVATE.test(path)) return path;
    const name = fileName(path);
    const folder = folded(path.slice(0, path.length - name.length)).replaceAll('\\', '/');
    const neutral = this.#folders.get(folder) ?? this.#unusedFolder();
    this.#folders.set(folder, neutral);
    return `${neutral}/${name}`;
  }

  /** A reference as it stands in the file `from`. */
  reference(from: ProjectPath, reference: string): string {
    const target = resolvePath(from, reference);
    const [newFrom, newTarget] = [this.path(from), this.path(target)];
    return resolvePath(newFrom, reference) === newTarget ? reference : relativePath(newFrom, newTarget);
  }

  /** Any other text in the file `from`. People type paths as plain text too. */
  text(from: ProjectPath, text: string): string {
    const isOnDisk = isPath(text) && (!FROM_GAME_ROOT.test(text) || this.#files.has(folded(text)));
    return isOnDisk ? this.reference(from, text) : text;
  }
}

/** A part of the model of the map at `from`, with no private path anywhere in it. How it was spelled is left out. */
export function withNeutralPaths<Part>(part: Part, from: ProjectPath, paths: NeutralPaths): Part {
  function neutral(value: unknown): unknown {
    if (typeof value === 'string') return paths.text(from, value);
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (Array.isArray(value)) return value.map(neutral);
    if (value instanceof Map) return new Map([...value].map(([key, entry]) => [key, neutral(entry)]));
    const pathKey = 'type' in value && value.type === 'file' ? 'value' : 'path';
    const entries = Object.entries(value).filter(([key]) => key !== 'asRead');
    return Object.fromEntries(
      entries.map(([key, entry]) => [
        key,
        key === pathKey && typeof entry === 'string' ? paths.path(entry) : neutral(entry),
      ]),
    );
  }
  return neutral(part) as Part;
}
