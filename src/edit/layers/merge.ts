import { isSolidTile, layerBlocks } from '../../level/meaning/blocking';
import { cellReader } from '../../level/cells/cellReader';
import { geometryOf } from '../../level/geometry';
import type { Gid } from '../../level/cells/gid';
import { CHUNK_SIZE, chunkAt, chunksOf, forEachTile, type Grid } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import {
  DEFAULT_TILE_LAYER,
  type GroupLayer,
  type Layer,
  type ObjectLayer,
  type TileLayer,
} from '../../level/layers';
import { findLayer, isKind, type PlacedLayer } from '../../level/layerTree';
import { type Level, resolveGid } from '../../level/level';
import { objectBounds } from '../../level/geometry/objectShape';
import { grown, moved, overlaps, type Rect } from '../../level/geometry/plane';
import { findProperty, flagProperty, withProperty } from '../../level/properties/properties';
import { kindOfObject } from '../../level/meaning/things';
import { tileSource } from '../../level/tileset';
import { counted } from '../../level/wording';
import { topologyOf } from '../../level/geometry/wrap';
import type { Editor } from '../editor';
import { Refusal } from '../refusal';
import { layerName, requireEditable } from './editable';
import { choosing, chosenLayer, replaceLayer, siblingOf } from './tree';
import { readersOf } from './rows';
import { findAutoLayer, rulesPathOf } from '../../level/rules/autoLayer';
import { isStacked, STACKED } from '../../level/stackedLayer';
import { ROW_PROPERTIES } from '../autoLayers/settings';

type Refuse = (reason: string) => never;

const LOOKS = {
  opacity: 'opacity',
  tint: 'tint',
  blendMode: 'blend mode',
  offset: 'offset',
  parallax: 'parallax',
};

const alike = (a: unknown, b: unknown): boolean => {
  const text = (value: unknown): string =>
    JSON.stringify(value, (key, part: unknown) => (key === 'asRead' ? undefined : part));
  return text(a) === text(b);
};

function requireAlike(level: Level, upper: PlacedLayer, lower: PlacedLayer, refuse: Refuse): void {
  for (const [key, words] of Object.entries(LOOKS) as [keyof Layer, string][])
    if (!alike(upper.layer[key], lower.layer[key])) refuse(`they differ in ${words}`);
  if (layerBlocks(level, upper) !== layerBlocks(level, lower)) refuse('only one of them is solid');
  const { className, properties } = upper.layer;
  if (className && className !== lower.layer.className) refuse(`the class “${className}” would be lost`);
  for (const { name, value } of properties) {
    const settled = name.toLowerCase() === 'solid' && flagProperty(properties, name) !== undefined;
    if (
      !settled &&
      !ROW_PROPERTIES.includes(name) &&
      !alike(value, findProperty(lower.layer.properties, name)?.value)
    )
      refuse(`the property “${name}” would be lost`);
  }
}

/** `box` is measured from the cell's anchor. */
interface TileFacts {
  readonly box: Rect;
  readonly overhangs: boolean;
  readonly solid: boolean;
  /** Its class. */
  readonly meaning: string;
}

function tileFacts(level: Level): (gid: Gid) => TileFacts {
  const known = new Map<Gid, TileFacts>();
  const cell = { width: level.tileWidth, height: level.tileHeight };
  function find(gid: Gid): TileFacts {
    const ref = resolveGid(level.tilesets, gid);
    const own = ref?.tileset.renderSize === 'grid' ? cell : ref && tileSource(ref.tileset, ref.id)?.rect;
    const { width, height } = own ?? cell;
    const { x = 0, y = 0 } = ref?.tileset.tileOffset ?? {};
    const overhangs = width > cell.width || height > cell.height || x !== 0 || y !== 0;
    return {
      box: { x, y: y - height, width, height },
      overhangs,
      solid: isSolidTile(level, gid),
      meaning: ref?.tile?.className ?? '',
    };
  }
  return (gid) => {
    let facts = known.get(gid);
    if (!facts) known.set(gid, (facts = find(gid)));
    return facts;
  };
}

