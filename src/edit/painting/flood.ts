import { cellAt, CHUNK_SHIFT, CHUNK_SIZE, type Grid } from '../../level/cells/grid';
import { isStaggered, type Level } from '../../level/level';
import { LIMITS } from '../../level/limits';
import { ORIGIN, type Point, union } from '../../level/geometry/plane';
import { fieldOf, type Topology, topologyOf, wrapCell } from '../../level/geometry/wrap';
import {
  ALL,
  allOf,
  chunkKey,
  holding,
  inside,
  type Mask,
  type MaskChunk,
  NONE,
  settled,
  type Sieve,
  EVEN_COLUMNS,
} from '../selection/mask';
import { Refusal } from '../refusal';

/** On an infinite map a fill stops at the box round the map's tiles, its stated size and the start. */
function floodLimits(level: Level, start: Point): Topology {
  if (!level.infinite) return topologyOf(level);
  const stated = { ...ORIGIN, width: level.width, height: level.height };
  const area = union(union(fieldOf(level), stated), { ...start, width: 1, height: 1 });
  if (area.width * area.height > LIMITS.cells)
    throw new Refusal('This map’s tiles lie too far apart to fill between them.');
  return { ...area, wrapX: false, wrapY: false };
}

/** The cells that share an edge with a cell of a staggered or hexagonal map. */
export function staggeredSteps({ orientation, staggerAxis, staggerIndex }: Level, { x, y }: Point): Point[] {
  const shifted = ((staggerAxis === 'y' ? y : x) & 1) === (staggerIndex === 'odd' ? 1 : 0);
  const lean = shifted ? 1 : -1;
  const steps = [-1, 1].flatMap((across) => [
    { x: 0, y: across },
    { x: lean, y: across },
    ...(orientation === 'hexagonal' ? [{ x: across, y: 0 }] : []),
  ]);
  return staggerAxis === 'y' ? steps : steps.map((step) => ({ x: step.y, y: step.x }));
}

/** The cells that hold what `start` holds, in each of `grids`. */
export const sameTiles = (grids: readonly Grid[], start: Point): Sieve =>
  allOf(
    grids.map((grid) => {
      const first = cellAt(grid, start.x, start.y);
      return holding(grid, (gid) => gid === first);
    }),
  );

/** Widens `seeds` to the whole runs of `open` that they are in. */
function runsOf(seeds: number, open: number): number {
  // A carry runs up through set bits. Downwards takes five doubling steps.
  let bits = (((open + seeds) ^ open) & open) | seeds;
  for (let by = 1, through = open; by < CHUNK_SIZE; through &= through >>> by, by *= 2)
    bits |= through & (bits >>> by);
  return bits;
}

/** What a flood knows of a chunk. One that is open throughout is `WHOLE` until it is reached, and then `TAKEN`. */
const [UNSEEN, MIXED, WHOLE, TAKEN] = [0, 1, 2, 3];

/** A flood that takes 32 cells of a row at a time, or a whole chunk. It sifts only the chunks that it comes to. */
class Flood {
  readonly #first: Point;
  readonly #columns: number;
  /** The rows of one chunk after another: the cells yet to be reached, those reached, and those yet to spread. */
  readonly #open: Int32Array;
  readonly #reached: Int32Array;
  readonly #fresh: Int32Array;
  readonly #states: Uint8Array;
  readonly #sifted: number[] = [];
  /** Words with fresh cells, and taken chunks, that are yet to spread. */
  #queue: number[] = [];
  readonly #taken: number[] = [];

  constructor(
    readonly limits: Topology,
    readonly joins: Sieve,
    readonly alongRows: boolean,
  ) {
    this.#first = { x: limits.x >> CHUNK_SHIFT, y: limits.y >> CHUNK_SHIFT };
    this.#columns = ((limits.x + limits.width - 1) >> CHUNK_SHIFT) - this.#first.x + 1;
    const chunks = this.#columns * (((limits.y + limits.height - 1) >> CHUNK_SHIFT) - this.#first.y + 1);
    this.#open = new Int32Array(chunks * CHUNK_SIZE);
    this.#reached = new Int32Array(chunks * CHUNK_SIZE);
    this.#fresh = new Int32Array(chunks * CHUNK_SIZE);
    this.#states = new Uint8Array(chunks);
  }

