import type { Layer } from '../../../level/layers';
import { mergedOrder } from '../order';
import { eachOf, type Versions } from '../threeWay';
import { layersIn, type Parts, TOP } from './parts';

const childrenOf = ({ layers }: Parts, holder: number): Layer[] =>
  [...layers.values()].flatMap((held) => (held.holder === holder ? held.item : []));

/**
 * The layers of one group, bottom first. A new group stands where its layers stood, and the layers of a dissolved one
 * where that did, so both follow the other side's moves.
 */
export function inMergedOrder(layers: readonly Layer[], holder: number, parts: Versions<Parts>): Layer[] {
  const [base] = parts;
  const wasHere = (id: number): boolean => base.layers.get(id)?.holder === holder;
  const wrapped = (layer: Layer): number[] =>
    wasHere(layer.id) ? [layer.id] : base.layers.has(layer.id) ? [] : layersIn(layer).flatMap(wrapped);
  function dissolved(id: number, side: Parts): number[] {
    const group = base.layers.get(id)?.holder ?? TOP;
    if (group === TOP || side.layers.has(group)) return [];
    return wasHere(group) ? [group] : dissolved(group, side);
  }

  const standsFor = new Map<number, { readonly key: number; readonly rank: number }>();
  const orders = eachOf(parts, (side) => {
    const keys = childrenOf(side, holder).flatMap((layer, rank) => {
      const own = [...wrapped(layer), ...dissolved(layer.id, side)];
      const [key = layer.id] = own;
      if (key !== layer.id && !standsFor.has(layer.id)) standsFor.set(layer.id, { key, rank });
      return own.length > 0 ? own : [layer.id];
    });
    return [...new Set(keys)];
  });
  const order = mergedOrder(...orders);
  const placeOf = ({ id }: Layer): number => order.indexOf(standsFor.get(id)?.key ?? id);
  const rankOf = ({ id }: Layer): number => standsFor.get(id)?.rank ?? -1;
  return layers.toSorted((a, b) => placeOf(a) - placeOf(b) || rankOf(a) - rankOf(b) || a.id - b.id);
}
