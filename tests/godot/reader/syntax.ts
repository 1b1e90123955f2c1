// Godot's text syntax, after core/variant/variant_parser.cpp. An int is a bigint and a float a number, a dictionary is
// a Map, and the rest are `{ type, args }`.

export class GodotError extends Error {}

export function demand(condition, message) {
  if (!condition) throw new GodotError(typeof message === 'function' ? message() : message);
}

const ESCAPES = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };
const WORDS = { true: true, false: false, null: null, nil: null };
/** `-inf` came after 4.3. */
const SPECIAL_FLOATS = { inf: Infinity, inf_neg: -Infinity, nan: NaN };
const SIZES = {
  ...{ Vector2: 2, Vector2i: 2, Vector3: 3, Vector3i: 3, Vector4: 4, Vector4i: 4, Rect2: 4, Rect2i: 4 },
  ...{ Color: 4, Plane: 4, Quaternion: 4, AABB: 6, Transform2D: 6, Basis: 9, Transform3D: 12 },
};
const STRIDES = {
  ...{ PackedByteArray: 1, PackedInt32Array: 1, PackedInt64Array: 1, PackedFloat32Array: 1 },
  ...{ PackedFloat64Array: 1, PackedVector2Array: 2, PackedVector3Array: 3, PackedColorArray: 4 },
};

export function typeOf(value) {
  if (value === null) return 'Nil';
  if (Array.isArray(value)) return 'Array';
  if (value instanceof Map) return 'Dictionary';
  return { bigint: 'int', number: 'float', string: 'String', boolean: 'bool' }[typeof value] ?? value.type;
}

/** Godot reads a file byte by byte, and only takes a string for UTF-8 once its escapes are undone. */
export class Parser {
  at = 0;

  /** `resolve(kind, id)` gives what `ExtResource` and `SubResource` name. */
  constructor(bytes, resolve) {
    this.text = Buffer.from(bytes).toString('latin1');
    this.resolve = resolve;
    demand(!this.text.includes('\0'), 'a zero byte ends the file early');
  }

  get line() {
    return this.text.slice(0, this.at).split('\n').length;
  }

  match(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  peek() {
    this.match(/(?:[^!-\xff]+|;[^\n]*)*/y);
    return this.text[this.at];
  }

  take(mark) {
    return this.peek() === mark && ++this.at > 0;
  }

  expect(mark) {
    demand(this.take(mark), `expected ${mark}`);
  }

  identifier() {
    this.peek();
    const word = this.match(/[A-Za-z_]\w*/y);
    demand(word, 'expected a name or a value');
    return word;
  }

  string() {
    this.expect('"');
    let bytes = '';
    for (;;) {
      bytes += this.match(/[^"\\]*/y);
      const [mark, next] = this.text.slice(this.at, this.at + 2);
      demand(mark === '"' || next, 'a string does not end');
      this.at += mark === '"' ? 1 : 2;
      if (mark === '"') break;
      if (next !== 'u' && next !== 'U') {
        demand(next in ESCAPES || `"'\\`.includes(next), `Godot knows no escape \\${next}`);
        bytes += ESCAPES[next] ?? next;
        continue;
      }
      const code = parseInt(this.match(next === 'u' ? /[\da-f]{4}/iy : /[\da-f]{6}/iy), 16);
      demand(code > 0 && code < 128, 'an escape beyond ASCII is garbled, since it is taken for a byte');
      bytes += String.fromCharCode(code);
    }
    const text = Buffer.from(bytes, 'latin1').toString();
    demand(Buffer.from(text).toString('latin1') === bytes, 'a string is not UTF-8');
    demand(!text.startsWith('\ufeff'), 'a byte order mark is dropped from the start of a string');
    return text;
  }

  /** Only arrays and dictionaries may end in a comma. */
  list(close, item) {
    const items = [];
    while (!this.take(close)) {
      if (items.length > 0) this.expect(',');
      if (close !== ')' && items.length > 0 && this.take(close)) break;
      items.push(item());
    }
    return items;
  }

  value() {
    const mark = this.peek();
    if (mark === '"') return this.string();
    if (this.take('&')) return { type: 'StringName', args: [this.string()] };
    if (this.take('[')) return this.list(']', () => this.value());
    if (this.take('{')) return new Map(this.list('}', () => this.pair()));
    // 4.3 knows only the small e.
    const number = this.match(/-?\d+(\.\d*)?(e[-+]?\d+)?/y);
    if (number && /[.e]/.test(number)) return Number(number);
    if (number) {
      demand(BigInt.asIntN(64, BigInt(number)) === BigInt(number), `${number} does not fit an int`);
      return BigInt(number);
    }
    const word = this.identifier();
    if (Object.hasOwn(WORDS, word)) return WORDS[word];
    return Object.hasOwn(SPECIAL_FLOATS, word) ? SPECIAL_FLOATS[word] : this.constructed(word);
  }

  pair() {
    const key = this.value();
    this.expect(':');
    return [key, this.value()];
  }

  constructed(type) {
    if (type === 'Array' || type === 'Dictionary') {
      demand(this.match(/\[[^\]]*\]\(/y), `expected the types of the ${type}`);
      return this.list(')', () => this.value())[0];
    }
    this.expect('(');
    if (type === 'ExtResource' || type === 'SubResource') {
      const id = String(this.value());
      this.expect(')');
      return this.resolve(type, id);
    }
    if (type === 'NodePath' || type === 'PackedStringArray')
      return { type, args: this.list(')', () => this.string()) };
    if (type === 'PackedByteArray' && this.peek() === '"') {
      const text = this.string();
      const args = Buffer.from(text, 'base64');
      demand(args.toString('base64') === text, 'bad base64');
      this.expect(')');
      return { type, args };
    }
    demand(Object.hasOwn(SIZES, type) || Object.hasOwn(STRIDES, type), `unknown word ${type}`);
    const whole = /i$|Int|Byte/.test(type);
    const args = this.list(')', () => {
      const value = this.value();
      demand(typeOf(value) === 'int' || (typeOf(value) === 'float' && !whole), `a bad number in ${type}`);
      return Number(value);
    });
    demand(args.length === SIZES[type] || args.length % STRIDES[type] === 0, `${type} has the wrong length`);
    if (type !== 'PackedByteArray') return { type, args };
    demand(
      args.every((byte) => byte === (byte & 255)),
      'a byte is out of range',
    );
    return { type, args: Buffer.from(args) };
  }

  /** The next `[name field=value]`, or nothing at the end. */
  tag() {
    if (this.peek() === undefined) return undefined;
    this.expect('[');
    const tag = { name: this.identifier(), fields: {} };
    while (!this.take(']')) {
      const field = this.identifier();
      demand(!Object.hasOwn(tag.fields, field), `${field} is given twice`);
      this.expect('=');
      tag.fields[field] = this.value();
    }
    return tag;
  }

  /** The assignments up to the next tag, in their order. */
  assignments() {
    const values = new Map();
    while (![undefined, '['].includes(this.peek())) {
      // Godot would drop the spaces from a bare name, and garble what is not ASCII.
      const name = this.peek() === '"' ? this.string() : this.match(/[!#-:<>-~]+/y);
      demand(name && !values.has(name), `${name} is set twice`);
      this.expect('=');
      values.set(name, this.value());
    }
    return values;
  }
}
