import { describe, expect, test } from 'vitest';
import { FormatError } from '../../src/formats';
import { readWorld, writeWorld } from '../../src/formats/world';
import { withMaps, withMove, withoutEntry, withPatternListed } from '../../src/formats/worldEdits';
import { layoutOf } from '../../src/formats/worldLayout';
import { hash } from '../../src/level/random';

const PATH = 'land/over.world';
const read = (text) => readWorld(PATH, Buffer.from(typeof text === 'string' ? text : JSON.stringify(text)));
const textOf = (bytes) => Buffer.from(bytes).toString();
const places = (world, maps = []) => layoutOf(world, maps).placed.map(({ path, x, y }) => [path, x, y]);
const problems = (world, maps = []) => layoutOf(world, maps).problems.map(({ message }) => message);
const GRID = { regexp: 'p(-?\\d+)_(-?\\d+)\\.tmx', multiplierX: 160, multiplierY: -80, offsetX: 5 };

const TYPED = `\uFEFF{\r
\t"note": {"by": "\\u00e9", "big": 12345678901234567890, "layers": [{"data": [1,\r
2]}]},\r
\t"maps": [\r
\t\t{ "fileName": "a.tmx", "x": 0, "y": 1.0e1, "music": "calm" },\r
\t\t{ "fileName": "..\\\\b.tmx", "width": 32, "height": 48 }\r
\t],\r
\t"patterns": [{"regexp": "p(\\\\d+)_(\\\\d+)", "multiplierX": 8}]\r
}`;

describe('reading', () => {
  test('a written world reads back, with its maps named from its own folder', () => {
    const bytes = writeWorld(PATH, [{ path: 'maps/a.tmx', x: -16, y: 8.4, width: 32, height: 48 }]);
    expect(JSON.parse(textOf(bytes)).maps).toEqual([
      { fileName: '../maps/a.tmx', x: -16, y: 8, width: 32, height: 48 },
    ]);
    expect(places(readWorld(PATH, bytes))).toEqual([['maps/a.tmx', -16, 8]]);
  });

  test('a place defaults to 0, and a size can be absent', () => {
    expect(read(TYPED).maps).toEqual([
      { index: 0, path: 'land/a.tmx', x: 0, y: 10, size: undefined },
      { index: 1, path: 'b.tmx', x: 0, y: 0, size: { width: 32, height: 48 } },
    ]);
  });

  test('a pattern places the maps beside the world that are not listed', () => {
    const world = read({
      maps: [{ fileName: 'p0_0.tmx', x: 7 }],
      patterns: [GRID],
      onlyShowAdjacentMaps: true,
    });
    const maps = ['land/p0_0.tmx', 'land/p-1_02.tmx', 'p3_3.tmx', 'land/deep/p4_4.tmx', 'land/other.tmx'];
    expect(places(world, maps)).toEqual([
      ['land/p0_0.tmx', 7, 0],
      ['land/p-1_02.tmx', -155, -160],
    ]);
    expect(world.patterns[0].size).toEqual({ width: 160, height: 80 });
    expect(world.onlyShowAdjacentMaps).toBe(true);
  });

  test('a regexp that would backtrack for ever is answered', () => {
    const world = read({ patterns: [{ regexp: '^(?:a+)+(\\d)(\\d)$' }] });
    expect(layoutOf(world, [`land/${'a'.repeat(200)}.tmx`])).toEqual({ placed: [], problems: [] });
  });

  test.each([
    [{ regexp: '(\\d+' }, 'cannot be used: missing closing )'],
    [{ regexp: '(\\d+)' }, 'must capture 2 numbers, x and y, not 1'],
    [{ regexp: '(?!x)(\\d)(\\d)' }, 'lookarounds and backreferences are not supported'],
    [{ regexp: `(\\d)(\\d)${'.{0,999}'.repeat(5)}` }, 'would take too long to match'],
    [{ ...GRID, multiplierX: 0 }, '"multiplierX" cannot be 0'],
    [{ ...GRID, multiplierX: 2e9 }, 'the place of "p2_1.tmx" is past the limit'],
  ])('the faulty pattern %j leaves the others working', (pattern, cause) => {
    const world = read({ patterns: [pattern, GRID] });
    expect(problems(world, ['land/p2_1.tmx'])).toEqual([expect.stringContaining(cause)]);
    expect(places(world, ['land/p2_1.tmx'])).toEqual([['land/p2_1.tmx', 325, -80]]);
  });

  test('a faulty entry is named with its place, and the others keep theirs in the file', () => {
    const world = read('{"maps": [\n{"fileName": "a.tmx", "x": "16"},\n7,\n{},\n{"fileName": "b.tmx"}]}');
    expect(problems(world)).toEqual([
      `${PATH}: line 2, column 23: "x" must be a number, not the text "16"`,
      `${PATH}: line 3, column 1: an entry must be an object, not 7`,
      `${PATH}: line 4, column 1: this entry has no "fileName"`,
    ]);
    expect(world.maps).toMatchObject([{ index: 3, path: 'land/b.tmx' }]);
  });

  test.each([
    ['', 'line 1, column 1: the file is empty'],
    ['{"maps": [\n{"x": 1 "y": 2}]}', 'line 2, column 9: this is not valid JSON: comma expected'],
    ['{"maps": {}}', 'line 1, column 2: "maps" must be a list, not an object'],
    ['[]', 'line 1, column 1: this is not a Tiled world: it has neither "maps" nor "patterns"'],
    ['<sdf/>', 'line 1, column 1: this is XML, and a Tiled world is JSON'],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(new FormatError(PATH, cause));
  });
});

