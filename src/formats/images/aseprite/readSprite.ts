import { LIMITS } from '../../../level/limits';
import type { Pixel } from '../../../level/pixels/raster';
import { type Fail, pastLimit } from '../../formatError';
import { checkImageSize } from '../../image';
import { readCel, readOldPalette, readPalette, readTags, readTileset } from './chunks';
import { Cursor } from './cursor';
import type { Cel, Sprite, SpriteFrame, SpriteLayer, SpriteTileset, Tag } from './sprite';

/** These cost memory and time however few pixels they have. */
const MOST = { layers: 4096, chunks: 2 ** 18 };

const MAGIC = { file: 0xa5e0, frame: 0xf1fa };
const FILE_FLAGS = { hasLayerOpacity: 1, composesGroups: 2 };
const LAYER_FLAGS = { visible: 1, background: 8, reference: 64 };
const LAYER_TYPES = { group: 1, tilemap: 2 };
const CHUNKS = {
  oldPalette: 0x4,
  sixBitPalette: 0x11,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  tileset: 0x2023,
};

/** Gathers a sprite's parts, frame by frame. */
class Parts {
  readonly layers: SpriteLayer[] = [];
  readonly tilesets = new Map<number, SpriteTileset>();
  readonly frames: SpriteFrame[] = [];
  #tags?: Cursor;
  readonly #header: Header;
  /** The layers of the sprite, then of each group round the latest layer. */
  readonly #open = [this.layers];
  #layerCount = 0;
  #chunkCount = 0;
  #palette: readonly Pixel[] = [];
  #hasOldPalette = false;
  #hasNewPalette = false;

  constructor(header: Header) {
    this.#header = header;
  }

  get isOld(): boolean {
    return this.#hasOldPalette && this.#hasNewPalette;
  }

  readTags(): Tag[] {
    return this.#tags ? readTags(this.#tags, this.#header.frameCount) : [];
  }

  addFrame(frame: Cursor): void {
    if (frame.word() !== MAGIC.frame) frame.fail(`its frame ${this.frames.length + 1} is damaged`);
    const [oldCount, duration] = [frame.word(), frame.word() || this.#header.speed];
    const cels = new Map<number, Cel>();
    for (let left = frame.skip(2).dword() || oldCount; left > 0; left--) this.#addChunk(frame.block(), cels);
    this.frames.push({ duration, cels, palette: this.#palette });
  }

  #addChunk(chunk: Cursor, cels: Map<number, Cel>): void {
    if (++this.#chunkCount > MOST.chunks) chunk.fail(pastLimit('it', MOST.chunks, 'cels and other parts'));
    const { stride } = this.#header;
    const type = chunk.word();
    switch (type) {
      case CHUNKS.oldPalette:
      case CHUNKS.sixBitPalette:
        this.#hasOldPalette = true;
        if (!this.#hasNewPalette)
          this.#palette = readOldPalette(chunk, this.#palette, type === CHUNKS.oldPalette ? 8 : 6);
        break;
      case CHUNKS.palette:
        this.#palette = readPalette(chunk, this.#palette);
        this.#hasNewPalette = true;
        break;
      case CHUNKS.layer:
        this.#addLayer(chunk);
        break;
      case CHUNKS.cel: {
        const layer = chunk.word();
        const cel = readCel(chunk, stride, (frame) => this.frames[frame]?.cels.get(layer));
        if (cel) cels.set(layer, cel);
        break;
      }
      case CHUNKS.tags:
        this.#tags = chunk;
        break;
      case CHUNKS.tileset:
        this.tilesets.set(chunk.dword(), readTileset(chunk, stride));
    }
  }

  #addLayer(chunk: Cursor): void {
    const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
    const [blendMode, opacity] = [chunk.skip(4).word(), chunk.byte()];
    chunk.skip(3).string();
    if (this.#layerCount === MOST.layers) chunk.fail(pastLimit('it', MOST.layers, 'layers'));
    if (depth > LIMITS.nesting) chunk.fail(pastLimit('a group', LIMITS.nesting, 'levels'));
    const isBackground = (flags & LAYER_FLAGS.background) !== 0;
    const layer: SpriteLayer = {
      index: this.#layerCount++,
      isShown: (flags & (LAYER_FLAGS.visible | LAYER_FLAGS.reference)) === LAYER_FLAGS.visible,
      isBackground,
      blendMode: isBackground ? 0 : blendMode,
      opacity: !isBackground && this.#header.flags & FILE_FLAGS.hasLayerOpacity ? opacity : 255,
      children: type === LAYER_TYPES.group ? [] : undefined,
      tilesetId: type === LAYER_TYPES.tilemap ? chunk.dword() : undefined,
    };
    this.#open.splice(depth + 1);
    this.#open.at(-1)?.push(layer);
    if (layer.children) this.#open.push(layer.children);
  }
}

interface Header extends Pick<Sprite, 'width' | 'height' | 'transparentIndex'> {
  readonly frameCount: number;
  readonly flags: number;
  /** Bytes a pixel. */
  readonly stride: number;
  /** The duration of a frame that states none. */
  readonly speed: number;
}

function readHeader(header: Cursor): Header {
  if (header.skip(4).word() !== MAGIC.file) header.fail('it is not an Aseprite file');
  const [frameCount, width, height, depth] = [header.word(), header.word(), header.word(), header.word()];
  const [flags, speed, transparent] = [header.dword(), header.word(), header.skip(8).byte()];
  if (![8, 16, 32].includes(depth)) header.fail(`it has the unknown colour depth ${depth}`);
  if (frameCount * width * height === 0) header.fail('it has no pixels');
  checkImageSize({ width, height }, header.fail);
  const transparentIndex = depth === 8 ? transparent : undefined;
  return { frameCount, width, height, flags, speed, transparentIndex, stride: depth / 8 };
}

/** Checks the whole file's structure and the sizes that it claims, and unpacks nothing. */
export function readSprite(file: Uint8Array, fail: Fail): Sprite {
  const cursor = new Cursor(file, fail);
  const header = readHeader(new Cursor(cursor.bytes(128), fail));
  const parts = new Parts(header);
  while (parts.frames.length < header.frameCount) parts.addFrame(cursor.block());
  const { width, height, transparentIndex, flags } = header;
  const { layers, tilesets, frames, isOld } = parts;
  const tags = parts.readTags();
  const composesGroups = (flags & FILE_FLAGS.composesGroups) !== 0;
  return { width, height, transparentIndex, composesGroups, isOld, layers, tilesets, frames, tags };
}
