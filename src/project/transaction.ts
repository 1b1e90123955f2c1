import { type MoveFinder, sheetMove } from '../edit/tilesets/sheetMove';
import type { Grid } from '../level/cells/grid';
import type { Level } from '../level/level';
import { fileName, type ProjectPath } from '../level/paths';
import {
  type Document,
  documentAt,
  type Documents,
  editedDocuments,
  tilesetDocument,
  withDocuments,
} from './documents';
import { loaderOf, withCurrentImages } from './link';
import { linkedIn, readableLevel } from './maps';
import {
  bareProject,
  currentFiles,
  currentSource,
  type Files,
  folded,
  kindOf,
  type Moves,
  type Project,
  withFiles,
} from './project';
import { type Followed, followSheets, reshapedAmong } from './sheets';
import { namedBy } from './references/named';
import { memoize } from '../level/memoize';
import { readTilesets } from './tilesets';

/** A change to any number of a project's files, which is made whole or not at all. */
export interface Transaction {
  /** New versions and deletions, which are then unsaved work. */
  readonly documents?: Documents;
  /** Which of them are the same file under a new path. */
  readonly moves?: Moves;
  /** Its deletions only take back art that an edit brought in, so a file stays that was saved or is used elsewhere. */
  readonly sparesArt?: boolean;
  /** Files as the user has them elsewhere, such as on disk. They take the place of any work on them. */
  readonly files?: Files;
  /** Files that the user no longer has there. They go with any work on them. */
  readonly gone?: readonly ProjectPath[];
  /** Without it the change is no undo step, unless it overwrites what earlier steps have written. */
  readonly step?: StepName;
  /** How the ids of tiles move, where that is not plain from the sheets. */
  readonly moveOf?: MoveFinder;
}

export interface StepName {
  readonly label: string;
  /** What the user is told when it is made. */
  readonly notice?: string;
  /** The map or world in which it was made. */
  readonly origin?: ProjectPath;
  /** It is an edit of that map. */
  readonly isEdit?: boolean;
  /** Its maps come with their auto layers' art, as the map of an edit does. */
  readonly drawsArt?: true;
  /** It is undone only along with a step that it builds on. */
  readonly isPassive?: boolean;
  /** The classes and enums that it changed, by their old and new names, and whether their uses had to follow. */
  readonly types?: { readonly names: readonly string[]; readonly rewritesUses: boolean };
  /** The selected cells of that map before and after, if it moved or dropped them. */
  readonly selections?: readonly [Grid | undefined, Grid | undefined];
}

/** A transaction with all that follows from it. Working that out changes nothing. */
export interface Plan {
  readonly transaction: Transaction;
  readonly before: Project;
  readonly after: Project;
  /** Every file that differs between the two. */
  readonly paths: readonly ProjectPath[];
  /** The images and tilesets whose tiles lie otherwise. */
  readonly reshaped: readonly ProjectPath[];
  readonly followed: Followed;
}

const NOTHING_FOLLOWED: Followed = { documents: new Map(), cut: [], stuck: [] };

const differsInLayout = memoize((old: Files) =>
  memoize((fresh: Files): boolean => {
    const changed = [...old].flatMap(([path, bytes]) => (fresh.get(path) === bytes ? [] : path));
    return reshapedAmong(bareProject(old), bareProject(fresh), changed, sheetMove).length > 0;
  }),
);

const isMap = (path: ProjectPath, document: Document): boolean =>
  !!document.level || kindOf(path, document.bytes) === 'map';

/** A version from the history may be older than the size of a sheet, and then needs other numbers. */
function refitted(project: Project, path: ProjectPath, document: Document | undefined): Document | undefined {
  if (document?.level) {
    const { level, isRenumbered } = linkedIn(project, path, document.level);
    return isRenumbered || !document.bytes ? { level } : document;
  }
  if (document?.among && differsInLayout(document.among)(currentFiles(project))) {
    const level = readableLevel(bareProject(document.among), path);
    return level ? refitted(project, path, { level, bytes: document.bytes }) : document;
  }
  const old = document?.tileset;
  const fresh = old && withCurrentImages(loaderOf(currentSource(project)), old);
  return fresh && sheetMove(old, fresh) ? tilesetDocument(fresh) : document;
}

