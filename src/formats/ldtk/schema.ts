import * as z from 'zod';
import { LIMITS } from '../../level/limits';

// The members that the import uses, from LDtk 0.5 on. What a later version added is optional.

// Zod would otherwise try to compile code, which the page's content security policy forbids.
z.config({ jitless: true });

const REACH = 2 ** 31 - 1;

export const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const uid = z.int();
const pixels = z.number().min(-REACH).max(REACH);
const length = z.number().min(0).max(REACH);
const side = z.int().min(1).max(REACH);
const gridSize = z.int().min(1).max(LIMITS.imageSide);
const count = z.int().min(0).max(REACH);
const pair = z.tuple([pixels, pixels]);
const share = z.number().min(0).max(1);

export const COLOUR = z.string().regex(/^#[\da-f]{6}$/i, 'expected a colour as #rrggbb');
export const POINT = z.object({ cx: pixels, cy: pixels });
export const ENTITY_REF = z.object({ entityIid: z.string() });
export const TILE_RECT = z.object({ tilesetUid: uid, x: pixels, y: pixels, w: length, h: length });

const TILE_RECT_BEFORE_1 = z
  .object({ tilesetUid: uid, srcRect: z.tuple([pixels, pixels, length, length]) })
  .transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({ tilesetUid, x, y, w, h }));

const FIELD = z.object({ __identifier: z.string(), __type: z.string(), __value: z.unknown().optional() });

const TILE = z.object({ px: pair, src: pair, f: z.int().min(0).max(3).default(0), a: share.default(1) });

const ENTITY = z.object({
  __identifier: z.string(),
  __pivot: pair.optional(),
  __tags: list(z.string()),
  __tile: z.union([TILE_RECT, TILE_RECT_BEFORE_1]).nullish(),
  iid: z.string().optional(),
  defUid: uid,
  px: pair,
  width: length.optional(),
  height: length.optional(),
  fieldInstances: list(FIELD),
});

const LAYER = z.object({
  __identifier: z.string(),
  __type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: count,
  __cHei: count,
  __gridSize: gridSize,
  __opacity: share.default(1),
  __pxTotalOffsetX: pixels.default(0),
  __pxTotalOffsetY: pixels.default(0),
  __tilesetDefUid: uid.nullish(),
  layerDefUid: uid,
  visible: z.boolean().default(true),
  seed: z.int().default(0),
  optionalRules: list(uid),
  intGridCsv: z.array(count).optional(),
  /** Before 0.8, with values counted from 0. */
  intGrid: list(z.object({ coordId: count, v: z.int().min(-1).max(REACH) })),
  autoLayerTiles: list(TILE),
  gridTiles: list(TILE),
  entityInstances: list(ENTITY),
});

export const LEVEL = z.object({
  identifier: z.string(),
  iid: z.string().optional(),
  pxWid: side,
  pxHei: side,
  worldX: pixels.default(0),
  worldY: pixels.default(0),
  worldDepth: z.int().default(0),
  __bgColor: COLOUR.nullish(),
  bgRelPath: z.string().nullish(),
  __bgPos: z
    .object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([pixels, pixels, length, length]) })
    .nullish(),
  bgPos: z.string().nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: list(FIELD),
  layerInstances: z.array(LAYER).nullish(),
});

const LAYER_DEFINITION = z.object({
  uid,
  tilesetDefUid: uid.nullish(),
  autoTilesetDefUid: uid.nullish(),
  autoSourceLayerDefUid: uid.nullish(),
  autoTilesKilledByOtherLayerUid: uid.nullish(),
  biomeFieldUid: uid.nullish(),
  parallaxFactorX: pixels.default(0),
  parallaxFactorY: pixels.default(0),
  parallaxScaling: z.boolean().default(true),
  tilePivotX: pixels.default(0),
  tilePivotY: pixels.default(0),
  intGridValues: list(
    z.object({
      value: count.optional(),
      identifier: z.string().nullish(),
      color: COLOUR,
      groupUid: uid.nullish(),
    }),
  ),
  intGridValuesGroups: list(z.object({ uid, identifier: z.string().nullish() })),
  autoRuleGroups: list(z.looseObject({ rules: list(z.unknown()) })),
});

