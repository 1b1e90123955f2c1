import { type FileSource, readTileset, writeTileset } from '../../formats';
import { memoize } from '../../level/memoize';
import { extensionOf, fileName, foldersOf, type ProjectPath } from '../../level/paths';
import { builtInName, NATIVE_SIZE } from '../../project/builtInNames';
import { type Files, folded, sourceOf } from '../../project/project';

/** What a check knows besides the project's own files. */
export interface Surroundings {
  /** The built-in tilesets by name. Their images are not needed. */
  readonly shipped: Files;
  /** What exists and is not among the files. A path that ends in a slash stands for a whole folder. */
  readonly leftOut: readonly ProjectPath[];
}

function suppliedTileset(shipped: Files, path: ProjectPath): Uint8Array | undefined {
  const name = extensionOf(path) === 'tsx' ? builtInName(path) : undefined;
  if (!name?.size) return name && shipped.get(fileName(path));
  const { stem, shipped: original, size } = name;
  const { tileset } = readTileset(`${original}.tsx`, sourceOf(shipped));
  const scaled = (side = 0): number => (side * size) / NATIVE_SIZE;
  const image = {
    path: `${stem}.png`,
    width: scaled(tileset.image?.width),
    height: scaled(tileset.image?.height),
  };
  return writeTileset({ ...tileset, tileWidth: size, tileHeight: size, image }, fileName(path)).bytes;
}

const suppliedFrom = memoize<Files, Map<ProjectPath, Uint8Array | undefined>>(() => new Map());

/** Reads the files, and the built-in tilesets where a map names one that they lack. */
export function sourceWith(files: Files, { shipped }: Surroundings): FileSource {
  const [own, supplied] = [sourceOf(files), suppliedFrom(shipped)];
  return (path) => {
    const bytes = own(path);
    if (bytes || !builtInName(path)) return bytes;
    if (!supplied.has(path)) supplied.set(path, suppliedTileset(shipped, path));
    return supplied.get(path);
  };
}

/** The files and folders that the user has. */
export class Listing {
  readonly #exact: ReadonlySet<ProjectPath>;
  readonly #spellings: ReadonlyMap<string, ProjectPath>;
  readonly #byName = new Map<string, ProjectPath[]>();

  constructor(files: Files, { leftOut }: Surroundings) {
    const paths = [...files.keys(), ...leftOut];
    const all = ['.', ...paths, ...paths.flatMap(foldersOf)];
    this.#exact = new Set(all.map((path) => path.normalize()));
    this.#spellings = new Map(all.map((path) => [folded(path), path]));
    for (const path of paths) {
      const name = folded(fileName(path));
      if (!this.#byName.get(name)?.push(path)) this.#byName.set(name, [path]);
    }
  }

  /** In any case. What Tilewalk supplies counts, and so may anything in a folder that was left out. */
  has(path: ProjectPath): boolean {
    return (
      this.#spellings.has(folded(path)) ||
      !!builtInName(path) ||
      foldersOf(folded(path)).some((folder) => this.#spellings.has(`${folder}/`))
    );
  }

  /** The real path, if `path` differs from it in case. */
  corrected(path: ProjectPath): ProjectPath | undefined {
    return this.#exact.has(path.normalize()) ? undefined : this.#spellings.get(folded(path));
  }

  /** The files of that name in any folder. */
  namesakes(path: ProjectPath): readonly ProjectPath[] {
    return this.#byName.get(folded(fileName(path))) ?? [];
  }
}
