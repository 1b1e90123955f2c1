// Scenes and resources as data, and the one place where they become the text of `resource_format_text.cpp`.
import { writeBase64 } from './base64';
import { relativePath } from '../../level/paths';
import { asNodeName, namer } from './names';
import {
  type Bytes,
  type ExternalResource,
  type Fields,
  numberText,
  quoted,
  type Resource,
  type Value,
} from './values';

export interface SceneNode {
  /** Any text. It is made valid, and unique among its siblings. */
  readonly name: string;
  /** A class of Godot's, or a scene to instance. With null, it changes the child of this name in its parent's scene. */
  readonly type: string | ExternalResource | null;
  readonly fields?: Fields;
  readonly groups?: readonly string[];
  readonly children?: readonly SceneNode[];
  /** What `pathToNode` calls it. */
  readonly key?: string;
}

/** Stands after the first line of every file, until Godot saves that. */
export const MARK = '; Exported by Tilewalk. The next export replaces this file.';

const MOST_BYTES = 2 ** 31 - 2 ** 24;
const BATCH = 2 ** 16;

type Piece = string | Bytes;
/** The names of a node and those above it, without the root's. */
type Steps = readonly string[];

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

const base64Length = ({ length }: Bytes): number => 4 * Math.ceil(length / 3);

/** Godot skips spaces in a bare name, and gives other signs a meaning. */
const fieldName = (name: string): string => (/^[\w/:]+$/.test(name) ? name : quoted(name));

function stepsBetween(from: Steps, to: Steps): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/') || '.';
}

class TextFile {
  readonly keyed = new Map<string, Steps>();
  readonly body: Piece[] = [];
  readonly #externals = new Map<string, { id: string; line: string }>();
  readonly #ids = new Map<Resource, string>();
  readonly #resources: Piece[] = [];

  constructor(readonly path: string) {}

