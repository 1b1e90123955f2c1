// The values of Godot's text formats, as its `variant_parser.cpp` reads them.
import type { Point, Rect } from '../../level/geometry/plane';
import { channelsOf } from '../../level/properties/colour';
import type { Colour } from '../../level/properties/properties';

/** A number is an int if it is whole; `float` says otherwise. A string is always text. A map is a Dictionary. */
export type Value =
  | null
  | boolean
  | number
  | string
  | Literal
  | Resource
  | ExternalResource
  | NodeLink
  | Bytes
  | readonly Value[]
  | ReadonlyMap<string, Value>;

/** Written in their order, which Godot sets them in. Those that are undefined are left out. */
export type Fields = Readonly<Record<string, Value | undefined>>;

/** Godot's own syntax. Only this file makes one. */
interface Literal {
  readonly kind: 'literal';
  readonly text: string;
}

/** Is kept in the file that uses it, once however often this same object is used. */
export interface Resource {
  readonly kind: 'resource';
  readonly type: string;
  readonly fields: Fields;
  /** Tells it from others of its type. Without one, they are counted. */
  readonly id?: number;
}

export interface ExternalResource {
  readonly kind: 'external';
  readonly type: string;
  /** From the export's folder, or with `res://`. */
  readonly path: string;
}

interface NodeLink {
  readonly kind: 'link';
  readonly key: string;
}

/** A PackedByteArray that is never whole in memory. A piece may be overwritten by the next. */
export interface Bytes {
  readonly kind: 'bytes';
  readonly length: number;
  readonly pieces: () => Iterable<Uint8Array>;
}

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\0': '\ufffd' };

/** On one line. Godot garbles a `\u` escape past ASCII, so such letters stay as they are, and it has no NUL. */
export const quoted = (text: string): string =>
  `"${text.replace(/["\\]|[^ -~\x80-\uffff]/g, (letter) => {
    if (letter === '"' || letter === '\\') return `\\${letter}`;
    return ESCAPES[letter] ?? `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  })}"`;

export function numberText(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : 'inf_neg';
  // Whole digits past 64 bits would be an error.
  return Math.abs(value) >= 2 ** 63 ? value.toExponential() : String(value);
}

const literal = (text: string): Literal => ({ kind: 'literal', text });

/** Their parts have 32 bits, so further digits are noise. */
const constructed = (type: string, parts: readonly number[]): Value =>
  literal(`${type}(${parts.map((part) => numberText(Number(part.toFixed(6)))).join(', ')})`);

export const float = (value: number): Value => literal(numberText(value).replace(/^-?\d+$/, '$&.0'));

/** Nothing for no turn. */
export const radians = (degrees: number): Value | undefined =>
  degrees ? float((degrees * Math.PI) / 180) : undefined;

export const vector2 = ({ x, y }: Point): Value => constructed('Vector2', [x, y]);

export const vector2i = ({ x, y }: Point): Value => constructed('Vector2i', [x, y].map(Math.round));

export const rect2 = ({ x, y, width, height }: Rect): Value => constructed('Rect2', [x, y, width, height]);

export const packedVector2s = (points: readonly Point[]): Value =>
  constructed(
    'PackedVector2Array',
    points.flatMap(({ x, y }) => [x, y]),
  );

export const packedStrings = (texts: readonly string[]): Value =>
  literal(`PackedStringArray(${texts.map(quoted).join(', ')})`);

export function colour(value: Colour, opacity = 1): Value {
  const [red, green, blue, alpha] = channelsOf(value);
  return constructed(
    'Color',
    [red, green, blue, alpha * opacity].map((channel) => channel / 255),
  );
}

export const stringName = (text: string): Value => literal(`&${quoted(text)}`);

/** The NodePath to the node with this `key`, from the node that holds the value. Empty if there is none. */
export const pathToNode = (key: string): Value => ({ kind: 'link', key });

export const resource = (type: string, fields: Fields, id?: number): Resource => ({
  kind: 'resource',
  type,
  fields,
  id,
});

export const external = (type: string, path: string): ExternalResource => ({ kind: 'external', type, path });

/** Nothing for a vector that is Godot's default anyway. */
export const vector2Unless = (usual: number, point: Point): Value | undefined =>
  point.x === usual && point.y === usual ? undefined : vector2(point);
