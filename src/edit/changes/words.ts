import { ORIGIN, samePoint } from '../../level/geometry/plane';
import type { Layer } from '../../level/layers';
import { rulesPathOf } from '../../level/rules/autoLayer';
import { counted, someNames } from '../../level/wording';
import type {
  CellsChange,
  Change,
  Either,
  Frame,
  LayerRef,
  ManyChanges,
  ObjectRef,
  Owner,
  Place,
  ResizeChange,
  Sides,
  TilesetRef,
} from './change';
import { fieldLabel, fieldWords, pathWords, propertyChangeWords } from './fieldWords';
import { objectChangedBy } from './objectsTakenBack';
import { tilesetChangedBy } from './tilesetTakenBack';
import { arrow, clipped, pointWords, sizeWords, tileWords } from './valueWords';

export const layerName = ({ id, name, label = name }: LayerRef): string => clipped(label) || `Layer ${id}`;
/** `#` parts the id from a name that ends in a number. */
const objectName = ({ id, name }: ObjectRef): string =>
  `${clipped(name) || 'object'} ${/\d$/.test(name) ? '#' : ''}${id}`;
const tilesetName = ({ name }: TilesetRef): string => `Tileset ${clipped(name)}`.trim();

function ownerName(owner: Owner): string {
  if (owner.kind === 'map') return 'Map';
  if (owner.kind === 'layer') return layerName(owner.layer);
  if (owner.kind === 'object') return objectName(owner.object);
  const tileset = tilesetName(owner.tileset);
  if (owner.kind === 'tileset') return tileset;
  if (owner.kind === 'tile') return `${tileset}, tile ${owner.id}`;
  const set = `${tileset}, terrain set ${clipped(owner.set.name)}`;
  return owner.kind === 'terrainSet' ? set : `${set}, terrain ${clipped(owner.name) || owner.index + 1}`;
}

const verbOf = ({ before, after }: Either<unknown>): string =>
  after ? (before ? 'replaced' : 'added') : 'removed';

function resizeWords({ before, after, shift, cutOff }: ResizeChange): string {
  const size = (frame: Frame): string =>
    frame.infinite && !(before.infinite && after.infinite) ? 'infinite' : sizeWords(frame);
  const ways = [
    shift.x !== 0 && `${Math.abs(shift.x)} ${shift.x > 0 ? 'right' : 'left'}`,
    shift.y !== 0 && `${Math.abs(shift.y)} ${shift.y > 0 ? 'down' : 'up'}`,
  ];
  const moved = samePoint(shift, ORIGIN) ? '' : `, contents moved ${ways.filter(Boolean).join(' and ')}`;
  return `Map: resized ${arrow(size(before), size(after))}${moved}${cutOff.length > 0 ? ', tiles cut off' : ''}`;
}

/** One cell does not tell where a patch is that spans more than this. */
const WIDE = 32;

function cellsWords({ layer, area, xs, ys, before, after, tilesets }: CellsChange): string {
  const erased = after.every((gid) => gid === 0) ? ' erased' : '';
  if (Math.max(area.width, area.height) > WIDE)
    return `${layerName(layer)}: ${counted(xs.length, 'cell')}${erased} within ${sizeWords(area)} at ${pointWords(area)}`;
  // The corner of a patch's rectangle need not be one of its cells.
  const start = `${layerName(layer)}: ${counted(xs.length, 'cell')}${erased} at ${pointWords({ x: xs[0] ?? area.x, y: ys[0] ?? area.y })}`;
  if (xs.length > 1 || erased) return start;
  return `${start} (${arrow(tileWords(before[0] ?? 0, tilesets?.before), tileWords(after[0] ?? 0, tilesets?.after))})`;
}

function layerWords(layer: Layer | undefined, verb: string): string {
  if (layer?.kind === 'objects')
    return `object layer ${verb}${layer.objects.length > 0 ? `, with ${counted(layer.objects.length, 'object')}` : ''}`;
  if (layer?.kind !== 'group') return `${layer?.kind === 'image' ? 'image' : 'tile'} layer ${verb}`;
  if (rulesPathOf(layer)) return `auto layer ${verb}`;
  return `group ${verb}${layer.layers.length > 0 ? `, with ${someNames(layer.layers.map(layerName))}` : ''}`;
}

function regroupingWords({ before: { parent: from }, after: { parent: to } }: Sides<Place>): string {
  if (from && to) return `moved from ${layerName(from)} to ${layerName(to)}`;
  return to ? `moved into ${layerName(to)}` : `moved out of ${from ? layerName(from) : 'its group'}`;
}

function moveWords(change: Sides<Place>): string {
  if (change.before.parent?.id !== change.after.parent?.id) return regroupingWords(change);
  const rise = (change.after.height ?? 0) - (change.before.height ?? 0);
  return rise === 0 ? 'reordered' : `moved ${rise > 0 ? 'up' : 'down'} in the order`;
}

function manyWords({ changes }: ManyChanges): string {
  const [first] = changes;
  if (!first) return '';
  const [object, tileset] = [objectChangedBy(first), tilesetChangedBy(first)];
  const subject = object ? layerName(object.layer) : tileset ? tilesetName(tileset) : 'Map';
  const noun = object ? 'object' : 'tile';
  const things = counted(changes.length, noun);
  if (first.kind === 'objectPlace')
    return `${subject}: ${things} ${first.before.parent?.id === first.after.parent?.id ? 'reordered' : regroupingWords(first)}`;
  if (first.kind === 'field')
    return `${subject}: ${first.field === 'position' ? `${things} moved` : `${fieldLabel(first.field)} of ${things} changed`}`;
  if (first.kind !== 'property') return `${subject}: ${things} ${verbOf(first)}`;
  const names = new Set(
    changes.flatMap((change) => (change.kind === 'property' ? pathWords(change.path.slice(0, 1)) : [])),
  );
  return `${subject}: ${counted(changes.length, 'change')} to properties of ${noun}s (${someNames([...names])})`;
}

/** One line, such as "Ground: 12 cells at 4,7" or "chest 14: coins 3 → 5". Users' text is in it as it is. */
export function wordsOf(change: Change): string {
  switch (change.kind) {
    case 'field':
      return `${ownerName(change.owner)}: ${fieldWords(change)}`;
    case 'property':
      return `${ownerName(change.owner)}: ${propertyChangeWords(change)}`;
    case 'resize':
      return resizeWords(change);
    case 'cells':
      return cellsWords(change);
    case 'layer':
      return `${layerName(change.layer)}: ${layerWords(change.after ?? change.before, verbOf(change))}`;
    case 'layerPlace':
      return `${layerName(change.layer)}: ${moveWords(change)}`;
    case 'object': {
      const { layer, cell } = change.object;
      const word = change.after ? (change.before ? 'on' : 'to') : 'from';
      return `${objectName(change.object)}: ${verbOf(change)} ${word} ${layerName(layer)}${cell ? ` at ${pointWords(cell)}` : ''}`;
    }
    case 'objectPlace':
      return `${objectName(change.object)}: ${moveWords(change)}`;
    case 'tileset':
      return `${tilesetName(change.tileset)}: ${verbOf(change)}`;
    case 'tilesetOrder':
      return `Map: tilesets reordered to ${someNames(change.after.map(({ name }) => name))}`;
    case 'tile':
      return `${ownerName(change)}: ${verbOf(change)}`;
    case 'terrainSet':
      return `${ownerName(change)}: ${verbOf(change)}`;
    case 'many':
      return manyWords(change);
  }
}
