import { DEFAULT_OBJECT, type MapObject } from '../../level/objects';
import type { Rect, Size } from '../../level/geometry/plane';
import { type Properties, withProperty } from '../../level/properties/properties';
import { kindOfClass } from '../../level/meaning/kinds';
import { type Fail, quoted } from '../formatError';
import type { MapContext } from './context';
import { fieldProperties, withDefaults } from './fields';
import type { Cut } from './palette';
import type { LdtkLayer, LdtkProject } from './project';
import { ENTITY_REF, type EntityDefinition, type EntityJson, type TileRect } from './schema';

function pivotOf({ entities }: LdtkProject, entity: EntityJson): [number, number] {
  const definition = entities.get(entity.defUid);
  return entity.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
}

/** In the pixels of its layer. LDtk gives the place of the pivot. */
export function entityBox(project: LdtkProject, entity: EntityJson): Rect {
  const definition = project.entities.get(entity.defUid);
  const { px, width = definition?.width ?? 0, height = definition?.height ?? 0 } = entity;
  const [pivotX, pivotY] = pivotOf(project, entity);
  return { x: px[0] - pivotX * width, y: px[1] - pivotY * height, width, height };
}

function looksStretched(mode: string, tile: Size, box: Size): boolean {
  if (['Stretch', 'Cover'].includes(mode) || (tile.width === box.width && tile.height === box.height))
    return true;
  return mode === 'FitInside' && tile.width * box.height === tile.height * box.width;
}

/** Where LDtk crops a tile to its entity, it keeps the part round the pivot. */
function shownPart(mode: string, tile: Rect, box: Size, [pivotX, pivotY]: readonly [number, number]): Rect {
  if (!['Cover', 'FullSizeCropped'].includes(mode) || !(box.width > 0 && box.height > 0)) return tile;
  const scale = mode === 'Cover' ? Math.max(box.width / tile.width, box.height / tile.height) : 1;
  const part = (whole: number, room: number): number => Math.min(whole, Math.max(1, room / scale));
  const [width, height] = [part(tile.width, box.width), part(tile.height, box.height)];
  return {
    x: tile.x + (tile.width - width) * pivotX,
    y: tile.y + (tile.height - height) * pivotY,
    width,
    height,
  };
}

/** An entity of a level, or a new one. */
interface Shown {
  readonly className: string;
  readonly tile: TileRect | null | undefined;
  readonly box: Rect;
  readonly pivot: readonly [number, number];
}

type Pictures = Pick<MapContext, 'art' | 'palette' | 'notes'>;

function pictureOf(
  { art, palette, notes }: Pictures,
  mode: string,
  { className, tile, box, pivot }: Shown,
): Cut | undefined {
  if (!tile) return undefined;
  const { tilesetUid, x, y, w: width, h: height } = tile;
  const tileset = art.tilesets.get(tilesetUid);
  const cut = tileset && palette.cut(tileset, shownPart(mode, { x, y, width, height }, box, pivot));
  if (!cut) notes.add(tileset ? 'offSheet' : 'icons', className);
  else if (!looksStretched(mode, cut.rect, box)) notes.add('entityTiles', className);
  return cut;
}

/** Its object, without an id or properties. */
export function entityLook(
  pictures: Pictures,
  definition: EntityDefinition | undefined,
  shown: Shown,
): MapObject {
  const { className, box } = shown;
  const gid = pictureOf(pictures, definition?.tileRenderMode ?? 'Stretch', shown)?.gid ?? 0;
  const isRound = !gid && definition?.renderMode === 'Ellipse';
  return {
    ...DEFAULT_OBJECT,
    ...box,
    y: gid ? box.y + box.height : box.y,
    className,
    gid,
    shape: { kind: isRound ? 'ellipse' : 'rectangle' },
  };
}

/** Whether it is a door or a gate that none of `kinds` opens. The game's own code does; here it would stay shut for good. */
export function isShut(className: string, kinds: MapContext['kinds']): boolean {
  const kind = kindOfClass(className);
  return kind === 'door' ? !kinds.has('key') : kind === 'gate' && !kinds.has('switch') && !kinds.has('plate');
}

/** A portal leads to the entity that it refers to, if there is just one. */
function withDestination(context: MapContext, entity: EntityJson, own: Properties): Properties {
  const references = entity.fieldInstances.filter(({ __type }) => __type === 'EntityRef');
  if (kindOfClass(entity.__identifier) !== 'portal' || references.length !== 1) return own;
  const target = context.targets.get(ENTITY_REF.safeParse(references[0]?.__value).data?.entityIid ?? '');
  if (!target) return own;
  if (target.map === context.path) return withProperty(own, { name: 'to', type: 'object', value: target.id });
  // As an object, the id would name one in this map.
  const leading = withProperty(own, { name: 'to', type: 'int', value: target.id });
  return withProperty(leading, { name: 'map', type: 'file', value: target.map });
}

export function entityObject(context: MapContext, layer: LdtkLayer, entity: EntityJson): MapObject {
  const { project, kinds, notes } = context;
  const { __identifier: className, __tags, iid, defUid, fieldInstances } = entity;
  const fail: Fail = (cause) => layer.fail(`entity ${quoted(className)}: ${cause}`);
  const fields = fieldProperties(context, fieldInstances, fail);
  const shown = {
    className,
    tile: entity.__tile,
    box: entityBox(project, entity),
    pivot: pivotOf(project, entity),
  };
  const inert = isShut(className, kinds) || undefined;
  if (inert) notes.add(kindOfClass(className) === 'door' ? 'doors' : 'gates', project.name);
  const tags = __tags.length > 0 ? __tags.join(',') : undefined;
  return {
    ...entityLook(context, project.entities.get(defUid), shown),
    id: context.nextEntityId(),
    properties: withDefaults(withDestination(context, entity, fields), { iid, tags, inert }),
  };
}
