// The rule sets that come with the built-in art, and the maps that start with one.
import type { Grid } from '../../level/cells/grid';
import { GridDraft } from '../../level/cells/gridDraft';
import { ORIGIN, type Rect } from '../../level/geometry/plane';
import { topologyOf } from '../../level/geometry/wrap';
import type { Layer } from '../../level/layers';
import { mapLayers, placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { type Colour, withProperty } from '../../level/properties/properties';
import { AUTO, findAutoLayer } from '../../level/rules/autoLayer';
import { findTileset, idAtPlace } from '../../level/rules/ruleSet';
import { type Editor, startEditor } from '../editor';
import { TILE_SIZES } from '../map/newLevel';
import { isSquare } from '../painting/cellShape';
import { addAutoLayer, type RuleChoice } from './adding';
import { drawnAfresh } from './redraw';

interface BuiltInRules {
  readonly label: string;
  /** The optional group that fills the empty cells, and so would hide the layers below. */
  readonly backdrop: string;
  /** Only for what is seen from the side. */
  readonly sky?: Colour;
  /** Where a new map has the first value. */
  readonly first: (level: Level) => Rect[];
}

/** The edges that do not wrap. */
function border(level: Level): Rect[] {
  const { width, height, wrapX, wrapY } = topologyOf(level);
  if (level.infinite || Math.min(width, height) < 3) return [];
  return [
    ...(wrapX ? [] : [0, width - 1]).map((x) => ({ x, y: 0, width: 1, height })),
    ...(wrapY ? [] : [0, height - 1]).map((y) => ({ x: 0, y, width, height: 1 })),
  ];
}

function floor({ width, height }: Level): Rect[] {
  const depth = Math.min(3, height >> 2);
  return depth > 0 ? [{ x: 0, y: height - depth, width, height: depth }] : [];
}

export type BuiltInRulesName = 'forest' | 'dungeon' | 'ground';

export const BUILT_IN_RULES: Readonly<Record<BuiltInRulesName, BuiltInRules>> = {
  forest: { label: 'Forest', backdrop: 'Grass everywhere', first: border },
  dungeon: { label: 'Dungeon', backdrop: 'Floor everywhere', first: border },
  ground: { label: 'Ground', backdrop: 'Clouds', sky: '#d2f4f0', first: floor },
};

/** Their sheets are redrawn at any size that a new map may have, but only as squares. */
export const suitsBuiltInRules = (level: Level): boolean =>
  isSquare(level) && level.tileWidth <= TILE_SIZES.most;

/** Past this, drawing a backdrop in every cell would make the user wait. */
const MOST_BACKDROP_CELLS = 2 ** 16;

const suitsBackdrop = ({ infinite, width, height }: Level): boolean =>
  !infinite && width * height <= MOST_BACKDROP_CELLS;

function showsSomething(layer: Layer): boolean {
  if (layer.kind === 'tiles') return layer.cells.regions.size > 0;
  return layer.kind === 'objects' ? layer.objects.length > 0 : layer.kind === 'image';
}

/** As `addAutoLayer`. Its backdrop is on if there is nothing under it to hide. */
export function addBuiltInLayer(
  editor: Editor,
  name: BuiltInRulesName,
  rules: RuleChoice,
  label = BUILT_IN_RULES[name].label,
): Editor {
  const added = addAutoLayer(editor, label, rules);
  const layers = placedLayers(added.level).map(({ layer }) => layer);
  const under = layers.slice(
    0,
    layers.findIndex(({ id }) => id === added.layerId),
  );
  if (under.some(showsSomething) || !suitsBackdrop(added.level)) return added;
  const option = { name: AUTO.options, type: 'string', value: BUILT_IN_RULES[name].backdrop } as const;
  const level = mapLayers(added.level, (layer) =>
    layer.id === added.layerId ? { ...layer, properties: withProperty(layer.properties, option) } : layer,
  );
  return { ...added, level };
}

/** The plainest tile of a backdrop seen from above: the first that its last rule places. */
function plainTile(level: Level, name: BuiltInRulesName, { ruleSet }: RuleChoice): number {
  const { backdrop, sky } = BUILT_IN_RULES[name];
  const piece = ruleSet.groups.find((group) => group.name === backdrop)?.rules.at(-1)?.choices[0]?.[0];
  const use = findTileset(level, ruleSet.tileset);
  const id = !sky && use && piece ? idAtPlace(use.tileset, piece) : undefined;
  return use && id !== undefined ? use.firstGid + id : 0;
}

/** An empty map from `newLevel`, with the auto layer in place of its lowest layer, or over it if that must be the backdrop. */
export function startedWith(blank: Level, name: BuiltInRulesName, rules: RuleChoice): Level {
  const { sky, first } = BUILT_IN_RULES[name];
  const [lowest, ...upper] = blank.layers;
  const start = startEditor({ ...blank, layers: [] });
  const { level, layerId } = addBuiltInLayer(start, name, rules);
  const values = rules.ruleSet.values && findTileset(level, rules.ruleSet.values);
  const filled = (areas: readonly Rect[], gid: number): Grid => {
    const draft = new GridDraft();
    for (const area of areas) draft.fill(area, gid);
    return draft.finish();
  };
  const sourceId = findAutoLayer(level, layerId)?.source?.layer.id;
  const painted = mapLayers(level, (layer) =>
    layer.id === sourceId && values ? { ...layer, cells: filled(first(level), values.firstGid) } : layer,
  );
  const plain = suitsBackdrop(level) ? 0 : plainTile(level, name, rules);
  const whole = { ...ORIGIN, width: level.width, height: level.height };
  const under = lowest && plain ? [{ ...lowest, cells: filled([whole], plain) }] : [];
  return drawnAfresh({
    ...painted,
    layers: [...under, ...painted.layers, ...upper],
    ...(sky && {
      backgroundColour: sky,
      properties: withProperty(level.properties, { name: 'movement', type: 'string', value: 'platformer' }),
    }),
  });
}