  /** Reaches those of `bits` that are open, in the word of row `anyY` that belongs to a column of chunks. */
  reach(chunkX: number, anyY: number, bits: number): void {
    const { y: top, height, wrapY } = this.limits;
    let y = anyY;
    if (y < top || y >= top + height) {
      if (!wrapY) return;
      y = (y + height) % height;
    }
    const chunk = ((y >> CHUNK_SHIFT) - this.#first.y) * this.#columns + chunkX - this.#first.x;
    if (this.#stateOf(chunk) !== MIXED) {
      this.#take(chunk);
      return;
    }
    const at = chunk * CHUNK_SIZE + (y & (CHUNK_SIZE - 1));
    const open = this.#open[at] ?? 0;
    if ((bits & open) === 0) return;
    const found = this.alongRows ? runsOf(bits & open, open) : bits & open;
    const fresh = this.#fresh[at] ?? 0;
    this.#open[at] = open & ~found;
    this.#reached[at] = (this.#reached[at] ?? 0) | found;
    this.#fresh[at] = fresh | found;
    if (fresh === 0) this.#queue.push(at);
  }

  /** Reaches the cells that lie one column to the left or right of `bits`, in row `y`. */
  reachBeside(chunkX: number, y: number, bits: number, way: number): void {
    const { x: left, width, wrapX } = this.limits;
    const moved = way > 0 ? bits << 1 : bits >>> 1;
    // Along rows, the word's own runs were taken whole.
    if (moved !== 0 && !this.alongRows) this.reach(chunkX, y, moved);
    const last = left + width - 1;
    const end = way > 0 ? Math.min(last, (chunkX + 1) * CHUNK_SIZE - 1) : Math.max(left, chunkX * CHUNK_SIZE);
    if ((bits & (1 << end)) === 0) return;
    const leaves = end === (way > 0 ? last : left);
    if (leaves && !wrapX) return;
    const x = leaves ? end + way - way * width : end + way;
    this.reach(x >> CHUNK_SHIFT, y, 1 << x);
  }

  /** Calls `spread` with newly reached cells until there are no more. */
  run(spread: (chunkX: number, y: number, bits: number) => void): Mask {
    while (this.#queue.length + this.#taken.length > 0) {
      for (let chunk; (chunk = this.#taken.pop()) !== undefined;) this.#spreadWhole(chunk);
      const queue = this.#queue;
      this.#queue = [];
      for (const at of queue) {
        const bits = this.#fresh[at] ?? 0;
        const chunk = at >> CHUNK_SHIFT;
        const row = (chunk / this.#columns) | 0;
        this.#fresh[at] = 0;
        spread(
          this.#first.x + chunk - row * this.#columns,
          (this.#first.y + row) * CHUNK_SIZE + (at & (CHUNK_SIZE - 1)),
          bits,
        );
      }
    }
    const mask = new Map<number, MaskChunk>();
    for (const chunk of Int32Array.from(this.#sifted).sort()) {
      const { x, y } = this.#placeOf(chunk);
      const rows =
        this.#states[chunk] === TAKEN
          ? ALL
          : settled(this.#reached.subarray(chunk * CHUNK_SIZE, (chunk + 1) * CHUNK_SIZE));
      if (rows !== NONE) mask.set(chunkKey({ x, y }), { x, y, rows });
    }
    return mask;
  }

  #placeOf(chunk: number): Point {
    return {
      x: this.#first.x + (chunk % this.#columns),
      y: this.#first.y + Math.floor(chunk / this.#columns),
    };
  }

  #stateOf(chunk: number): number | undefined {
    if (this.#states[chunk] === UNSEEN) {
      const { x, y } = this.#placeOf(chunk);
      const rows = this.joins(x, y);
      this.#sifted.push(chunk);
      this.#states[chunk] = rows === ALL ? WHOLE : MIXED;
      if (rows !== ALL) this.#open.set(rows, chunk * CHUNK_SIZE);
    }
    return this.#states[chunk];
  }

  #take(chunk: number): void {
    if (this.#states[chunk] !== WHOLE) return;
    this.#states[chunk] = TAKEN;
    this.#taken.push(chunk);
  }

  /** Among chunks that are as open as itself it takes those. Otherwise its rows spread like any others. */
  #spreadWhole(chunk: number): void {
    const columns = this.#columns;
    let isAmongWhole = chunk % columns > 0 && chunk % columns < columns - 1;
    for (let row = chunk - columns; row <= chunk + columns; row += columns)
      for (let other = row - 1; other <= row + 1; other++)
        isAmongWhole &&= (this.#stateOf(other) ?? MIXED) !== MIXED;
    if (isAmongWhole) {
      for (const step of [-columns, -1, 1, columns]) this.#take(chunk + step);
      return;
    }
    for (let at = chunk * CHUNK_SIZE; at < (chunk + 1) * CHUNK_SIZE; at++) {
      this.#fresh[at] = -1;
      this.#queue.push(at);
    }
  }
}

function floodFrom(limits: Topology, anyStart: Point, joins: Sieve, alongRows: boolean): Flood {
  const flood = new Flood(limits, allOf([inside(limits), joins]), alongRows);
  const start = wrapCell(limits, anyStart);
  if (start) flood.reach(start.x >> CHUNK_SHIFT, start.y, 1 << start.x);
  return flood;
}

/** The squares that a flood from `anyStart` reaches through those that pass `joins`, across seams too. */
export function floodedSquares(limits: Topology, anyStart: Point, joins: Sieve): Mask {
  const flood = floodFrom(limits, anyStart, joins, true);
  return flood.run((chunkX, y, bits) => {
    flood.reach(chunkX, y - 1, bits);
    flood.reach(chunkX, y + 1, bits);
    flood.reachBeside(chunkX, y, bits, -1);
    flood.reachBeside(chunkX, y, bits, 1);
  });
}

/** The same for the cells of any map. */
export function flooded(
  level: Level,
  anyStart: Point,
  joins: Sieve,
  limits = floodLimits(level, anyStart),
): Mask {
  if (!isStaggered(level)) return floodedSquares(limits, anyStart, joins);
  const flood = floodFrom(limits, anyStart, joins, false);
  const stepsByParity = [0, 1].map((line) => staggeredSteps(level, { x: line, y: line }));
  return flood.run((chunkX, y, all) => {
    stepsByParity.forEach((steps, parity) => {
      const bits = level.staggerAxis === 'x' ? all & (EVEN_COLUMNS << parity) : (y & 1) === parity ? all : 0;
      if (bits === 0) return;
      for (const step of steps) {
        if (step.x === 0) flood.reach(chunkX, y + step.y, bits);
        else flood.reachBeside(chunkX, y + step.y, bits, step.x);
      }
    });
  });
}
