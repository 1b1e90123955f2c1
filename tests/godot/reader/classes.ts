// The stored properties of the classes in Godot 4.3 that a level may use, after doc/classes/.
import { demand, typeOf } from './syntax';

/** Each class has its parent, and the names of its properties by their type. */
const CLASSES = {
  Object: [undefined, { Script: 'script' }],
  Node: [
    'Object',
    { int: 'process_mode process_priority', String: 'editor_description', bool: 'unique_name_in_owner' },
  ],
  CanvasLayer: ['Node', { int: 'layer', bool: 'visible follow_viewport_enabled', Vector2: 'offset scale' }],
  CanvasItem: [
    'Node',
    {
      bool: 'visible show_behind_parent top_level z_as_relative y_sort_enabled use_parent_material',
      Color: 'modulate self_modulate',
      int: 'clip_children light_mask visibility_layer z_index texture_filter texture_repeat',
      Material: 'material',
    },
  ],
  Node2D: ['CanvasItem', { Vector2: 'position scale', float: 'rotation skew' }],
  Marker2D: ['Node2D', { float: 'gizmo_extents' }],
  TileMapLayer: [
    'Node2D',
    {
      PackedByteArray: 'tile_map_data',
      TileSet: 'tile_set',
      bool: 'enabled x_draw_order_reversed collision_enabled use_kinematic_bodies navigation_enabled',
      int: 'y_sort_origin rendering_quadrant_size collision_visibility_mode navigation_visibility_mode',
    },
  ],
  Sprite2D: [
    'Node2D',
    {
      Texture2D: 'texture',
      bool: 'centered flip_h flip_v region_enabled region_filter_clip_enabled',
      Vector2: 'offset',
      int: 'hframes vframes frame',
      Rect2: 'region_rect',
    },
  ],
  AnimatedSprite2D: [
    'Node2D',
    {
      SpriteFrames: 'sprite_frames',
      StringName: 'animation',
      String: 'autoplay',
      int: 'frame',
      float: 'frame_progress speed_scale',
      bool: 'centered flip_h flip_v',
      Vector2: 'offset',
    },
  ],
  Parallax2D: [
    'Node2D',
    {
      Vector2: 'scroll_scale scroll_offset repeat_size autoscroll limit_begin limit_end screen_offset',
      int: 'repeat_times',
      bool: 'follow_viewport ignore_camera_scroll',
    },
  ],
  Polygon2D: ['Node2D', { Color: 'color', PackedVector2Array: 'polygon', Vector2: 'offset' }],
  Line2D: [
    'Node2D',
    { PackedVector2Array: 'points', bool: 'closed', float: 'width', Color: 'default_color' },
  ],
  Path2D: ['Node2D', { Curve2D: 'curve' }],
  CollisionObject2D: ['Node2D', { int: 'collision_layer collision_mask', bool: 'input_pickable' }],
  Area2D: ['CollisionObject2D', { bool: 'monitoring monitorable' }],
  StaticBody2D: [
    'CollisionObject2D',
    { PhysicsMaterial: 'physics_material_override', Vector2: 'constant_linear_velocity' },
  ],
  AnimatableBody2D: ['StaticBody2D', { bool: 'sync_to_physics' }],
  CollisionShape2D: [
    'Node2D',
    {
      Shape2D: 'shape',
      bool: 'disabled one_way_collision',
      float: 'one_way_collision_margin',
      Color: 'debug_color',
    },
  ],
  CollisionPolygon2D: [
    'Node2D',
    {
      int: 'build_mode',
      PackedVector2Array: 'polygon',
      bool: 'disabled one_way_collision',
      float: 'one_way_collision_margin',
    },
  ],
  Control: [
    'CanvasItem',
    {
      float: `offset_left offset_top offset_right offset_bottom rotation
        anchor_left anchor_top anchor_right anchor_bottom`,
      Vector2: 'scale pivot_offset custom_minimum_size',
      int: 'mouse_filter layout_mode anchors_preset grow_horizontal grow_vertical',
      bool: 'clip_contents',
    },
  ],
  ColorRect: ['Control', { Color: 'color' }],
  Label: [
    'Control',
    {
      String: 'text',
      LabelSettings: 'label_settings',
      int: 'horizontal_alignment vertical_alignment autowrap_mode theme_override_font_sizes/font_size',
      bool: 'clip_text',
      Color: 'theme_override_colors/font_color',
      Font: 'theme_override_fonts/font',
    },
  ],
  Resource: ['Object', { String: 'resource_name', bool: 'resource_local_to_scene' }],
  PackedScene: ['Resource', {}],
  Texture2D: ['Resource', {}],
  AtlasTexture: ['Texture2D', { Texture2D: 'atlas', Rect2: 'region margin', bool: 'filter_clip' }],
  SpriteFrames: ['Resource', { Array: 'animations' }],
  Curve2D: ['Resource', { Dictionary: '_data', int: 'point_count', float: 'bake_interval' }],
  Material: ['Resource', {}],
  CanvasItemMaterial: ['Material', { int: 'blend_mode light_mode' }],
  Font: ['Resource', {}],
  SystemFont: ['Font', { PackedStringArray: 'font_names', bool: 'font_italic', int: 'font_weight' }],
  LabelSettings: ['Resource', { Font: 'font', int: 'font_size', Color: 'font_color', float: 'line_spacing' }],
  Shape2D: ['Resource', {}],
  RectangleShape2D: ['Shape2D', { Vector2: 'size' }],
  CircleShape2D: ['Shape2D', { float: 'radius' }],
  CapsuleShape2D: ['Shape2D', { float: 'radius height' }],
  SegmentShape2D: ['Shape2D', { Vector2: 'a b' }],
  ConvexPolygonShape2D: ['Shape2D', { PackedVector2Array: 'points' }],
  TileSet: [
    'Resource',
    {
      int: `tile_shape tile_layout tile_offset_axis physics_layer_#/collision_layer physics_layer_#/collision_mask
        terrain_set_#/mode custom_data_layer_#/type occlusion_layer_#/light_mask navigation_layer_#/layers`,
      Vector2i: 'tile_size',
      bool: 'uv_clipping',
      String: 'terrain_set_#/terrain_#/name custom_data_layer_#/name',
      Color: 'terrain_set_#/terrain_#/color',
      PhysicsMaterial: 'physics_layer_#/physics_material',
      TileSetAtlasSource: 'sources/#',
    },
  ],
  TileSetAtlasSource: [
    'Resource',
    {
      Texture2D: 'texture',
      Vector2i: `margins separation texture_region_size #:#/size_in_atlas #:#/animation_separation
        #:#/#/texture_origin`,
      bool: `use_texture_padding #:#/#/flip_h #:#/#/flip_v #:#/#/transpose #:#/#/physics_layer_#/polygon_#/one_way`,
      int: `#:#/next_alternative_id #:#/animation_columns #:#/animation_mode #:#/animation_frames_count #:#/#
        #:#/#/z_index #:#/#/y_sort_origin #:#/#/terrain_set #:#/#/terrain #:#/#/terrains_peering_bit/*`,
      float: `#:#/animation_speed #:#/animation_frame_#/duration #:#/#/probability
        #:#/#/physics_layer_#/polygon_#/one_way_margin #:#/#/physics_layer_#/angular_velocity`,
      Vector2: '#:#/#/physics_layer_#/linear_velocity',
      Color: '#:#/#/modulate',
      Material: '#:#/#/material',
      PackedVector2Array: '#:#/#/physics_layer_#/polygon_#/points',
      Variant: '#:#/#/custom_data_#',
    },
  ],
};

