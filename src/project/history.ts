import { tileLayers } from '../level/layerTree';
import type { Level } from '../level/level';
import { memoize } from '../level/memoize';
import type { ProjectPath } from '../level/paths';
import { mapped, patched } from '../level/properties/classedParts';
import { referencesOf } from '../level/references';
import { isUniform } from '../level/cells/uniformChunk';
import type { Document, Documents } from './documents';
import { piecesApart, wholeSize, withoutPaintedFiles } from './painting/versions';
import { folded, isOneName, type Moves } from './project';
import type { StepName } from './transaction';
import { namedBy } from './references/named';
import { typesBetween, typesNamedBy } from './types/named';

/** Versions share whatever an edit left alone, so a step costs only what it changed. */
const MOST_STEPS = 10_000;
/** As much as the largest map holds, so that no run of large edits can use up the page's memory. */
const MOST_BYTES = 512 * 2 ** 20;

export interface Step extends StepName {
  /** The files that it changed, as they are on its far side: before it while it is done, after it while undone. */
  readonly documents: Documents;
  /** The same files as they were when it was made: before it, and after it. */
  readonly sides: readonly [Documents, Documents];
  /** Where crossing it takes files. */
  readonly moves: Moves;
  /** The images and tilesets whose tiles it laid out otherwise. */
  readonly reshaped: readonly ProjectPath[];
  /** The size of the cells and files that it replaced, which only the history keeps. */
  readonly bytes: number;
}