/** Within one layer, tiles that reach past their cells overlap in drawing order, and no longer by layer. */
function overlapsChange(
  level: Level,
  [lower, upper]: readonly [Grid, Grid],
  factsOf: (gid: Gid) => TileFacts,
): boolean {
  const canOverhang = level.tilesets.some(
    ({ firstGid, tileset }) => !tileset.image || factsOf(firstGid).overhangs,
  );
  if (!canOverhang) return false;
  const geometry = geometryOf(level);
  let changes = false;
  for (const [own, others, onTop] of [
    [lower, upper, false],
    [upper, lower, true],
  ] as const) {
    const read = cellReader(topologyOf(level), others);
    forEachTile(own, (x, y, gid) => {
      if (changes || !factsOf(gid).overhangs) return;
      const box = moved(factsOf(gid).box, geometry.anchorOf({ x, y }));
      let later = false;
      geometry.forEachCell(
        geometry.cellsUnder(grown(box, box.width, box.height)),
        (atX, atY, left, bottom) => {
          const other = later === onTop ? read(atX, atY) : 0;
          if (atX === x && atY === y) later = true;
          else if (other && overlaps(box, moved(factsOf(other).box, { x: left, y: bottom }))) changes = true;
        },
      );
    });
  }
  return changes;
}

/** A merged layer, and sentences on what the merge changed. */
interface Merged {
  readonly layer: Layer;
  readonly notes: readonly string[];
}

/** What the game loses when a tile takes the place of the one under it, as a noun. */
function lossUnder(over: TileFacts, under: TileFacts): string | undefined {
  if (under.meaning && under.meaning !== over.meaning) return `${under.meaning} tile`;
  return under.solid && !over.solid ? 'solid tile' : undefined;
}

function mergedTiles(level: Level, lower: TileLayer, upper: TileLayer): Merged {
  const [draft, factsOf] = [new GridDraft(lower.cells), tileFacts(level)];
  const losses = new Map<string, number>();
  // Neighbouring cells mostly hold the same pair of tiles, which is then judged once.
  let [replaced, judgedOver, judgedUnder] = [0, 0, 0];
  let loss: string | undefined;
  for (const { x, y, chunk } of chunksOf(upper.cells)) {
    const cells = chunkAt(lower.cells, x, y)?.slice() ?? new Uint32Array(chunk.length);
    for (let index = 0; index < chunk.length; index++) {
      const over = chunk[index] ?? 0;
      const under = cells[index] ?? 0;
      if (!over) continue;
      cells[index] = over;
      if (!under || under === over) continue;
      if (over !== judgedOver || under !== judgedUnder) loss = lossUnder(factsOf(over), factsOf(under));
      judgedOver = over;
      judgedUnder = under;
      replaced++;
      if (loss) losses.set(loss, (losses.get(loss) ?? 0) + 1);
    }
    draft.write({ x: x * CHUNK_SIZE, y: y * CHUNK_SIZE, width: CHUNK_SIZE, height: CHUNK_SIZE }, cells);
  }
  const lost = new Intl.ListFormat('en-GB').format([...losses].map(([noun, count]) => counted(count, noun)));
  const notes = [
    replaced > 0 && `The upper tiles replaced the lower in ${counted(replaced, 'cell')}.`,
    lost && `That took away ${lost}.`,
    overlapsChange(level, [lower.cells, upper.cells], factsOf) && 'Large tiles now overlap in drawing order.',
  ];
  return { layer: { ...lower, cells: draft.finish() }, notes: notes.flatMap((note) => (note ? [note] : [])) };
}

/** Where objects are drawn from the top down, a lower layer's could come to stand in front. */
function depthsChange(level: Level, homes: readonly PlacedLayer<ObjectLayer>[]): boolean {
  const [lower = [], upper = []] = homes.map((home) =>
    home.layer.objects
      .filter((object) => object.gid || object.shape.kind === 'text' || kindOfObject(level, object))
      .map((object) => ({ y: object.y, box: objectBounds(level, { object, home }) })),
  );
  return upper.some((over) => lower.some((under) => under.y > over.y && overlaps(under.box, over.box)));
}

