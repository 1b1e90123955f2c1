import { hasSolidName } from '../../level/meaning/blocking';
import { FLIP_X, FLIP_Y, withFlips } from '../../level/cells/gid';
import { GridDraft } from '../../level/cells/gridDraft';
import {
  DEFAULT_GROUP_LAYER,
  DEFAULT_OBJECT_LAYER,
  DEFAULT_TILE_LAYER,
  type Layer,
  type LayerBase,
} from '../../level/layers';
import { DEFAULT_OBJECT } from '../../level/objects';
import { add, intersection, ORIGIN, overlaps, type Rect, subtract } from '../../level/geometry/plane';
import type { Properties } from '../../level/properties/properties';
import { STACKED } from '../../level/stackedLayer';
import type { Tileset } from '../../level/tileset';
import { asArt, autoProperties, pivotShift } from './rules/autoLayer';
import type { MapContext } from './context';
import { entityObject } from './entities';
import { withDefaults } from './fields';
import { hasWalls } from './meanings';
import { placedTiles } from './placement';
import type { LdtkLayer } from './project';
import type { LayerRules } from './rules/ruleFiles';
import { type Sheet, Stack } from './stack';

type Looks = Pick<LayerBase, 'name' | 'visible' | 'opacity' | 'offset' | 'parallax' | 'properties'>;

/** Only values block: LDtk's rules put floor decoration on a layer named `Collisions` too. */
const unsolid = (name: string): Properties =>
  withDefaults([], { solid: hasSolidName(name) ? false : undefined });

function looksOf(layer: LdtkLayer, name: string): Looks {
  const { parallaxFactorX, parallaxFactorY } = layer.definition;
  const speed = (factor: number): number => Number((1 - factor).toFixed(6));
  return {
    name,
    visible: layer.visible,
    opacity: layer.__opacity,
    offset: { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY },
    parallax: { x: speed(parallaxFactorX), y: speed(parallaxFactorY) },
    properties: unsolid(name),
  };
}

/** With only the looks that tell them apart. */
function sheetLayers(context: MapContext, name: string, sheets: readonly Sheet[], origin = ORIGIN): Layer[] {
  return sheets.map(({ alpha, offset, cells, loose }, index) => {
    const own = index > 0 ? `${name} ${index + 1}` : name;
    const looks = { name: own, properties: unsolid(own), opacity: alpha, offset: subtract(offset, origin) };
    if (cells) return { ...DEFAULT_TILE_LAYER, ...looks, cells: cells.finish() };
    const objects = loose.map(({ x, y, width, height, gid }) => ({
      ...DEFAULT_OBJECT,
      ...{ id: context.nextObjectId(), x, y: y + height, width, height, gid },
    }));
    return { ...DEFAULT_OBJECT_LAYER, ...looks, drawOrder: 'index', objects };
  });
}

const numbered = ({ nextLayerId }: MapContext, layers: readonly Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, id: nextLayerId() }));

/** One layer, or a group that stands for one. Either way there are cells to paint on. */
function rowOf(context: MapContext, looks: Looks, id: number, sheets: readonly Sheet[]): Layer {
  const paintable = sheets.some(({ cells }) => cells) ? sheets : [...sheets, emptySheet(context)];
  const layers = sheetLayers(context, looks.name, paintable);
  const [only] = layers;
  if (!only || layers.length > 1) {
    const properties = [...looks.properties, STACKED];
    return { ...DEFAULT_GROUP_LAYER, ...looks, id, properties, layers: numbered(context, layers) };
  }
  const opacity = Number((looks.opacity * only.opacity).toFixed(6));
  return { ...only, ...looks, id, opacity, offset: add(looks.offset, only.offset) };
}

function emptySheet({ grid }: MapContext): Required<Sheet> {
  grid.reserve();
  return { alpha: 1, offset: ORIGIN, cells: new GridDraft(), loose: [] };
}

function tileSheets(context: MapContext, layer: LdtkLayer, tileset: Tileset): Sheet[] {
  const { grid, palette, notes } = context;
  const [side, step] = [tileset.tileWidth, layer.__gridSize];
  const bounds: Rect = { ...ORIGIN, width: grid.width * grid.side, height: grid.height * grid.side };
  const shown = { ...bounds, x: -layer.__pxTotalOffsetX, y: -layer.__pxTotalOffsetY };
  const stack = new Stack(grid, side, layer.fail);
  for (const { tile, box } of placedTiles(layer, side)) {
    const { px, src, f, a: alpha } = tile;
    // Rules place tiles past the level's edge, where LDtk does not show them.
    if (!overlaps(box, bounds) && !overlaps(box, shown)) continue;
    const cut = palette.cut(tileset, { ...box, x: src[0], y: src[1] });
    if (!cut) {
      notes.add('offSheet', layer.__identifier);
      continue;
    }
    // A tile that the image's edge cuts off keeps its place in the square, mirrored with it.
    const { x, y, width, height } = cut.rect;
    const [left, top] = [x - src[0], y - src[1]];
    stack.add({
      x: box.x + (f & 1 ? side - left - width : left),
      y: box.y + (f & 2 ? side - top - height : top),
      width,
      height,
      gid: withFlips(cut.gid, (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0)),
      alpha,
      onGrid: width === side && height === side && px[0] % step === 0 && px[1] % step === 0,
    });
  }
  return stack.sheets;
}

