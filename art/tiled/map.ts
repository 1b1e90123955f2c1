import type { Tile } from '../tiles/tile';
import { type Tileset, withFrames } from './tileset';
import { element, type Properties, propertiesElement, TILED_VERSION, xmlFile } from './xml';

/** A rectangle object, in pixels; one cell large unless it says otherwise. */
export interface Thing {
  /** Empty for a line, and for a tile that has a class of its own. */
  type: string;
  name?: string;
  tile?: Tile;
  x: number;
  y: number;
  width?: number;
  height?: number;
  /** Makes it a line through these points, each an x and a y from its position. */
  polyline?: number[][];
  /** As `polyline`, and back to the first. */
  polygon?: number[][];
  properties?: Properties;
}

export type Layer =
  | {
      name: string;
      tileAt: (x: number, y: number) => Tile | undefined;
      /** Makes the tiles the values of an auto layer with these properties. */
      auto?: Properties;
    }
  | { name: string; things: Thing[] };

export interface ExampleMap {
  width: number;
  height: number;
  tileset: Tileset;
  /** Further ones, such as a game's own things. */
  extras?: Tileset[];
  sky?: string;
  properties?: Properties;
  layers: Layer[];
}

/** The tiles by id, with the empty places that end the last row. */
function slotsOf(tileset: Tileset): (Tile | undefined)[] {
  const { all } = withFrames(tileset);
  return Array.from(
    { length: Math.ceil(all.length / tileset.columns) * tileset.columns },
    (_, id) => all[id],
  );
}

type GidOf = (tile: Tile | undefined) => number;

function objectElement(thing: Thing, id: number, size: number, gidOf: GidOf): string[] {
  const { name, type, tile, x, y, width = size, height = size, properties } = thing;
  for (const shape of ['polyline', 'polygon'] as const) {
    const points = thing[shape]?.join(' ');
    if (points) return element('object', { id, x, y }, element(shape, { points }));
  }
  // A tile object stands on its position.
  const place = tile ? { gid: gidOf(tile), x, y: y + height } : { x, y };
  const attributes = { id, name, type: type || undefined, ...place, width, height };
  return element('object', attributes, propertiesElement(properties));
}

export function buildMap({
  width,
  height,
  tileset,
  extras = [],
  sky,
  properties,
  layers,
}: ExampleMap): string {
  const size = tileset.tileSize;
  const tilesets = [tileset, ...extras];
  const slots = tilesets.map(slotsOf);
  const tiles = slots.flat();
  function gidOf(tile: Tile | undefined): number {
    if (!tile) return 0;
    if (!tiles.includes(tile)) throw new Error(`A map uses a tile that is not in ${tileset.name}.`);
    return tiles.indexOf(tile) + 1;
  }
  let [nextObjectId, nextLayerId] = [1, layers.length + 1];
  const layerLines = layers.flatMap((layer, index) => {
    const heading = { id: index + 1, name: layer.name };
    if ('things' in layer) {
      const objects = layer.things.flatMap((thing) => objectElement(thing, nextObjectId++, size, gidOf));
      return element('objectgroup', heading, objects);
    }
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => gidOf(layer.tileAt(x, y))).join(','),
    );
    // One "line", because Tiled indents neither the rows nor the closing tag.
    const data = [`<data encoding="csv">\n${rows.join(',\n')}\n</data>`];
    if (!layer.auto) return element('layer', { ...heading, width, height }, data);
    const source = { id: nextLayerId++, name: `${layer.name} values`, width, height, visible: 0 };
    return element('group', heading, [...propertiesElement(layer.auto), ...element('layer', source, data)]);
  });
  const attributes = {
    ...TILED_VERSION,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: size,
    tileheight: size,
    infinite: 0,
    backgroundcolor: sky,
    nextlayerid: nextLayerId,
    nextobjectid: nextObjectId,
  };
  return xmlFile(
    element('map', attributes, [
      ...propertiesElement(properties),
      ...tilesets.flatMap(({ file }, index) =>
        element('tileset', { firstgid: 1 + slots.slice(0, index).flat().length, source: `${file}.tsx` }),
      ),
      ...layerLines,
    ]),
  );
}
