import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { chance } from '../../src/level/random';

/** The same `seeds` always give the same choices. */
export function dice(...seeds) {
  let throws = 0;
  const below = (count) => Math.floor(chance(...seeds, throws++) * count);
  return { below, pick: (items) => items[below(items.length)] };
}

const NUMBERS = [
  ...[0, -1, 1, 2, 3, 0.5, -0.5, 1e-9, 5e-324, 33, 255, 1000, -1000, 8192, 8193, 16384, 65536, 1e6, -1e6],
  ...[
    2 ** 23 - 64,
    -(2 ** 23),
    2 ** 28 - 2,
    2 ** 31 - 1,
    -(2 ** 31),
    2 ** 32 - 1,
    2 ** 53,
    1e30,
    -1e308,
    1e308,
  ],
];
const NOT_NUMBERS = ['NaN', 'nan', 'inf', '1e999', '-0', '0x10', '1,5', '', ' ', '１'];
const WORDS = [
  ...['__proto__', 'constructor', 'toString', '..', '.', '../../out', '..\\..\\out', '/abs', 'C:\\x', 'CON'],
  ...['data', 'é😀', '\u0000', '\ud800', 'a\nb', 'true', 'null', 'data:image/png;base64,AAAA', '#fff'],
  ...['isometric', 'staggered', 'hexagonal', 'oblique', 'base64', 'zlib', 'zstd', 'class', 'list', 'file'],
  ...['both', 'platformer', 'free', 'grid8', 'player', 'bear', 'portal', 'npc', 'paddle', 'robot', 'wall'],
];
/** Numbers that the samples leave at their defaults. */
const MEMBERS = [
  ...['x', 'y', 'width', 'height', 'offsetx', 'offsety', 'parallaxx', 'parallaxy', 'opacity', 'rotation'],
  ...['gid', 'infinite', 'skewx', 'skewy', 'hexsidelength', 'margin', 'spacing', 'repeatx', 'pixelsize'],
];
const SETTINGS = ['speed', 'spin', 'overshoot', 'lives', 'seed', 'points', 'to', 'path', 'runSpeed', 'solid'];
const MARKS = [...' \t\n\r0123456789,;.|-_#@$*+"\'\\/<>&=[]{}():a', '\ufeff', '../', '<!--', ']]>', '/*'];

const spliced = (text, start, end, insert = '') => text.slice(0, start) + insert + text.slice(end);

const anyNumber = ({ below, pick }) => (below(6) ? pick(NUMBERS) : pick(NOT_NUMBERS));

/** Replaces one match of `pattern`. */
function replacing(pattern, replacement) {
  return (text, random) => {
    const match = random.pick([...text.matchAll(pattern)]);
    return match
      ? spliced(text, match.index, match.index + match[0].length, String(replacement(random, match[0])))
      : text;
  };
}

const IN_TEXT = [
  replacing(/-?\d+(\.\d+)?/g, anyNumber),
  replacing(/[a-z]\w+/gi, ({ pick }) => pick(WORDS)),
  replacing(/[^]/g, ({ pick }, old) => pick(MARKS) + pick(['', old])),
  // A long run shows a pattern that backtracks, and a call that takes each item as an argument.
  replacing(/[^]/g, ({ pick }, old) => (pick(MARKS) + pick(['', old])).repeat(150_000) + old),
  replacing(/^.*\n/gm, ({ pick }, line) => line.repeat(pick([0, 0, 2, 3, 300]))),
];

export function mutatedBytes(bytes, { below, pick }) {
  const [at, length] = [below(bytes.length), 1 + below(pick([4, 64]))];
  const [before, rest] = [bytes.subarray(0, at), bytes.subarray(at)];
  const overwritten = (values) => [before, Uint8Array.from(values), rest.subarray(values.length)];
  return Buffer.concat(
    pick([
      () => overwritten([rest[0] ^ (1 << below(8))]),
      () => overwritten(Array(pick([1, 2, 4])).fill(pick([0, 127, 128, 255]))),
      () => [before],
      () => [before, rest.subarray(length)],
      () => [before, bytes.subarray(below(bytes.length)).subarray(0, length), rest],
    ])(),
  );
}

const elementsOf = (element) => [
  element,
  ...element.children.filter((child) => child instanceof XmlElement).flatMap(elementsOf),
];