/** The values of the upper join those of the lower, whose rules then draw both. */
function mergedValues(level: Level, lower: PlacedLayer, upper: PlacedLayer, refuse: Refuse): Merged {
  const [under, over] = [lower, upper].map(({ layer }) => findAutoLayer(level, layer.id));
  if (!under || !over) return refuse('only one is an auto layer. Turn that into plain layers first');
  if (under.path !== over.path || under.scale !== over.scale) refuse('they have different rules');
  const [kept, gone] = [under.source, over.source];
  if (
    kept?.parent !== under.group ||
    gone?.parent !== over.group ||
    readersOf(level, gone.layer.id).length > 1
  )
    return refuse('their values are shared with another layer');
  requireAlike(level, upper, lower, refuse);
  const { layer: source, notes } = mergedTiles(level, kept.layer, gone.layer);
  const layers = under.group.layer.layers.map((layer) => (layer === kept.layer ? source : layer));
  return { layer: { ...under.group.layer, layers }, notes };
}

/** A stack takes in any number of tiles a cell, so nothing is lost. */
function mergedStack(level: Level, lower: PlacedLayer, upper: PlacedLayer, refuse: Refuse): Merged {
  const partsOf = ({ layer }: PlacedLayer): readonly Layer[] => {
    if (layer.kind === 'group' && isStacked(layer)) return layer.layers;
    if (layer.kind !== 'tiles') return refuse('only two tile layers or two object layers merge');
    return [{ ...DEFAULT_TILE_LAYER, id: layer.id, name: layer.name, cells: layer.cells }];
  };
  const layers = [lower, upper].flatMap(partsOf);
  requireAlike(level, upper, lower, refuse);
  const { name, className, properties } = lower.layer;
  const stack = (isStacked(lower.layer) ? lower : upper).layer as GroupLayer;
  return {
    layer: { ...stack, name, className, properties: withProperty(properties, STACKED), layers },
    notes: [],
  };
}

function merged(level: Level, lower: PlacedLayer, upper: PlacedLayer, refuse: Refuse): Merged {
  if (rulesPathOf(lower.layer) ?? rulesPathOf(upper.layer)) return mergedValues(level, lower, upper, refuse);
  if (isStacked(lower.layer) || isStacked(upper.layer)) return mergedStack(level, lower, upper, refuse);
  if (isKind(upper, 'tiles') && isKind(lower, 'tiles')) {
    requireAlike(level, upper, lower, refuse);
    return mergedTiles(level, lower.layer, upper.layer);
  }
  if (!isKind(upper, 'objects') || !isKind(lower, 'objects'))
    return refuse('only two tile layers or two object layers merge');
  requireAlike(level, upper, lower, refuse);
  if (upper.layer.drawOrder !== lower.layer.drawOrder) refuse('they differ in drawing order');
  const swaps = lower.layer.drawOrder === 'topdown' && depthsChange(level, [lower, upper]);
  return {
    layer: { ...lower.layer, objects: [...lower.layer.objects, ...upper.layer.objects] },
    notes: swaps ? ['Where objects overlap, the one further down is now in front.'] : [],
  };
}

/**
 * Puts the chosen layer's contents into the layer below, unless their settings differ. A cell holds one tile, so
 * the upper wins. `notice` tells the user what was lost or looks different, if anything.
 */
export function mergeDown(editor: Editor): { editor: Editor; notice?: string } {
  const { level } = editor;
  const upper = chosenLayer(editor);
  const lower = findLayer(level, siblingOf(level, upper, -1)?.id ?? 0);
  if (!lower) throw new Refusal(`There is no layer below ${layerName(upper)} to merge it into.`);
  [upper, lower].forEach(requireEditable);
  const { layer, notes } = merged(level, lower, upper, (reason) => {
    throw new Refusal(`${layerName(upper)} cannot be merged into ${layerName(lower)}: ${reason}.`);
  });
  const without = replaceLayer(level, upper.layer.id, () => []);
  return {
    editor: choosing(
      editor,
      replaceLayer(without, lower.layer.id, () => [layer]),
      layer.id,
    ),
    notice:
      notes.length > 0
        ? [`Merged ${layerName(upper)} into ${layerName(lower)}.`, ...notes].join(' ')
        : undefined,
  };
}
