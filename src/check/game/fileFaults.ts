// What is wrong with a project's files, before any level is played.
import { FormatError, Loader, orFormatError, readImage } from '../../formats';
import { ruleSetAt } from '../../formats/ruleSet/ruleSets';
import { isRuleFile } from '../../formats/ruleSet/words';
import { whyUnreadable } from '../../formats/unreadable';
import { readWorld } from '../../formats/world';
import { extensionOf, isAbsolute, isInTiled, type ProjectPath } from '../../level/paths';
import { AUTO } from '../../level/rules/autoLayer';
import { definitionsIn } from '../../project/classes';
import { kindOf } from '../../project/project';
import { filledReferences } from '../../project/references/filled';
import { targetOf, type Use } from '../../project/references/resolve';
import { mentionsIn, scanOf } from '../../project/references/scan';
import { conflictFaults } from './conflictFaults';
import type { Fault, Spot } from './fault';
import type { Listing } from './gameFiles';
import type { GameMaps } from './gameMaps';

export type Need = readonly [target: ProjectPath, from: Spot];

export interface FileFaults {
  /** Why, by path. */
  readonly unreadable: ReadonlyMap<ProjectPath, string>;
  /** The references that lead to a file which is missing or cannot be read. */
  readonly broken: readonly Need[];
  /** Those that find their file only where case does not count, with the path as they spell it. */
  readonly miscased: readonly Need[];
  /** Those within one file. */
  readonly others: readonly Fault[];
}

/** Nothing is known of what lies outside the project. That is a fault only where a map cannot do without it. */
function isBeyondCheck({ kind, target }: Use): boolean {
  const isOutside = isAbsolute(target) || /^\.\.(\/|$)/.test(target);
  // A sound is a reference only if it has a file.
  return kind === 'setting' || kind === 'sound' || isInTiled(target) || (kind === 'property' && isOutside);
}

/** With their targets as the file spells them. */
const usesIn = ({ files }: GameMaps, file: ProjectPath, bytes: Uint8Array): Use[] =>
  [...mentionsIn(file, bytes), ...filledReferences(files, file)]
    .map((reference) => ({ ...reference, file }))
    .filter((use) => targetOf(files, file, use) !== undefined && !isBeyondCheck(use));

/** Throws a `FormatError` if the file, or one that it needs, cannot be read. */
function faultsIn(maps: GameMaps, loader: Loader, path: ProjectPath, bytes: Uint8Array): readonly Fault[] {
  const kind = kindOf(path, bytes);
  if (kind === 'map') {
    const { error, faults = [] } = maps.summaryAt(path) ?? {};
    if (error) throw error;
    return faults;
  }
  if (isRuleFile(path)) return [];
  const ofTileset = kind === 'tileset' ? conflictFaults(path, loader.tileset(path)) : [];
  if (kind === 'image') readImage(path, bytes);
  else if (kind !== 'other') loader[kind](path);
  else if (extensionOf(path) === 'world')
    return readWorld(path, bytes).problems.map(({ detail }) => ({ kind: 'world-entry', path, text: detail }));
  const read = definitionsIn(maps.files).get(path) ?? scanOf(path, bytes);
  if (read instanceof FormatError) throw read;
  return ofTileset;
}

/** Yields the share that is done. It is quick for the files that have not changed. */
export function* fileFaults(maps: GameMaps, listing: Listing): Generator<number, FileFaults> {
  const { files } = maps;
  const loader = new Loader(maps.source);
  const unreadable = new Map<ProjectPath, string>();
  const [others, uses]: [(readonly Fault[])[], Use[][]] = [[], []];
  for (const [path, bytes] of files) {
    const faults = orFormatError(() => faultsIn(maps, loader, path, bytes));
    if (faults instanceof FormatError) unreadable.set(maps.spelled(faults.path), faults.detail);
    else others.push(faults);
    yield uses.push(usesIn(maps, path, bytes)) / files.size;
  }
  for (const { kind, property, target: written } of uses.flat()) {
    const target = maps.spelled(written);
    // Other programs' files may end alike, so a rule file is one that a map takes for one.
    const rules = property === AUTO.rules ? ruleSetAt(target, maps.source) : undefined;
    if (rules?.fault && !rules.isMissing) unreadable.set(target, rules.fault.replace(`${target}: `, ''));
    // An image of a kind that cannot be drawn is harmless until a map or a tileset shows it.
    const bytes = kind === 'image' && !unreadable.has(target) ? files.get(target) : undefined;
    if (bytes && !loader.image(target)) unreadable.set(target, `it ${whyUnreadable(target, bytes) ?? ''}`);
  }
  const needs = uses
    .flat()
    .map(({ target, file, owner, property }): Need => [target, { path: file, ...owner, property }]);
  return {
    unreadable,
    broken: needs.filter(([target]) => unreadable.has(maps.spelled(target)) || !listing.has(target)),
    miscased: needs.filter(([target]) => listing.corrected(target) !== undefined),
    others: others.flat(),
  };
}
