import type { Point } from '../level/geometry/plane';
import type { Level } from '../level/level';
import type { ProjectPath } from '../level/paths';
import type { Tileset } from '../level/tileset';
import type { FormatError } from './formatError';
import type { Wishes } from './grid/legend';
import type { FileSource } from './tiled/loader';
import type { Written } from './tiled/write';

type Files = ReadonlyMap<ProjectPath, Uint8Array>;

/** The choices that readers and writers leave open. Each takes those that concern it. */
export interface FormatOptions {
  readonly embed?: boolean;
  readonly roles?: Wishes['chosen'];
  readonly tileset?: Tileset;
  readonly first?: number;
  /** Its name, or its id. */
  readonly layer?: string | number;
  readonly collision?: boolean;
}

export interface ReadRequest {
  /** The files to read, which become one project. */
  readonly sources: Files;
  /** Finds the files that one of them refers to. */
  readonly filesRound: (source: ProjectPath) => FileSource;
  /** Where all that is made goes: empty, or ending in a slash. */
  readonly folder: string;
  /** The built-in tileset as if it lay in `folder`. Whoever asks for the reading supplies its files. */
  readonly builtInTileset: () => Promise<Tileset>;
  /** Where the maps are to look for an image that a source refers to; by default, where it is. */
  readonly imagePath?: (path: ProjectPath) => ProjectPath;
  /** To await between long steps, with the share that is done. It throws if the work was called off. */
  readonly pause?: (share: number) => Promise<void>;
  readonly options?: FormatOptions;
}

export interface Note {
  /** With a file, `text` is worded as an error's cause is. Without one it is a sentence. */
  readonly path?: ProjectPath;
  readonly text: string;
}

export interface Imported {
  /** In the order of play, if there is one. */
  readonly levels: ReadonlyMap<ProjectPath, Level>;
  /** Tilesets, pictures and worlds that were made for them. */
  readonly made?: Files;
  /** The images that were found, each at its `imagePath`. */
  readonly images?: Files;
  readonly title?: string;
  /** On what was left out or decided. */
  readonly notes: readonly Note[];
  /** Sources that could not be read while others could. */
  readonly failures?: readonly FormatError[];
}

export interface Reader {
  /** Whether a file gives one map, one or more, or a project with further files. */
  readonly gives: 'map' | 'maps' | 'project';
  /** What `tilewalk` says of such a file where it needs a map. Absent if it takes the file as it is. */
  readonly convertFirst?: string;
  /** Writes nothing, and throws a `FormatError` for bad input. */
  readonly read: (request: ReadRequest) => Promise<Imported>;
}

/** One level of a chain. */
export interface Link {
  readonly path: ProjectPath;
  readonly level: Level;
  /** Where the player starts. */
  readonly start: Point | undefined;
}

export interface WriteRequest {
  readonly level: Level;
  readonly path: ProjectPath;
  readonly out: ProjectPath;
  /** The levels in the order of play, for a file that holds several. */
  readonly chain?: () => readonly Link[];
  readonly options?: FormatOptions;
}

export interface Writer {
  /** What the name of the written file may end in, the usual one first. */
  readonly extensions: readonly [string, ...string[]];
  readonly write: (request: WriteRequest) => Promise<Written>;
}

/** A kind of file. It is in the page's first script, so its reader and writer import their code when they are called. */
export interface Format {
  /** Of the program or the family, as in "imported from LDtk". */
  readonly name: string;
  /** What one file is called in a message, with its article. */
  readonly noun: string;
  /** The files that may be of this format, besides those that `holds` finds among other formats' extensions. */
  readonly extensions: readonly string[];
  /** A cheap test, which a faulty file of the format passes too. */
  readonly holds: (path: ProjectPath, bytes: Uint8Array) => boolean;
  /** A larger file in a folder or a zip is passed over unread. */
  readonly mostBytes?: number;
  /** Much else looks like it, so it is never taken from a folder or a zip, nor while the open map lacks the file. */
  readonly opensAlone?: boolean;
  /** Tiled's files are what a project is made of, so they need none. */
  readonly reader?: Reader;
  readonly writer?: Writer;
  /** Turns one file of the format into another, where going by way of a map would lose something. */
  readonly rewrite?: (path: ProjectPath, bytes: Uint8Array, out: ProjectPath) => Promise<Written>;
}