describe('editing', () => {
  const [first, second] = [0, 1].map((index) => ({ list: 'maps', index }));
  const added = { path: 'land/c.tmx', x: 1, y: 2, width: 3, height: 4 };

  test('a move changes its own numbers and no other byte', () => {
    expect(textOf(withMove(read(TYPED), first, { x: -32, y: 0 }))).toBe(TYPED.replace('"x": 0', '"x": -32'));
    expect(textOf(withMove(read(TYPED), second, { x: 0, y: 16 }))).toBe(
      TYPED.replace('48 }', '48, "y": 16 }'),
    );
  });

  test('a pattern moves by its offset', () => {
    const moved = withMove(read(TYPED), { list: 'patterns', index: 0 }, { x: 16, y: 0 });
    expect(textOf(moved)).toBe(TYPED.replace('8}]', '8, "offsetX": 16}]'));
  });

  test('adding a map and removing it again gives the same file', () => {
    const more = read(textOf(withMaps(read(TYPED), [added])));
    expect(places(more).at(-1)).toEqual(['land/c.tmx', 1, 2]);
    expect(textOf(withoutEntry(more, { list: 'maps', index: 2 }))).toBe(TYPED);
  });

  test('a file that Tiled wrote stays as Tiled would write it', () => {
    const other = { ...added, path: 'd.tmx' };
    const [none, one, both] = [[], [added], [added, other]].map((maps) => textOf(writeWorld(PATH, maps)));
    expect(textOf(withMaps(read(none), [added]))).toBe(one);
    expect(textOf(withMaps(read(one), [other]))).toBe(both);
    expect(textOf(withoutEntry(read(both), first))).toBe(textOf(writeWorld(PATH, [other])));
  });

  test('listing a pattern’s maps takes the pattern out, so that no reader has them twice', () => {
    const listed = JSON.parse(textOf(withPatternListed(read({ patterns: [GRID], own: 1 }), 0, [added])));
    expect(listed).toEqual({
      patterns: [],
      own: 1,
      maps: [{ fileName: 'c.tmx', x: 1, y: 2, width: 3, height: 4 }],
    });
  });
});

test('a damaged file is refused with a FormatError, or can be laid out and moved', () => {
  const PIECES = ['', '"', '{', '}', '[', ']', ',', ':', '-', '9e99', 'null', '(', '\\', '\0', '7', ' '];
  const outcomes = { refused: 0, moved: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const roll = (salt, sides) => (hash(seed, salt) >>> 0) % sides;
    const at = roll(0, TYPED.length);
    let world;
    try {
      world = read(TYPED.slice(0, at) + PIECES[roll(1, PIECES.length)] + TYPED.slice(at + roll(2, 4)));
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
      outcomes.refused++;
      continue;
    }
    const { placed } = layoutOf(world, ['land/p1_2.tmx']);
    for (const [index, map] of placed.entries()) {
      const after = readWorld(PATH, withMove(world, map, { x: 16, y: 0 }));
      expect(layoutOf(after, ['land/p1_2.tmx']).placed[index].x).toBe(Math.round(map.x + 16));
      outcomes.moved++;
    }
  }
  expect(Math.min(outcomes.refused, outcomes.moved)).toBeGreaterThan(80);
});