/** The one history of a project. In each list the step that was put there latest is last. */
export interface History {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

/** Undo takes from the past, and redo from the future. */
export type Side = keyof History;

export const NO_HISTORY: History = { past: [], future: [] };

function replacedCells(before: Level, after: Level): number {
  const grids = new Map(tileLayers(after).map(({ layer }) => [layer.id, layer.cells]));
  let bytes = 0;
  for (const { layer } of tileLayers(before)) {
    for (const [key, region] of layer.cells.regions) {
      const fresh = grids.get(layer.id)?.regions.get(key);
      if (fresh === region) continue;
      region.forEach((chunk, at) => {
        // A neighbour that is the same chunk is shared, and has been weighed.
        if (chunk && chunk !== fresh?.[at] && chunk !== region[at - 1] && !isUniform(chunk))
          bytes += chunk.byteLength;
      });
    }
  }
  return bytes;
}

function replacedBytes(old: Document | undefined, fresh: Document | undefined): number {
  if (old?.pieces) return piecesApart(old.pieces, fresh);
  return old?.level && fresh?.level ? replacedCells(old.level, fresh.level) : (old?.bytes?.length ?? 0);
}

export const NO_MOVES: Moves = new Map();

const inverse = (moves: Moves): Moves =>
  moves.size > 0 ? new Map([...moves].map(([from, to]) => [to, from])) : NO_MOVES;

export function stepOf(
  name: StepName,
  old: Documents,
  fresh: Documents,
  reshaped: readonly ProjectPath[] = [],
  moves: Moves = NO_MOVES,
): Step {
  const [before, after] = [withoutPaintedFiles(old), withoutPaintedFiles(fresh)];
  const bytes = [...before].reduce((sum, [path, each]) => sum + replacedBytes(each, after.get(path)), 0);
  return { ...name, documents: before, sides: [before, after], moves: inverse(moves), reshaped, bytes };
}

/** Folded. */
const filesUsedBy = memoize(
  (level: Level): ReadonlySet<string> => new Set([...referencesOf(level).keys()].map(folded)),
);

const pathsOf = memoize((documents: Documents): string[] => [...documents.keys()].map(folded));

const hasTilesOf = (documents: Documents, path: ProjectPath): boolean =>
  [...documents.values()].some(
    (document) => document?.level && filesUsedBy(document.level).has(folded(path)),
  );

/** Folded. An edit's own art is left out, since that stays for as long as anything uses it. */
const madeOrDeletedBy = memoize(({ sides: [before, after], isEdit }: Step): string[] =>
  [...before].flatMap(([path, old]) => (isEdit || !old === !after.get(path) ? [] : folded(path))),
);

/** The folded paths that one of its files came to name, or ceased to. */
const namesChangedBy = memoize(({ sides }: Step): ReadonlySet<string> => {
  const changed = new Set<string>();
  for (const path of sides[0].keys()) {
    const [old, fresh] = sides.map((side) => new Set(namedBy(path, side.get(path)))) as [
      Set<string>,
      Set<string>,
    ];
    for (const name of [...old, ...fresh]) if (old.has(name) !== fresh.has(name)) changed.add(name);
  }
  return changed;
});

/**
 * Whether it has tiles of a sheet that the other laid out anew, takes up or drops a file that the other made or deleted,
 * or changes a use of a class or an enum whose uses the other rewrote.
 */
const restsOn = (step: Step, other: Step): boolean =>
  (!!other.types?.rewritesUses && other.types.names.some((name) => typesBetween(step.sides).has(name))) ||
  other.reshaped.some((path) => step.sides.some((side) => hasTilesOf(side, path))) ||
  madeOrDeletedBy(other).some((path) => namesChangedBy(step).has(path));

const writeOneFile = (a: Step, b: Step): boolean =>
  a.documents.size > b.documents.size
    ? writeOneFile(b, a)
    : [...a.documents.keys()].some((path) => b.documents.has(path));

/** Whether the two cannot change places. */
const areTied = (a: Step, b: Step): boolean =>
  writeOneFile(a, b) ||
  madeOrDeletedBy(a).some((path) => madeOrDeletedBy(b).some((other) => isOneName(path, other))) ||
  restsOn(a, b) ||
  restsOn(b, a);

/** Whether any step, done or undone, has written the file. */
export const hasWritten = ({ past, future }: History, path: ProjectPath): boolean =>
  [past, future].some((steps) => steps.some(({ documents }) => documents.has(path)));

/**
 * The steps that undo or redo would go through in the map or world at `path`. The first is the latest that touched it
 * or a file, class or enum that its `level` uses. The rest were made elsewhere, and must go along with it.
 */
export function nextSteps(steps: readonly Step[], path: ProjectPath, level?: Level): Step[] {
  const touches = ({ origin, documents, types }: Step): boolean =>
    origin === path ||
    documents.has(path) ||
    (!!level && !!types?.names.some((name) => typesNamedBy(level).has(name))) ||
    (!!level && pathsOf(documents).some((file) => filesUsedBy(level).has(file)));
  const at = steps.findLastIndex((step) => !step.isPassive && touches(step));
  const chosen = at < 0 ? [] : steps.slice(at, at + 1);
  for (const step of at < 0 ? [] : steps.slice(at + 1))
    if (chosen.some((other) => areTied(step, other))) chosen.push(step);
  return chosen;
}

/** A new step ends redo where it was made, and for every undone step that it is tied to. */
function remainingFuture(future: readonly Step[], latest: Step): readonly Step[] {
  const dropped = [latest];
  const kept = future.toReversed().filter((step) => {
    const goes =
      (step.origin !== undefined && step.origin === latest.origin) ||
      dropped.some((other) => areTied(step, other));
    if (goes) dropped.push(step);
    return !goes;
  });
  return kept.reverse();
}

/** A version of a map or a tileset holds the whole image files of its time, which cost memory once they are painted over. */
function weighedAfter(last: Step | undefined, step: Step): Step {
  const size = wholeSize(step.documents);
  const holdsImages = size > 0 && [...(last?.documents.values() ?? [])].some((each) => each && !each.pieces);
  return holdsImages ? { ...step, bytes: step.bytes + size } : step;
}

/** The oldest steps make way, and the newest is always kept. */
export function record({ past, future }: History, given: Step, mostBytes = MOST_BYTES): History {
  const step = weighedAfter(past.at(-1), given);
  let total = step.bytes;
  const dropped = past.findLastIndex(({ bytes }) => (total += bytes) > mostBytes);
  const kept = past.slice(Math.max(dropped + 1, past.length + 1 - MOST_STEPS));
  return { past: [...kept, step], future: remainingFuture(future, step) };
}

/** Moves a step to the other side. `documents` are the versions that it leaves behind. */
export function crossed(history: History, side: Side, step: Step, documents: Documents): History {
  const other = side === 'past' ? 'future' : 'past';
  return {
    ...history,
    [side]: history[side].filter((each) => each !== step),
    [other]: [
      ...history[other],
      { ...step, documents: withoutPaintedFiles(documents), moves: inverse(step.moves) },
    ],
  };
}

/** Keeps each step within reach when the map or world in which it was made moves or goes. */
export function withOrigins(history: History, originNow: (old: ProjectPath) => ProjectPath): History {
  // A step that wrote its origin is tied to whatever moved that, and is reached through it.
  const followed = (step: Step): Step =>
    step.origin === undefined || step.documents.has(step.origin)
      ? step
      : patched(step, { origin: originNow(step.origin) });
  return patched(history, { past: mapped(history.past, followed), future: mapped(history.future, followed) });
}

/** Makes one step of the latest two. */
export function joined({ past, future }: History): History {
  const [first, second] = past.slice(-2);
  if (!first || !second) return { past, future };
  const step = {
    ...first,
    documents: new Map([...second.documents, ...first.documents]),
    sides: [
      new Map([...second.sides[0], ...first.sides[0]]),
      new Map([...first.sides[1], ...second.sides[1]]),
    ] as const,
    reshaped: [...first.reshaped, ...second.reshaped],
  };
  return { past: [...past.slice(0, -2), step], future };
}

/**
 * Makes a map's change from `old` to `level` a part of the latest step that wrote it or a file that it uses. Nothing if
 * there is no such step.
 */
export function withFollower(
  { past, future }: History,
  path: ProjectPath,
  old: Document,
  level: Level,
): History | undefined {
  const at = past.findLastIndex(
    ({ documents, sides }) =>
      documents.has(path) || pathsOf(sides[0]).some((file) => filesUsedBy(level).has(file)),
  );
  const step = past[at];
  if (!step || step.documents.has(path)) return step && { past, future };
  const documents = new Map([...step.documents, [path, old]]);
  const bytes = step.bytes + replacedBytes(old, { level });
  return { past: past.with(at, { ...step, documents, bytes }), future };
}
