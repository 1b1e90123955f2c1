import { geometryOf } from '../../level/geometry';
import { flipsOf, type Gid, withFlips, withoutFlips } from '../../level/cells/gid';
import type { TileLayer } from '../../level/layers';
import type { PlacedLayer } from '../../level/layerTree';
import type { Point } from '../../level/geometry/plane';
import type { TileVisitor } from '../tiles/drawCells';
import { shownGid } from '../tiles/looks';
import type { TilePen } from '../tiles/tilePen';
import { pack, type Packed } from './packed';
import type { ShrunkTile, TileShrinker } from './shrink';

/** Tiles with an id below this have their colour in an array. */
const TABLE_SIZE = 1 << 14;
/** No premultiplied colour has red without alpha. */
const UNKNOWN = 1;

/** One layer's tiles at one small scale, each made when it is first asked for. */
export class SmallTiles {
  readonly #shrunk = new Map<Gid, ShrunkTile>();
  readonly #blocks = new Map<Gid, Int32Array>();
  readonly #colours = new Int32Array(TABLE_SIZE).fill(UNKNOWN, 1);
  readonly #rareColours = new Map<Gid, Packed>();

  /** `scale` is small pixels for each world pixel. */
  constructor(
    private readonly shrinker: TileShrinker,
    private readonly scale: Point,
  ) {}

  /** As it shows at the pen's time. */
  shrunk(pen: TilePen, gid: Gid): ShrunkTile {
    const key = frameKey(pen, gid);
    let tile = this.#shrunk.get(key);
    if (!tile) this.#shrunk.set(key, (tile = this.shrinker.shrink(pen, gid, this.scale)));
    return tile;
  }

  /** The pixels of a cell, row by row, for a tile that stays within it. */
  block(pen: TilePen, gid: Gid): Int32Array {
    const key = frameKey(pen, gid);
    let block = this.#blocks.get(key);
    if (!block) this.#blocks.set(key, (block = this.#blockOf(pen, gid)));
    return block;
  }

  /** The mean colour that a tile gives its cell. */
  colour(pen: TilePen, gid: Gid): Packed {
    const plain = withoutFlips(gid);
    const known = plain < TABLE_SIZE ? (this.#colours[plain] ?? UNKNOWN) : UNKNOWN;
    return known === UNKNOWN ? this.#findColour(pen, plain) : known;
  }

  /** For tiles that have new pixels: these, or any. */
  forget(gids: ReadonlySet<Gid> | undefined): void {
    if (gids?.size === 0) return;
    for (const known of [this.#shrunk, this.#blocks, this.#rareColours])
      for (const key of known.keys()) if (gids?.has(withoutFlips(Math.abs(key))) ?? true) known.delete(key);
    if (!gids) this.#colours.fill(UNKNOWN, 1);
    for (const gid of gids ?? []) this.#colours[gid] = UNKNOWN;
  }

  #blockOf(pen: TilePen, gid: Gid): Int32Array {
    const across = Math.round(pen.level.tileWidth * this.scale.x);
    const down = Math.round(pen.level.tileHeight * this.scale.y);
    const { x, y, width, pixels } = this.shrunk(pen, gid);
    const block = new Int32Array(across * down);
    const channel = (at: number): number => Math.min(1, pixels[at] ?? 0) * 255;
    for (let at = 0; at < pixels.length; at += 4) {
      const to = (down + y + Math.floor(at / 4 / width)) * across + x + ((at / 4) % width);
      block[to] = pack(channel(at), channel(at + 1), channel(at + 2), channel(at + 3));
    }
    return block;
  }

  #findColour(pen: TilePen, gid: Gid): Packed {
    const rare = this.#rareColours.get(gid);
    if (rare !== undefined) return rare;
    const { pixels } = this.shrunk(pen, gid);
    function sum(channel: number): number {
      let total = 0;
      for (let at = channel; at < pixels.length; at += 4) total += pixels[at] ?? 0;
      return total;
    }
    const { step } = geometryOf(pen.level);
    const stepsInCell = ['orthogonal', 'oblique'].includes(pen.level.orientation) ? 1 : 2;
    const cellArea = stepsInCell * step.width * this.scale.x * step.height * this.scale.y;
    const gain = 255 / Math.max(cellArea, sum(3));
    const colour = pack(sum(0) * gain, sum(1) * gain, sum(2) * gain, sum(3) * gain);
    if (gid < TABLE_SIZE) this.#colours[gid] = colour;
    else this.#rareColours.set(gid, colour);
    return colour;
  }
}

/** An animated tile and its frames can share an id, so a frame is told apart by its sign. */
const frameKey = ({ looks, clock }: TilePen, gid: Gid): number =>
  looks(gid)?.animation ? -withFlips(shownGid(looks, gid, clock), flipsOf(gid)) : gid;

/** A layer ready to be painted small. */
export interface SmallLayer {
  readonly placed: PlacedLayer<TileLayer>;
  readonly pen: TilePen;
  readonly tiles: SmallTiles;
  /** Told of each tile that is painted, where animations can be seen. */
  readonly watch: TileVisitor | undefined;
}