/** Each kind is as likely as any other, however many there are of one. */
function pickByKind(items, kindOf, { pick }) {
  const kind = pick([...new Set(items.map(kindOf))]);
  return pick(items.filter((item) => kindOf(item) === kind));
}

const escaped = (value) => String(value).replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function mutatedXml(text, random) {
  const { pick } = random;
  const all = elementsOf(parseXml(text, { includeOffsets: true }).root);
  const [element, other] = [0, 1].map(() => pickByKind(all, ({ name }) => name, random));
  const [own, others] = [element, other].map(({ start, end }) => text.slice(start, end));
  const [startTag] = /^<(?:"[^"]*"|[^>])*>/.exec(own);
  const content = own.slice(startTag.length, own.lastIndexOf('</'));
  const rebuilt = (change, more = '', name = element.name) => {
    const attributes = Object.entries({ ...element.attributes, ...change }).flatMap(([key, value]) =>
      value === undefined ? [] : ` ${key}="${escaped(value)}"`,
    );
    return `<${name}${attributes.join('')}>${startTag === own ? '' : content}${more}</${name}>`;
  };
  const key = pick(Object.keys(element.attributes)) ?? 'name';
  const property = (name, value) =>
    rebuilt({}, `<properties><property name="${name}" value="${value}"/></properties>`);
  const replacement = pick([
    () => '',
    () => own.repeat(pick([2, 30])),
    () => rebuilt({}, pick([own, others])),
    () => rebuilt({}, '', other.name),
    () => rebuilt({ [key]: undefined }),
    () => rebuilt({ [key]: pick(WORDS) }),
    ...Array(4).fill(() => rebuilt({ [key]: anyNumber(random) })),
    ...Array(2).fill(() => rebuilt({ [pick(MEMBERS)]: anyNumber(random) })),
    () => property(pick(SETTINGS), anyNumber(random)),
    () =>
      property(
        ...pick([
          ['wrap', 'both'],
          ['movement', 'platformer'],
          ['movement', 'free'],
        ]),
      ),
  ])();
  return spliced(text, element.start, element.end, replacement);
}

const slotsOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(typeof value === 'object' && value !== null ? slotsOf(value) : []),
  ]);

function mutatedJson(text, random) {
  const { pick } = random;
  const top = [JSON.parse(text)];
  const slots = slotsOf(top);
  const kindOf = ({ holder, key, value }) => (Array.isArray(holder) ? typeof value : key);
  const [{ holder, key, value }, other] = [0, 1].map(() => pickByKind(slots, kindOf, random));
  const set = (fresh, name = key) =>
    Object.defineProperty(holder, name, { value: fresh, enumerable: true, configurable: true });
  const alike = () => set(typeof value === 'string' ? pick(WORDS) : anyNumber(random));
  pick([
    ...Array(5).fill(alike),
    () => set(pick([null, true, false, [], {}, [null], [[]], 7, 'text', JSON.stringify(value)])),
    () => set(pick([[value], { [key]: value }])),
    () => set(structuredClone(other.value)),
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    () =>
      Array.isArray(holder) ? holder.push(...Array(pick([1, 30])).fill(value)) : set(value, pick(WORDS)),
    () => set(anyNumber(random), pick(MEMBERS)),
  ])();
  return JSON.stringify(top[0]) ?? '';
}

function mutatedStructure(text, random) {
  try {
    return (text.trimStart().startsWith('<') ? mutatedXml : mutatedJson)(text, random);
  } catch {
    // It is neither XML nor JSON, or no longer.
    return random.pick(IN_TEXT)(text, random);
  }
}

/** Leaves the syntax whole, and makes one or two of the numbers extreme. */
export function withOddNumbers(text, random) {
  const change = replacing(/(?<=[",])-?[\d.]+(?=[", ])/g, ({ pick }) => pick(NUMBERS));
  return random.below(3) ? change(text, random) : change(change(text, random), random);
}

/** A text file after one to three changes, most of which leave its syntax whole. */
export function mutatedText(given, random) {
  let bytes = Buffer.from(given);
  for (let count = 1 + random.below(3); count > 0; count--) {
    const kind = random.below(10);
    const change = kind < 3 ? random.pick(IN_TEXT) : mutatedStructure;
    bytes = kind === 0 ? mutatedBytes(bytes, random) : Buffer.from(change(bytes.toString(), random));
    if (bytes.length > 100_000) break;
  }
  return new Uint8Array(bytes);
}
