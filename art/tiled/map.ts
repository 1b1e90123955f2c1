import type { Tile } from '../tiles/tile';
import { type Tileset, withFrames } from './tileset';
import { element, type Properties, propertiesElement, TILED_VERSION, xmlFile } from './xml';

/** A rectangle object, in pixels; one cell large unless it says otherwise. */
export interface Thing {
  type: string;
  x: number;
  y: number;
  width?: number;
  height?: number;
  /** Makes it a line through these points, each an x and a y from its position. */
  polyline?: number[][];
  properties?: Properties;
}

export type Layer =
  { name: string; tileAt: (x: number, y: number) => Tile | undefined } | { name: string; things: Thing[] };

export interface ExampleMap {
  width: number;
  height: number;
  tileset: Tileset;
  properties?: Properties;
  layers: Layer[];
}

function gidOf(tile: Tile | undefined, tileset: Tileset): number {
  if (!tile) return 0;
  const id = withFrames(tileset).all.indexOf(tile);
  if (id < 0) throw new Error(`A map uses a tile that is not in ${tileset.name}.`);
  return id + 1;
}

export function buildMap({ width, height, tileset, properties, layers }: ExampleMap): string {
  const size = tileset.tileSize;
  let nextObjectId = 1;
  const layerLines = layers.flatMap((layer, index) => {
    const heading = { id: index + 1, name: layer.name };
    if ('things' in layer) {
      const objects = layer.things.flatMap(
        ({ type, x, y, width = size, height = size, polyline, properties }) =>
          polyline
            ? element(
                'object',
                { id: nextObjectId++, x, y },
                element('polyline', { points: polyline.join(' ') }),
              )
            : element(
                'object',
                { id: nextObjectId++, type, x, y, width, height },
                propertiesElement(properties),
              ),
      );
      return element('objectgroup', heading, objects);
    }
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => gidOf(layer.tileAt(x, y), tileset)).join(','),
    );
    // One "line", because Tiled indents neither the rows nor the closing tag.
    return element('layer', { ...heading, width, height }, [
      `<data encoding="csv">\n${rows.join(',\n')}\n</data>`,
    ]);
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
    nextlayerid: layers.length + 1,
    nextobjectid: nextObjectId,
  };
  return xmlFile(
    element('map', attributes, [
      ...propertiesElement(properties),
      ...element('tileset', { firstgid: 1, source: `${tileset.file}.tsx` }),
      ...layerLines,
    ]),
  );
}
