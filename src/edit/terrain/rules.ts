import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Gid, withFlips } from '../../level/cells/gid';
import type { Level, TilesetUse } from '../../level/level';
import { memoize } from '../../level/memoize';
import type { Point } from '../../level/geometry/plane';
import { type TerrainSet, tileSource, type Transformations } from '../../level/tileset';
import { rollFor } from '../painting/roll';
import { loneTile } from './lone';
import { CORNERS, EDGES, flipped, keyOf, type Marks, marksAt, SPOTS, SPOTS_OF, turn } from './marks';
import type { SetPlace } from './settings';

/** What a tile shows. */
export interface Pattern {
  readonly marks: Marks;
  /** The first of its terrains that is not the outside, if it has one. */
  readonly terrain: number;
}

/** The tiles that can be painted for one pattern. */
interface Variants extends Pattern {
  readonly tiles: { readonly gid: Gid; readonly weight: number }[];
}

const [X, Y, D] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL];
const ALL_FLIPS = [0, X, Y, X + Y, D, D + X, D + Y, D + X + Y];

function allowedFlips({ flipX, flipY, rotate }: Transformations): number[] {
  if (rotate) return flipX || flipY ? ALL_FLIPS : [0, D + X, X + Y, D + Y];
  return [0, X, Y, X + Y].filter((flips) => (flipX || !(flips & X)) && (flipY || !(flips & Y)));
}

/** In a blob set a corner is of a terrain only between two edges of it. */
const isBlob = (all: readonly Marks[], outside: number): boolean =>
  all.every((marks) =>
    CORNERS.every(
      (spot) => marks[spot] === outside || [-1, 1].every((by) => marks[turn(spot, by)] === marks[spot]),
    ),
  );

/** All that painting needs to know of one terrain set. */
export class Rules {
  /** The spots that its tiles mark. */
  readonly spots: readonly number[];
  /** What lies round a terrain: 0 where tiles leave spots unmarked, else the terrain that borders on most others. */
  readonly outside: number;
  /** In edge and blob sets a cell is of one terrain, and its marks say which neighbours it joins. */
  readonly byCell: boolean;
  /** By gid, in every flip. */
  readonly #patterns = new Map<Gid, Pattern>();
  readonly #variants = new Map<string, Variants>();
  readonly #standIns = new Map<string, Variants | undefined>();
  /** The terrains that share a tile with each. */
  readonly #borders = new Map<number, Set<number>>();

  constructor(
    readonly use: TilesetUse,
    readonly set: TerrainSet,
  ) {
    const stated = set.tiles.filter(({ tileId }) => tileSource(use.tileset, tileId));
    const used = [CORNERS, EDGES].filter((spots) =>
      stated.some(({ marks }) => spots.some((at) => marks[at])),
    );
    this.spots = set.type === 'mixed' && used.length === 1 ? used.flat() : SPOTS_OF[set.type];
    const tiles = stated
      .map(({ tileId, marks }) => ({ tileId, marks: marksAt(this.spots, (spot) => marks[spot] ?? 0) }))
      .filter(({ marks }) => marks.some(Boolean));
    const all = tiles.map(({ marks }) => marks);
    for (const terrains of all.map((marks) => this.spots.map((spot) => marks[spot] ?? 0)))
      for (const terrain of terrains)
        this.#borders.set(terrain, new Set([...this.#bordersOf(terrain), ...terrains]));

    const candidates = this.#borders.has(0)
      ? [0]
      : [...this.#borders.keys()].sort(
          (a, b) => this.#bordersOf(b).length - this.#bordersOf(a).length || a - b,
        );
    const blobOutside = this.spots === SPOTS ? candidates.find((each) => isBlob(all, each)) : undefined;
    this.outside = blobOutside ?? candidates[0] ?? 0;
    this.byCell = blobOutside !== undefined || !this.spots.includes(1);

    const patterns: (Pattern & { tileId: number })[] = tiles.map(({ tileId, marks }) => ({
      tileId,
      marks,
      terrain: marks.find((mark) => mark && mark !== this.outside) ?? this.outside,
    }));
    for (const terrain of this.byCell ? this.#borders.keys() : []) {
      const tileId = terrain === this.outside ? undefined : loneTile(use.tileset, set, terrain);
      if (tileId !== undefined) patterns.push({ tileId, marks: this.allOf(this.outside), terrain });
    }
    this.#index(patterns);
  }

  allOf(terrain: number): Marks {
    return marksAt(this.spots, () => terrain);
  }

  /** Nothing for a tile that is not in the set. */
  patternOf(gid: Gid): Pattern | undefined {
    return this.#patterns.get(gid);
  }

