// Renames, moves and copies files, so that every reference goes on meaning what it did.
import { Refusal } from '../edit/refusal';
import { FormatError, orFormatError } from '../formats';
import { isRuleFile, RULES_ENDING } from '../formats/ruleSet/words';
import { readWorld } from '../formats/world';
import { withMaps } from '../formats/worldEdits';
import { layoutOf, type Placed } from '../formats/worldLayout';
import {
  extensionOf,
  fileName,
  folderOf,
  foldersOf,
  isAbsolute,
  type ProjectPath,
  relativePath,
  resolvePath,
  withoutExtension,
} from '../level/paths';
import { soundName } from '../level/sounds';
import type { Document } from './documents';
import { type Files, folded, kindOf, mapsAmong, type Moves } from './project';
import { redirecting } from './references/redirecting';
import { targetOf } from './references/resolve';
import { mentionsIn, type Reference, type Rewrite, rewritten, scanOf } from './references/scan';
import { spliced } from './references/splicing';

/** Extensions that one file may change between, since they are read alike. */
const ALIKE = [
  ['tmj', 'json'],
  ['tsj', 'json'],
  ['tmx', 'xml'],
  ['tsx', 'xml'],
  ['jpg', 'jpeg'],
  ['aseprite', 'ase'],
];

/** What Windows does not take, and so no zip or repository should hold. */
const BAD_NAME = /[\p{Cc}\\:*?"<>|]|[ .]$|^ |^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
const LONGEST_NAME = 255;

const isWithin = (path: ProjectPath, folder: ProjectPath): boolean => path.startsWith(`${folder}/`);

export const filesWithin = (files: Files, folder: ProjectPath): ProjectPath[] =>
  [...files.keys()].filter((path) => isWithin(path, folder));

/** Throws a `Refusal` if `to` will not do as the new path of `from`. */
export function checkName(from: ProjectPath, to: ProjectPath): void {
  if (isAbsolute(to) || to.split('/').includes('..'))
    throw new Refusal(`${to} would lie outside the project.`);
  const old = from.split('/');
  for (const name of to.split('/').filter((step) => !old.includes(step))) {
    if (new TextEncoder().encode(name).length > LONGEST_NAME)
      throw new Refusal('That name is too long for a file.');
    if (BAD_NAME.test(name))
      throw new Refusal(
        `“${name}” cannot be a name on every system. Leave out \\ : * ? " < > |, a dot or space at its end, and names such as CON.`,
      );
  }
}

function checkExtension(from: ProjectPath, to: ProjectPath, bytes: Uint8Array): void {
  const [old, fresh] = [from, to].map((path) =>
    isRuleFile(from) && isRuleFile(path) ? RULES_ENDING.slice(1) : extensionOf(path),
  ) as [string, string];
  const isAlike = ALIKE.some((group) => group.includes(old) && group.includes(fresh));
  if (old !== fresh && !(isAlike && kindOf(from, bytes) === kindOf(to, bytes)))
    throw new Refusal(
      `${fileName(from)} must keep its ending${old && `, .${old}`}: a new name does not convert it.`,
    );
}

/**
 * Where everything goes when each file or folder of `wanted` goes where it says. The folders are among the answer,
 * since settings name them. Throws a `Refusal` if anything would be overwritten, or a name will not do.
 */
export function movesOf(files: Files, wanted: Moves, { keepsOld = false } = {}): Moves {
  const moves = new Map<ProjectPath, ProjectPath>();
  for (const [from, to] of wanted) {
    const bytes = files.get(from);
    const inside = bytes ? [] : filesWithin(files, from);
    if (!bytes && inside.length === 0) throw new Refusal(`${from} is not in this project.`);
    if (from === to && !keepsOld) continue;
    checkName(from, to);
    if (bytes) checkExtension(from, to, bytes);
    else if (isWithin(to, from)) throw new Refusal(`${fileName(from)} cannot go inside itself.`);
    const folders = inside.flatMap(foldersOf).filter((folder) => isWithin(folder, from));
    for (const path of [from, ...folders, ...inside]) moves.set(path, to + path.slice(from.length));
  }
  const staying = [...files.keys()].filter((path) => keepsOld || !moves.has(path));
  const taken = new Set(staying.map(folded));
  const folders = new Map(staying.flatMap(foldersOf).map((folder) => [folded(folder), folder]));
  for (const [from, to] of moves) {
    if (!files.has(from)) continue;
    const clash = folders.has(folded(to))
      ? to
      : [...foldersOf(to), to].find((path) => taken.has(folded(path)));
    const twin = foldersOf(to)
      .map((folder) => [folder, folders.get(folded(folder)) ?? folder])
      .find(([a, b]) => a !== b);
    if (clash ?? twin) throw new Refusal(`There is already a ${clash ?? twin?.[1] ?? ''}.`);
    taken.add(folded(to));
  }
  return moves;
}

export interface Moved {
  /** The new versions of files. Those that go have none. */
  readonly documents: ReadonlyMap<ProjectPath, (Document & { readonly bytes: Uint8Array }) | undefined>;
  /** How many references were rewritten in each file, by its new path. */
  readonly counts: ReadonlyMap<ProjectPath, number>;
}

/** A file such as `rooms/{target}.tmx` goes on meaning the folder in front of its braces. */
function movedPattern(moves: Moves, to: ProjectPath, { target, written }: Reference): string | undefined {
  const folder = folderOf(target.slice(0, target.indexOf('{')));
  const wanted = (moves.get(folder) ?? folder) + target.slice(folder.length);
  return resolvePath(to, written) === wanted ? undefined : relativePath(to, wanted);
}

/** Leaves a reference as it is spelled for as long as that leads to the right file. */
function following(files: Files, moves: Moves, from: ProjectPath, to: ProjectPath): Rewrite {
  return (reference) => {
    if (reference.isPattern && !reference.isText) return movedPattern(moves, to, reference);
    const target = targetOf(files, from, reference);
    if (target === undefined) return undefined;
    if (reference.kind === 'sound') {
      const file = moves.get(target) ?? target;
      return soundName(file) === soundName(target) ? undefined : withoutExtension(fileName(file));
    }
    const [wanted, reached] = [moves.get(target) ?? target, resolvePath(to, reference.written)];
    // One in the wrong case may stay so, unless the name is what changes.
    const isAsWrong =
      reference.target !== target &&
      folded(reached) === folded(wanted) &&
      relativePath(from, target) === relativePath(to, wanted);
    return reached === wanted || isAsWrong ? undefined : relativePath(to, wanted);
  };
}

/** A pattern places maps by their names, so one that no longer fits it is listed where it lay. */
function withPlacesKept(files: Files, moves: Moves, from: ProjectPath, bytes: Uint8Array): Uint8Array {
  const moved = (path: ProjectPath): ProjectPath => moves.get(path) ?? path;
  const worlds = orFormatError(
    () => [readWorld(from, files.get(from) ?? bytes), readWorld(moved(from), bytes)] as const,
  );
  if (worlds instanceof FormatError || worlds[0].patterns.length === 0) return bytes;
  const [old, fresh] = worlds;
  const still = new Set(layoutOf(fresh, mapsAmong(files).map(moved)).placed.map(({ path }) => path));
  const isLost = ({ list, path }: Placed): boolean => list === 'patterns' && !still.has(moved(path));
  const lost = layoutOf(old, mapsAmong(files)).placed.filter(isLost);
  const placements = lost.map(({ path, x, y, size }) => ({
    path: moved(path),
    x,
    y,
    width: 0,
    height: 0,
    ...size,
  }));
  return lost.length > 0 ? withMaps(fresh, placements) : bytes;
}

/** A file that cannot be read cannot be rewritten. That matters if it goes to another folder, or names what moves. */
function checkUnreadable(path: ProjectPath, bytes: Uint8Array, moves: Moves, { message }: FormatError): void {
  const text = folded(new TextDecoder().decode(bytes));
  const leavesFolder = resolvePath(path, '.') !== resolvePath(moves.get(path) ?? path, '.');
  const names = ([from]: readonly ProjectPath[]): boolean =>
    !!from && from !== path && from !== withoutExtension(from) && text.includes(folded(fileName(from)));
  if (leavesFolder || [...moves].some(names))
    throw new Refusal(
      `Nothing was changed, since the references in a file could not follow. Mend or delete it first. ${message}`,
    );
}

function* relocated(
  files: Files,
  moves: Moves,
  paths: readonly ProjectPath[],
  gone: readonly ProjectPath[],
): Generator<number, Moved> {
  const documents = new Map<ProjectPath, { bytes: Uint8Array } | undefined>(
    gone.map((path) => [path, undefined]),
  );
  const counts = new Map<ProjectPath, number>();
  for (const [index, from] of paths.entries()) {
    yield index / paths.length;
    const [old, to] = [files.get(from), moves.get(from) ?? from];
    if (!old) continue;
    const scan = scanOf(from, old);
    if (scan instanceof FormatError) checkUnreadable(from, old, moves, scan);
    const rewrite = following(files, moves, from, to);
    const count = mentionsIn(from, old).filter((reference) => rewrite(reference) !== undefined).length;
    // A copy has bytes of its own, since what is known of a file is kept with them.
    let bytes =
      count > 0
        ? (spliced(from, old, rewrite) ?? rewritten(from, old, rewrite))
        : to === from
          ? old
          : old.slice();
    if (extensionOf(from) === 'world') bytes = withPlacesKept(files, moves, from, bytes);
    if (bytes !== old) documents.set(to, { bytes });
    if (count > 0) counts.set(to, count);
  }
  const wanted = (target: ProjectPath, written: ProjectPath): ProjectPath => moves.get(target) ?? written;
  const more = yield* redirecting({ before: files, documents, moves, paths, wanted });
  for (const [path, count] of more.counts) counts.set(path, count + (counts.get(path) ?? 0));
  return { documents: new Map([...documents, ...more.documents]), counts };
}

/** What `moves`, as `movesOf` gave them, come to. Yields the share that is done, and throws a `Refusal`. */
export function moving(files: Files, moves: Moves): Generator<number, Moved> {
  const gone = [...moves.keys()].filter((path) => files.has(path));
  return relocated(files, moves, [...files.keys()], gone);
}

/** The same for copies. What is copied together refers to the other copies, and nothing else changes. */
export const copying = (files: Files, moves: Moves): Generator<number, Moved> =>
  relocated(files, moves, [...moves.keys()], []);
