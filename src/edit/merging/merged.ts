import type { Level } from '../../level/level';
import { findProperty, withProperty } from '../../level/properties/properties';
import { findAutoLayer } from '../../level/rules/autoLayer';
import { WINNING_RUN } from '../../level/meaning/settings';
import { changesBetween } from '../changes/changesBetween';
import { withinLimits } from '../map/limits';
import { alike } from './alike';
import type { Conflict } from './kept/conflicts';
import { withArt, withoutArt } from './level/art';
import { withOneFrame } from './level/frames';
import { nextIdsOf, withAdditionsApart, withBaseIds } from './level/ids';
import { mergedLayers } from './level/layers';
import type { OverridesOf } from './level/overrides';
import { signatureOf } from './level/parts';
import { sharedFlagNotes, withNamesFollowing } from './level/references';
import { withOneNumbering, withoutLostTiles } from './level/tileNumbers';
import { columnDoubts } from './level/tilesetList';
import { eachOf, mergedProperties, recordMerge, type Versions } from './threeWay';

export interface MergedLevel {
  /** Has ours wherever the sides clash. */
  readonly level: Level;
  /** `after` is ours, which the level holds, and `before` is theirs. So `takenBack(level, conflict)` takes theirs. */
  readonly conflicts: readonly Conflict[];
  /** Sentences on what needs no decision but may need a look, such as new ids. */
  readonly notes: readonly string[];
}

/** For what a level is given from other files. */
const ofBoth = <Use extends { readonly path: string }>(
  _: readonly Use[],
  ours: readonly Use[],
  theirs: readonly Use[],
): readonly Use[] => [...ours, ...theirs.filter(({ path }) => !ours.some((use) => use.path === path))];

const oursAlone = <Value>(_: Value, ours: Value): Value => ours;

const mergedSettings = recordMerge<Level>({
  together: [['tileWidth', 'tileHeight']],
  fields: {
    properties: mergedProperties,
    characters: ofBoth,
    ruleSets: ofBoth,
    path: oursAlone,
    types: oursAlone,
    tilesets: oursAlone,
    layers: oursAlone,
  },
});

/** A stored run is only a shortcut for the checker, so either will do. */
function withOneRun(versions: Versions<Level>, notes: string[]): Versions<Level> {
  const [base, ours, theirs] = eachOf(versions, ({ properties }) => findProperty(properties, WINNING_RUN));
  const run = !ours || (theirs && signatureOf(theirs) < signatureOf(ours)) ? theirs : ours;
  if (!run || alike(base, ours) || alike(base, theirs) || alike(ours, theirs)) return versions;
  notes.push('Both sides changed the stored winning run, and one was kept. Check that it still wins.');
  return eachOf(versions, (level, side) =>
    side === 0 ? level : { ...level, properties: withProperty(level.properties, run) },
  );
}

/** Takes ours where the sides clash. Nothing else rests on which side is which. */
function leaningToOurs(given: Versions<Level>, overridesOf: OverridesOf, notes: string[] = []): Level {
  const { versions: numbered, isSpared } = withOneNumbering(withOneRun(given, notes), notes);
  const matched = eachOf(numbered, (level, side) => (side === 0 ? level : withBaseIds(numbered[0], level)));
  const versions = withAdditionsApart(withOneFrame(matched, notes), notes);
  const bare = eachOf(versions, (level) => withoutArt(level));
  const layers = mergedLayers(bare, isSpared, overridesOf);
  const level = { ...mergedSettings(...bare), ...nextIdsOf(versions), layers };
  notes.push(...sharedFlagNotes(level, bare));
  return withoutLostTiles(withArt(withNamesFollowing(level, bare), versions, notes));
}

/** The level with what both sides did to `base`. Throws a `Refusal` if that is more than a map may hold. */
export function merged(
  base: Level,
  ours: Level,
  theirs: Level,
  overridesOf: OverridesOf = () => [],
): MergedLevel {
  const notes: string[] = [];
  const own = leaningToOurs([base, ours, theirs], overridesOf, notes);
  const other = leaningToOurs([base, theirs, ours], overridesOf);
  const isInBoth = (id: number): boolean => [own, other].every((level) => findAutoLayer(level, id));
  const conflicts = [
    ...changesBetween(withoutArt(other, isInBoth), withoutArt(own, isInBoth)),
    ...columnDoubts([base, ours, theirs]),
  ];
  return { level: withinLimits({ ...own, ...nextIdsOf([own, other]) }), conflicts, notes };
}
