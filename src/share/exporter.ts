import type { Written } from '../formats';
import type { Writer } from '../formats/format';
import type { Rect } from '../level/geometry/plane';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { Art } from '../render/art';
import type { AudioSource } from './gameAudio';

/** The choices that exporters leave open, named as on the command line. */
export interface ExportOptions {
  readonly embed?: boolean;
  /** A tile layer's name or id. */
  readonly layer?: string | number;
  readonly collision?: boolean;
  readonly everyLayer?: boolean;
  readonly scale?: number;
  readonly margin?: number;
  readonly schematic?: boolean;
  /** In cells. */
  readonly area?: Rect;
  readonly title?: string;
  /** Lets a player's progress outlast any change to the game. Only a project in a browser has one. */
  readonly projectId?: string;
}

export interface ExportRequest {
  /** The map, or the one in which the game starts. */
  readonly path: ProjectPath;
  readonly level: Level;
  /** That map alone, or with `isGame` every map of the game, that one first. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  readonly isGame: boolean;
  /** Where the main file is to lie among the project's files. Only paths from it may show in what is written. */
  readonly out: ProjectPath;
  /** The files go into a zip of their own. */
  readonly isZipped?: boolean;
  readonly options?: ExportOptions;
  readonly art: Art;
  readonly audio?: () => AudioSource;
  /** The project's `.world` files. */
  readonly worlds?: () => ReadonlyMap<ProjectPath, Uint8Array>;
  /** As `writeLevel`, where that would hold up a page. */
  readonly writeMap?: (level: Level, path: ProjectPath) => Promise<Written>;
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
  /** As `--to` and a project's list of exports have it. */
  readonly name: string;
  /** What the page calls it. */
  readonly label: string;
  /** Of an engine: what the download holds. */
  readonly about?: string;
  /** What the name of the main file may end in, the usual one first. */
  readonly extensions: Writer['extensions'];
  /** What it can be asked for. */
  readonly takes: readonly ('map' | 'game')[];
  readonly options?: readonly Exclude<keyof ExportOptions, 'projectId'>[];
  readonly write: (request: ExportRequest) => Promise<Exported>;
  /** Sentences on what the engine cannot show of a level, which the page lists beforehand. */
  readonly caveats?: (level: Level) => Promise<string[]>;
}