/** A value fills every cell of the map under it. On a grid that does not line up, it is a tile of its own size. */
function valueSheets(context: MapContext, layer: LdtkLayer, tileset: Tileset): Sheet[] {
  const { grid, palette, meanings } = context;
  const { values, __cWid: columns, __gridSize: side } = layer;
  const gids = new Map(
    [...(meanings.get(layer.definition)?.keys() ?? [])].map((value, id) => [
      value,
      palette.gidOf(tileset, id),
    ]),
  );
  const span = side / grid.side;
  const whole = Number.isInteger(span) ? emptySheet(context) : undefined;
  const stack = new Stack(grid, side, layer.fail);
  const bounds = { ...ORIGIN, width: grid.width, height: grid.height };
  for (let index = 0; index < values.length; index++) {
    const gid = values[index] && gids.get(values[index] ?? 0);
    if (!gid) continue;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const area = intersection(bounds, { x: x * span, y: y * span, width: span, height: span });
    if (!area) continue;
    if (whole) whole.cells.fill(area, gid);
    else stack.add({ x: x * side, y: y * side, width: side, height: side, gid, alpha: 1, onGrid: true });
  }
  return whole ? [whole] : stack.sheets;
}

function noteLosses({ notes, meanings, side, art }: MapContext, layer: LdtkLayer): void {
  const { __identifier: name, definition, tileset } = layer;
  const hasTiles = layer.autoLayerTiles.length + layer.gridTiles.length > 0;
  const shift = Math.max(Math.abs(layer.__pxTotalOffsetX), Math.abs(layer.__pxTotalOffsetY));
  if (definition.parallaxScaling && definition.parallaxFactorX !== 0) notes.add('scaling', name);
  if (hasTiles && !art.tilesets.has(tileset?.uid ?? NaN)) notes.add('icons', name);
  if (2 * shift >= side && hasWalls(meanings, layer)) notes.add('shiftedWalls', name);
}

/** What one LDtk layer becomes, bottom first. */
export function layersOf(context: MapContext, layer: LdtkLayer, rules: LayerRules | undefined): Layer[] {
  noteLosses(context, layer);
  const { layerId } = context;
  const looks = looksOf(layer, layer.__identifier);
  if (layer.__type === 'Entities') {
    const objects = layer.entityInstances.map((entity) => entityObject(context, layer, entity));
    return [{ ...DEFAULT_OBJECT_LAYER, ...looks, id: context.nextLayerId(), drawOrder: 'index', objects }];
  }
  const tileset = context.art.tilesets.get(layer.tileset?.uid ?? NaN);
  const sheets = tileset ? tileSheets(context, layer, tileset) : [];
  const swatches = context.valueTilesetOf(layer);
  const valueRows = (own: Looks): Layer[] =>
    swatches ? [rowOf(context, own, layerId(layer, 'values'), valueSheets(context, layer, swatches))] : [];
  const valueLooks = looksOf(layer, `${layer.__identifier} values`);
  if (!rules) {
    const rows =
      swatches && sheets.length === 0 ? [] : [rowOf(context, looks, layerId(layer, 'tiles'), sheets)];
    return [...rows, ...valueRows({ ...valueLooks, visible: layer.visible && sheets.length === 0 })];
  }
  const shift = pivotShift(layer);
  const art = numbered(context, sheetLayers(context, '', sheets, shift).map(asArt));
  const { opacity, parallax } = DEFAULT_TILE_LAYER;
  const values = valueRows({
    ...valueLooks,
    opacity,
    parallax,
    visible: false,
    offset: subtract(ORIGIN, shift),
  });
  const properties = [...looks.properties, ...autoProperties(context, layer, rules)];
  const own = { id: layerId(layer, 'tiles'), offset: add(looks.offset, shift), properties };
  return [{ ...DEFAULT_GROUP_LAYER, ...looks, ...own, layers: [...art, ...values] }];
}