function withRefitted(
  project: Project,
  documents: Documents,
  wanted: (path: ProjectPath, document: Document) => boolean,
): Project {
  const chosen = [...documents].filter(([path, document]) => document && wanted(path, document));
  return withDocuments(project, new Map(chosen.map(([path, each]) => [path, refitted(project, path, each)])));
}

/** Those of the files that were never saved and that nothing else uses. Only unsaved work can use such a file. */
function unused(project: Project, paths: readonly ProjectPath[]): ProjectPath[] {
  const going = new Set(paths.filter((path) => !project.files.has(path)));
  const users = new Set(
    [...project.edits.keys(), ...project.changes.keys()].filter((path) => !going.has(path)),
  );
  const spellings = new Map([...going].map((path) => [folded(path), path]));
  for (const user of going.size > 0 ? users : []) {
    for (const name of namedBy(user, documentAt(project, user))) {
      const path = spellings.get(name);
      if (path !== undefined && going.delete(path)) users.add(path);
    }
  }
  return [...going];
}

function withoutGone(project: Project, { documents = new Map(), sparesArt }: Transaction): Project {
  const gone = [...documents].flatMap(([path, document]) => (document ? [] : path));
  const going = sparesArt ? unused(project, gone) : gone;
  return withDocuments(project, new Map(going.map((path) => [path, undefined])));
}

/** Yields the share that is done. It is quick unless a sheet gets another layout. */
export function* planOf(before: Project, transaction: Transaction): Generator<number, Plan> {
  const {
    documents = new Map<ProjectPath, Document>(),
    files = new Map<ProjectPath, Uint8Array>(),
    gone = [],
    moveOf = sheetMove,
  } = transaction;
  const given = [...documents.keys(), ...files.keys(), ...gone];
  // Images first, then the tilesets that are cut from them, then the maps that are numbered by those.
  let after = files.size + gone.length > 0 ? withFiles(before, files, gone) : before;
  after = withRefitted(
    after,
    documents,
    (path, each) => !isMap(path, each) && !('tileset' in each && each.tileset),
  );
  after = withRefitted(after, documents, (_, each) => !each.level && !!each.tileset);
  for (const project of [after, before]) yield* readTilesets(project, given);
  const reshaped = reshapedAmong(before, after, given, moveOf);
  for (const project of reshaped.length > 0 ? [after, before] : [])
    yield* readTilesets(project, currentFiles(project).keys());
  const written = new Set(given.map(folded));
  const followed =
    reshaped.length > 0 ? yield* followSheets({ before, after, written, moveOf }) : NOTHING_FOLLOWED;
  after = withDocuments(after, followed.documents);
  after = withoutGone(withRefitted(after, documents, isMap), transaction);
  const paths = [...new Set([...given, ...followed.documents.keys()])];
  return { transaction, before, after, paths, reshaped, followed };
}

/** Runs work that yields its progress in one go. */
export function finished<Result>(work: Generator<number, Result>): Result {
  let next;
  while (!(next = work.next()).done);
  return next.value;
}

export const planNow = (project: Project, transaction: Transaction): Plan =>
  finished(planOf(project, transaction));

/** Adds a map, with those of its tilesets and images that the project lacks. */
export const addition = (project: Project, path: ProjectPath, level: Level): Transaction => ({
  documents: editedDocuments(project, path, undefined, { ...level, path }),
  step: { label: `Add ${fileName(path)}`, isPassive: true },
});

export const documentsAt = (project: Project, paths: readonly ProjectPath[]): Documents =>
  new Map(paths.map((path) => [path, documentAt(project, path)]));
