import { expect, test } from 'vitest';
import { hash } from '../../src/level/random';
import { writeBase64 } from '../../src/share/godot/base64';
import { asIdentifier, madeUnique } from '../../src/share/godot/names';
import { MARK, writingScene } from '../../src/share/godot/text';
import { external, float, pathToNode, resource, stringName, vector2 } from '../../src/share/godot/values';
import { finish } from '../../src/storage/background/task';

const textOf = async (root, path = 'a.tscn') =>
  Buffer.from(await finish(writingScene(root, path))).toString();

test('a scene declares what it uses first, and by relative paths', async () => {
  const shape = resource('AtlasTexture', { atlas: external('Texture2D', 'images/a.png') });
  const children = [
    {
      name: 'a/b',
      type: 'Node2D',
      children: [{ name: '', type: 'Sprite2D', key: 'it', fields: { texture: shape } }],
    },
    {
      name: 'a.b',
      type: external('PackedScene', 'res://hero.tscn'),
      fields: { to: pathToNode('it'), same: shape },
    },
  ];
  expect(await textOf({ name: 'Root', type: 'Node2D', children }, 'maps/a.tscn'))
    .toBe(`[gd_scene load_steps=4 format=3]

${MARK}

[ext_resource type="Texture2D" path="../images/a.png" id="1"]
[ext_resource type="PackedScene" path="res://hero.tscn" id="2"]

[sub_resource type="AtlasTexture" id="AtlasTexture_n1"]
atlas = ExtResource("1")

[node name="Root" type="Node2D"]

[node name="a_b" type="Node2D" parent="."]

[node name="Sprite2D" type="Sprite2D" parent="a_b"]
texture = SubResource("AtlasTexture_n1")

[node name="a_b_2" parent="." instance=ExtResource("2")]
to = NodePath("../a_b/Sprite2D")
same = SubResource("AtlasTexture_n1")
`);
});

test.each([
  ['"]\n[node name="x"]\\', String.raw`"\"]\n[node name=\"x\"]\\"`],
  ['é 名 🙂\r\x1b\0\ud800', '"é 名 🙂\\r\\u001b\ufffd\ufffd"'],
  [stringName('a"b'), String.raw`&"a\"b"`],
  [
    [float(2), float(-0), float(1e21), float(-Infinity), 2 ** 63, -3],
    '[2.0, 0.0, 1e+21, inf_neg, 9.223372036854776e+18, -3]',
  ],
  [vector2({ x: 0.1 + 0.2, y: -1e-9 }), 'Vector2(0.3, 0)'],
  [new Map([['kind', null]]), '{"kind": null}'],
])('the value %j is one line of text', async (value, text) => {
  const scene = await textOf({ name: 'a', type: 'Node', fields: { value } });
  expect(scene.split('\n').at(-2)).toBe(`value = ${text}`);
});

test('names become unique without taking one that is there', () => {
  expect(madeUnique(['a', 'a', 'a_2', 'a', 'A'])).toEqual(['a', 'a_3', 'a_2', 'a_4', 'A']);
  expect(['max speed', '2nd', '', 'café', '名'].map(asIdentifier)).toEqual([
    'max_speed',
    '_2nd',
    '_',
    'cafe',
    'u540d',
  ]);
});

test('base64 is the same however the bytes are cut', () => {
  for (let seed = 0; seed < 200; seed++) {
    const pieces = [0, 1, 2, 3].map((at) =>
      Uint8Array.from({ length: hash(seed, at) % 8 }, (_, n) => hash(seed, at, n)),
    );
    const wanted = Buffer.concat(pieces).toString('base64');
    const target = new Uint8Array(wanted.length + 1);
    Array.from(writeBase64(pieces, target, 1));
    expect(Buffer.from(target).toString()).toBe(`\0${wanted}`);
  }
});
