// Loads scenes and resources, after scene/resources/resource_format_text.cpp and packed_scene.cpp.
import { posix } from 'node:path';
import { imageMeta } from 'image-meta';
import { cellsOf } from './cells';
import { checkProperties, get, isA } from './classes';
import { demand, GodotError, Parser } from './syntax';
import { tileSetOf } from './tileSet';

/** What Godot imports as a texture, which it tells by the extension. */
const IMAGE_KINDS = { png: 'png', jpg: 'jpg', jpeg: 'jpg', webp: 'webp', bmp: 'bmp', svg: 'svg' };
const LARGEST_TEXTURE = 16384;
const ORDER = ['ext_resource', 'sub_resource', 'resource', 'node', 'connection', 'editable'];

const copyOf = (node) => ({ ...node, values: new Map(node.values), children: node.children.map(copyOf) });

function checkName(name, isTaken) {
  demand(typeof name === 'string' && /^[^.:@/"%]+$/.test(name), `${name} is no name for a node`);
  demand(!isTaken, `two nodes are called ${name}`);
}

export const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

/**
 * A Godot project. Resources and nodes are `{ type, values }`; a node also has `name`, `groups` and `children`, a
 * TileMapLayer `cells`, and a TileSet `tiles`.
 */
export class Project {
  loaded = new Map();

  /** `read(path)` gives bytes. `onUnknown` hears of classes and properties that `classes.ts` lacks. */
  constructor(read, onUnknown = (what) => demand(false, `Godot 4.3 does not know ${what}`)) {
    Object.assign(this, { read, onUnknown });
  }

  load(path) {
    if (!this.loaded.has(path)) {
      const extension = posix.extname(path).slice(1).toLowerCase();
      const isText = extension === 'tscn' || extension === 'tres';
      if (!isText && !IMAGE_KINDS[extension]) {
        this.onUnknown(`files that end in .${extension}`);
        return { type: extension, values: new Map() };
      }
      const bytes = this.read(path);
      demand(bytes, `there is no ${path}`);
      this.loaded.set(path, isText ? this.readText(path, bytes) : this.imported(path, bytes, extension));
    }
    return this.loaded.get(path);
  }

  imported(path, bytes, extension) {
    const { type, width, height } = imageMeta(bytes);
    demand(type === IMAGE_KINDS[extension], `${path} holds ${type}`);
    demand(Math.max(width, height) <= LARGEST_TEXTURE, `${path} is too large for a texture`);
    demand(!/(^|\/)\./.test(path), `${path} is hidden, so it is not imported`);
    return { type: 'Texture2D', values: new Map(), path, bytes, width, height };
  }

  readText(path, bytes) {
    const known = { ExtResource: new Map(), SubResource: new Map() };
    const parser = new Parser(bytes, (kind, id) => {
      demand(known[kind].has(id), `${kind} ${id} is used before it is declared`);
      return known[kind].get(id);
    });
    try {
      return this.readTags(path, parser, known);
    } catch (error) {
      throw error instanceof GodotError ? new GodotError(`${path}:${parser.line}: ${error.message}`) : error;
    }
  }

  readTags(path, parser, known) {
    const head = parser.tag();
    const isScene = path.endsWith('.tscn');
    demand(head?.name === (isScene ? 'gd_scene' : 'gd_resource'), 'the first tag does not fit the extension');
    demand([3n, 4n].includes(head.fields.format), 'the format is not that of Godot 4');
    const declare = (kind, id, resource) => {
      demand(typeof id === 'string' && /^\w+$/.test(id), `${id} is no id`);
      demand(!known[kind].has(id), `the id ${id} is given twice`);
      known[kind].set(id, resource);
    };
    const nodes = new Map();
    let main;
    for (let tag = parser.tag(), stage = 0; tag; tag = parser.tag()) {
      const { name, fields } = tag;
      demand(ORDER.indexOf(name) >= stage, `[${name}] is out of place`);
      stage = ORDER.indexOf(name);
      if (name === 'ext_resource') declare('ExtResource', fields.id, this.external(path, fields));
      if (name === 'sub_resource') declare('SubResource', fields.id, this.resource(fields.type, parser));
      if (name === 'node') this.addNode(nodes, fields, parser.assignments());
      if (name === 'resource') {
        demand(!isScene && !main, '[resource] is out of place');
        main = this.resource(head.fields.type, parser);
      }
    }
    const steps = known.ExtResource.size + known.SubResource.size + 1;
    demand(Number(head.fields.load_steps ?? steps) === steps, `load_steps should be ${steps}`);
    demand(isScene ? nodes.size > 0 : main && nodes.size === 0, 'the file lacks its content');
    return main ?? { type: 'PackedScene', values: new Map(), path, root: nodes.get('.') };
  }

  external(from, { type, path }) {
    demand(type && path, 'an external resource lacks its type or path');
    const isRooted = path.startsWith('res://');
    demand(isRooted || !/^\/|:\/|\\/.test(path), `${path} is no path in the project`);
    const resource = this.load(isRooted ? path.slice(6) : posix.join(posix.dirname(from), path));
    demand(isA(resource.type, type) || !isA(resource.type, 'Resource'), `${path} is no ${type}`);
    return resource;
  }

  resource(type, parser) {
    const resource = { type, values: parser.assignments() };
    demand(type && !isA(type, 'Node'), `${type} is no resource`);
    checkProperties(resource, this.onUnknown);
    if (type === 'TileSet') resource.tiles = tileSetOf(resource);
    return resource;
  }

  /** `nodes` are those so far, by path. */
  addNode(nodes, { name, type, parent, instance, groups = [] }, values) {
    demand((parent === undefined) === (nodes.size === 0), 'only the first node has no parent');
    demand(parent === undefined || nodes.has(parent), `the parent ${parent} is not declared before ${name}`);
    const path = parent === undefined ? '.' : parent === '.' ? name : `${parent}/${name}`;
    const isOverride = !type && !instance;
    demand(!isOverride || nodes.has(path), `${name} has no type`);
    demand(!instance || (instance.root && !type), `${name} is an instance of no scene`);
    const node = isOverride
      ? nodes.get(path)
      : { type, values: new Map(), children: [], ...(instance && copyOf(instance.root)), name, instance };
    if (!isOverride) {
      checkName(name, nodes.has(path));
      nodes.get(parent)?.children.push(node);
      const register = (at, each) => {
        nodes.set(at, each);
        for (const child of each.children) register(posix.join(at, child.name), child);
      };
      register(path, node);
    }
    demand(!isA(node.type, 'Resource'), `${node.type} is no node`);
    node.groups = [...(node.groups ?? []), ...groups];
    for (const [property, value] of values) node.values.set(property, value);
    checkProperties({ type: node.type, values }, node.values.get('script') ? () => {} : this.onUnknown);
    if (node.type === 'TileMapLayer')
      node.cells = cellsOf(get(node, 'tile_map_data', []), get(node, 'tile_set')?.tiles);
  }
}
