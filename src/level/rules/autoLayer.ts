// An auto layer is a group that names a rule file. To every other program it is a group of ordinary layers.
import type { Gid } from '../cells/gid';
import type { Grid } from '../cells/grid';
import { cachedPerTiles } from '../incremental';
import type { GroupLayer, Layer, TileLayer } from '../layers';
import { findLayer, isKind, isWithin, type PlacedLayer, placedLayers, tileLayers } from '../layerTree';
import type { Level } from '../level';
import { seedOf } from '../meaning/settings';
import { memoize } from '../memoize';
import type { ProjectPath } from '../paths';
import { levelProperties, tileProperties } from '../properties/inheritance';
import { findProperty, numberProperty, textProperty } from '../properties/properties';
import { optionOf, type RuleGroup, type RuleSet, type RuleSetUse } from './ruleSet';
import { replacedIn } from './touchUps';

/** The names of the properties that make one. All are the group's, but for `artSlot`. */
export const AUTO = {
  /** A file. */
  rules: 'autoRules',
  /** The id of the tile layer that holds the values, unless that is in the group. */
  source: 'autoSource',
  /** Without it, the map's `seed`. */
  seed: 'autoSeed',
  /** The optional groups that are on, a line each: see `optionOf`. */
  options: 'autoOptions',
  /** The id of a layer or group. No rule applies where that has a tile. */
  exceptUnder: 'autoExceptUnder',
  /** How many cells a side one value covers. */
  scale: 'autoScale',
  /** One of `MIRROR_MODES`. Without it, each way in which a mirrored rule fits is placed, with choices of its own. */
  mirrorMode: 'autoMirrorMode',
  /** Stands for the rules and settings that drew the art. */
  drawnWith: 'autoDrawnWith',
  /** Marks a layer in the group as art, and says which of its tiles it holds. */
  artSlot: 'autoArt',
} as const;

/** As in older versions of LDtk. `alike`: mirroring changes no random choice. `once`: also, only the first way that fits is placed. */
export const MIRROR_MODES = ['alike', 'once'] as const;

export type MirrorMode = (typeof MIRROR_MODES)[number];

export interface AutoLayer {
  readonly group: PlacedLayer<GroupLayer>;
  readonly path: ProjectPath;
  /** Absent until the level has been given its rule sets. */
  readonly rules: RuleSetUse | undefined;
  readonly source: PlacedLayer<TileLayer> | undefined;
  readonly exceptUnder: readonly TileLayer[];
  /** The tiles that touch-ups have taken the place of. */
  readonly replaced: readonly Grid[];
  readonly seed: number;
  readonly scale: number;
  readonly mirrorMode: MirrorMode | undefined;
  readonly options: readonly string[];
  readonly drawnWith: string | undefined;
  /** The layers that rules write, bottom first. */
  readonly art: readonly Layer[];
}

export const slotOf = (layer: Layer): string | undefined => textProperty(layer.properties, AUTO.artSlot);

export function rulesPathOf(layer: Layer): ProjectPath | undefined {
  const property = layer.kind === 'group' ? findProperty(layer.properties, AUTO.rules) : undefined;
  return (property?.type === 'file' && property.value) || undefined;
}

/** Whether rules write this layer. */
export const isArt = ({ layer, parent }: PlacedLayer): boolean =>
  parent !== undefined && slotOf(layer) !== undefined && rulesPathOf(parent.layer) !== undefined;

function autoLayerOf(level: Level, group: PlacedLayer<GroupLayer>, path: ProjectPath): AutoLayer {
  const { properties } = group;
  const painted = tileLayers(level).filter((placed) => !isArt(placed));
  const sourceId = numberProperty(properties, AUTO.source);
  const mask = findLayer(level, numberProperty(properties, AUTO.exceptUnder) ?? 0)?.layer;
  return {
    group,
    path,
    rules: level.ruleSets.find((use) => use.path === path),
    source: painted.find(({ layer, parent }) => (sourceId ? layer.id === sourceId : parent === group)),
    exceptUnder: mask ? painted.flatMap((placed) => (isWithin(placed, mask.id) ? placed.layer : [])) : [],
    replaced: replacedIn(level, group),
    seed: Math.trunc(numberProperty(properties, AUTO.seed) ?? seedOf(level)),
    scale: Math.max(1, Math.trunc(numberProperty(properties, AUTO.scale) ?? 1)),
    mirrorMode: MIRROR_MODES.find((mode) => mode === textProperty(properties, AUTO.mirrorMode)),
    options: textProperty(properties, AUTO.options)?.split(/\r?\n/) ?? [],
    drawnWith: textProperty(properties, AUTO.drawnWith),
    art: group.layer.layers.filter((layer) => slotOf(layer) !== undefined),
  };
}

/** Bottom first. */
export const autoLayersOf = memoize((level: Level): readonly AutoLayer[] =>
  placedLayers(level).flatMap((placed) => {
    const path = rulesPathOf(placed.layer);
    return path && isKind(placed, 'group') ? autoLayerOf(level, placed, path) : [];
  }),
);

export const findAutoLayer = (level: Level, groupId: number): AutoLayer | undefined =>
  autoLayersOf(level).find(({ group }) => group.layer.id === groupId);

/** The tiles that are values: those with a whole `value` above 0. In a source, any other tile is a value that no rule names. */
export const valueTilesOf = cachedPerTiles(({ tilesets, types }): ReadonlyMap<Gid, number> => {
  const values = new Map<Gid, number>();
  for (const { firstGid, tileset } of tilesets) {
    for (const tile of tileset.tiles.values()) {
      const value = numberProperty(tileProperties(types, tile), 'value') ?? 0;
      if (Number.isInteger(value) && value > 0) values.set(firstGid + tile.id, value);
    }
  }
  return values;
});

/** The property is a list, or a text with commas. */
export function biomesOf(level: Level, { biomeProperty }: RuleSet): string[] {
  const property = findProperty(levelProperties(level), biomeProperty);
  const items = property?.type === 'list' ? property.value : property ? [property] : [];
  const texts = items.flatMap((item) => textProperty([{ ...item, name: '' }], '') ?? []);
  return texts.flatMap((text) => text.split(',')).map((name) => name.trim());
}

/** The groups that apply in this layer. */
export function activeGroups(level: Level, { options }: AutoLayer, ruleSet: RuleSet): RuleGroup[] {
  const here = biomesOf(level, ruleSet);
  const isHere = (biome: string): boolean => here.includes(biome);
  return ruleSet.groups.filter((group) => {
    const { enabled, optional, biomes, needsAllBiomes } = group;
    if (enabled && biomes.length > 0) return needsAllBiomes ? biomes.every(isHere) : biomes.some(isHere);
    return optional ? options.includes(optionOf(group)) : enabled;
  });
}
