// Whether properties come back as metadata and custom data, with their names, types and values.
import { isDeepStrictEqual } from 'node:util';
import { forEachTile } from '../../../src/level/cells/grid';
import { tileLayers } from '../../../src/level/layerTree';
import { resolveGid } from '../../../src/level/level';
import { levelProperties, tileProperties } from '../../../src/level/properties/inheritance';
import { AUTO } from '../../../src/level/rules/autoLayer';
import { nodesOf } from '../reader/loader';

const PLAIN = { string: String, bool: Boolean, int: BigInt, float: Number };
/** Links become paths of scenes, and auto layers are baked. */
const CHANGED = ['next', 'map', ...Object.values(AUTO)];

/** By name, those that Godot has a like type for. Of two with one name the last counts. */
const plainValues = (properties) =>
  [...new Map(properties.map((property) => [property.name, property])).values()]
    .filter(({ name, type }) => PLAIN[type] && !CHANGED.includes(name))
    .map(({ name, type, value }) => [name, PLAIN[type](value)]);

/** The values of a node's metadata that were called `name` in the level. */
export function metadataCalled({ values }, name) {
  const originals = values.get('metadata/original_names') ?? new Map();
  return [...values].flatMap(([field, value]) => {
    const given = /^metadata\/(.*)/.exec(field)?.[1];
    return given && (originals.get(given) ?? given) === name ? [value] : [];
  });
}

export const lostMetadata = (node, properties) =>
  plainValues(properties)
    .filter(([name, value]) => !metadataCalled(node, name).some((each) => isDeepStrictEqual(each, value)))
    .map(([name]) => `${node.name} lacks the property ${JSON.stringify(name)}`);

/** A layer of custom data has one type, which may be float or text for any value. */
function lostCustomData(level, layer, node) {
  const tiles = new Map(node.cells.map(({ x, y, tile }) => [`${x},${y}`, tile]));
  const findings = new Set();
  forEachTile(layer.cells, (x, y, gid) => {
    const { custom } = tiles.get(`${x},${y}`) ?? {};
    const properties = custom ? tileProperties(level.types, resolveGid(level.tilesets, gid)?.tile) : [];
    for (const [name, value] of plainValues(properties))
      if (String(custom.get(name || '_')) !== String(value))
        findings.add(`tile ${gid} lacks the property ${JSON.stringify(name)}`);
  });
  return [...findings];
}

export function propertyFindings(level, root) {
  const nodes = nodesOf(root).filter(({ cells }) => cells);
  return [
    ...lostMetadata(root, levelProperties(level)),
    ...tileLayers(level).flatMap(({ layer, properties }, index) => [
      ...lostMetadata(nodes[index], properties),
      ...lostCustomData(level, layer, nodes[index]),
    ]),
  ];
}
