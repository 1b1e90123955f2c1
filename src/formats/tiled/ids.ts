import { noteCountedIds } from '../../level/countedIds';
import { sameItems } from '../../level/incremental';
import type { Layer } from '../../level/layers';
import type { Level } from '../../level/level';
import type { Spelled } from '../../level/properties/properties';
import { parsed } from '../schema/field';
import { memo, originOf, statedIn } from '../schema/origin';
import { id as idType } from '../schema/scalars';
import type { Syntax } from '../syntax/tree';

/** The ids of a map's layers or of its objects, in the order of the file, and the next to give out. */
interface Numbering {
  readonly ids: readonly number[];
  readonly next: number;
}

type Numbered = Spelled & { readonly id: number };

const NEXT_AS_READ = memo<Pick<Level, 'nextLayerId' | 'nextObjectId'>>('next ids');

const inFileOrder = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) => (layer.kind === 'group' ? [layer, ...inFileOrder(layer.layers)] : layer));

/** Gives a new id to whatever has none (0) or repeats an earlier one. */
function complete({ ids, next: stated }: Numbering): Numbering {
  let next = ids.reduce((least, id) => Math.max(least, id + 1), stated);
  const taken = new Set([0]);
  const unique = ids.map((id) => (taken.has(id) ? next++ : (taken.add(id), id)));
  return { ids: unique, next };
}

function renumber(
  level: Level,
  number: (parts: readonly Numbered[], counter: 'nextLayerId' | 'nextObjectId') => Numbering,
): Level {
  const all = inFileOrder(level.layers);
  const layers = number(all, 'nextLayerId');
  const objects = number(
    all.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : [])),
    'nextObjectId',
  );
  const [layerIds, objectIds] = [layers.ids.values(), objects.ids.values()];
  function visit(layer: Layer): Layer {
    const id = layerIds.next().value ?? 0;
    if (layer.kind === 'group') return { ...layer, id, layers: layer.layers.map(visit) };
    if (layer.kind !== 'objects') return { ...layer, id };
    return {
      ...layer,
      id,
      objects: layer.objects.map((object) => {
        const own = objectIds.next().value ?? 0;
        return own === object.id ? object : { ...object, id: own };
      }),
    };
  }
  return { ...level, layers: level.layers.map(visit), nextLayerId: layers.next, nextObjectId: objects.next };
}

/** Old files have no ids, and merged ones may have the same twice. The model's are unique. */
export function withUniqueIds(read: Level): Level {
  const level = renumber(read, (parts, counter) => {
    const ids = parts.map(({ id }) => id);
    if (ids.includes(0)) noteCountedIds(read, counter);
    return complete({ ids, next: read[counter] });
  });
  const origin = originOf(level);
  if (origin) NEXT_AS_READ.set(origin, { nextLayerId: level.nextLayerId, nextObjectId: level.nextObjectId });
  return level;
}

/** Goes back to the ids that the file stated, provided that reading them gives the model's again. */
export function withStatedIds(level: Level, syntax: Syntax): Level {
  /** A part that changes syntax gets the id that it lacked. */
  function stated(part: Spelled, name: string, own: number, unstated: number): number {
    const origin = originOf(part);
    return (
      (origin && parsed(idType, statedIn(origin, name), origin)) ??
      (origin?.syntax === syntax ? unstated : own)
    );
  }
  return renumber(level, (parts, counter) => {
    const own = { ids: parts.map(({ id }) => id), next: level[counter] };
    if (NEXT_AS_READ.get(originOf(level))?.[counter] !== own.next) return own;
    const before = {
      ids: parts.map((part) => stated(part, 'id', part.id, 0)),
      next: stated(level, counter.toLowerCase(), own.next, 1),
    };
    const again = complete(before);
    return again.next === own.next && sameItems(again.ids, own.ids) ? before : own;
  });
}
