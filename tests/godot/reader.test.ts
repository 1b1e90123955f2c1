import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { mapToLocal } from './reader/cells';
import { drawingsOf } from './reader/drawings';
import { Project } from './reader/loader';
import { shapesOf } from './reader/physics';
import { pictureOf } from './reader/picture';
import { Parser } from './reader/syntax';

/** Four tiles of 2x2 in a row. A pixel's red is its number. */
const SHEET = encode({
  width: 8,
  height: 2,
  data: Uint8Array.from({ length: 64 }, (_, at) => [at >> 2, 0, 0, 255][at & 3]),
});

const SCENE = `[gd_scene load_steps=4 format=4]

[ext_resource type="Texture2D" path="res://sheet.png" id="1_a"]

; A comment
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1_a")
texture_region_size = Vector2i(2, 2)
0:0/0 = 0
0:0/0/terrain_set = 0
0:0/0/terrains_peering_bit/top_left_corner = 0
0:0/0/custom_data_0 = 7
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-1, -1, 1, 1, -1, 1)
1:0/animation_frame_0/duration = 0.5
1:0/animation_frame_1/duration = 0.25
1:0/0 = 0
3:0/0 = 0

[sub_resource type="TileSet" id="tiles"]
tile_size = Vector2i(2, 2)
physics_layer_0/collision_layer = 1
terrain_set_0/mode = 1
terrain_set_0/terrain_0/name = "Grass"
custom_data_layer_0/name = "cost"
custom_data_layer_0/type = 2
sources/5 = SubResource("atlas")

[node name="Level" type="Node2D"]
position = Vector2(2, 0)
metadata/title = "One"

[node name="Ground" type="TileMapLayer" parent="."]
tile_map_data = PackedByteArray(0, 0, 255, 255, 0, 0, 5, 0, 0, 0, 0, 0, 0, 80, 0, 0, 0, 0, 5, 0, 1, 0, 0, 0, 0, 0)
tile_set = SubResource("tiles")

[node name="Start" type="Marker2D" parent="Ground"]
`;

const load = (text) =>
  new Project((path) => ({ 'a.tscn': Buffer.from(text), 'sheet.png': SHEET })[path]).load('a.tscn').root;
const valueOf = (text) => new Parser(Buffer.from(text)).value();
const reds = async (root) =>
  [...(await pictureOf(drawingsOf(root), { x: 0, y: 0, width: 4, height: 2 }))].filter(
    (_, at) => at % 4 === 0,
  );

describe('the reader that stands in for Godot', () => {
  it.each([
    ['"a\\"b\\\\c\\n\n[d];é😀"', 'a"b\\c\n\n[d];é😀'],
    ['[1, 1.0, -2e-1, inf_neg, true, null,]', [1n, 1, -0.2, -Infinity, true, null]],
    ['{"a": &"b"}', new Map([['a', { type: 'StringName', args: ['b'] }]])],
    ['PackedByteArray("AQI=")', { type: 'PackedByteArray', args: Buffer.from([1, 2]) }],
  ])('reads %j', (text, value) => expect(valueOf(text)).toEqual(value));

  it.each([
    '"a',
    '"\\u00e9"',
    '"\\x41"',
    '"\0"',
    '-inf',
    'NaN',
    '.5',
    'Vector2(1)',
    'Vector2i(1.5, 1)',
    '[1 2]',
  ])('refuses %j', (text) => expect(() => valueOf(text)).toThrow());

  it('finds cells, with their data and frames', () => {
    const [turned, animated] = load(SCENE).children[0].cells;
    expect(turned).toMatchObject({ x: -1, y: 0, flips: [true, false, true] });
    expect(turned.tile.custom).toEqual(new Map([['cost', 7n]]));
    expect(animated.tile.frames).toMatchObject([
      { region: [2, 0, 2, 2], seconds: 0.5 },
      { region: [4, 0, 2, 2], seconds: 0.25 },
    ]);
  });

  it('turns a tile and its polygon clockwise for a transpose and a horizontal flip', async () => {
    expect(await reds(load(SCENE))).toEqual([8, 0, 2, 3, 9, 1, 10, 11]);
    expect(shapesOf(load(SCENE)).map(({ points }) => points.join(' '))).toEqual(['2,0 0,2 0,0']);
  });

  it('moves a texture against its origin, and modulates it', async () => {
    const more = '1:0/0 = 0\n1:0/0/texture_origin = Vector2i(1, 0)\n1:0/0/modulate = Color(2, 1, 1, 1)';
    expect(await reds(load(SCENE.replace('1:0/0 = 0', more)))).toEqual([8, 0, 6, 0, 9, 1, 22, 0]);
  });

  it('places isometric cells', () => {
    const tiles = { shape: 1, size: [64, 32], isVertical: false };
    expect(mapToLocal({ ...tiles, layout: 5 }, 2, 1)).toEqual([64, 64]);
    expect(mapToLocal({ ...tiles, layout: 0 }, 2, 1)).toEqual([192, 32]);
  });

  it.each([
    ['load_steps=4', 'load_steps=3', 'load_steps'],
    ['sheet.png', 'other.png', 'there is no other.png'],
    ['id="tiles"', 'id="atlas"', 'given twice'],
    ['ExtResource("1_a")', 'SubResource("tiles")', 'before it is declared'],
    ['3:0/0', '4:0/0', 'outside its texture'],
    ['3:0/0', '2:0/0', 'overlaps another'],
    ['duration = 0.5', 'duration = 0.0', 'above 0'],
    ['3:0/0 = 0', '3:0/0/flip_h = true', 'only an alternative'],
    ['top_left_corner', 'top_side', 'does not fit'],
    ['top_left_corner', 'top_corner', 'does not fit'],
    ['top_left_corner = 0', 'top_left_corner = 1', 'terrain 1 is not declared'],
    ['0/physics_layer_0', '0/physics_layer_1', 'physics layer 1 is not declared'],
    ['1, 1, -1, 1)', '1, 1, 0, 0)', 'no area'],
    ['custom_data_0 = 7', 'custom_data_0 = 7.0', 'holds int'],
    ['("atlas")', '("atlas")\nphysics_layer_1/collision_layer = 2', 'follows a source'],
    ['sources/5', 'sources/4', 'does not exist'],
    ['Array(0, 0, 255', 'Array(0, 255', 'corrupt'],
    ['metadata/title', '"metadata/a title"', 'no name for metadata'],
    ['metadata/title', 'title', 'does not know Node2D.title'],
    ['Vector2(2, 0)', 'Vector2i(2, 0)', 'takes Vector2'],
    ['"Marker2D"', '"Position2D"', 'does not know the class'],
    ['name="Start"', 'name="a.b"', 'no name for a node'],
    ['"Start" type="Marker2D" parent="Ground"', '"Ground" type="Marker2D" parent="."', 'two nodes'],
    ['parent="Ground"', 'parent="Level"', 'the parent Level'],
  ])('refuses a scene with %j as %j', (old, changed, message) => {
    expect(() => load(SCENE.replace(old, changed))).toThrow(message);
  });
});
