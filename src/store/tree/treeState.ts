// What is selected and unfolded in the tree of files. None of it is stored.
import { create } from 'zustand';
import { withoutEnding } from '../../formats/ruleSet/words';
import { folderOf, foldersOf, pathIn, type ProjectPath } from '../../level/paths';
import { folded, hasFile, pathsIn } from '../../project/project';
import { onMove } from '../dispatch';
import { showPanel } from '../shell/panels';
import { getState, useStore } from '../store';

interface TreeState {
  /** Files and folders. With none, the open map counts as selected. */
  readonly selected: readonly ProjectPath[];
  /** The row that the keys move from. */
  readonly cursor: ProjectPath | undefined;
  /** Whether each folder is open, of those that were opened or shut. */
  readonly unfolded: ReadonlyMap<ProjectPath, boolean>;
  /** A project holds only files, so a new folder exists only here until one is put in it. */
  readonly newFolders: readonly ProjectPath[];
  readonly renaming: ProjectPath | undefined;
  readonly filter: string;
}

const UNTOUCHED: TreeState = {
  selected: [],
  cursor: undefined,
  unfolded: new Map(),
  newFolders: [],
  renaming: undefined,
  filter: '',
};

export const useTree = create<TreeState>()(() => UNTOUCHED);

export const setUnfolded = (folders: readonly ProjectPath[], isOpen: boolean): void =>
  useTree.setState(({ unfolded }) => ({
    unfolded: new Map([...unfolded, ...folders.map((folder) => [folder, isOpen] as const)]),
  }));

/** Selects files or folders, and brings them into view. */
export function reveal(paths: readonly ProjectPath[]): void {
  setUnfolded(paths.flatMap(foldersOf), true);
  useTree.setState(({ filter }) => ({
    selected: paths,
    cursor: paths[0],
    filter: paths.every((path) => matches(path, filter)) ? filter : '',
  }));
}

export const clearSelection = (): void => useTree.setState({ selected: [], cursor: undefined });

/** Every folder, in no order. */
export const allFolders = (): Set<ProjectPath> =>
  new Set(
    [...pathsIn(getState().project), ...useTree.getState().newFolders.map((path) => `${path}/`)].flatMap(
      foldersOf,
    ),
  );

/** Those of the paths that do not lie in a folder that is among them. */
export function outermost(paths: readonly ProjectPath[]): ProjectPath[] {
  const all = new Set(paths);
  return paths.filter((path) => !foldersOf(path).some((folder) => all.has(folder)));
}

/** What the commands on files apply to. */
export function chosenPaths(): [ProjectPath, ...ProjectPath[]] {
  const { project, path: open } = getState();
  const folders = allFolders();
  const existing = useTree.getState().selected.filter((path) => hasFile(project, path) || folders.has(path));
  const [first = open, ...rest] = outermost(existing);
  return [first, ...rest];
}

function editName(path: ProjectPath): void {
  showPanel('files');
  reveal([path]);
  useTree.setState({ renaming: path });
}

export const startRenaming = (): void => editName(useTree.getState().cursor ?? chosenPaths()[0]);

/** Every word must be somewhere in the path. */
export const matches = (path: ProjectPath, filter: string): boolean =>
  folded(filter)
    .split(/\s+/)
    .every((word) => folded(path).includes(word));

/** `wanted`, or the same with a number if a file, a folder or one of `claimed` has that path. */
export function freePath(wanted: ProjectPath, claimed: Iterable<ProjectPath> = []): ProjectPath {
  const taken = new Set([...pathsIn(getState().project), ...allFolders(), ...claimed].map(folded));
  const stem = hasFile(getState().project, wanted) ? withoutEnding(wanted) : wanted;
  let path = wanted;
  for (let number = 2; taken.has(folded(path)); number++)
    path = `${stem}-${number}${wanted.slice(stem.length)}`;
  return path;
}

/** In the selected folder, or beside the selected file. */
export function newFolder(): void {
  const [at] = chosenPaths();
  const parent = hasFile(getState().project, at) ? folderOf(at) : at;
  const path = freePath(pathIn(parent, 'new-folder'));
  useTree.setState(({ newFolders }) => ({ newFolders: [...newFolders, path] }));
  editName(path);
}

/** Takes the tree's state along with files and folders. */
export function followMoves(moves: ReadonlyMap<ProjectPath, ProjectPath>): void {
  function moved(path: ProjectPath): ProjectPath {
    const from = [path, ...foldersOf(path).reverse()].find((each) => moves.has(each));
    return from === undefined ? path : (moves.get(from) ?? from) + path.slice(from.length);
  }
  useTree.setState(({ selected, cursor, unfolded, newFolders }) => ({
    selected: selected.map(moved),
    cursor: cursor && moved(cursor),
    unfolded: new Map([...unfolded].map(([path, isOpen]) => [moved(path), isOpen])),
    newFolders: newFolders.map(moved),
  }));
}

onMove(followMoves);
useStore.subscribe((now, old) => now.project.id !== old.project.id && useTree.setState(UNTOUCHED));
