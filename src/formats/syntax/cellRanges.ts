/** The start and end of a stretch of bytes. */
export type Range = readonly [number, number];

const ascii = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode.apply(undefined, bytes.subarray(start, start + length) as unknown as number[]);

function find(bytes: Uint8Array, text: string, from: number): number {
  for (let at = from; (at = bytes.indexOf(text.charCodeAt(0), at)) >= 0; at++) {
    let matched = 1;
    while (matched < text.length && bytes[at + matched] === text.charCodeAt(matched)) matched++;
    if (matched === text.length) return at;
  }
  return bytes.length;
}

const holds = (bytes: Uint8Array, characters: readonly string[]): boolean =>
  characters.some((character) => bytes.includes(character.charCodeAt(0)));

/** A cell as an XML element, in the way Tiled writes one. */
export const TILE_ELEMENT = /\s*<tile(?: gid="(\d+)")? ?\/>/gy;

const OF_INTEREST = Array.from('dc!?', (first) => first.charCodeAt(0));

const OPAQUE = new Map([
  ['<!--', '-->'],
  ['<![C', ']]>'],
]);

/** The content of `data` and `chunk` elements, where it is simple enough to be read without the XML parser. */
export function* xmlCellRanges(bytes: Uint8Array): Generator<Range> {
  for (let at = find(bytes, '<', 0); at < bytes.length; at = find(bytes, '<', at + 1)) {
    if (!OF_INTEREST.includes(bytes[at + 1] ?? 0)) continue;
    const opening = ascii(bytes, at, 4);
    const closer = opening.startsWith('<?') ? '?>' : OPAQUE.get(opening);
    if (closer) at = find(bytes, closer, at + 2);
    if (opening !== '<dat' && opening !== '<chu') continue;
    const tag = /^<(data|chunk)(?:\s+[\w:.-]+="[^"<]*")*\s*>/.exec(ascii(bytes, at, 256));
    if (!tag) continue;
    const start = at + tag[0].length;
    const firstTag = find(bytes, '<', start);
    const listsTiles = ascii(bytes, firstTag, 5) === '<tile';
    const end = listsTiles ? find(bytes, '</', firstTag) : firstTag;
    const content = bytes.subarray(start, end);
    const simple = listsTiles
      ? new TextDecoder().decode(content).replace(TILE_ELEMENT, '').trim() === ''
      : ascii(bytes, end, 2) === '</' && !holds(content, ['&']);
    if (simple && end > start) yield [start, end];
    at = end - 1;
  }
}

/** The content of every array of numbers and every string that is named `data`. */
export function* jsonCellRanges(bytes: Uint8Array): Generator<Range> {
  for (let at = find(bytes, '"data"', 0); at < bytes.length; at = find(bytes, '"data"', at + 1)) {
    const opening = /^"data"\s*:\s*(?:"|\[(?=\s*\d))/.exec(ascii(bytes, at, 256))?.[0];
    if (!opening) continue;
    const start = at + opening.length;
    const isString = opening.endsWith('"');
    const end = find(bytes, isString ? '"' : ']', start);
    const simple = isString
      ? ascii(bytes, end - 1, 1) !== '\\'
      : !holds(bytes.subarray(start, end), ['[', '"']);
    if (simple && end < bytes.length) yield [start, end];
    at = end;
  }
}