const lineOf = (type) => (CLASSES[type] ? [type, ...lineOf(CLASSES[type][0])] : []);

const TYPES = new Map(
  Object.keys(CLASSES).map((type) => [
    type,
    new Map(
      lineOf(type)
        .flatMap((each) => Object.entries(CLASSES[each][1]))
        .flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind])),
    ),
  ]),
);

export const isA = (type, parent) => lineOf(type).includes(parent);

/** Godot ignores a property that it does not know, and converts a value of another type. Here both are faults. */
export function checkProperties({ type, values }, onUnknown) {
  if (!TYPES.has(type)) onUnknown(`the class ${type}`);
  for (const [name, value] of values) {
    const given = typeOf(value);
    if (name.startsWith('metadata/')) {
      demand(/^metadata\/[A-Za-z_]\w*$/.test(name), `${name} is no name for metadata`);
      demand(value !== null, `${name} is null, which removes it`);
    } else if (TYPES.has(type)) {
      const pattern = name.replace(/(?<=^|[_/:])\d+(?=$|[/:])/g, '#').replace(/(?<=peering_bit\/).*/, '*');
      const wanted = TYPES.get(type).get(pattern);
      const isForeign = value?.values && !TYPES.has(given);
      const fits = wanted === given || isA(given, wanted) || (wanted === 'float' && given === 'int');
      if (!wanted) onUnknown(`${type}.${pattern}`);
      else if (!isForeign && value !== null)
        demand(fits || wanted === 'Variant', `${name} takes ${wanted}, not ${given}`);
    }
  }
}

/** A property of a node or resource in plain numbers: `[x, y]` for a vector. */
export function get({ values }, name, otherwise) {
  const value = values.get(name) ?? otherwise;
  return typeof value === 'bigint' ? Number(value) : (value?.args ?? value);
}
