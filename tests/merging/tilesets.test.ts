import { expect, test } from 'vitest';
import { edited, mergeTexts, ROCK, settledText } from '../support/mergeTexts';

const withTiles = (...lines) =>
  edited(ROCK, [' <tile id="5" type="wall"/>\n', lines.map((line) => ` ${line}\n`).join('')]);
const WALL = '<tile id="5" type="wall"/>';
const tile = (id, inside, type = '') => `<tile id="${id}"${type && ` type="${type}"`}>${inside}</tile>`;
const frames = (...ids) =>
  `<animation>${ids.map((id) => `<frame tileid="${id}" duration="90"/>`).join('')}</animation>`;
const shapes = (...places) =>
  `<objectgroup draworder="index" id="2">${places.map(([id, x]) => `<object id="${id}" x="${x}" y="0" width="4" height="4"/>`).join('')}</objectgroup>`;
const terrains = (names, marks) =>
  `<wangsets><wangset name="Land" type="corner" tile="-1">${names
    .map((name) => `<wangcolor name="${name}" color="#00000${name.length}" tile="-1" probability="1"/>`)
    .join('')}${Object.entries(marks)
    .map(([id, mark]) => `<wangtile tileid="${id}" wangid="0,${mark},0,${mark},0,${mark},0,${mark}"/>`)
    .join('')}</wangset></wangsets>`;
const collection = (...tiles) =>
  `<tileset name="props" tilewidth="8" tileheight="8" tilecount="${tiles.length}" columns="0">${tiles
    .map(([name, more = ''], id) => tile(id, `<image source="${name}.png" width="8" height="8"/>${more}`))
    .join('')}</tileset>`;
const squeezed = (text) => text.replace(/>\s+</g, '><');

function expectClean(base, ours, theirs, expected) {
  for (const { text, conflicts } of [mergeTexts(base, ours, theirs), mergeTexts(base, theirs, ours)])
    expect([squeezed(text), conflicts]).toEqual([squeezed(expected), []]);
}

function expectConflict(base, ours, theirs, words, [withOurs, withTheirs] = [ours, theirs]) {
  const { text, conflicts } = mergeTexts(base, ours, theirs);
  expect(conflicts).toEqual([expect.stringMatching(words)]);
  expect(squeezed(settledText(text, 'ours'))).toBe(squeezed(withOurs));
  expect(squeezed(settledText(text, 'theirs'))).toBe(squeezed(withTheirs));
}

test('fields, and what only Tiled knows', () => {
  const [name, grid] = [
    ['"rock"', '"stone"'],
    [' <image', ' <grid orientation="isometric" width="8" height="4"/>\n <image'],
  ];
  expectClean(ROCK, edited(ROCK, name), edited(ROCK, grid), edited(ROCK, name, grid));
  expectConflict(ROCK, edited(ROCK, name), edited(ROCK, ['"rock"', '"slate"']), /stone.*slate/);
});

test('tiles that each side describes, in the order of their ids', () => {
  const [ice, water, lava] = [
    '<tile id="7" type="ice"/>',
    tile(7, frames(7, 8)),
    '<tile id="6" type="lava"/>',
  ];
  expectClean(
    ROCK,
    withTiles(WALL, ice),
    withTiles(WALL, lava, water),
    withTiles(WALL, lava, tile(7, frames(7, 8), 'ice')),
  );
});

test('a tile of which one side says no more, and the other something else', () => {
  expectClean(ROCK, withTiles(), withTiles(tile(5, frames(5, 6), 'wall')), withTiles(tile(5, frames(5, 6))));
});

test('an animation is one value', () => {
  const [base, ours, theirs] = [frames(1, 2), frames(3, 2), frames(1, 2, 4)].map((each) =>
    withTiles(tile(1, each)),
  );
  expectConflict(base, ours, theirs, /tile 1.*animation/);
});

test('collision shapes that both added to those of a tile', () => {
  const shaped = (...places) => withTiles(tile(1, shapes(...places)));
  expectClean(shaped([1, 0]), shaped([1, 1], [2, 4]), shaped([1, 0], [2, 8]), shaped([1, 1], [2, 4], [3, 8]));
  expectConflict(withTiles(), shaped([1, 0]), shaped([1, 4]), /collision/);
});

test('marks follow terrains that both sides added, renamed or removed', () => {
  const marked = (names, marks) => withTiles(terrains(names, marks));
  const base = marked(['mud', 'grass'], { 0: 1, 1: 2 });
  const snowy = marked(['mud', 'grass', 'snow'], { 0: 1, 1: 2, 3: 3 });
  expectClean(
    base,
    snowy,
    marked(['mud', 'grass', 'pebble'], { 0: 1, 1: 2, 2: 3 }),
    marked(['mud', 'grass', 'pebble', 'snow'], { 0: 1, 1: 2, 2: 3, 3: 4 }),
  );
  expectClean(base, snowy, marked(['heath'], { 1: 1 }), marked(['heath', 'snow'], { 1: 1, 3: 2 }));
  const muddy = marked(['mud', 'grass'], { 0: 1, 1: 2, 2: 1 });
  expectConflict(base, marked(['grass'], { 1: 1 }), muddy, /terrain/);
  expectConflict(base, marked(['mud', 'grass'], { 0: 1, 1: 2, 2: 2 }), muddy, /Land/);
});

test('images that both added to a collection under one id are both kept, as a conflict', () => {
  const [base, tree, bush] = [['rock'], ['tree'], (id) => ['bush', frames(id, 0)]];
  expectConflict(
    collection(base),
    collection(base, tree),
    collection(base, bush(1)),
    /bush\.png from 1 to 2/,
    [collection(base, tree, bush(2)), collection(base, bush(1), tree)],
  );
  expectClean(
    collection(base),
    collection(base, tree),
    collection(base, ['tree', frames(0)]),
    collection(base, ['tree', frames(0)]),
  );
});

test('an image that one side removed and the other changed', () => {
  expectConflict(
    collection(['rock'], ['tree']),
    collection(['rock']),
    collection(['rock'], ['tree', frames(0)]),
    /tile 1: removed on our side/,
  );
});

test('a sheet that grew downward', () => {
  const taller = (text) => edited(text, ['height="96"', 'height="112"'], ['"24"', '"28"']);
  const icy = withTiles(WALL, '<tile id="7" type="ice"/>');
  expectClean(ROCK, taller(ROCK), icy, taller(icy));
});

test('a sheet that grew wider takes the changes along, and is a conflict because of the maps', () => {
  const wider = (text) =>
    edited(text, ['width="64"', 'width="80"'], ['"24" columns="4"', '"30" columns="5"']);
  const wide = wider(withTiles('<tile id="6" type="wall"/>'));
  const animated = withTiles(WALL, tile(8, frames(8, 4)));
  const both = wider(withTiles('<tile id="6" type="wall"/>', tile(10, frames(10, 5))));
  expectConflict(ROCK, wide, animated, /^Our sheet has 5 columns, not 4/, [both, both]);
  expectConflict(ROCK, animated, wide, /^Their sheet has 5 columns, not 4/, [both, both]);
  // Its tiles kept their ids, so they were meant to.
  expectClean(ROCK, wider(ROCK), animated, wider(animated));
});
