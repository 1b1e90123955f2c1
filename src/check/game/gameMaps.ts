import { type FileSource, FormatError, orFormatError, readLevel } from '../../formats';
import { withRuleSets } from '../../formats/ruleSet/ruleSets';
import { withTypes } from '../../formats/tiled/classMembers';
import { definesTypes } from '../../formats/tiledProject';
import { chunksOf } from '../../level/cells/grid';
import { tileLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { ProjectPath } from '../../level/paths';
import { tiledProjectsOf, typesFor } from '../../project/classes';
import { type Files, kindOf, spellingAmong } from '../../project/project';
import { levelMapsAmong } from '../../project/ruleMaps';
import { finished } from '../../project/transaction';
import { linkNamesIn, type LinkSource } from '../findLinks';
import { withoutSpelling } from '../levelSync';
import { linksOf, type MapLinks } from '../starts';
import { autoLayerFaults } from './autoLayerFaults';
import { conflictFaults } from './conflictFaults';
import type { Fault } from './fault';
import { sourceWith, type Surroundings } from './gameFiles';
import { objectFaults } from './objectFaults';

/** Parsed maps are dropped, the longest unused first, once their cells and files take more bytes than this. */
const MOST_KEPT_BYTES = 2 ** 25;

/** What is kept of a map that has been read. It is the same object until the map or a file that it uses changes. */
export interface Summary {
  /** Absent if the map cannot be read. */
  readonly links?: MapLinks;
  /** It may be about a file that the map uses. */
  readonly error?: FormatError;
  readonly faults: readonly Fault[];
}

interface Known {
  readonly summary: Summary;
  /** Every file that reading it asked for, as it was. */
  readonly asked: ReadonlyMap<ProjectPath, Uint8Array | undefined>;
  readonly typeFiles: string;
}

const namesIn = memoize((bytes: Uint8Array) => finished(linkNamesIn(bytes)));

const cellBytes = (level: Level): number =>
  tileLayers(level)
    .flatMap(({ layer }) => [...chunksOf(layer.cells)])
    .reduce((sum, { chunk }) => sum + chunk.byteLength, 0);

const faultsOf = (path: ProjectPath, level: Level, files: FileSource): Fault[] => [
  ...conflictFaults(path, level),
  ...objectFaults(path, level),
  ...autoLayerFaults(path, withRuleSets(level, files)),
];

/** A project's maps, each read when it is asked for, and again only when something under it has changed. */
export class GameMaps {
  files: Files = new Map();
  source: FileSource = () => undefined;
  readonly #known = new Map<ProjectPath, Known>();
  readonly #kept = new Map<ProjectPath, { readonly level: Level; readonly bytes: number }>();
  #keptBytes = 0;

  update(files: Files, surroundings: Surroundings): void {
    if (files === this.files) return;
    [this.files, this.source] = [files, sourceWith(files, surroundings)];
    for (const [path, { asked, typeFiles }] of this.#known) {
      const isSame = [...asked].every(([file, bytes]) => this.source(file) === bytes);
      if (isSame && files.has(path) && typeFiles === tiledProjectsOf(files, path).join()) continue;
      this.#known.delete(path);
      this.#drop(path);
    }
  }

  get paths(): readonly ProjectPath[] {
    return levelMapsAmong(this.files);
  }

  spelled(path: ProjectPath): ProjectPath {
    return spellingAmong(this.files, path);
  }

  /** Nothing if there is no such map. */
  summaryAt(wanted: ProjectPath): Summary | undefined {
    const path = this.spelled(wanted);
    const bytes = this.files.get(path);
    if (!this.#known.has(path) && bytes && kindOf(path, bytes) === 'map') this.#read(path);
    return this.#known.get(path)?.summary;
  }

  /** Without images or spelling. Nothing if it is missing or cannot be read. */
  levelAt(wanted: ProjectPath): Level | undefined {
    const path = this.spelled(wanted);
    if (!this.summaryAt(path)?.links) return undefined;
    const kept = this.#kept.get(path);
    if (kept) this.#keep(path, kept);
    else this.#read(path);
    return this.#kept.get(path)?.level;
  }

  /** `given` are the links of maps that are newer than their files, or have none. */
  linkSource(given: ReadonlyMap<ProjectPath, MapLinks> = new Map()): LinkSource {
    const { files } = this;
    return {
      maps: [...new Set([...this.paths, ...given.keys()])],
      definitions: [...files].flatMap(([path, bytes]) =>
        ['tileset', 'template'].includes(kindOf(path, bytes)) || definesTypes(path) ? path : [],
      ),
      mayHave(path, name) {
        const [links, bytes] = [given.get(path), files.get(path)];
        if (links) return links[name === 'map' ? 'portals' : 'next'].length > 0;
        return !!bytes && namesIn(bytes).has(name);
      },
      spelled: (path) => this.spelled(path),
      linksAt: (path) => given.get(path) ?? this.summaryAt(path)?.links,
    };
  }

  #read(path: ProjectPath): void {
    const { files, source } = this;
    const typeFiles = tiledProjectsOf(files, path);
    const asked = new Map(typeFiles.map((file) => [file, source(file)]));
    const noting: FileSource = (file) => asked.set(file, source(file)).get(file);
    const level = orFormatError(() => withTypes(readLevel(path, noting).level, typesFor(files, path)));
    if (!this.#known.has(path)) {
      const summary =
        level instanceof FormatError
          ? { error: level, faults: [] }
          : { links: linksOf(level), faults: faultsOf(path, level, noting) };
      this.#known.set(path, { summary, asked, typeFiles: typeFiles.join() });
    }
    if (!(level instanceof FormatError))
      this.#keep(path, {
        level: withoutSpelling(level),
        bytes: cellBytes(level) + (source(path)?.length ?? 0),
      });
  }

  #keep(path: ProjectPath, kept: { level: Level; bytes: number }): void {
    this.#drop(path);
    this.#keptBytes += kept.bytes;
    for (const old of this.#kept.keys()) if (this.#keptBytes > MOST_KEPT_BYTES) this.#drop(old);
    this.#kept.set(path, kept);
  }

  #drop(path: ProjectPath): void {
    this.#keptBytes -= this.#kept.get(path)?.bytes ?? 0;
    this.#kept.delete(path);
  }
}
