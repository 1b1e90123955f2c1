import { clamp, type Point } from '../../../level/geometry/plane';
import type { Layer } from '../../../level/layers';
import type { Properties } from '../../../level/properties/properties';
import { AUTO, type MirrorMode } from '../../../level/rules/autoLayer';
import type { RuleSet } from '../../../level/rules/ruleSet';
import type { MapContext } from '../context';
import { withDefaults } from '../fields';
import type { LdtkLayer } from '../project';
import type { LayerRules } from './ruleFiles';

/** How that version of LDtk placed mirrored tiles. Tiles that are older than their file are told by `adoptingArt`. */
function mirrorModeOf(version: string, { groups }: RuleSet): MirrorMode | undefined {
  if (!groups.some(({ rules }) => rules.some(({ mirror }) => mirror.x || mirror.y))) return undefined;
  const isBefore = (other: string): boolean => version.localeCompare(other, 'en', { numeric: true }) < 0;
  return isBefore('1.3.0') ? 'once' : isBefore('1.3.4') ? 'alike' : undefined;
}

/** What makes a layer's group an auto layer. It does not say that the rules drew the art, as that is not known yet. */
export function autoProperties(context: MapContext, layer: LdtkLayer, rules: LayerRules): Properties {
  const { project, level, side, layerId } = context;
  const { definition, seed, optionalRules, __gridSize } = layer;
  const mask = level.layers.find(
    ({ __type, layerDefUid }) =>
      __type === 'Tiles' && layerDefUid === definition.autoTilesKilledByOtherLayerUid,
  );
  return withDefaults([{ name: AUTO.rules, type: 'file', value: rules.path }], {
    [AUTO.source]: rules.source === layer ? undefined : layerId(rules.source, 'values'),
    [AUTO.seed]: seed,
    [AUTO.options]:
      optionalRules.flatMap((uid) => rules.optionalGroups.get(uid) ?? []).join('\n') || undefined,
    [AUTO.exceptUnder]: mask && layerId(mask, 'tiles'),
    [AUTO.mirrorMode]: mirrorModeOf(project.jsonVersion, rules.ruleSet),
    [AUTO.scale]: __gridSize === side ? undefined : __gridSize / side,
  });
}

/** How far the layer's pivot moves all that its rules place. */
export const pivotShift = ({ definition, __gridSize }: LdtkLayer): Point => ({
  x: clamp(definition.tilePivotX, 0, 1) * __gridSize,
  y: clamp(definition.tilePivotY, 0, 1) * __gridSize,
});

/** Tiles that LDtk stored, as art that the rules replace when they first run. */
export const asArt = (layer: Layer, index: number): Layer => ({
  ...layer,
  name: `Art ${index + 1}`,
  locked: true,
  properties: [{ name: AUTO.artSlot, type: 'string', value: `stored ${index + 1}` }],
});