const FIELD_DEFINITION = z.object({
  uid,
  identifier: z.string(),
  __type: z.string(),
  canBeNull: z.boolean().default(false),
  defaultOverride: z
    .object({ params: list(z.unknown()) })
    .nullish()
    .catch(undefined),
  min: z.number().nullish(),
  max: z.number().nullish(),
  tilesetUid: uid.nullish(),
  editorDisplayMode: z.string().nullish(),
});

const ENUM = z.object({
  identifier: z.string(),
  values: list(z.object({ id: z.string(), tileRect: TILE_RECT.nullish().catch(undefined) })),
});

const ENTITY_DEFINITION = z.object({
  uid,
  identifier: z.string().optional(),
  tags: list(z.string()),
  color: COLOUR.optional().catch(undefined),
  hollow: z.boolean().default(false),
  fieldDefs: list(FIELD_DEFINITION),
  /** Some versions leave its tileset to `tilesetId`. */
  tileRect: TILE_RECT.extend({ tilesetUid: uid.nullish() }).nullish().catch(undefined),
  tilesetId: uid.nullish(),
  tileId: z.int().nullish(),
  width: length,
  height: length,
  pivotX: pixels.default(0),
  pivotY: pixels.default(0),
  renderMode: z.string().optional(),
  tileRenderMode: z.string().nullish(),
});

const TILESET = z.object({
  uid,
  identifier: z.string(),
  relPath: z.string().nullish(),
  pxWid: count,
  pxHei: count,
  tileGridSize: gridSize,
  spacing: count.max(LIMITS.imageSide).default(0),
  padding: count.max(LIMITS.imageSide).default(0),
  enumTags: list(z.object({ enumValueId: z.string(), tileIds: list(z.int()) })),
  customData: list(z.object({ tileId: z.int(), data: z.string() })),
  /** A digit for each tile. */
  cachedPixelData: z.object({ opaqueTiles: z.string() }).nullish().catch(undefined),
});

const WORLD = z.object({
  identifier: z.string(),
  worldLayout: z.enum(['Free', 'GridVania', 'LinearHorizontal', 'LinearVertical']).nullish(),
  levels: z.array(LEVEL),
});

export const VERSIONED = z.object({ jsonVersion: z.string() });

export const PROJECT = VERSIONED.extend({
  bgColor: COLOUR.nullish(),
  defaultGridSize: gridSize.default(16),
  defs: z.object({
    layers: list(LAYER_DEFINITION),
    entities: list(ENTITY_DEFINITION),
    tilesets: list(TILESET),
    levelFields: list(FIELD_DEFINITION),
    enums: list(ENUM),
    externalEnums: list(ENUM),
  }),
  worldLayout: WORLD.shape.worldLayout,
  levels: list(LEVEL),
  worlds: list(WORLD),
});

export type ProjectJson = z.output<typeof PROJECT>;
export type WorldJson = z.output<typeof WORLD>;
export type LevelJson = z.output<typeof LEVEL>;
export type LayerJson = z.output<typeof LAYER>;
export type EntityJson = z.output<typeof ENTITY>;
export type FieldJson = z.output<typeof FIELD>;
export type TileRect = z.output<typeof TILE_RECT>;
export type LayerDefinition = z.output<typeof LAYER_DEFINITION>;
export type EntityDefinition = z.output<typeof ENTITY_DEFINITION>;
export type EnumDefinition = z.output<typeof ENUM>;
export type FieldDefinition = z.output<typeof FIELD_DEFINITION>;
export type TilesetDefinition = z.output<typeof TILESET>;
