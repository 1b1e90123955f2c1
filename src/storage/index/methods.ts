// The index: a copy of a project's files, without their images, that is scanned and searched away from the page.
import type { NewNames } from '../../edit/objects/targets';
import { FormatError } from '../../formats';
import type { ProjectPath } from '../../level/paths';
import { type Chain, chainsFrom } from '../../project/levelOrder';
import { type FileChange, type Outcome, outcomeOf } from '../../project/organising';
import type { Files } from '../../project/project';
import { type FilledPortal, filledPortals } from '../../project/references/filled';
import { type Reference, scanOf } from '../../project/references/scan';
import { followingNames } from '../../project/search/farEnds';
import { finding } from '../../project/search/find';
import { flagNamesIn, type Names, namesIn, objectClassesIn } from '../../project/search/names';
import type { Query } from '../../project/search/query';
import { type Replacement, replacing } from '../../project/search/replacements';
import type { Rewritten } from '../../project/search/rewriting';
import { type Sheet, sheetUses, type UsedPart } from '../../project/search/sheetUses';
import type { TypeChange } from '../../project/types/change';
import { followingChange, type TypeUse, typeUses } from '../../project/types/following';
import type { Call } from '../background/serve';
import { finish } from '../background/task';
import { type Update, updated } from './fileUpdates';
import { type Results, resultsOf } from './results';

/** Some of a file's references, or why it cannot be read. */
export type ScanPiece = readonly [path: ProjectPath, found: readonly Reference[] | string];

/** More would hold up the page while it takes them in. */
const MOST_IN_MESSAGE = 2000;

export type IndexMethods = {
  update(updates: readonly Update[]): Promise<void>;
  scan(paths: readonly ProjectPath[], call: Call<ScanPiece[]>): Promise<void>;
  portals(paths: readonly ProjectPath[], call: Call): Promise<(readonly FilledPortal[])[]>;
  find(query: Query, call: Call): Promise<Results>;
  /** Reads only the files in which `query` finds something. */
  replace(order: { query: Query; replacement: Replacement }, call: Call): Promise<Rewritten>;
  /** `others` stand in for the project's files of which there is no copy here. */
  organise(order: { change: FileChange; others: Files }, call: Call): Promise<Outcome>;
  chains(
    order: { games: readonly ProjectPath[]; starts: ReadonlySet<ProjectPath>; others: Files },
    call: Call,
  ): Promise<Chain[]>;
  sheetUses(sheet: Sheet, call: Call): Promise<UsedPart[]>;
  names(input: undefined, call: Call): Promise<Names>;
  objectClasses(maps: readonly ProjectPath[], call: Call): Promise<string[]>;
  flagNames(paths: readonly ProjectPath[], call: Call): Promise<string[]>;
  followType(order: { change: TypeChange; paths: readonly ProjectPath[] }, call: Call): Promise<Rewritten>;
  followNames(order: { map: ProjectPath; names: NewNames }, call: Call): Promise<Rewritten>;
  typeUses(order: { name: string; paths: readonly ProjectPath[] }, call: Call): Promise<TypeUse[]>;
};

export function indexMethods(): IndexMethods {
  let files: Files = new Map();

  function* scanning(paths: readonly ProjectPath[], send: (pieces: ScanPiece[]) => void): Generator<number> {
    const waiting: ScanPiece[] = [];
    let count = 0;
    for (const path of paths) {
      const scan = scanOf(path, files.get(path) ?? new Uint8Array());
      if (scan instanceof FormatError) waiting.push([path, scan.detail]);
      else {
        for (let start = 0; start === 0 || start < scan.length; start += MOST_IN_MESSAGE) {
          const piece = scan.slice(start, start + MOST_IN_MESSAGE);
          waiting.push([path, piece]);
          if ((count += piece.length + 1) < MOST_IN_MESSAGE) continue;
          send(waiting.splice(0));
          count = 0;
        }
      }
      yield 0;
    }
    send(waiting);
  }

  function* portalsAt(paths: readonly ProjectPath[]): Generator<number, (readonly FilledPortal[])[]> {
    const found = [];
    for (const path of paths) yield found.push(filledPortals(files, path)) / paths.length;
    return found;
  }

  return {
    async update(updates) {
      files = await updated(files, updates);
    },

    async scan(paths, { signal, progress }) {
      await finish(scanning(paths, progress), { signal });
    },

    portals: (paths, call) => finish(portalsAt(paths), call),

    followType: ({ change, paths }, call) => finish(followingChange(files, change, paths), call),

    followNames: ({ map, names }, call) => finish(followingNames(files, map, names), call),

    typeUses: ({ name, paths }, call) => finish(typeUses(files, name, paths), call),
    find: async (query, call) => resultsOf(await finish(finding(files, query), call)),

    async replace({ query, replacement }, call) {
      const found = await finish(finding(files, query), { signal: call.signal });
      return finish(replacing(files, replacement, [...found.files.keys(), ...found.unreadable.keys()]), call);
    },

    async organise({ change, others }, call) {
      const outcome = await finish(outcomeOf(new Map([...files, ...others]), change), call);
      call.transfer([
        ...new Set([...outcome.documents.values()].flatMap((each) => each?.bytes.buffer ?? [])),
      ]);
      return outcome;
    },

    chains: ({ games, starts, others }, call) =>
      finish(chainsFrom(new Map([...files, ...others]), games, starts), call),

    sheetUses: (sheet, call) => finish(sheetUses(files, sheet), call),

    names: (_, call) => finish(namesIn(files), call),

    flagNames: (paths, { signal }) => finish(flagNamesIn(files, paths), { signal }),

    objectClasses: (maps, { signal }) => finish(objectClassesIn(files, maps), { signal }),
  };
}