  hasTiles(terrain: number): boolean {
    return this.#borders.has(terrain);
  }

  /** Every pattern that there is a tile for. */
  patterns(): Pattern[] {
    return [...this.#variants.values()];
  }

  /** Whether it can be shown exactly. `terrain` counts only in a set that goes by cell. */
  fits(marks: Marks, terrain = 0): boolean {
    return this.#isBlank(marks, terrain) || this.#variants.has(this.#key(marks, terrain));
  }

  /** The tiles that show a pattern exactly, with their probabilities. */
  variantsOf(marks: Marks, terrain = 0): Variants['tiles'] {
    return this.#variants.get(this.#key(marks, terrain))?.tiles ?? [];
  }

  /** Gives each cell its own one of the tiles for a pattern, or for the nearest if it has none. */
  tilesFor(marks: Marks, terrain = 0): (cell: Point) => Gid {
    const variants = this.#variants.get(this.#key(marks, terrain));
    const tiles = this.#isBlank(marks, terrain)
      ? []
      : ((variants ?? this.#standIn(marks, terrain))?.tiles ?? []);
    const total = tiles.reduce((sum, { weight }) => sum + weight, 0);
    const first = tiles[0]?.gid ?? 0;
    if (tiles.length < 2) return () => first;
    return (cell) => {
      let roll = rollFor(cell) * total;
      for (const { gid, weight } of tiles) if ((roll -= weight) < 0) return gid;
      return first;
    };
  }

  /** The terrain to put beside `from` on the shortest way to `to`, unless they touch or no way joins them. */
  between(from: number, to: number): number | undefined {
    if (from === to || this.#borders.get(from)?.has(to)) return undefined;
    const reached = new Set([to]);
    for (const terrain of reached) {
      if (this.#borders.get(terrain)?.has(from)) return terrain;
      for (const next of this.#bordersOf(terrain)) reached.add(next);
    }
    return undefined;
  }

  #bordersOf(terrain: number): number[] {
    return [...(this.#borders.get(terrain) ?? [])];
  }

  #key(marks: Marks, terrain: number): string {
    return this.byCell ? keyOf(marks) + String.fromCharCode(terrain) : keyOf(marks);
  }

  #isBlank(marks: Marks, terrain: number): boolean {
    return !(this.byCell && terrain) && !marks.some(Boolean);
  }

  #index(patterns: readonly (Pattern & { tileId: number })[]): void {
    const { firstGid, tileset } = this.use;
    const allowed = allowedFlips(tileset.transformations);
    const plain = new Set(patterns.map(({ marks, terrain }) => this.#key(marks, terrain)));
    for (const flips of ALL_FLIPS) {
      for (const { tileId, terrain, marks: unflipped } of patterns) {
        const [gid, marks] = [withFlips(firstGid + tileId, flips), flipped(unflipped, flips)];
        const key = this.#key(marks, terrain);
        this.#patterns.set(gid, { marks, terrain });
        const unwanted = flips !== 0 && tileset.transformations.preferUntransformed && plain.has(key);
        if (unwanted || !allowed.includes(flips)) continue;
        const variants = this.#variants.get(key) ?? { marks, terrain, tiles: [] };
        variants.tiles.push({ gid, weight: Math.max(0, tileset.tiles.get(tileId)?.probability ?? 1) });
        this.#variants.set(key, variants);
      }
    }
  }

  /** Too much of a terrain looks better than a bite out of it. */
  #standIn(marks: Marks, terrain: number): Variants | undefined {
    const key = this.#key(marks, terrain);
    if (!this.#standIns.has(key)) {
      const cost = (other: Pattern): number =>
        marks.reduce(
          (sum, mark, at) => sum + (mark === other.marks[at] ? 0 : mark === this.outside ? 4 : 5),
          0,
        );
      const eligible = [...this.#variants.values()].filter(
        (other) => !this.byCell || other.terrain === terrain,
      );
      this.#standIns.set(key, eligible.sort((a, b) => cost(a) - cost(b))[0]);
    }
    return this.#standIns.get(key);
  }
}

/** For each of a tileset's sets, in order. */
export const rulesOf = memoize((use: TilesetUse): readonly Rules[] =>
  use.tileset.terrainSets.map((set) => new Rules(use, set)),
);

export function rulesAt({ tilesets }: Pick<Level, 'tilesets'>, place: SetPlace): Rules | undefined {
  const use = tilesets.find(({ firstGid }) => firstGid === place.firstGid);
  return use && rulesOf(use)[place.setIndex];
}
