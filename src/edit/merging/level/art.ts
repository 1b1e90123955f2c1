// An auto layer's art follows from its values, so it is left out of a merge and put back afterwards.
import { EMPTY_GRID } from '../../../level/cells/grid';
import { sameCells } from '../../../level/cells/gridDraft';
import { topologyOf } from '../../../level/geometry/wrap';
import type { Layer } from '../../../level/layers';
import { mapLayers } from '../../../level/layerTree';
import type { Level } from '../../../level/level';
import {
  findProperty,
  type Properties,
  withoutProperty,
  withProperty,
} from '../../../level/properties/properties';
import {
  AUTO,
  type AutoLayer,
  autoLayersOf,
  findAutoLayer,
  rulesPathOf,
  slotOf,
} from '../../../level/rules/autoLayer';
import { planOf } from '../../autoLayers/plan';
import { gridsOf, redrawn } from '../../autoLayers/redraw';
import { Progress } from '../../autoLayers/work';
import { layerName } from '../../layers/editable';
import { alike } from '../alike';
import { eachOf, listMerge, type Versions } from '../threeWay';
import { mergedCells } from './cells';
import { partsOf, signatureOf } from './parts';

const drawnWith = (properties: Properties, value: string | undefined): Properties =>
  value === undefined
    ? withoutProperty(properties, AUTO.drawnWith)
    : withProperty(properties, { name: AUTO.drawnWith, type: 'string', value });

/** The level without the art of the auto layers that `isChosen`, and without a word of what drew it. */
export const withoutArt = (level: Level, isChosen: (groupId: number) => boolean = () => true): Level =>
  mapLayers(level, (layer) => {
    if (layer.kind !== 'group' || !rulesPathOf(layer) || !isChosen(layer.id)) return layer;
    // The property keeps its place among the others.
    const properties = drawnWith(layer.properties, findProperty(layer.properties, AUTO.drawnWith) && '');
    return { ...layer, properties, layers: layer.layers.filter((each) => slotOf(each) === undefined) };
  });

/** For a level whose contents have been moved: rules draw differently in other cells. */
export const withArtOutdated = (level: Level): Level =>
  mapLayers(level, (layer) =>
    rulesPathOf(layer) ? { ...layer, properties: drawnWith(layer.properties, undefined) } : layer,
  );

function settingsOf(level: Level, auto: AutoLayer): unknown {
  const { path, seed, scale, mirrorMode, options } = auto;
  return [path, seed, scale, mirrorMode, options, topologyOf(level), planOf(level, auto)?.fingerprint];
}

const mergedSlots = listMerge<Layer>(
  (layer) => slotOf(layer) ?? '',
  (base, ours, theirs) =>
    base.kind === 'tiles' && ours.kind === 'tiles' && theirs.kind === 'tiles'
      ? { ...ours, cells: mergedCells(base.cells, ours.cells, theirs.cells) }
      : alike(base, ours)
        ? theirs
        : ours,
  (layer) => (layer.kind === 'tiles' ? { ...layer, cells: EMPTY_GRID } : undefined),
);

interface Art {
  readonly art: readonly Layer[];
  readonly drawnWith: string | undefined;
  readonly isStale?: boolean;
}

/** A side's art if that was drawn for just what the merged layer has, and else a blend of both. */
function artFor(level: Level, auto: AutoLayer, versions: Versions<Level>): Art {
  const [base, ours, theirs] = eachOf(versions, (each) => findAutoLayer(each, auto.group.layer.id));
  function fits(own: AutoLayer, side: Level): boolean {
    const [grids, wanted] = [gridsOf(own), gridsOf(auto)];
    return (
      alike(settingsOf(side, own), settingsOf(level, auto)) &&
      grids.length === wanted.length &&
      grids.every((grid, at) => sameCells(grid, wanted[at] ?? EMPTY_GRID))
    );
  }
  const isUntouched = (own: AutoLayer | undefined): boolean =>
    !own || (own.drawnWith === base?.drawnWith && alike(own.art, base?.art));
  if (ours && isUntouched(theirs) && fits(ours, versions[1])) return ours;
  if (theirs && isUntouched(ours) && fits(theirs, versions[2])) return theirs;
  const sides = [ours, theirs].flatMap((own) => (own ? [own.art] : []));
  const [first = [], second = first] = sides.sort((a, b) => (signatureOf(a) < signatureOf(b) ? -1 : 1));
  if (ours && ours.drawnWith === theirs?.drawnWith && alike(first, second) && fits(ours, versions[1]))
    return ours;
  return { art: mergedSlots(base?.art ?? [], first, second), drawnWith: undefined, isStale: true };
}

export const oldArtNote = ({ group }: AutoLayer): string =>
  `The rules of ${layerName(group)} cannot run here, so its art may not fit the merged values. Redraw it in the Problems tab, or with tilewalk automap.`;

/** The merged level, which has no art, with the art that belongs to it. */
export function withArt(bare: Level, versions: Versions<Level>, notes: string[]): Level {
  if (autoLayersOf(bare).length === 0) return bare;
  const arts = new Map(autoLayersOf(bare).map((auto) => [auto.group.layer.id, artFor(bare, auto, versions)]));
  const taken = {
    layers: new Set(partsOf(bare).layers.keys()),
    objects: new Set(partsOf(bare).objects.keys()),
  };
  const next = { layers: bare.nextLayerId, objects: bare.nextObjectId };
  function apart<Item extends { readonly id: number }>(kind: keyof typeof next, item: Item): Item {
    const own = taken[kind].has(item.id) ? { ...item, id: next[kind]++ } : item;
    taken[kind].add(own.id);
    return own;
  }
  const drawn = mapLayers(bare, (group) => {
    const own = arts.get(group.id);
    if (!own || group.kind !== 'group') return group;
    const art = own.art.map((layer): Layer =>
      apart(
        'layers',
        layer.kind === 'objects'
          ? { ...layer, objects: layer.objects.map((each) => apart('objects', each)) }
          : layer,
      ),
    );
    return {
      ...group,
      properties: drawnWith(group.properties, own.drawnWith),
      layers: [...art, ...group.layers],
    };
  });
  const level = { ...drawn, nextLayerId: next.layers, nextObjectId: next.objects };
  const stale = autoLayersOf(level).filter(({ group }) => arts.get(group.layer.id)?.isStale);
  for (const auto of stale.filter((each) => !planOf(level, each))) notes.push(oldArtNote(auto));
  // Only the stale ones count as new, and so are drawn.
  const before = mapLayers(level, (layer) =>
    arts.get(layer.id)?.isStale ? { ...layer, properties: [] } : layer,
  );
  return new Progress(redrawn(before, level)).finish();
}
