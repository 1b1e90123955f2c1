import {
  ALL_CORNERS,
  EAST,
  type GroundKind,
  NE,
  NORTH,
  NW,
  SE,
  SOUTH,
  SW,
  type Tile,
  WEST,
} from '../tiles/tile';
import { element } from './xml';

// Tiled lists a tile's colours clockwise from its top edge, edges and corners by turns; 0 is no colour.
const GROUND_COLOURS = { grass: 1, path: 2, water: 3, shade: 4 };

function cornerId(kind: GroundKind, corners: number): string {
  return [NE, SE, SW, NW].map((bit) => `0,${GROUND_COLOURS[corners & bit ? kind : 'grass']}`).join(',');
}

function edgeId(edges: number): string {
  return [NORTH, EAST, SOUTH, WEST].map((bit) => `${edges & bit ? 1 : 0},0`).join(',');
}

function colour(name: string, color: string, tile: number): string[] {
  return element('wangcolor', { name, color, tile, probability: 1 });
}

function groundSet(tiles: readonly Tile[]): string[] {
  const plain = (kind: string, corners: number): number =>
    tiles.findIndex(
      ({ terrain }) => terrain?.kind === kind && 'corners' in terrain && terrain.corners === corners,
    );
  return element('wangset', { name: 'Ground', type: 'corner', tile: plain('path', 0) }, [
    ...colour('Grass', '#84c25e', plain('path', 0)),
    ...colour('Path', '#eacb8f', plain('path', ALL_CORNERS)),
    ...colour('Water', '#52a7d6', plain('water', ALL_CORNERS)),
    ...colour('Shade', '#6cb055', plain('shade', ALL_CORNERS)),
    ...tiles.flatMap(({ terrain }, tileid) =>
      terrain && 'corners' in terrain
        ? element('wangtile', { tileid, wangid: cornerId(terrain.kind, terrain.corners) })
        : [],
    ),
  ]);
}

/** A lone block or post joins nothing, and Tiled keeps no entry for a tile without a colour. */
function edgeSet(tiles: readonly Tile[], kind: 'wall' | 'fence', name: string, color: string): string[] {
  const members = tiles.flatMap(({ terrain }, tileid) =>
    terrain?.kind === kind && terrain.edges !== 0 ? [{ tileid, edges: terrain.edges }] : [],
  );
  const tile = members.find(({ edges }) => edges === (WEST | EAST))?.tileid ?? -1;
  return element('wangset', { name, type: 'edge', tile }, [
    ...colour(name, color, tile),
    ...members.flatMap(({ tileid, edges }) => element('wangtile', { tileid, wangid: edgeId(edges) })),
  ]);
}

export function wangsetsElement(tiles: readonly Tile[]): string[] {
  if (!tiles.some((tile) => tile.terrain)) return [];
  return element('wangsets', {}, [
    ...groundSet(tiles),
    ...edgeSet(tiles, 'wall', 'Stone wall', '#908ca1'),
    ...edgeSet(tiles, 'fence', 'Fence', '#a96c45'),
  ]);
}
