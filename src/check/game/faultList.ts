import type { ProjectPath } from '../../level/paths';
import { folded } from '../../project/project';
import { problemName } from '../problem';
import { MOST_LISTED, type Problem } from '../problems';
import { byName } from '../starts';
import type { Fault, Spot } from './fault';
import type { FileFaults } from './fileFaults';
import type { Listing } from './gameFiles';

interface FileEntry {
  readonly path: ProjectPath;
  /** Absent if the file is missing. */
  readonly why: string | undefined;
  readonly uses: Spot[];
  /** How often each file's own text names it. */
  readonly namers: Map<ProjectPath, number>;
}

const newEntry = (path: ProjectPath, why?: string): FileEntry => ({ path, why, uses: [], namers: new Map() });

function addUse({ uses, namers }: FileEntry, from: Spot): void {
  const count = namers.get(from.path) ?? 0;
  if (count < MOST_LISTED) uses.push(from);
  namers.set(from.path, count + 1);
}

const WRONG_CASE = 'The file has other capital letters, so Linux and web servers will not find it';

/** Joins the faults of a project's files and the problems of its levels, so that each is named once. */
export class FaultList {
  readonly #files = new Map<string, FileEntry>();
  /** By the real path. */
  readonly #miscased = new Map<ProjectPath, FileEntry>();
  readonly #others: Fault[];
  readonly #seen = new Set<string>();

  constructor(
    { unreadable, broken, miscased, others }: FileFaults,
    readonly listing: Listing,
  ) {
    this.#others = [...others];
    for (const [path, why] of unreadable) this.#entryOf(path, why);
    for (const [target, from] of broken) addUse(this.#entryOf(target), from);
    for (const [target, from] of miscased) {
      const real = listing.corrected(target) ?? target;
      const entry = this.#miscased.get(real) ?? newEntry(target);
      this.#miscased.set(real, entry);
      addUse(entry, from);
    }
  }

  /** Gives whether it became an entry of its own: one that a lacking file causes is a use of that file. */
  add({ lacks, ...problem }: Problem): boolean {
    const { path, cell } = problem;
    const key = problemName(problem);
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    if (lacks === undefined || !this.isLacking(lacks)) return this.#others.push(problem) > 0;
    const { uses, namers } = this.#entryOf(lacks);
    if (!namers.has(path)) uses.push({ path, cell });
    return false;
  }

  isLacking(path: ProjectPath): boolean {
    return this.#files.has(folded(path)) || !this.listing.has(path);
  }

  /** The files first, since other faults often follow from them, and then by name. */
  get faults(): Fault[] {
    const files = [...this.#files.values()].map(({ path, why, uses }): Fault => {
      if (why !== undefined)
        return { kind: 'unreadable-file', path, text: `The file cannot be read: ${why}`, uses };
      const elsewhere = this.listing.namesakes(path).toSorted(byName);
      return {
        kind: 'missing-file',
        path,
        text: 'The file is missing',
        uses,
        ...(elsewhere.length > 0 && { elsewhere }),
      };
    });
    const miscased = [...this.#miscased].map(([real, { path, uses }]): Fault => ({
      kind: 'wrong-case',
      path,
      text: WRONG_CASE,
      uses,
      elsewhere: [real],
    }));
    return [files, miscased, this.#others].flatMap((faults) =>
      faults.toSorted((a, b) => (a.path === b.path ? 0 : byName(a.path, b.path))),
    );
  }

  #entryOf(path: ProjectPath, why?: string): FileEntry {
    const entry = this.#files.get(folded(path)) ?? newEntry(path, why);
    this.#files.set(folded(path), entry);
    return entry;
  }
}
