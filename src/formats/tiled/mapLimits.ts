import { CHUNK_SHIFT, CHUNK_SIZE } from '../../level/grid';
import { LIMITS } from '../../level/limits';
import type { Rect } from '../../level/plane';
import { pastLimit } from '../formatError';
import type { MapExtent, Place } from '../schema/context';
import { childNamed, childrenNamed, TEXT, type TreeNode } from '../syntax/tree';
import { chunksIn } from './cellData';
import { statedInteger } from './frame';

/**
 * Holds a map's tree against the limits: before any cell is decoded, and again before a file is printed, so
 * that we never write what we would refuse.
 */
export function checkMapLimits(
  root: TreeNode,
  map: MapExtent,
  place: Place,
  fail: (cause: string, node: TreeNode) => never,
): void {
  const isXml = place.syntax === 'xml';
  const total = { cells: 0, storedCells: 0, objects: 0 };
  const stated = (node: TreeNode, name: string, fallback = 0): number =>
    statedInteger({ node, path: place.path, syntax: place.syntax }, name) ?? fallback;
  const listed = (node: TreeNode, xml: string[], json: string): readonly TreeNode[] =>
    isXml ? childrenNamed(node, xml) : (childNamed(node, json)?.children ?? []);

  function checkSides(node: TreeNode, what: string, width: number, height: number): void {
    if (!map.infinite && Math.max(width, height) > LIMITS.mapSide) {
      fail(pastLimit(`a ${what} of ${width}x${height}`, LIMITS.mapSide, 'cells a side'), node);
    }
  }

  /** Scattered small chunks take more room than their cells, since the grid stores whole blocks. */
  function addCells(node: TreeNode, { x, y, width, height }: Rect, blocks?: Set<string>): void {
    const tooMany = (): never => fail(pastLimit('the map', LIMITS.cells, 'cells over all layers'), node);
    if (width <= 0 || height <= 0) return;
    if ((total.cells += width * height) > LIMITS.cells) tooMany();
    if (Math.max(-x, -y, x + width, y + height) > LIMITS.cellCoordinate) {
      fail(pastLimit('a cell', LIMITS.cellCoordinate, 'cells from the origin'), node);
    }
    for (let row = y >> CHUNK_SHIFT; row <= (y + height - 1) >> CHUNK_SHIFT; row++) {
      for (let column = x >> CHUNK_SHIFT; column <= (x + width - 1) >> CHUNK_SHIFT; column++) {
        const known = blocks?.size ?? 0;
        if (!blocks || blocks.add(`${column} ${row}`).size > known) total.storedCells += CHUNK_SIZE ** 2;
        if (total.storedCells > 2 * LIMITS.cells) tooMany();
      }
    }
  }

  function checkTileLayer(layer: TreeNode): void {
    const holder = isXml ? childNamed(layer, 'data') : layer;
    const [x, y] = [stated(layer, 'x'), stated(layer, 'y')];
    const [width, height] = [stated(layer, 'width', map.width), stated(layer, 'height', map.height)];
    const start = isXml ? { x, y } : { x: x + stated(layer, 'startx'), y: y + stated(layer, 'starty') };
    const chunks = chunksIn(holder, place.syntax);
    // Only chunks can share a block.
    const blocks = chunks.length > 0 ? new Set<string>() : undefined;
    const hasOwnCells = childrenNamed(holder, isXml ? [TEXT, 'tile'] : ['data']).length > 0;
    checkSides(layer, 'layer', width, height);
    if (hasOwnCells || (!map.infinite && chunks.length === 0))
      addCells(layer, { ...start, width, height }, blocks);
    for (const chunk of chunks) {
      const size = { width: stated(chunk, 'width'), height: stated(chunk, 'height') };
      addCells(chunk, { x: x + stated(chunk, 'x'), y: y + stated(chunk, 'y'), ...size }, blocks);
    }
  }

  function checkLayers(parent: TreeNode, depth: number): void {
    if (depth > LIMITS.nesting) fail(pastLimit('the nesting of groups', LIMITS.nesting, 'levels'), parent);
    for (const layer of listed(parent, ['layer', 'objectgroup', 'group'], 'layers')) {
      const type = isXml ? layer.name : childNamed(layer, 'type')?.value;
      if (type === 'group') checkLayers(layer, depth + 1);
      if (type === 'layer' || type === 'tilelayer') checkTileLayer(layer);
      total.objects += listed(layer, ['object'], 'objects').length;
      if (total.objects > LIMITS.objects) fail(pastLimit('the map', LIMITS.objects, 'objects'), layer);
    }
  }

  checkSides(root, 'map', map.width, map.height);
  checkLayers(root, 0);
}
