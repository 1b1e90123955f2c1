import { type Fail, pastLimit } from '../formatError';
import { LDTK_LIMITS } from './limits';
import type { Notes } from './notes';
import type { LdtkLayer, LdtkProject } from './project';
import type { LayerDefinition } from './schema';

const WALL = /\b(wall|solid|collision|collider?|collidable|obstacle|block|blocked|blocker|impassable)s?\b/;
const GROUND = /\b(dirt|earth|stone|rock|brick|ground|terrain|platform)s?\b/;
const NOT_IN_THE_WAY = /\b(no|non|not|bg|back|background|shadows?|deco\w*|fake|secret|floors?|spawn\w*)\b/;
const UNDEFINED_COLOUR = '#808080';

/** What a value of an IntGrid layer is, and does in play. */
export interface GridValue {
  readonly value: number;
  readonly name: string;
  readonly group: string;
  readonly colour: string;
  readonly role?: 'wall' | 'ladder' | 'oneway';
}

/** For each IntGrid layer, its values in rising order. */
export type Meanings = ReadonlyMap<LayerDefinition, ReadonlyMap<number, GridValue>>;

/** `stoneWall_2` is `stone wall`. */
const words = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W\d_]+/g, ' ')
    .toLowerCase();

const isNamed = (kind: RegExp, name: string): boolean =>
  kind.test(words(name)) && !NOT_IN_THE_WAY.test(words(name));

function roleOf(name: string, group: string): GridValue['role'] {
  if (/\bladders?\b/.test(words(name))) return 'ladder';
  if (/\b(one ?way|semi ?solid)/.test(words(name))) return 'oneway';
  return isNamed(WALL, `${name} ${group}`) ? 'wall' : undefined;
}

/** Also those that cells hold though the definition has lost them. */
function valuesOf(definition: LayerDefinition, layers: readonly LdtkLayer[], fail: Fail): GridValue[] {
  const values = new Map<number, GridValue>();
  function add(value: number, name: string, group: string, colour: string): void {
    values.set(value, { value, name, group, colour, role: roleOf(name, group) });
    if (values.size > LDTK_LIMITS.gridValues)
      fail(pastLimit('it', LDTK_LIMITS.gridValues, 'different values'));
  }
  const groups = new Map(definition.intGridValuesGroups.map(({ uid, identifier }) => [uid, identifier]));
  for (const [
    index,
    { value = index + 1, identifier, color, groupUid },
  ] of definition.intGridValues.entries())
    add(value, identifier ?? '', groups.get(groupUid ?? NaN) ?? '', color);
  for (const layer of layers)
    for (const value of layer.values)
      if (value > 0 && !values.has(value)) add(value, '', '', UNDEFINED_COLOUR);
  return [...values.values()].sort((a, b) => a.value - b.value);
}

/** A layer of collisions has walls. If no value is named so, they are the first if unnamed, and kinds of ground. */
function withImpliedWalls(layer: string, values: GridValue[], notes: Notes): GridValue[] {
  if (!isNamed(WALL, layer) || values.some(({ role }) => role === 'wall')) return values;
  return values.map((each, index) => {
    if (each.role || !(each.name === '' ? index === 0 : isNamed(GROUND, each.name))) return each;
    notes.add('guessedWalls', `${each.name || each.value} in ${layer}`);
    return { ...each, role: 'wall' };
  });
}

export function meaningsOf({ levels }: LdtkProject, notes: Notes): Meanings {
  const instances = new Map<LayerDefinition, [LdtkLayer, ...LdtkLayer[]]>();
  for (const layer of levels.flatMap(({ layers }) => layers)) {
    if (layer.__type !== 'IntGrid') continue;
    if (!instances.get(layer.definition)?.push(layer)) instances.set(layer.definition, [layer]);
  }
  return new Map(
    [...instances].map(([definition, layers]) => {
      const [{ __identifier, fail }] = layers;
      const values = withImpliedWalls(__identifier, valuesOf(definition, layers, fail), notes);
      return [definition, new Map(values.map((each) => [each.value, each]))];
    }),
  );
}

export const hasWalls = (meanings: Meanings, { definition }: LdtkLayer): boolean =>
  [...(meanings.get(definition)?.values() ?? [])].some(({ role }) => role === 'wall');
