import { cellsOfObject } from '../../level/automap/objectCells';
import type { Choice, MapRule, Output, RuleMap, RuleOptions } from '../../level/automap/ruleMap';
import { cellAt } from '../../level/cells/grid';
import { boundsOf, contains, type Point, subtract } from '../../level/geometry/plane';
import type { Level } from '../../level/level';
import { memoize } from '../../level/memoize';
import { inputsIn, matchTypeOf } from './conditions';
import { mapOptions, Options, ruleOptions, usualRuleOptions } from './options';
import { type RuleRegion, ruleRegions } from './regions';
import { groupsOf, type OutputLayer, type RuleLayers, ruleLayersOf } from './ruleLayers';

/** Rules from before Tiled 1.9 outline their inputs, and keep the meaning that they had. */
const isLegacy = ({ regions }: RuleLayers): boolean => (regions.both ?? regions.input) !== undefined;

/** Nothing if the layer is empty there. */
function outputIn(level: Level, from: OutputLayer, region: readonly Point[], origin: Point): Output | [] {
  const { layer, target, properties } = from;
  const output = { kind: layer.kind, layer: target, properties, tiles: [], objects: [] };
  const fromOrigin = (cell: Point): Point => subtract(cell, origin);
  if (layer.kind === 'objects') {
    const placed = layer.objects.map((object) => ({ object, box: cellsOfObject(level, object) }));
    const own = placed.filter(({ box }) => region.some((cell) => contains(box, cell)));
    const cells = region.filter((cell) => own.some(({ box }) => contains(box, cell))).map(fromOrigin);
    return own.length > 0 ? { ...output, cells, objects: own.map(({ object }) => object) } : [];
  }
  const cells = region.filter(({ x, y }) => cellAt(layer.cells, x, y));
  const tiles = cells.flatMap((cell) => {
    const gid = cellAt(layer.cells, cell.x, cell.y);
    const type = matchTypeOf(level, gid);
    return type === 'Tile' || type === 'Empty' ? { ...fromOrigin(cell), gid: type === 'Tile' ? gid : 0 } : [];
  });
  return cells.length > 0 ? { ...output, cells: cells.map(fromOrigin), tiles } : [];
}

function ruleIn(
  level: Level,
  layers: RuleLayers,
  { input, output }: RuleRegion,
  usual: RuleOptions,
): MapRule {
  const bounds = boundsOf(input);
  const origin = { x: bounds.x, y: bounds.y };
  const boxes = layers.optionBoxes.filter((object) => {
    const box = cellsOfObject(level, object);
    return [input, output].every((cells) => cells.every((cell) => contains(box, cell)));
  });
  let always: Output[] = [];
  const choices: Choice[] = [];
  for (const [index, group] of groupsOf(layers.outputs, (layer) => layer.index)) {
    const outputs = group.flatMap((layer) => outputIn(level, layer, output, origin));
    const weight = group.findLast(({ probability }) => probability !== undefined)?.probability ?? 1;
    if (index === '' && !isLegacy(layers)) always = outputs;
    else if (weight > 0 && (outputs.length > 0 || isLegacy(layers))) choices.push({ weight, outputs });
  }
  return {
    ...boxes.reduce((base, { properties }) => ruleOptions(new Options(properties), base), usual),
    origin,
    width: bounds.width + 1,
    height: bounds.height + 1,
    inputs: inputsIn(level, layers.inputs, input, isLegacy(layers)).map((conditions) =>
      conditions.map((condition) => ({ ...condition, ...subtract(condition, origin) })),
    ),
    always,
    choices,
    reach: output.map((cell) => ({ ...subtract(cell, origin), width: 1, height: 1 })),
  };
}

/** The rules that a map holds. Throws a `FormatError` if it is no rule map. */
export const readRuleMap = memoize((level: Level): RuleMap => {
  const layers = ruleLayersOf(level);
  const options = new Options(level.properties);
  const [own, usual] = [mapOptions(options, isLegacy(layers)), usualRuleOptions(options)];
  const boxNotes = layers.optionBoxes.flatMap(({ id, properties }) => {
    const stated = new Options(properties);
    ruleOptions(stated, usual);
    return stated.notesOn(`object ${id}`);
  });
  return {
    ...own,
    level,
    rules: ruleRegions(level, layers).map((region) => ruleIn(level, layers, region, usual)),
    inputLayers: [...new Set(layers.inputs.map(({ target }) => target))],
    outputLayers: layers.outputs.map(({ layer, target }) => ({ kind: layer.kind, layer: target })),
    notes: [...options.notesOn('the map'), ...layers.notes, ...boxNotes],
  };
});
