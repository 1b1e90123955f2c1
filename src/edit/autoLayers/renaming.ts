import type { Gid } from '../../level/cells/gid';
import type { Level } from '../../level/level';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { findTileset, NAME_IN_RULES, nameInRules, type TilesetName } from '../../level/rules/ruleSet';
import type { Tileset } from '../../level/tileset';
import { changeTileset } from '../tilesets/tiles';

/** Gives a tileset another name or file. Its rules go on finding it and stay as they are, since other maps may share them. */
export function renamedTileset(
  level: Level,
  firstGid: Gid,
  names: Partial<Pick<Tileset, 'name' | 'path'>>,
): Level {
  return changeTileset(level, firstGid, (tileset) => {
    const { name = tileset.name, path = tileset.path } = names;
    if (name === tileset.name && path === tileset.path) return tileset;
    // Another map's rules may know it by a name that it has kept, so that goes only when it is its own again.
    const properties =
      name === nameInRules(tileset) ? withoutProperty(tileset.properties, NAME_IN_RULES) : tileset.properties;
    const renamed = { ...tileset, ...names, properties };
    const isLost = (wanted: TilesetName | undefined): boolean =>
      !!wanted &&
      findTileset(level, wanted)?.firstGid === firstGid &&
      !findTileset({ tilesets: [{ tileset: renamed }] }, wanted);
    if (!level.ruleSets.some(({ ruleSet }) => isLost(ruleSet?.tileset) || isLost(ruleSet?.values)))
      return renamed;
    const old = { name: NAME_IN_RULES, type: 'string', value: nameInRules(tileset) } as const;
    return { ...renamed, properties: withProperty(renamed.properties, old) };
  });
}
