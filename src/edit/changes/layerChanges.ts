// The changes to layers and objects, between versions whose ids agree.
import { groupBy } from '../../level/groupBy';
import { sameItems } from '../../level/incremental';
import type { GroupLayer, Layer, ObjectLayer } from '../../level/layers';
import {
  isKind,
  objectLayers,
  type PlacedLayer,
  placedLayers,
  type PlacedObject,
} from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import { cellOfObject } from '../map/rearrange';
import {
  type Change,
  type LayerRef,
  layerRef,
  type ObjectRef,
  objectRef,
  type Place,
  type Sides,
  type SingleChange,
} from './change';
import { fieldChange, LAYER_FIELDS, OBJECT_FIELDS, ownChanges } from './fields';
import { notePlaces, unmoved } from './order';
import type { Patch, Translation } from './patches';
import { sameData } from './same';

/** One version, by ids. `places` and `objectPlaces` hold only what came, went or moved. */
interface Side {
  readonly level: Level;
  readonly layers: ReadonlyMap<number, PlacedLayer>;
  readonly labels: ReadonlyMap<number, string>;
  /** Leaves out the layers whose list of objects both versions share. */
  readonly objects: Map<number, PlacedObject>;
  readonly places: Map<number, Place>;
  readonly objectPlaces: Map<number, Place>;
}

/** For layers that share a name: by their group if that tells them apart, or else by their id. */
function labelsOf(level: Level): Map<number, string> {
  const labels = new Map<number, string>();
  for (const namesakes of groupBy(placedLayers(level), ({ layer }) => layer.name).values()) {
    if (namesakes.length < 2) continue;
    for (const [group, alike] of groupBy(namesakes, ({ parent }) => parent?.layer.name))
      for (const { id, name } of alike.map(({ layer }) => layer))
        if (name && (group || alike.length > 1))
          labels.set(id, alike.length > 1 ? `${name} #${id}` : `${group}/${name}`);
  }
  return labels;
}

function refIn({ labels }: Side, layer: Layer): LayerRef {
  const label = labels.get(layer.id);
  return { ...layerRef(layer), ...(label !== undefined && { label }) };
}

const sideOf = (level: Level): Side => ({
  level,
  layers: new Map(placedLayers(level).map((placed) => [placed.layer.id, placed])),
  labels: labelsOf(level),
  objects: new Map(),
  places: new Map(),
  objectPlaces: new Map(),
});

const idsOf = (items: readonly { id: number }[] = []): number[] => items.map(({ id }) => id);

const objectsOf = (layer: Layer | undefined): readonly MapObject[] | undefined =>
  layer?.kind === 'objects' ? layer.objects : undefined;

function fillIn(a: Side, b: Side): void {
  function note(key: 'places' | 'objectPlaces', lists: Sides<number[]>, old?: Layer, fresh?: Layer): void {
    if (sameItems(lists.before, lists.after)) return;
    const fixed = unmoved(lists.before, lists.after);
    notePlaces(a[key], lists.before, fixed, old && refIn(a, old));
    notePlaces(b[key], lists.after, fixed, fresh && refIn(b, fresh));
  }
  note('places', { before: idsOf(a.level.layers), after: idsOf(b.level.layers) });
  for (const id of new Set([...a.layers.keys(), ...b.layers.keys()])) {
    const [old, fresh] = [a.layers.get(id)?.layer, b.layers.get(id)?.layer];
    const within = (layer?: Layer): number[] => (layer?.kind === 'group' ? idsOf(layer.layers) : []);
    note('places', { before: within(old), after: within(fresh) }, old, fresh);
    if (objectsOf(old) !== objectsOf(fresh))
      note('objectPlaces', { before: idsOf(objectsOf(old)), after: idsOf(objectsOf(fresh)) }, old, fresh);
  }
}

/** A layer that only one side has, without the layers and objects in it that the other side has too. */
function ownPart(layer: Layer, other: Side): Layer {
  if (layer.kind === 'objects')
    return { ...layer, objects: layer.objects.filter(({ id }) => !other.objects.has(id)) };
  if (layer.kind !== 'group') return layer;
  return {
    ...layer,
    layers: layer.layers.flatMap((each) => (other.layers.has(each.id) ? [] : ownPart(each, other))),
  };
}

/** The outermost of the layers round this one, and itself, that the other side lacks. */
function outermostOwn(placed: PlacedLayer | undefined, other: Side): number | undefined {
  if (!placed || other.layers.has(placed.layer.id)) return undefined;
  return outermostOwn(placed.parent, other) ?? placed.layer.id;
}

/** Changes come from the top layer down, as the list of layers shows them. */
export class LayerComparison {
  readonly #a: Side;
  readonly #b: Side;
  readonly #translate: Translation;
  /** What every change carries. */
  readonly #common: Pick<Change, 'tilesets' | 'resize'>;
  /** By layer id: its coming, going or moving. */
  readonly #structural = new Map<number, SingleChange>();
  /** By the id of an added layer: the moves that brought older things into it. */
  readonly #movesInto = new Map<number | undefined, Change[]>();

