import { distinctNames } from '../distinctNames';
import type { LdtkProject } from '../project';

/** What the types are called. Tiled has one list of names for all, in which entities keep theirs, since they play by them. */
export interface TypeNames {
  readonly enums: ReadonlyMap<string, string>;
  /** The classes of maps, and of the fields whose values have parts. */
  readonly classes: Readonly<Record<'Level' | 'Point' | 'Tile' | 'EntityRef', string>>;
}

export function typeNamesOf({ entities, enums }: LdtkProject): TypeNames {
  const distinct = distinctNames('_');
  for (const { identifier } of entities.values()) if (identifier) distinct(identifier);
  return {
    enums: new Map(enums.map(({ identifier }) => [identifier, distinct(identifier)])),
    classes: {
      Level: distinct('Level'),
      Point: distinct('Point'),
      Tile: distinct('Tile'),
      EntityRef: distinct('EntityRef'),
    },
  };
}

/** Of a field's type, such as `LocalEnum.Item`. */
export const enumIn = (type: string): string | undefined =>
  /^(?:Local|Extern)?Enum[.(]([^)]*)/.exec(type)?.[1];

export const itemTypeIn = (type: string): string | undefined => /^Array<(.*)>$/.exec(type)?.[1];
