import type { TerrainSet, Tileset } from '../../../level/tileset';
import type { Notes } from '../notes';
import { colour, type Fields } from '../values';
import type { Grid } from './grid';

const MODES = { mixed: 0, corner: 1, edge: 2 };

/** Godot's peering bits in the order of Tiled's marks. An isometric cell is a square one turned clockwise. */
const BITS: Partial<Record<Grid['shape'], readonly string[]>> = {
  square:
    'top_side top_right_corner right_side bottom_right_corner bottom_side bottom_left_corner left_side top_left_corner'.split(
      ' ',
    ),
  isometric:
    'top_right_side right_corner bottom_right_side bottom_corner bottom_left_side left_corner top_left_side top_corner'.split(
      ' ',
    ),
};

/** The terrain sets of a TileSet. */
export class Terrains {
  readonly fields: Record<string, Fields[string]> = {};
  readonly #tiles = new Map<Tileset, Map<number, Fields[]>>();
  #count = 0;

  constructor(
    readonly grid: Grid,
    readonly notes: Notes,
  ) {}

  add(tileset: Tileset): void {
    const bits = BITS[this.grid.shape];
    const { flipX, flipY, rotate } = tileset.transformations;
    const tiles = new Map<number, Fields[]>();
    this.#tiles.set(tileset, tiles);
    for (const set of tileset.terrainSets) {
      if (!bits) {
        this.notes.add('Terrain sets have four sides, and are left out on a hexagonal grid', set.name);
        continue;
      }
      if (flipX || flipY || rotate)
        this.notes.add('Godot’s terrain brush does not flip or turn tiles', set.name);
      if (set.terrains.some(({ probability }) => probability !== 1))
        this.notes.add('Godot has probabilities for tiles, but not for terrains', set.name);
      if ([set, ...set.terrains].some(({ properties }) => properties.length > 0))
        this.notes.add('The properties of terrains are left out', set.name);
      const index = this.#addSet(set);
      for (const { tileId, marks } of set.tiles) {
        const fields = tileFields(set, marks, bits);
        if (fields) tiles.set(tileId, [...(tiles.get(tileId) ?? []), { terrain_set: index, ...fields }]);
      }
    }
  }

  /** A TileData's fields for each set that the tile is in. In Godot, one tile can be in only one. */
  of(tileset: Tileset, id: number): readonly Fields[] {
    return this.#tiles.get(tileset)?.get(id) ?? [];
  }

  #addSet({ type, terrains }: TerrainSet): number {
    const prefix = `terrain_set_${this.#count}`;
    this.fields[`${prefix}/mode`] = MODES[type];
    for (const [index, terrain] of terrains.entries()) {
      this.fields[`${prefix}/terrain_${index}/name`] = terrain.name;
      // Godot warns of a terrain's colour that is not opaque.
      this.fields[`${prefix}/terrain_${index}/color`] = colour(`#${terrain.colour.slice(-6)}`);
    }
    return this.#count++;
  }
}

/** Godot also wants a terrain for the middle of the tile, which gets the one with the most marks. */
function tileFields(set: TerrainSet, marks: readonly number[], bits: readonly string[]): Fields | undefined {
  const marked = bits.flatMap((bit, index) => {
    const terrain = (marks[index] ?? 0) - 1;
    const counts = set.type === 'mixed' || (set.type === 'corner') === (index % 2 === 1);
    return counts && set.terrains[terrain] ? { bit, terrain } : [];
  });
  const share = (wanted: number): number => marked.filter(({ terrain }) => terrain === wanted).length;
  const [terrain] = marked.map((mark) => mark.terrain).sort((a, b) => share(b) - share(a) || a - b);
  if (terrain === undefined) return undefined;
  return {
    terrain,
    ...Object.fromEntries(marked.map((mark) => [`terrains_peering_bit/${mark.bit}`, mark.terrain])),
  };
}
