import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { Art } from '../render/art';

export interface ExportRequest {
  /** The map, or the one in which the game starts. */
  readonly path: ProjectPath;
  readonly level: Level;
  /** That map alone, or with `isGame` every map of the game, that one first. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  readonly isGame: boolean;
  /** Where the main file is to lie among the project's files. Only paths from it may show in what is written. */
  readonly out: ProjectPath;
  readonly art: Art;
  /** To await between long steps. It throws if the work was called off. */
  readonly pause: () => Promise<void>;
}

export interface Exported {
  /** By path from the folder of `out`, which none leaves. The same request gives the same bytes. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Sentences on what had to be left out. */
  readonly notes: readonly string[];
}

/** Makes files for other programs. Unlike a format's writer it may draw. Its functions import their code when they are called. */
export interface Exporter {
  /** As `--engine` and a project's list of exports have it. */
  readonly name: string;
  /** What the page calls it. */
  readonly label: string;
  /** What the name of the main file may end in, the usual one first. */
  readonly extensions: readonly [string, ...string[]];
  /** What it can be asked for. */
  readonly takes: readonly ('map' | 'game')[];
  readonly write: (request: ExportRequest) => Promise<Exported>;
  /** Sentences on what the engine cannot show of a level, which the page lists beforehand. */
  readonly caveats?: (level: Level) => Promise<string[]>;
}
