import { cachedPerTiles } from '../../level/incremental';
import type { Level, TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import { findTileset, PAST_THE_EDGE, type RuleSet, type Term } from '../../level/rules/ruleSet';
import { valuesIn, type ValueTile } from '../../level/rules/values';

export interface ValueUse extends ValueTile {
  readonly use: TilesetUse;
}

export type Values = ReadonlyMap<number, ValueUse>;

const valuesFor = cachedPerTiles(({ tilesets, types }) => {
  const among = (uses: readonly TilesetUse[]): Values =>
    new Map(
      uses.flatMap((use) => valuesIn(use.tileset, types).map((each) => [each.value, { ...each, use }])),
    );
  return { all: among(tilesets), own: memoize((use: TilesetUse) => among([use])) };
});

/** Those of the set's own tileset of values, or without that all of the map's. */
export function valuesOf(level: Level, ruleSet: RuleSet): Values {
  const use = ruleSet.values && findTileset(level, ruleSet.values);
  return use ? valuesFor(level).own(use) : valuesFor(level).all;
}

export function termName(values: Values, term: Term | undefined): string {
  if (!term) return 'Any cell';
  const { value, isNot } = term;
  if (value === 0) return isNot ? 'Any value' : 'Empty';
  const unnamed = value === PAST_THE_EDGE ? 'Off the map' : `Value ${value}`;
  const name = typeof value === 'string' ? value : (values.get(value)?.name ?? unnamed);
  return isNot ? `Not ${name}` : name;
}
