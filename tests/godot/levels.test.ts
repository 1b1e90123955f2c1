import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../src/formats';
import { decodeImage } from '../../src/formats/images/decode';
import { DEFAULT_TEXT } from '../../src/level/objects';
import { croppedRgba } from '../../src/level/pixels/rgba';
import { DEFAULT_TILE } from '../../src/level/tileset';
import { encodePng } from '../../src/share/images/encodePng';
import { noisyTileset } from '../support/canvas';
import { example, EXAMPLE_FILES } from '../support/examples';
import { asciiLevel, properties } from '../support/levels';
import { exported } from './exported';
import { FINDINGS } from './findings';
import { AWKWARD_TEXTS, generatedLevel } from './generatedLevel';
import { nodesOf } from './reader/loader';

const EXAMPLES = [...EXAMPLE_FILES.keys()].flatMap((name) => /^(.*)\.tmx$/.exec(name)?.[1] ?? []);
const SEEDS = Array.from({ length: Number(process.env.RANDOM_RUNS ?? 30) }, (_, index) => index + 1);

function calledAll(text) {
  const named = { name: text, className: text, properties: properties({ [text]: text }) };
  const level = asciiLevel(['.#', '..'], { [text]: text }, [
    named,
    { ...named, shape: { ...DEFAULT_TEXT, text } },
  ]);
  const terrains = [{ ...named, colour: '#40c020', probability: 1 }];
  const marked = [{ tileId: 0, marks: [1, 0, 0, 0, 0, 0, 0, 0] }];
  const tileset = {
    ...noisyTileset(),
    ...named,
    terrainSets: [{ ...named, type: 'edge', terrains, tiles: marked }],
  };
  const tiles = new Map(tileset.tiles).set(0, { ...DEFAULT_TILE, ...named });
  const layers = level.layers.map((layer) => ({ ...layer, ...named }));
  return { ...level, layers, tilesets: [{ firstGid: 1, tileset: { ...tileset, tiles } }] };
}

/** Without its shadows, which we tint as Tiled does and Godot does not. */
const opaqueSprites = async () => {
  const pixels = await decodeImage(readFileSync('public/sprites.png'));
  const rgba = pixels.rgba.map((value, at) => (at % 4 === 3 && value < 255 ? 0 : value));
  return readImage(
    'sprites.png',
    await encodePng(pixels, (block) => croppedRgba({ ...pixels, rgba }, block).rgba),
  );
};
const SPRITES = await opaqueSprites();

async function expectCarriedOver(makeLevel, sprites) {
  const level = makeLevel();
  const { root, files } = await exported(level, undefined, sprites);
  for (const [kind, find] of Object.entries(FINDINGS))
    expect(await find(level, root, sprites), kind).toEqual([]);
  const asText = (map) => [...map].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]);
  expect(asText((await exported(makeLevel(), undefined, sprites)).files)).toEqual(asText(files));
}

describe('a level is found in its Godot scene, which has the same bytes each time', () => {
  it.each(EXAMPLES)('the example %s', (name) => expectCarriedOver(() => example(name), SPRITES));

  it.each(SEEDS)('the level of seed %i', (seed) => expectCarriedOver(() => generatedLevel(seed)));

  it.each(AWKWARD_TEXTS)('a level in which all is called %j', async (text) => {
    await expectCarriedOver(() => calledAll(text));
    const [plain, awkward] = [await exported(calledAll('a')), await exported(calledAll(text))];
    expect(nodesOf(awkward.root).map(({ type }) => type)).toEqual(
      nodesOf(plain.root).map(({ type }) => type),
    );
  });
});

describe('the comparison notices', () => {
  const moved = { type: 'Vector2', args: [1, 0] };
  function inscribeCircle(shape) {
    shape.type = 'CircleShape2D';
    shape.values.set('radius', shape.values.get('size').args[0] / 2);
  }

  it.each([
    ['cells', 'TileMapLayer', (node) => node.cells.pop()],
    ['cells', 'TileMapLayer', (node) => (node.cells[0].flips = [true, false, false])],
    ['cells', 'TileMapLayer', (node) => node.values.set('position', moved)],
    ['cells', 'TileMapLayer', (node) => node.values.set('position', { args: [-0.5, 0] })],
    ['physics', 'TileMapLayer', (node) => node.values.set('collision_enabled', false)],
    [
      'physics',
      'TileMapLayer',
      (node) => (node.cells.find(({ tile }) => tile.polygons[0]).tile.polygons[0].layers = 2),
    ],
    ['physics', 'TileMapLayer', (node) => (node.cells[0].tile = node.cells[1].tile)],
    ['picture', 'TileMapLayer', (node) => node.values.set('modulate', { args: [1, 1, 1, 0.9] })],
    ['properties', 'TileMapLayer', (node) => node.values.set('metadata/a', 'b')],
    ['terrains', 'TileMapLayer', (node) => (node.cells[0].tile.terrain.bits = { left_side: 0 })],
    [
      'parallax',
      'Node2D',
      (node) => Object.assign(node, { type: 'Parallax2D' }).values.set('scroll_scale', moved),
    ],
    ['objects', 'Area2D', (node) => node.values.set('position', moved)],
    ['objects', 'Area2D', (node) => inscribeCircle(node.children[0].values.get('shape'))],
    ['objects', 'Label', (node) => node.values.set('text', 'b')],
  ])('wrong %s in a %s (%#)', async (kind, type, spoil) => {
    const level = calledAll('a');
    const { root } = await exported(level);
    spoil(nodesOf(root).find((node) => node.type === type));
    expect(await FINDINGS[kind](level, root)).not.toEqual([]);
  });
});
