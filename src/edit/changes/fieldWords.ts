// What a change to a field or a property says, after the name of its owner.
import type { Point, Size } from '../../level/geometry/plane';
import type { LevelImage } from '../../level/image';
import type { Shape, TemplateLink } from '../../level/objects';
import type { PropertyValue } from '../../level/properties/properties';
import { AUTO } from '../../level/rules/autoLayer';
import { DEFAULT_TILESET, type TerrainSet, type Tile, type Tileset } from '../../level/tileset';
import { counted, someNames } from '../../level/wording';
import type { FieldChange, Fields, PropertyChange, PropertyPath } from './change';
import { sameField } from './same';
import { changesInTileset, remarkedTiles } from './tilesetChanges';
import {
  arrow,
  clipped,
  filesWords,
  plainWords,
  pointWords,
  propertyWords,
  sizeWords,
  textsWords,
  tileWords,
} from './valueWords';

const LABELS: Readonly<Record<string, string>> = {
  className: 'class',
  gid: 'tile',
  tileId: 'icon tile',
  imageRect: 'part of the image',
  collision: 'collision shapes',
  repeatX: 'repeat across',
  repeatY: 'repeat down',
};

export const fieldLabel = (field: string): string =>
  LABELS[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Each key in which two small records differ. */
const keysWords = (a: object, b: object): string =>
  Object.entries(b)
    .filter(([key, value]) => !sameField(key, (a as Fields)[key], value))
    .map(([key, value]: [string, unknown]) => {
      const old = (a as Fields)[key];
      const words =
        key === 'text' ? textsWords(String(old), String(value)) : arrow(plainWords(old), plainWords(value));
      return `${fieldLabel(key)} ${words}`;
    })
    .join(', ');

function shapeWords(a: Shape, b: Shape): string {
  if (a.kind !== b.kind) return `shape ${arrow(a.kind, b.kind)}`;
  if (!('points' in a && 'points' in b)) return keysWords(a, b);
  if (a.points.length !== b.points.length) return `${a.points.length} → ${counted(b.points.length, 'point')}`;
  return `${counted(a.points.filter((point, at) => !sameField('', point, b.points[at])).length, 'point')} moved`;
}

const tilesetOf = (fields: Fields): Tileset => ({ ...DEFAULT_TILESET, ...fields });

function imageWords(before: Fields, after: Fields): string {
  const [a, b] = [before.image as LevelImage | undefined, after.image as LevelImage | undefined];
  if (!a || !b) return `image ${filesWords(a && (a.path ?? 'embedded'), b && (b.path ?? 'embedded'))}`;
  if (a.path !== b.path) return `image ${filesWords(a.path, b.path, 'embedded')}`;
  if (a.colourKey !== b.colourKey)
    return `transparent colour ${arrow(plainWords(a.colourKey), plainWords(b.colourKey))}`;
  const [old, fresh] = [
    sizeWords((before.statedSize ?? a) as Size),
    sizeWords((after.statedSize ?? b) as Size),
  ];
  return old === fresh ? 'image changed' : `image ${arrow(old, fresh)} px`;
}

function listWords(label: string, noun: string, before: number, after: number): string {
  if (before === after) return `${label} changed`;
  if (before === 0) return `${label} added (${counted(after, noun)})`;
  return after === 0 ? `${label} removed` : `${label} ${before} → ${counted(after, noun)}`;
}

function terrainsWords(a: TerrainSet['terrains'], b: TerrainSet['terrains']): string {
  const only = (own: typeof a, others: typeof a, verb: string): string[] => {
    const names = own
      .filter(({ name }) => !others.some((other) => other.name === name))
      .map(({ name }) => name || 'unnamed');
    return names.length > 0 ? [`${someNames(names)} ${verb}`] : [];
  };
  return `terrains ${[...only(b, a, 'added'), ...only(a, b, 'removed')].join('; ') || arrow(`${a.length}`, `${b.length}`)}`;
}

export function fieldWords({ field, before, after, tilesets }: FieldChange): string {
  const [old, fresh] = [before[field], after[field]];
  const both = (words: (side: Fields) => string): string => arrow(words(before), words(after));
  switch (field) {
    case 'name':
      return `name ${textsWords(String(old), String(fresh))}`;
    case 'visible':
      return fresh ? 'shown' : 'hidden';
    case 'locked':
      return fresh ? 'locked' : 'unlocked';
    case 'position':
      return `moved ${both((side) => pointWords(side as unknown as Point))} px`;
    case 'size':
      return `size ${both((side) => sizeWords(side as unknown as Size))} px`;
    case 'tileSize':
      return `tile size ${both((side) => `${plainWords(side.tileWidth)} × ${plainWords(side.tileHeight)}`)} px`;
    case 'gid':
      return `tile ${arrow(tileWords(Number(old), tilesets?.before), tileWords(Number(fresh), tilesets?.after))}`;
    case 'shape':
      return shapeWords(old as Shape, fresh as Shape);
    case 'template':
      return `template ${filesWords((old as TemplateLink | undefined)?.path, (fresh as TemplateLink | undefined)?.path)}`;
    case 'image':
      return imageWords(before, after);
    case 'file': {
      const [a, b] = [tilesetOf(before), tilesetOf(after)];
      const count = changesInTileset(a, b).length;
      return `file ${filesWords(a.path, b.path, 'embedded')}${count > 0 ? `, with ${counted(count, 'change')} in it` : ''}`;
    }
    case 'transformations':
      return keysWords(old as object, fresh as object);
    case 'animation':
      return listWords('animation', 'frame', (old as unknown[]).length, (fresh as unknown[]).length);
    case 'collision': {
      const count = (shapes: unknown): number => (shapes as Tile['collision'])?.objects.length ?? 0;
      return listWords('collision', 'shape', count(old), count(fresh));
    }
    case 'terrains':
      return terrainsWords(old as TerrainSet['terrains'], fresh as TerrainSet['terrains']);
    case 'marks': {
      const ids = remarkedTiles(before.tiles as TerrainSet['tiles'], after.tiles as TerrainSet['tiles']);
      return `marks changed on ${ids.length === 1 ? 'tile' : 'tiles'} ${someNames(ids.map(String))}`;
    }
    case 'tileOrder':
      return 'tiles reordered';
    case 'terrainSetOrder':
      return 'terrain sets reordered';
    default:
      return `${fieldLabel(field)} ${arrow(plainWords(old), plainWords(fresh))}`;
  }
}

/** Such as `loot[2].coins`. Items count from 1. */
export const pathWords = (path: PropertyPath): string =>
  path
    .map((step, at) => (typeof step === 'number' ? `[${step + 1}]` : (at > 0 ? '.' : '') + clipped(step)))
    .join('');

function valuesWords(a: PropertyValue, b: PropertyValue): string {
  if (a.type !== b.type || a.propertyType !== b.propertyType) {
    const typed = (value: PropertyValue): string =>
      `${propertyWords(value)} (${value.propertyType ?? value.type})`;
    return arrow(typed(a), typed(b));
  }
  if (a.type === 'string' && b.type === 'string') return textsWords(a.value, b.value);
  if (a.type === 'file' && b.type === 'file') return filesWords(a.value, b.value, 'no file');
  return arrow(propertyWords(a), propertyWords(b));
}

export function propertyChangeWords({ path, before, after }: PropertyChange): string {
  if (before && after && path[0] === AUTO.drawnWith) return 'art drawn with other rules or settings';
  if (before && after) return `${pathWords(path)} ${valuesWords(before, after)}`;
  const value = after ?? before;
  return `${pathWords(path)} ${value ? `${propertyWords(value)} ` : ''}${after ? 'added' : 'removed'}`;
}
