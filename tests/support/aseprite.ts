// Writes Aseprite files, chunk by chunk.
import { zlibSync } from 'fflate';

const number = (length) => (value) => Array.from({ length }, (_, at) => (value >>> (8 * at)) & 255);
const [byte, word, dword] = [1, 2, 4].map(number);
const zeros = (length) => Array(length).fill(0);
const string = (text) => [word(new TextEncoder().encode(text).length), ...new TextEncoder().encode(text)];
const block = (...parts) => [...dword(parts.flat(9).length + 4), ...parts.flat(9)];
const chunk = (type, ...parts) => block(word(type), parts);
const packed = (values, stride) => [...zlibSync(Uint8Array.from(values.flatMap(number(stride))))];

export const rgba = (red, green, blue, alpha = 255) =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

export const LAYER = { hidden: 0, background: 9, reference: 65 };

export function layer({ flags = 1, isGroup, tileset, depth = 0, mode = 0, opacity = 255 } = {}) {
  const type = isGroup ? 1 : tileset === undefined ? 0 : 2;
  const start = [flags, type, depth, 0, 0, mode].map(word);
  return chunk(0x2004, start, opacity, zeros(3), string('Layer'), type === 2 ? dword(tileset) : []);
}

function celChunk(index, type, { x = 0, y = 0, opacity = 255, z = 0 }, ...rest) {
  return chunk(0x2005, [index, x, y].map(word), opacity, word(type), word(z), zeros(5), rest);
}

/** One row of pixels, unless `width` says otherwise. */
export function cel(index, pixels, { stride = 4, width = pixels.length, height, isRaw, ...placing } = {}) {
  const size = [width, height ?? pixels.length / width].map(word);
  return celChunk(
    index,
    isRaw ? 0 : 2,
    placing,
    size,
    isRaw ? pixels.map(number(stride)) : packed(pixels, stride),
  );
}

export const linkedCel = (index, frame, placing = {}) => celChunk(index, 1, placing, word(frame));

export const FLIP = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

export function tilemapCel(index, tiles, placing = {}) {
  const masks = [0x1fffffff, FLIP.x, FLIP.y, FLIP.diagonal].map(dword);
  return celChunk(index, 3, placing, [tiles.length, 1, 32].map(word), masks, zeros(10), packed(tiles, 4));
}

/** Without tiles it is a link to another file. */
export function tileset(id, side, tiles) {
  const data = tiles && packed(tiles.flat(), 4);
  const start = [[id, tiles ? 6 : 5, tiles?.length ?? 1].map(dword), [side, side, 1].map(word), zeros(14)];
  return chunk(0x2023, start, string('Tiles'), data ? [dword(data.length), data] : zeros(8));
}

export function palette(colours, first = 0) {
  const entries = colours.map((colour, at) => [word(at % 2), dword(colour), at % 2 ? string('Named') : []]);
  return chunk(0x2019, [256, first, first + colours.length - 1].map(dword), zeros(8), entries);
}

export const oldPalette = (colours, { skip = 0, bits = 8 } = {}) =>
  chunk(bits === 8 ? 0x4 : 0x11, word(1), skip, colours.length, colours.map(number(3)));

const DIRECTIONS = ['forward', 'reverse', 'ping-pong', 'ping-pong reverse'];

/** Each is `[name, from, to, direction]`. */
export function tags(list) {
  const entries = list.map(([name, from, to, direction = 'forward']) => [
    [word(from), word(to), DIRECTIONS.indexOf(direction), zeros(12)],
    string(name),
  ]);
  return chunk(0x2018, word(list.length), zeros(8), entries);
}

/** `frames` has the chunks of each frame. */
export function asepriteFile(frames, { width = 1, height = 1, depth = 32, flags = 1, ...rest } = {}) {
  const { transparent = 0, durations = [] } = rest;
  const header = [[0xa5e0, frames.length, width, height, depth].map(word), dword(flags), word(100), zeros(8)];
  const body = frames.map((chunks, at) =>
    block([0xf1fa, chunks.length, durations[at] ?? 0, 0].map(word), dword(chunks.length), chunks),
  );
  return Uint8Array.from(block(header, byte(transparent), zeros(99), body));
}

/** A figure of 12x14 px on 16x16, in one colour for each frame. */
export function figureFile(colours, tagList = [], durations = []) {
  const body = (colour) => cel(0, Array(12 * 14).fill(colour), { width: 12, x: 2 });
  const frames = colours.map((colour, at) => [...(at ? [] : [layer(), tags(tagList)]), body(colour)]);
  return asepriteFile(frames, { width: 16, height: 16, durations });
}
