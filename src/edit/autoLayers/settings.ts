// What is done to an auto layer as a whole.
import { DEFAULT_TILE_LAYER, type Layer } from '../../level/layers';
import { findLayer, isWithin, mapLayers, type PlacedLayer } from '../../level/layerTree';
import type { Level } from '../../level/level';
import { isSolidLayer } from '../../level/meaning/blocking';
import {
  findProperty,
  numberProperty,
  type Properties,
  type Property,
  type PropertyValue,
  withoutProperty,
  withProperty,
} from '../../level/properties/properties';
import {
  AUTO,
  type AutoLayer,
  autoLayersOf,
  findAutoLayer,
  rulesPathOf,
  slotOf,
} from '../../level/rules/autoLayer';
import { STACKED } from '../../level/stackedLayer';
import type { Editor } from '../editor';
import { changeLayer, setSolid, titleOf } from '../layers/change';
import { layerName } from '../layers/editable';
import { isOneRow, isSource } from '../layers/rows';
import { choosing, chosenLayer, insertLayer, replaceLayer } from '../layers/tree';
import { Refusal } from '../refusal';
import { planOf } from './plan';
import { fileName } from '../../level/paths';
import { findTileset, type RuleSet } from '../../level/rules/ruleSet';
import { levelProperties } from '../../level/properties/inheritance';

/** The properties that make a group one row, or a layer art. */
export const ROW_PROPERTIES: readonly string[] = [...Object.values(AUTO), STACKED.name];

/** Why its rules cannot run, in a sentence. */
export function faultOf(level: Level, auto: AutoLayer | undefined): string | undefined {
  if (!auto?.rules) return undefined;
  const { ruleSet, fault } = auto.rules;
  if (!ruleSet) return fault.endsWith('.') ? fault : `${fault}.`;
  if (!auto.source) return 'The layer that held its values is gone.';
  if (planOf(level, auto)) return undefined;
  const name = 'path' in ruleSet.tileset ? fileName(ruleSet.tileset.path) : ruleSet.tileset.embedded;
  return `The tileset of its rules, ${name}, ${findTileset(level, ruleSet.tileset) ? 'lacks its file or its image' : 'is not in this map'}.`;
}

/** Sets one of the properties in `AUTO`, or without a value takes it away. */
export function setAuto(level: Level, groupId: number, name: string, value?: PropertyValue): Level {
  const old = findLayer(level, groupId)?.layer.properties ?? [];
  const properties = value ? withProperty(old, { ...value, name }) : withoutProperty(old, name);
  return changeLayer(level, groupId, { properties });
}

/** Whether a source lies within an auto layer, and so has no row. */
const isHeld = ({ parent }: PlacedLayer): boolean => !!parent && rulesPathOf(parent.layer) !== undefined;

/** `after` without the sources of `before` that nothing draws from any more. Out of sight and reach, they would still block. */
export const withoutUnreadSources = (before: Level, after: Level): Level =>
  autoLayersOf(before).reduce(
    (level, { source }) =>
      source && isHeld(source) && !isSource(level, source.layer.id)
        ? replaceLayer(level, source.layer.id, () => [])
        : level,
    after,
  );

/** Has an auto layer draw from the tile layer `sourceId`, or else from its own, which is made if it has none. */
export const setSource = (level: Level, groupId: number, sourceId?: number): Level =>
  withoutUnreadSources(level, drawingFrom(level, groupId, sourceId));

function drawingFrom(level: Level, groupId: number, sourceId?: number): Level {
  if (sourceId) return setAuto(level, groupId, AUTO.source, { type: 'int', value: sourceId });
  const own = setAuto(level, groupId, AUTO.source);
  const auto = findAutoLayer(own, groupId);
  if (!auto || auto.source) return own;
  const id = level.nextLayerId;
  const source = { ...DEFAULT_TILE_LAYER, id, name: `${titleOf(auto.group.layer)} values`, visible: false };
  return setSolid(
    insertLayer({ ...own, nextLayerId: id + 1 }, source, { id: groupId, side: 'inside' }),
    id,
    false,
  );
}

/** The property stays a list, or of its enum, if it is. */
export function setBiomes(level: Level, { biomeProperty: name }: RuleSet, biomes: readonly string[]): Level {
  const old = findProperty(levelProperties(level), name);
  const property: Property =
    old?.type === 'list'
      ? {
          ...old,
          value: biomes.map((value) => ({ propertyType: old.value[0]?.propertyType, type: 'string', value })),
        }
      : { name, type: 'string', value: biomes.join(',') };
  return { ...level, properties: withProperty(level.properties, property) };
}

/** An auto layer's source is named after it, and a name such as "Walls" makes neither solid. */
export function renameLayer(level: Level, id: number, name: string): Level {
  const auto = findAutoLayer(level, id);
  if (!auto) return changeLayer(level, id, { name });
  const { group, source } = auto;
  const parts = source?.parent === group ? [group, source] : [group];
  return parts.reduce((next, part) => {
    const named = changeLayer(next, part.layer.id, { name: part === group ? name : `${name} values` });
    return setSolid(named, part.layer.id, isSolidLayer(part));
  }, level);
}

/** The properties of a copy, in which layers that were copied along have their new ids. */
export const withLayerIds = (properties: Properties, newIds: ReadonlyMap<number, number>): Properties =>
  [AUTO.source, AUTO.exceptUnder].reduce((own, name) => {
    const value = newIds.get(numberProperty(own, name) ?? 0);
    return value ? withProperty(own, { name, type: 'int', value }) : own;
  }, properties);

/** Before a layer is deleted: each source in it that another auto layer draws from moves into that one. */
export function withSourcesHandedOn(level: Level, id: number): Level {
  return autoLayersOf(level).reduce((next, { group }) => {
    const [heir, source] = [group.layer, findAutoLayer(next, group.layer.id)?.source];
    if (!source || !isHeld(source) || !isWithin(source, id) || isWithin(group, id)) return next;
    const moved = insertLayer(
      replaceLayer(next, source.layer.id, () => []),
      { ...source.layer, name: `${titleOf(heir)} values` },
      { id: heir.id, side: 'inside' },
    );
    return setSolid(moved, source.layer.id, isSolidLayer(source));
  }, level);
}

/** Makes the chosen row an ordinary group, which looks and blocks as it did. No rule draws there any more. */
export function toPlainLayers(editor: Editor): Editor {
  const row = chosenLayer(editor);
  if (!isOneRow(row.layer)) throw new Refusal(`${layerName(row)} is a plain layer already.`);
  const plain = (layer: Layer): Layer => ({
    ...layer,
    locked: layer.locked && slotOf(layer) === undefined,
    properties: ROW_PROPERTIES.reduce(withoutProperty, layer.properties),
  });
  const { layers } = mapLayers({ ...editor.level, layers: [row.layer] }, plain);
  return choosing(
    editor,
    replaceLayer(editor.level, row.layer.id, () => layers),
    row.layer.id,
  );
}