  /** Godot resolves a relative path against the file, so the export may lie anywhere in a project. */
  #external({ type, path }: ExternalResource): string {
    let known = this.#externals.get(path);
    if (!known) {
      const id = quoted(String(this.#externals.size + 1));
      const line = `[ext_resource type=${quoted(type)} path=${quoted(relativePath(this.path, path))} id=${id}]\n`;
      this.#externals.set(path, (known = { id, line }));
    }
    return `ExtResource(${known.id})`;
  }

  /** What a resource uses must stand before it. */
  #resource(resource: Resource): string {
    let id = this.#ids.get(resource);
    if (!id) {
      const lines = this.lines(resource.fields);
      id = quoted(`${resource.type}_${resource.id ?? `n${this.#ids.size + 1}`}`);
      this.#ids.set(resource, id);
      this.#resources.push(`\n[sub_resource type=${quoted(resource.type)} id=${id}]\n`);
      for (const line of lines) this.#resources.push(line);
    }
    return `SubResource(${id})`;
  }

  text(value: Value, at: Steps = []): string {
    if (typeof value === 'string') return quoted(value);
    if (typeof value === 'number') return numberText(value);
    if (value === null || typeof value === 'boolean') return String(value);
    if (isList(value)) return `[${value.map((item) => this.text(item, at)).join(', ')}]`;
    if (!('kind' in value))
      return `{${[...value].map(([key, item]) => `${quoted(key)}: ${this.text(item, at)}`).join(', ')}}`;
    switch (value.kind) {
      case 'literal':
        return value.text;
      case 'external':
        return this.#external(value);
      case 'resource':
        return this.#resource(value);
      case 'bytes':
        throw new Error('Bytes must be a field of their own.');
      case 'link': {
        const target = this.keyed.get(value.key);
        return `NodePath(${quoted(target ? stepsBetween(at, target) : '')})`;
      }
    }
  }

  lines(fields: Fields, at?: Steps): Piece[] {
    return Object.entries(fields).flatMap(([name, value]): Piece | Piece[] => {
      if (value === undefined) return [];
      return typeof value === 'object' && value && 'kind' in value && value.kind === 'bytes'
        ? [`${fieldName(name)} = PackedByteArray("`, value, '")\n']
        : `${fieldName(name)} = ${this.text(value, at)}\n`;
    });
  }

  *bytes(tag: string): Generator<number, Uint8Array> {
    // Bytes in base64 came with format 4, in Godot 4.3.
    const format = this.body.some((piece) => typeof piece !== 'string') ? 4 : 3;
    const steps = this.#externals.size + this.#ids.size + 1;
    const externals = [...this.#externals.values()].map(({ line }) => line).join('');
    const head = `[${tag}${steps > 1 ? ` load_steps=${steps}` : ''} format=${format}]\n\n${MARK}\n`;
    const parts: (Uint8Array | Bytes)[] = [];
    const encoder = new TextEncoder();
    let text = head + (externals && `\n${externals}`);
    for (const piece of [...this.#resources, ...this.body]) {
      if (typeof piece === 'string') text += piece;
      if (typeof piece === 'string' && text.length < BATCH) continue;
      parts.push(encoder.encode(text), ...(typeof piece === 'string' ? [] : [piece]));
      text = '';
      yield 0;
    }
    parts.push(encoder.encode(text));
    const sizeOf = (part: Uint8Array | Bytes): number => ('kind' in part ? base64Length(part) : part.length);
    const size = parts.reduce((sum, part) => sum + sizeOf(part), 0);
    if (size > MOST_BYTES)
      throw new Error(`${this.path} would be larger than 2 GB. Split the map into smaller ones.`);
    const file = new Uint8Array(size);
    let at = 0;
    for (const part of parts) {
      if ('kind' in part) yield* writeBase64(part.pieces(), file, at);
      else file.set(part, at);
      at += sizeOf(part);
    }
    return file;
  }
}

const nameOf = ({ name, type }: SceneNode): string =>
  asNodeName(name) || (typeof type === 'string' ? type : 'Scene');

/** A `.tscn` file that will lie at `path`. It yields between steps. */
export function* writingScene(root: SceneNode, path: string): Generator<number, Uint8Array> {
  const file = new TextFile(path);
  const placed: { node: SceneNode; steps: Steps }[] = [];
  function* place(node: SceneNode, steps: Steps): Generator<number> {
    placed.push({ node, steps });
    if (node.key !== undefined && !file.keyed.has(node.key)) file.keyed.set(node.key, steps);
    const children = node.children ?? [];
    const names = children.map(nameOf);
    const unique = namer(names);
    for (const [index, child] of children.entries())
      yield* place(child, [...steps, unique(names[index] ?? '')]);
    yield 0;
  }
  yield* place(root, []);
  for (const { node, steps } of placed) {
    const { type, groups = [], fields = {} } = node;
    const tag = [
      `name=${quoted(steps.at(-1) ?? nameOf(node))}`,
      typeof type === 'string' && `type=${quoted(type)}`,
      steps.length > 0 && `parent=${quoted(steps.slice(0, -1).join('/') || '.')}`,
      groups.length > 0 && `groups=${file.text(groups)}`,
      type && typeof type !== 'string' && `instance=${file.text(type)}`,
    ];
    const lines = [`\n[node ${tag.filter(Boolean).join(' ')}]\n`, ...file.lines(fields, steps)];
    // Millions of small pieces would hold up the page.
    file.body.push(...(lines.every((line) => typeof line === 'string') ? [lines.join('')] : lines));
    yield 0;
  }
  // Godot's editor drops changes inside an instance that is not marked so.
  for (const { node, steps } of placed)
    if (node.children?.some(({ type }) => type === null))
      file.body.push(`\n[editable path=${quoted(steps.join('/'))}]\n`);
  return yield* file.bytes('gd_scene');
}

/** A `.tres` file that will lie at `path`. It yields between steps. */
export function* writingResource({ type, fields }: Resource, path: string): Generator<number, Uint8Array> {
  const file = new TextFile(path);
  file.body.push('\n[resource]\n');
  for (const [name, value] of Object.entries(fields)) {
    file.body.push(...file.lines({ [name]: value }));
    yield 0;
  }
  return yield* file.bytes(`gd_resource type=${quoted(type)}`);
}
