// Whether a painted tile's terrains lie on the same sides of it, as seen on the screen.
import { isDeepStrictEqual } from 'node:util';
import { cellAt } from '../../../src/level/cells/grid';
import { geometryOf } from '../../../src/level/geometry';
import { tileLayers } from '../../../src/level/layerTree';
import { resolveGid } from '../../../src/level/level';
import { nodesOf } from '../reader/loader';

/** Godot's name for the way to the neighbour at which a mark lies. They go clockwise from the top. */
function bitOf(level, mark) {
  const angle = (mark * Math.PI) / 4;
  const [x, y] = [Math.round(Math.sin(angle)), -Math.round(Math.cos(angle))];
  const [from, to] = [
    { x: 0, y: 0 },
    { x, y },
  ].map((cell) => geometryOf(level).anchorOf(cell));
  const words = [
    ['top', '', 'bottom'][Math.sign(to.y - from.y) + 1],
    ['left', '', 'right'][Math.sign(to.x - from.x) + 1],
  ];
  return [...words.filter(Boolean), mark % 2 ? 'corner' : 'side'].join('_');
}

function bitsOf(level, set, id) {
  const marks = set.tiles.find(({ tileId }) => tileId === id)?.marks ?? [];
  const counts = (mark) => marks[mark] > 0 && set.type !== (mark % 2 ? 'edge' : 'corner');
  return Object.fromEntries(
    [...marks.keys()].filter(counts).map((mark) => [bitOf(level, mark), marks[mark] - 1]),
  );
}

export function terrainFindings(level, root) {
  const nodes = nodesOf(root).filter(({ cells }) => cells);
  return tileLayers(level).flatMap(({ layer }, index) => {
    const firsts = new Map(
      nodes[index].cells.filter(({ tile }) => tile.id === 0).map((cell) => [cell.tile, cell]),
    );
    return [...firsts.values()].flatMap(({ x, y, tile }) => {
      const { tileset, id } = resolveGid(level.tilesets, cellAt(layer.cells, x, y));
      const sets = tileset.terrainSets.map((set) => bitsOf(level, set, id));
      const wanted = sets.find((bits) => Object.keys(bits).length > 0) ?? {};
      const found = Object.fromEntries(
        Object.entries(tile.terrain?.bits ?? {}).filter(([bit]) => bit !== 'centre'),
      );
      return isDeepStrictEqual(found, wanted) ? [] : `cell ${x},${y} of layer ${index} has other terrains`;
    });
  });
}
