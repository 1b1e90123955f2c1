// Taking changes back and settling conflicts. Each is one undo step.
import { partsOf } from '../../edit/changes/change';
import { asLevel, tilesetIn } from '../../edit/merging/tilesets/tilesetFile';
import { changeTileset } from '../../edit/tilesets/tiles';
import { groupBy } from '../../level/groupBy';
import type { Level } from '../../level/level';
import { counted } from '../../level/wording';
import { withTheirs } from '../../project/merging/settling';
import { finish } from '../../storage/background/task';
import { editLevel } from '../editing/editing';
import { ask, notify, whileBusy } from '../shell/shell';
import { getState } from '../store';
import { type Result, chosenEntry, useComparison } from './comparison';
import type { Entry } from './entries';
import { currentResult } from './following';

/** A tileset's conflicts are kept and settled as those of a map that has nothing else. */
const inHolder = (level: Level, { firstGid }: Entry, change: (holder: Level) => Level): Level =>
  firstGid === undefined
    ? change(level)
    : changeTileset(level, firstGid, (tileset) => tilesetIn(change(asLevel(tileset))));

export function* withOtherSide(level: Level, entries: readonly Entry[]): Generator<number, Level> {
  // Once a resize is taken back, each further change would have to move the whole map there and back.
  const isResize = ({ change }: Entry): number => Number(change?.kind === 'resize');
  let changed = level;
  for (const [at, entry] of entries.toSorted((a, b) => isResize(a) - isResize(b)).entries()) {
    const { change } = entry;
    if (change) changed = inHolder(changed, entry, (holder) => withTheirs(holder, [change]));
    yield at / entries.length;
  }
  return changed;
}

function withoutNotes(level: Level, entries: readonly Entry[]): Level {
  let changed = level;
  for (const own of groupBy(entries, ({ firstGid }) => firstGid).values()) {
    const names = new Set(own.map(({ note }) => note?.name));
    if (own[0]?.note)
      changed = inHolder(changed, own[0], (holder) => ({
        ...holder,
        properties: holder.properties.filter(({ name }) => !names.has(name)),
      }));
  }
  return changed;
}

/** A lock guards what a layer holds, and not its own settings. */
async function mayChange(entries: readonly Entry[]): Promise<boolean> {
  const isGuarded = ({ home, change }: Entry): boolean =>
    !!home?.locked &&
    !!change &&
    partsOf(change).some((part) => !('owner' in part && part.owner.kind === 'layer'));
  const names = [...new Set(entries.filter(isGuarded).map(({ group }) => group.name))];
  if (names.length === 0) return true;
  const title = names.length > 1 ? 'Change locked layers?' : 'Change a locked layer?';
  return !!(await ask(
    title,
    'The lock stays on, and Undo brings back what is there now.',
    ['Change anyway'],
    names,
  ));
}

/** Makes the edit unless the map has changed since it was compared. */
const apply = (result: Result, label: string, work: Generator<number, Level> | Level): Promise<boolean> =>
  whileBusy(label, async (task) => {
    const level = 'next' in work ? await finish(work, task) : work;
    const { desk, path } = getState();
    if (path !== result.path || desk.editor.level !== result.level)
      throw new Error('The map changed meanwhile, so nothing was done.');
    editLevel(label, () => level);
  });

/** The entry of that key, or without one all of them, for the map as it is now. */
async function entriesOf(key?: string): Promise<[Result, Entry[]] | undefined> {
  const result = await currentResult();
  const entries = result?.entries.filter((entry) => key === undefined || entry.key === key) ?? [];
  return result && (entries.length > 0 || (key === undefined && result.note && result.other))
    ? [result, entries]
    : undefined;
}

/** Ids that were given out since are not given out again. */
const wholeOf = (old: Level, now: Level): Level => ({
  ...old,
  nextLayerId: Math.max(old.nextLayerId, now.nextLayerId),
  nextObjectId: Math.max(old.nextObjectId, now.nextObjectId),
});

/** For a conflict, this takes their side. One whose note cannot be read has none. */
export async function takeBack(key?: string): Promise<void> {
  const [result, all = []] = (await entriesOf(key)) ?? [];
  const entries = all.filter(({ change }) => change);
  if (!result || !(await mayChange(entries))) return;
  const { level, other } = result;
  const label = !other ? 'Take theirs' : key === undefined ? 'Take back all changes' : 'Take back a change';
  const isWhole = other && result.note !== undefined;
  await apply(
    result,
    label,
    isWhole ? wholeOf(other.level, level) : withOtherSide(withoutNotes(level, entries), entries),
  );
}

/** Leaves the map as it is, with whatever was done to it by hand, and marks the conflicts as settled. */
export async function keepMine(key?: string): Promise<void> {
  const [result, entries = []] = (await entriesOf(key)) ?? [];
  if (result)
    await apply(result, `Settle ${counted(entries.length, 'conflict')}`, withoutNotes(result.level, entries));
}

export async function takeBackChosen(): Promise<void> {
  const entry = chosenEntry(useComparison.getState());
  if (entry) await takeBack(entry.key);
  else notify({ kind: 'info', text: 'Choose a change first, in the list or on the map.', refusal: true });
}
