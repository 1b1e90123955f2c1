// New auto layers; values.ts adds values to them. This brings a PNG coder along, so load it on demand.
import { type Gid, withoutFlips } from '../../level/cells/gid';
import { changedGids } from '../../level/cells/gidRanges';
import { usedGids } from '../../level/cells/usedGids';
import { DEFAULT_GROUP_LAYER, DEFAULT_TILE_LAYER } from '../../level/layers';
import { findLayer, isKind, placedLayers } from '../../level/layerTree';
import { type Level } from '../../level/level';
import { isSolidTile, layerBlocks } from '../../level/meaning/blocking';
import { asFileName, type ProjectPath, resolvePath } from '../../level/paths';
import { type Property } from '../../level/properties/properties';
import { AUTO, findAutoLayer, valueTilesOf } from '../../level/rules/autoLayer';
import {
  DEFAULT_RULE_SET,
  findTileset,
  nameOfTileset,
  type RuleSet,
  withRuleSet,
} from '../../level/rules/ruleSet';
import { valuesIn } from '../../level/rules/values';
import { swatchOf, valueTileset } from '../../level/rules/valueSheet';
import type { Tileset } from '../../level/tileset';
import { unusedName } from '../../level/wording';
import type { Editor } from '../editor';
import { setSolid } from '../layers/change';
import { layerName, requireEditable } from '../layers/editable';
import { addLayer } from '../layers/stack';
import { choosing, replaceLayer } from '../layers/tree';
import { withinLimits } from '../map/limits';
import { singleTile } from '../painting/stamp';
import { Refusal } from '../refusal';
import { addTileset } from '../tilesets/tilesets';
import { colourFor } from './values';
import { firstValueOf } from './valueStamps';
import { setSource } from './settings';

/** A rule file, which may be new, and the tilesets that it names. Those that the map lacks are added to it. */
export interface RuleChoice {
  readonly path: ProjectPath;
  readonly ruleSet: RuleSet;
  readonly tilesets: readonly Tileset[];
}

/**
 * An empty rule set for the sheet `art`, beside the map. Without `values`, it gets a tileset of one solid "Wall".
 * `place` gives an unused path for a wanted one, as `placesFor` does.
 */
export function newRules(
  level: Level,
  name: string,
  art: Tileset,
  place: (wanted: ProjectPath) => ProjectPath,
  values?: Tileset,
): RuleChoice {
  const beside = (ending: string): ProjectPath =>
    resolvePath(level.path ?? '', `${asFileName(name.toLowerCase())}${ending}`);
  const path = place(beside('.rules.json'));
  const fitted = findTileset(level, nameOfTileset(art)) ? level : addTileset(level, art);
  const painted =
    values ??
    valueTileset(
      `${name} values`,
      place(beside('-values.tsx')),
      [{ value: 1, name: 'Wall', colour: colourFor(1), solid: true }],
      swatchOf(fitted),
      place(beside('-values.png')),
    );
  const ruleSet = { ...DEFAULT_RULE_SET, tileset: nameOfTileset(art), values: nameOfTileset(painted) };
  return { path, ruleSet, tilesets: [art, painted] };
}

/** The level with the rule set and its tilesets. */
export const withRules = (level: Level, { path, ruleSet, tilesets }: RuleChoice): Level =>
  tilesets.reduce(
    (next, tileset) => (findTileset(next, nameOfTileset(tileset)) ? next : addTileset(next, tileset)),
    withRuleSet(level, path, ruleSet),
  );

/** The gid of the first value of the rule set's own, or else of any. */
function firstValue(level: Level, { values }: RuleSet): Gid | undefined {
  const use = values && findTileset(level, values);
  const [own] = use ? valuesIn(use.tileset, level.types) : [];
  return use && own ? use.firstGid + own.tile.id : [...valueTilesOf(level).keys()][0];
}

function takingUp(editor: Editor, level: Level, groupId: number): Editor {
  const auto = findAutoLayer(level, groupId);
  const gid = auto && firstValueOf(level, auto);
  return { ...choosing(editor, level, groupId), stamp: gid ? singleTile(gid) : editor.stamp };
}

const naming = (path: ProjectPath): Property => ({ name: AUTO.rules, type: 'file', value: path });

/**
 * Adds an auto layer, chooses it and takes up its first value: its id is the editor's `layerId`. It gets a source of
 * its own, unless `sourceId` is that of a tile layer. A name such as "Walls" does not make it solid.
 */
export function addAutoLayer(editor: Editor, name: string, rules: RuleChoice, sourceId?: number): Editor {
  const properties = [naming(rules.path)];
  const added = addLayer({ ...editor, level: withRules(editor.level, rules) }, 'group', { name, properties });
  const { layerId } = added;
  const level = setSource(setSolid(added.level, layerId, false), layerId, sourceId);
  return takingUp(added, level, layerId);
}

/**
 * Makes a tile layer the source of a new auto layer, which takes its place, its name and its looks. Values stay.
 * Any other tile becomes what `valueFor` gives, where 0 is empty, or without that the first value.
 */
export function turnIntoSource(
  editor: Editor,
  layerId: number,
  rules: RuleChoice,
  valueFor?: (gid: Gid, level: Level) => Gid,
): Editor {
  const level = withRules(editor.level, rules);
  const placed = findLayer(level, layerId);
  if (!placed || !isKind(placed, 'tiles')) throw new Refusal('Choose a tile layer to take the values from.');
  const { layer } = requireEditable(placed);
  const first = firstValue(level, rules.ruleSet);
  if (!first) throw new Refusal(`The rules have no values for the tiles of ${layerName(placed)}.`);
  const [painted = layer] = changedGids({ ...level, layers: [layer] }, (gid) =>
    gid === 0 || valueTilesOf(level).has(withoutFlips(gid)) ? gid : (valueFor?.(gid, level) ?? first),
  ).layers;
  const { name, opacity, tint, blendMode, offset, parallax } = layer;
  const id = level.nextLayerId;
  const source = {
    ...DEFAULT_TILE_LAYER,
    id: layerId,
    name: unusedName(
      `${name} values`,
      placedLayers(level).map((each) => each.layer),
    ),
    visible: false,
    className: layer.className,
    properties: layer.properties,
    cells: painted.kind === 'tiles' ? painted.cells : layer.cells,
  };
  const turned = replaceLayer({ ...level, nextLayerId: id + 1 }, layerId, () => [
    {
      ...DEFAULT_GROUP_LAYER,
      ...{ id, name, opacity, blendMode, offset, parallax },
      ...(tint && { tint }),
      properties: [naming(rules.path)],
      layers: [source],
    },
  ]);
  // A solid source would make every later value solid too, so it stays so only where its tiles need that.
  const needsSolid =
    layerBlocks(level, placed) &&
    [...usedGids({ ...level, layers: [source] })].some((gid) => !isSolidTile(level, gid));
  return takingUp(editor, setSolid(setSolid(withinLimits(turned), id, false), layerId, needsSolid), id);
}