  constructor(a: Level, b: Level, translate: Translation, common: Pick<Change, 'tilesets' | 'resize'>) {
    [this.#a, this.#b, this.#translate, this.#common] = [sideOf(a), sideOf(b), translate, common];
    for (const [side, other] of [
      [this.#a, this.#b],
      [this.#b, this.#a],
    ] as const) {
      for (const home of objectLayers(side.level)) {
        if (!translate && home.layer.objects === objectsOf(other.layers.get(home.layer.id)?.layer)) continue;
        for (const object of home.layer.objects) side.objects.set(object.id, { object, home });
      }
    }
    fillIn(this.#a, this.#b);
  }

  changes(patchesByLayer: ReadonlyMap<number, readonly Patch[]>): SingleChange[] {
    const [a, b] = [this.#a, this.#b];
    const fromTop = (side: Side): PlacedLayer[] => [...side.layers.values()].reverse();
    // Removals come first here, and groups before what is in them, since moves need them.
    const removals = fromTop(a).flatMap((placed) => this.#cameOrWent(placed, a, b));
    for (const placed of fromTop(a)) this.#noteMove(placed);
    const changes = fromTop(b).flatMap((placed): SingleChange[] => {
      const [fresh, old] = [placed.layer, a.layers.get(placed.layer.id)?.layer];
      const objects = isKind(placed, 'objects') ? this.#inObjects(placed) : [];
      if (!old) return [...this.#cameOrWent(placed, b, a), ...objects];
      const layer = refIn(b, fresh);
      const move = this.#structural.get(fresh.id);
      const own = ownChanges({ kind: 'layer', layer }, LAYER_FIELDS, old, fresh);
      const patches = patchesByLayer.get(fresh.id) ?? [];
      return [
        ...(move ? [move] : []),
        ...own.map((change) => ({ ...change, ...this.#common })),
        ...patches.map((patch) => ({ kind: 'cells' as const, layer, ...patch, ...this.#common })),
        ...objects,
      ];
    });
    return [...changes, ...removals];
  }

  #needsOfAdded(id: number | undefined): Change[] {
    const needs = this.#movesInto.get(id) ?? [];
    this.#movesInto.set(id, needs);
    return needs;
  }

  #cameOrWent(placed: PlacedLayer, side: Side, other: Side): SingleChange[] {
    const { id } = placed.layer;
    const place = side.places.get(id);
    if (!place || outermostOwn(placed, other) !== id) return [];
    const own = ownPart(placed.layer, other);
    const sides =
      side === this.#a
        ? { before: own, after: undefined }
        : { before: undefined, after: own, needs: this.#needsOfAdded(id) };
    const change: SingleChange = { kind: 'layer', layer: refIn(side, own), place, ...sides, ...this.#common };
    this.#structural.set(id, change);
    return [change];
  }

  /** The removal that must be taken back before anything can go into this layer of the older version. */
  #removalOf(placed: PlacedLayer | undefined): Change[] {
    const removal = this.#structural.get(outermostOwn(placed, this.#b) ?? -1);
    return removal ? [removal] : [];
  }

  #noteMove(old: PlacedLayer): void {
    const { id } = old.layer;
    const [before, after, fresh] = [this.#a.places.get(id), this.#b.places.get(id), this.#b.layers.get(id)];
    if (!before || !after || !fresh) return;
    const needs = this.#removalOf(old.parent);
    // A group cannot go back into one that now lies within it.
    let outer: PlacedLayer<GroupLayer> | undefined = old.layer.kind === 'group' ? old.parent : undefined;
    for (; outer; outer = outer.parent) {
      const move = this.#structural.get(outer.layer.id);
      if (move?.kind === 'layerPlace' && move.before.parent?.id !== move.after.parent?.id) needs.push(move);
    }
    const change: SingleChange = {
      kind: 'layerPlace',
      layer: refIn(this.#b, fresh.layer),
      before,
      after,
      needs,
      ...this.#common,
    };
    this.#structural.set(id, change);
    this.#needsOfAdded(outermostOwn(fresh.parent, this.#a)).push(change);
  }

  #inObjects(home: PlacedLayer<ObjectLayer>): SingleChange[] {
    const [a, b, common] = [this.#a, this.#b, this.#common];
    const [layer, old] = [refIn(b, home.layer), a.layers.get(home.layer.id)];
    const refOf = (side: Side, placed: PlacedObject): ObjectRef => ({
      ...objectRef(placed.object, layer),
      cell: cellOfObject(side.level, placed),
    });
    const changes: SingleChange[] = [];
    for (const { id } of home.layer.objects) {
      const [was, is, place] = [a.objects.get(id), b.objects.get(id), b.objectPlaces.get(id)];
      if (!is) continue;
      if (!was) {
        if (old && place)
          changes.push({
            kind: 'object',
            object: refOf(b, is),
            place,
            before: undefined,
            after: is.object,
            ...common,
          });
        continue;
      }
      const { gid } = was.object;
      const hasSameTile = (this.#translate ? this.#translate(gid) : gid) === is.object.gid;
      if (!place && hasSameTile && sameData(was.object, is.object, NOT_TILE)) continue;
      const owner = { kind: 'object' as const, object: refOf(b, is) };
      const before = a.objectPlaces.get(id);
      if (before && place) {
        const needs = this.#removalOf(was.home);
        const move: SingleChange = {
          kind: 'objectPlace',
          object: owner.object,
          before,
          after: place,
          needs,
          ...common,
        };
        changes.push(move);
        if (!old) this.#needsOfAdded(outermostOwn(home, a)).push(move);
      }
      if (!hasSameTile) changes.push({ ...fieldChange(owner, 'gid', was.object, is.object), ...common });
      for (const change of ownChanges(owner, OBJECT_FIELDS, was.object, is.object))
        changes.push(Object.assign(change, common));
    }
    for (const { id } of objectsOf(old?.layer) ?? []) {
      const [was, place] = [a.objects.get(id), a.objectPlaces.get(id)];
      if (was && place && !b.objects.has(id))
        changes.push({
          kind: 'object',
          object: refOf(a, was),
          place,
          before: was.object,
          after: undefined,
          ...common,
        });
    }
    return changes;
  }
}

const NOT_TILE = ['gid'];
