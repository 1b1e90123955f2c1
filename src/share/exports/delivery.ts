// Puts an export's files into a folder that also holds the user's.
import { FormatError } from '../../formats';
import {
  hashOf,
  isAsExported,
  type LedgerLine,
  readLedger,
  UNDER_WAY,
  writeLedger,
} from '../../formats/exportList/ledger';
import { LEDGER } from '../../formats/exportList/words';
import { sameBytes } from '../../level/bytes';
import { pathIn, type ProjectPath } from '../../level/paths';
import { folded } from '../../project/project';
import { isClutter } from '../../storage/disk/listing';

/** A folder of the browser, or the command's disk. */
export interface Destination {
  readonly has: (path: ProjectPath) => Promise<boolean> | boolean;
  readonly read: (path: ProjectPath) => Promise<Uint8Array | undefined> | Uint8Array | undefined;
  /** Whole or not at all, and with the folders that it needs. */
  readonly write: (path: ProjectPath, bytes: Uint8Array) => Promise<void> | void;
  readonly remove: (path: ProjectPath) => Promise<void> | void;
  /** Why no export may write or delete there, whatever the user agrees to. */
  readonly whyBarred: (path: ProjectPath) => string | undefined;
}

export const ITS_OWN = 'it is one of the project’s own files, which no export replaces';

const TAKEN_OVER =
  'it was changed after the last export, and so is one of the project’s own files; move or delete it to export there again';

/** Fingerprints by path from the folder. */
export type Hashes = ReadonlyMap<string, string>;

/** Files of the user's lie where an export would write. */
export class InTheWay extends FormatError {
  constructor(readonly paths: readonly [ProjectPath, ...ProjectPath[]]) {
    const more = paths.length > 1 ? ` (as for ${paths.length - 1} more)` : '';
    super(paths[0], `it was changed after the last export, or no export made it${more}`);
  }
}

/** Also what Windows or macOS would take for another name, such as `GIT~1` for `.git`. */
const ODD_NAME = /[\p{Cc}\p{Cf}\\:]|[. ]$|^$|^[^.]{1,6}~\d+(\.[^.]{0,3})?$/u;

/** Whether a path stays in the folder that it starts from, and out of hidden ones. */
export const isPlainPath = (path: string): boolean =>
  !path.split('/').some((name) => ODD_NAME.test(name) || name.startsWith('.') || isClutter(folded(name)));

/** The files of one export. `put` them in any number of parts, and then `close` it. */
export class Delivery {
  readonly written: ProjectPath[] = [];
  readonly removed: ProjectPath[] = [];
  /** By folded path, since some disks take those for one. */
  readonly #lines = new Map<string, LedgerLine[]>();
  readonly #current = new Set<string>();
  readonly #passed: string[] = [];
  #ledger: Uint8Array | undefined;

  private constructor(
    readonly disk: Destination,
    readonly folder: ProjectPath,
    readonly owner: string,
  ) {}

