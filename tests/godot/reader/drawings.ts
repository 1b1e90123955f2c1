// What a scene draws, and in which order: after tile_map_layer.cpp, sprite_2d.cpp and renderer_canvas_cull.cpp.
import { cellTransform, mapToLocal } from './cells';
import { get } from './classes';
import { apply, compose, flipped, IDENTITY, shift, transformOf } from './plane';
import { demand } from './syntax';

const WHITE = [1, 1, 1, 1];
/** The nodes that start a canvas of their own, and where it lies unless they say. */
const CANVASES = { CanvasLayer: 1, ParallaxBackground: -100 };
const times = (a, b) => a.map((value, index) => value * b[index]);

function regionOf(texture) {
  if (texture?.type === 'AtlasTexture')
    return { ...regionOf(get(texture, 'atlas')), region: get(texture, 'region') };
  return texture?.bytes && { texture, region: [0, 0, texture.width, texture.height] };
}

/** The frames of a sprite, each `{ texture, region, seconds }`. */
export function framesOf(node) {
  if (node.type === 'AnimatedSprite2D') {
    const [name] = get(node, 'animation', ['default']);
    const animations = get(get(node, 'sprite_frames'), 'animations', []);
    const animation = animations.find((each) => each.get('name').args[0] === name);
    demand(animation, `${node.name} has no animation ${name}`);
    return animation.get('frames').map((frame) => ({
      ...regionOf(frame.get('texture')),
      seconds: Number(frame.get('duration')) / Number(animation.get('speed')),
    }));
  }
  const whole = node.type === 'Sprite2D' && regionOf(get(node, 'texture'));
  if (!whole) return [];
  const [left, top] = whole.region;
  const [x, y, width, height] = get(node, 'region_enabled')
    ? get(node, 'region_rect', [0, 0, 0, 0])
    : [0, 0, ...whole.region.slice(2)];
  const [columns, rows, frame] = [get(node, 'hframes', 1), get(node, 'vframes', 1), get(node, 'frame', 0)];
  const size = [width / columns, height / rows];
  const corner = [left + x + (frame % columns) * size[0], top + y + Math.floor(frame / columns) * size[1]];
  return [{ texture: whole.texture, region: [...corner, ...size], seconds: 1 }];
}

function spriteDrawings(node) {
  const [frame] = framesOf(node);
  if (!frame?.texture) return [];
  const [[, , width, height], [x, y]] = [frame.region, get(node, 'offset', [0, 0])];
  const centre = get(node, 'centered', true) ? shift(x, y) : shift(x + width / 2, y + height / 2);
  const flips = flipped([get(node, 'flip_h'), get(node, 'flip_v')]);
  return [
    { ...frame, transform: compose(centre, flips, shift(-width / 2, -height / 2)), colour: WHITE, z: 0 },
  ];
}

/** A layer draws in quadrants: squares of cells, each column by column, or rows of one height if it sorts by y. */
function quadrantsOf(node, isLater) {
  const tiles = get(node, 'tile_set')?.tiles;
  const [isSorted, side] = [get(node, 'y_sort_enabled'), get(node, 'rendering_quadrant_size', 16)];
  const quadrants = new Map();
  for (const cell of get(node, 'enabled', true) ? node.cells : []) {
    const origin = get(cell.tile, 'y_sort_origin', 0) + get(node, 'y_sort_origin', 0);
    const [x, y] = isSorted
      ? [0, mapToLocal(tiles, cell.x, cell.y)[1] + origin]
      : mapToLocal(tiles, Math.floor(cell.x / side), Math.floor(cell.y / side));
    if (!quadrants.has(`${x} ${y}`)) quadrants.set(`${x} ${y}`, { x, y, cells: [] });
    quadrants.get(`${x} ${y}`).cells.push(cell);
  }
  const way = isSorted && get(node, 'x_draw_order_reversed') ? -1 : 1;
  return [...quadrants.values()]
    .sort((a, b) => a.y - b.y || b.x - a.x)
    .map(({ y, cells }) => ({
      y,
      drawings: cells
        .sort((a, b) => way * (a.x - b.x) || a.y - b.y)
        .map((cell) => ({
          ...cell.tile.frames[0],
          transform: cellTransform(tiles, cell, isLater),
          colour: get(cell.tile, 'modulate', WHITE),
          z: get(cell.tile, 'z_index', 0),
        })),
    }));
}

/** Groups of drawings, each with the `y` by which a parent may sort it. */
function groupsOf(node, parent, view) {
  if (!get(node, 'visible', true)) return [];
  const inherited = (name) => get(node, name, 0) || parent[name];
  const state = {
    transform: compose(parent.transform, transformOf(node, view.camera)),
    colour: times(parent.colour, get(node, 'modulate', WHITE)),
    z: get(node, 'z_index', 0) + (get(node, 'z_as_relative', true) ? parent.z : 0),
    texture_filter: inherited('texture_filter'),
    texture_repeat: inherited('texture_repeat'),
    material: get(node, 'use_parent_material') ? parent.material : get(node, 'material'),
    repeat: get(node, 'repeat_size', parent.repeat),
    canvas: node.type in CANVASES ? get(node, 'layer', CANVASES[node.type]) : parent.canvas,
  };
  const own = times(state.colour, get(node, 'self_modulate', WHITE));
  const placed = ({ y, drawings }) => ({
    y: apply(state.transform, [0, y])[1],
    drawings: drawings.map((drawing) => ({
      ...drawing,
      node,
      transform: compose(state.transform, drawing.transform),
      colour: times(own, drawing.colour),
      z: state.z + drawing.z,
      isSharp: state.texture_filter === 1,
      isTiled: state.texture_repeat === 2,
      blend: state.material ? get(state.material, 'blend_mode', 0) : 0,
      repeat: state.repeat,
      canvas: state.canvas,
    })),
  });
  const groups = [
    ...(node.cells ? quadrantsOf(node, view.isLater) : [{ y: 0, drawings: spriteDrawings(node) }]).map(
      placed,
    ),
    ...node.children.flatMap((child) => groupsOf(child, state, view)),
  ];
  if (get(node, 'y_sort_enabled')) return groups.sort((a, b) => a.y - b.y);
  return [{ y: state.transform[5], drawings: groups.flatMap(({ drawings }) => drawings) }];
}

/**
 * Each is a `region` of a `texture`, with the `transform` of its pixels and a `colour`, bottom first.
 * `view` may give the `camera`, and `isLater` for the rules of the versions after 4.3.
 */
export const drawingsOf = (root, view = {}) =>
  groupsOf(root, { transform: IDENTITY, colour: WHITE, z: 0, repeat: [0, 0], canvas: 0 }, view)
    .flatMap(({ drawings }) => drawings)
    .sort((a, b) => a.canvas - b.canvas || a.z - b.z);
