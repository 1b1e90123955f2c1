// Keeps the art of a level's auto layers as their rules would draw it.
import type { Grid } from '../../level/cells/grid';
import { sameItems } from '../../level/incremental';
import type { GroupLayer, Layer } from '../../level/layers';
import { mapLayers, type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { patched } from '../../level/properties/classedParts';
import { withoutProperty, withProperty } from '../../level/properties/properties';
import { AUTO, type AutoLayer, autoLayersOf, findAutoLayer, slotOf } from '../../level/rules/autoLayer';
import { changedAreas } from './areas';
import { drawnArt, type NextIds } from './art';
import type { Inputs } from './match';
import { type Plan, planOf } from './plan';
import { withinRoom } from './room';
import { Progress, type Work } from './work';

/** The grids that its rules read, the values first. */
export const gridsOf = ({ source, exceptUnder, replaced }: AutoLayer): Grid[] =>
  source ? [...[source.layer, ...exceptUnder].map(({ cells }) => cells), ...replaced] : [];

export const inputsOf = ({ source, exceptUnder, replaced }: AutoLayer): Inputs | undefined =>
  source && { values: source.layer.cells, masks: exceptUnder.map(({ cells }) => cells), replaced };

/** The same auto layer in an earlier version of the level, if it had the same plan there. */
function earlier(level: Level, auto: AutoLayer, plan: Plan): AutoLayer | undefined {
  const old = findAutoLayer(level, auto.group.layer.id);
  const oldPlan = old && planOf(level, old);
  const isSame = oldPlan?.fingerprint === plan.fingerprint && oldPlan.numbering === plan.numbering;
  const readsAlike =
    old?.exceptUnder.length === auto.exceptUnder.length && old.replaced.length === auto.replaced.length;
  return isSame && readsAlike ? old : undefined;
}

/** The art lies below whatever else the group holds. */
function withArt(group: GroupLayer, art: readonly Layer[], { fingerprint }: Plan): GroupLayer {
  const layers = [...art, ...group.layers.filter((layer) => slotOf(layer) === undefined)];
  return patched(group, {
    layers: sameItems(group.layers, layers) ? group.layers : layers,
    properties: withProperty(group.properties, { name: AUTO.drawnWith, type: 'string', value: fingerprint }),
  });
}

/** Gives each auto layer the group that `groupOf` works out for it, if any. */
function* withEach(
  level: Level,
  ids: NextIds,
  groupOf: (auto: AutoLayer) => Work<GroupLayer | undefined>,
): Work<Level> {
  let drawn = level;
  // One that lies within another comes after it, and so is put into the group that the other has been given.
  for (const auto of autoLayersOf(level).toSorted((a, b) => depthOf(a.group) - depthOf(b.group))) {
    const group = yield* groupOf(auto);
    if (group && group !== auto.group.layer)
      drawn = mapLayers(drawn, (layer) => (layer.id === group.id ? group : layer));
  }
  return drawn === level ? level : withinRoom({ ...drawn, ...ids }, level);
}

const depthOf = ({ parent }: PlacedLayer): number => (parent ? depthOf(parent) + 1 : 0);

const idsOf = ({ nextLayerId, nextObjectId }: Level): NextIds => ({ nextLayerId, nextObjectId });

/** Runs all rules everywhere. It gives the very same level if that changes nothing. It may throw a `Refusal`. */
export function drawingAfresh(level: Level): Work<Level> {
  const ids = idsOf(level);
  return withEach(level, ids, function* (auto) {
    const [plan, inputs] = [planOf(level, auto), inputsOf(auto)];
    if (!plan || !inputs) return undefined;
    return withArt(auto.group.layer, yield* drawnArt(level, plan, inputs, auto.art, 'all', ids), plan);
  });
}

/** The same at once. */
export const drawnAfresh = (level: Level): Level => new Progress(drawingAfresh(level)).finish();

/**
 * `after`, an edit of `before`, with the art that follows from the edit. It costs what the edit changed, or with a
 * `preview`, which this gave for an earlier step of the same gesture, what has changed since that.
 */
export function* redrawn(before: Level, after: Level, preview = before): Work<Level> {
  if (after === before || autoLayersOf(after).length === 0) return after;
  // A preview's art may have the ids that the gesture has given out since.
  const last =
    after.nextLayerId === before.nextLayerId && after.nextObjectId === before.nextObjectId ? preview : after;
  const ids = idsOf(last);
  return yield* withEach(after, ids, function* (auto) {
    const group = auto.group.layer;
    const [plan, inputs, grids] = [planOf(after, auto), inputsOf(auto), gridsOf(auto)];
    if (!plan || !inputs) {
      const old = findAutoLayer(before, auto.group.layer.id);
      if (!old || sameItems(gridsOf(old), grids)) return undefined;
      // The art stays as it is, and is drawn afresh once the rules can run again.
      return patched(group, { properties: withoutProperty(group.properties, AUTO.drawnWith) });
    }
    const base = earlier(before, auto, plan);
    const isUntouched = base !== undefined && sameItems(base.art, auto.art);
    if (isUntouched && sameItems(gridsOf(base), grids)) return undefined;
    const latest = isUntouched ? [last === preview ? earlier(preview, auto, plan) : undefined, base] : [];
    const from = latest.find((each) => each?.drawnWith === plan.fingerprint);
    const areas = from
      ? yield* changedAreas(
          plan,
          gridsOf(from).map((grid, at) => [grid, grids[at] ?? grid]),
        )
      : 'all';
    return withArt(group, yield* drawnArt(after, plan, inputs, (from ?? auto).art, areas, ids), plan);
  });
}