  static async open(disk: Destination, folder: ProjectPath, owner: string): Promise<Delivery> {
    const delivery = new Delivery(disk, folder, owner);
    delivery.#check(LEDGER);
    delivery.#ledger = await disk.read(pathIn(folder, LEDGER));
    for (const line of readLedger(delivery.#ledger)) if (isPlainPath(line.path)) delivery.#add(line);
    return delivery;
  }

  /** Whether just these files were written before and are still there. They then count as put. */
  async keeps(hashes: Hashes): Promise<boolean> {
    for (const [path, hash] of hashes) if (!(await this.#isAsLast(path, hash))) return false;
    for (const [path, hash] of hashes) this.#settle(path, hash);
    return true;
  }

  /** Writes those that have changed. It writes none if a file of the user's is in the way, or if `claim` throws. */
  async put(
    files: ReadonlyMap<string, Uint8Array>,
    overwrites: ((path: ProjectPath) => boolean) | undefined,
    claim: (path: ProjectPath, hash: string) => void,
  ): Promise<Hashes> {
    const hashes = new Map<string, string>();
    const [due, theirs]: [[string, Uint8Array][], ProjectPath[]] = [[], []];
    for (const [name, bytes] of files) {
      const [path, hash] = [pathIn(this.folder, name), await hashOf(bytes)];
      if (!isPlainPath(name)) throw new FormatError(path, 'an exported file cannot have such a name');
      this.#check(name);
      claim(path, hash);
      hashes.set(name, hash);
      const isRespelled = this.#linesOf(name).some((line) => line.path !== name);
      // An engine may have saved the file anew. That stays for as long as there is nothing new to say.
      if (!isRespelled && !overwrites?.(path) && (await this.#isAsLast(name, hash))) {
        this.#passed.push(name);
        continue;
      }
      const there = await this.disk.read(path);
      const isSame = sameBytes(bytes, there);
      if (isSame && !isRespelled) continue;
      if (there && !isSame && !overwrites?.(path) && !(await this.#isOurs(name, there))) theirs.push(path);
      due.push([name, bytes]);
    }
    const [first, ...others] = theirs;
    if (first !== undefined) throw new InTheWay([first, ...others]);
    // With both versions noted first, a file is known for ours wherever the work is cut short.
    for (const [path] of due)
      for (const hash of [hashes.get(path) ?? '', UNDER_WAY]) this.#add({ path, owner: this.owner, hash });
    if (due.length > 0) await this.#save();
    for (const [name, bytes] of due) {
      // A name that changes only its capitals is another file on some disks.
      for (const { path } of this.#linesOf(name)) if (path !== name) await this.#removeIfOurs(path);
      await this.disk.write(pathIn(this.folder, name), bytes);
      this.written.push(pathIn(this.folder, name));
    }
    for (const [path, hash] of hashes) this.#settle(path, hash);
    return hashes;
  }

  /** If all was put, deletes what this export wrote before and needs no more, unless the user has changed it. */
  async close(isWhole: boolean): Promise<void> {
    for (const [key, lines] of isWhole ? this.#lines : []) {
      const [[line], others] = [lines, lines.filter(({ owner }) => owner !== this.owner)];
      if (!line || this.#current.has(key)) continue;
      if (others.length === 0) await this.#removeIfOurs(line.path);
      this.#lines.set(key, others);
    }
    if (this.#ledger ?? this.#lines.size > 0) await this.#save();
  }

  /** The files that had nothing new to get, and that hold changes of the user's. */
  async changedByUser(): Promise<ProjectPath[]> {
    const paths: ProjectPath[] = [];
    for (const name of this.#passed) {
      const there = await this.disk.read(pathIn(this.folder, name));
      if (there && !(await this.#isOurs(name, there))) paths.push(pathIn(this.folder, name));
    }
    return paths;
  }

  async #removeIfOurs(name: string): Promise<void> {
    const path = pathIn(this.folder, name);
    const there = !this.disk.whyBarred(path) && (await this.disk.read(path));
    if (!there || !(await this.#isOurs(name, there))) return;
    await this.disk.remove(path);
    this.removed.push(path);
  }

  #check(name: string): void {
    const path = pathIn(this.folder, name);
    const why = this.disk.whyBarred(path);
    if (why) throw new FormatError(path, why === ITS_OWN && this.#wasExported(name) ? TAKEN_OVER : why);
  }

  #linesOf = (name: string): LedgerLine[] => this.#lines.get(folded(name)) ?? [];

  #wasExported = (name: string): boolean => this.#linesOf(name).some(({ owner }) => owner === this.owner);

  #add(line: LedgerLine): void {
    this.#lines.set(folded(line.path), [...this.#linesOf(line.path), line]);
  }

  #settle(path: string, hash: string): void {
    const owners = new Set([...this.#linesOf(path).map(({ owner }) => owner), this.owner]);
    this.#lines.set(
      folded(path),
      Array.from(owners, (owner) => ({ path, owner, hash })),
    );
    this.#current.add(folded(path));
  }

  /** Whether the last export of a file had these bytes, and something is there. */
  async #isAsLast(name: string, hash: string): Promise<boolean> {
    const lines = this.#linesOf(name);
    return (
      lines.length > 0 &&
      lines.every((line) => line.hash === hash) &&
      (await this.disk.has(pathIn(this.folder, name)))
    );
  }

  #isOurs(name: string, there: Uint8Array): Promise<boolean> {
    const hashes = this.#linesOf(name).map(({ hash }) => hash);
    return isAsExported(name, there, hashes);
  }

  async #save(): Promise<void> {
    const bytes = writeLedger([...this.#lines.values()].flat());
    if (!sameBytes(bytes, this.#ledger)) await this.disk.write(pathIn(this.folder, LEDGER), bytes);
    this.#ledger = bytes;
  }
}
