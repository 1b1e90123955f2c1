// What each layer of a rule map is for, which its name says.
import type { Grid } from '../../level/cells/grid';
import type { ObjectLayer, TileLayer } from '../../level/layers';
import { placedLayers } from '../../level/layerTree';
import type { Level } from '../../level/level';
import type { MapObject } from '../../level/objects';
import type { Properties } from '../../level/properties/properties';
import { FormatError, quoted } from '../formatError';
import { type InputOptions, inputOptions, Options } from './options';
import { RULE_LAYER } from './rulesFile';

interface Aimed {
  readonly index: string;
  /** The name of the layer that it reads or writes. */
  readonly target: string;
}

export interface InputLayer extends Aimed, InputOptions {
  readonly isNot: boolean;
  readonly cells: Grid;
}

export interface OutputLayer extends Aimed {
  readonly layer: TileLayer | ObjectLayer;
  readonly probability: number | undefined;
  /** Those that are no options. */
  readonly properties: Properties;
}

export interface RuleLayers {
  readonly inputs: InputLayer[];
  readonly outputs: OutputLayer[];
  /** How rules were outlined before Tiled 1.9. */
  readonly regions: { both?: Grid; input?: Grid; output?: Grid };
  readonly optionBoxes: MapObject[];
  readonly notes: string[];
}

const AIMED = /^(inputnot|input|output)([^_]*)_(.*)$/is;
const REGIONS = /^regions(?:.*(input|output))?$/is;

function addLayer(found: RuleLayers, layer: TileLayer | ObjectLayer, path: string): void {
  const place = `layer ${quoted(layer.name)}`;
  function fail(cause: string): never {
    throw new FormatError(path, cause, place);
  }
  const cells = (): Grid => (layer.kind === 'tiles' ? layer.cells : fail('this must be a tile layer'));
  const options = new Options(layer.properties);
  const [, role, index = '', target = ''] = AIMED.exec(layer.name) ?? [];
  const regions = REGIONS.exec(layer.name);

  if (regions) {
    const side = (regions[1]?.toLowerCase() ?? 'both') as keyof RuleLayers['regions'];
    if (found.regions[side]) fail('a rule map can have only one such layer');
    found.regions[side] = cells();
  } else if (layer.name.toLowerCase() === 'rule_options') {
    for (const object of layer.kind === 'objects' ? layer.objects : fail('this must be an object layer')) {
      if (object.shape.kind === 'rectangle' && !object.gid && !object.rotation)
        found.optionBoxes.push(object);
      else found.notes.push(`object ${object.id} of ${place} is no upright rectangle, so it sets no options`);
    }
  } else if (role === undefined) {
    if (RULE_LAYER.test(layer.name)) found.notes.push(`${place} is no input or output, so it is left out`);
    else fail('name it input_NAME, inputnot_NAME or output_NAME, or put // before its name to leave it out');
  } else if (role.toLowerCase() === 'output') {
    const probability = options.number('Probability');
    found.outputs.push({ index, target, layer, probability, properties: options.others });
  } else {
    const isNot = role.toLowerCase() === 'inputnot';
    found.inputs.push({ index, target, isNot, cells: cells(), ...inputOptions(options) });
    found.notes.push(...options.notesOn(place));
  }
}

/** Bottom first. Throws a `FormatError`. */
export function ruleLayersOf(level: Level): RuleLayers {
  const path = level.path ?? '';
  const found: RuleLayers = { inputs: [], outputs: [], regions: {}, optionBoxes: [], notes: [] };
  if (!placedLayers(level).some(({ layer }) => AIMED.test(layer.name)))
    throw new FormatError(path, 'it is named as rules, but has no layer input_NAME or output_NAME');
  for (const { layer } of placedLayers(level))
    if ((layer.kind === 'tiles' || layer.kind === 'objects') && !layer.name.startsWith('//'))
      addLayer(found, layer, path);
  if (found.inputs.length === 0) throw new FormatError(path, 'a rule map needs a layer named input_NAME');
  if (found.outputs.length === 0) throw new FormatError(path, 'a rule map needs a layer named output_NAME');
  return found;
}

/** The items with equal keys, in the order in which each key first comes. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
