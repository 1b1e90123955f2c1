import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../src/edit/changes/changesBetween';
import { conflictsIn, withConflicts } from '../../src/edit/merging/kept/conflicts';
import { writeLevel } from '../../src/formats';
import { CAVE, edited, levelIn, mergeTexts, ROCK, settledText, textOf } from '../support/mergeTexts';

const [LEFT, RIGHT] = [
  ['5,6', '13,6'],
  ['7,8', '7,14'],
];
const coins = (count) => ['value="3"', `value="${count}"`];
const NO_MOSS = [/ <layer id="2".*?<\/layer>\n/s, ''];
const asJson = (text) => textOf(writeLevel(levelIn(text), 'maps/cave.tmj').bytes);
const packed = (text) =>
  text.replace(/"csv">([^<]*)/g, (_, csv) => {
    const cells = deflateSync(Uint32Array.from(csv.split(',')), { level: 1 }).toString('base64');
    return `"base64" compression="zlib">\n   ${cells}\n  `;
  });
const sameMeaning = (a, b) => expect(changesBetween(levelIn(a), levelIn(b))).toEqual([]);

function expectBothWays(base, ours, theirs, text) {
  expect(mergeTexts(base, ours, theirs)).toMatchObject({ text, conflicts: [] });
  expect(mergeTexts(base, theirs, ours)).toMatchObject({ text, conflicts: [] });
}

describe('spelling', () => {
  test.each([
    ['as Tiled writes it', (text) => text],
    ['with CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in JSON', asJson],
    ['in compact JSON', (text) => JSON.stringify(JSON.parse(asJson(text)))],
  ])('edits of one row merge %s', (_, spelled) => {
    expectBothWays(
      ...[[], [LEFT], [RIGHT, coins(4)], [LEFT, RIGHT, coins(4)]].map((edits) =>
        spelled(edited(CAVE, ...edits)),
      ),
    );
  });

  test.each([
    ['line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['tabs', (text) => text.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length))],
    ['JSON', asJson],
    ['a comment', (text) => edited(text, [' <layer id="2"', ' <!-- damp -->\n <layer id="2"'])],
    ['an unknown element', (text) => edited(text, [' <tileset', ' <fog depth="2"/>\n <tileset'])],
    ['an unknown attribute', (text) => edited(text, ['y="16">', 'y="16" mood="sad">'])],
    ['a newer Tiled', (text) => edited(text, ['1.10.2', '1.11.0'])],
    [
      'an override of a template that is the default',
      (text) => edited(text, ['y="16"/>', 'y="16" visible="1"/>']),
    ],
  ])('a side that only brings %s keeps that', (_, respelled) => {
    const painted = edited(CAVE, LEFT, coins(4), ['x="32"', 'x="48"']);
    expectBothWays(CAVE, painted, respelled(CAVE), respelled(painted));
  });

  test("a side that only compressed the cells keeps that, for the other's new layer too", () => {
    const rain = `<layer id="4" name="Rain" width="4" height="3"><data encoding="csv">${'0,'.repeat(11)}2</data></layer>`;
    const painted = edited(CAVE, LEFT, ['</map>', ` ${rain}\n</map>`], ['layerid="4"', 'layerid="5"']);
    for (const { text } of [
      mergeTexts(CAVE, painted, packed(CAVE)),
      mergeTexts(CAVE, packed(CAVE), painted),
    ]) {
      expect(text.match(/<data encoding="base64" compression="zlib">/g)).toHaveLength(3);
      expect(text).toContain(/ <layer id="2".*?<\/layer>/s.exec(packed(CAVE))[0]);
      sameMeaning(text, painted);
    }
  });

  test('a compressed layer that one side painted has the bytes of that side', () => {
    const mossy = ['0,20', '21,20'];
    expectBothWays(...[[], [LEFT], [mossy], [LEFT, mossy]].map((edits) => packed(edited(CAVE, ...edits))));
  });

  test('tilesets of one name keep their own spelling', () => {
    const sheet = (first, count) =>
      ` <tileset firstgid="${first}" name="twin" tilewidth="8" tileheight="8" tilecount="${count}" columns="1"><image source="${first}.png" width="8" height="${count * 8}"/></tileset>\n`;
    const base = edited(CAVE, [' <layer', `${sheet(25, 2)}${sheet(27, 3)} <layer`]);
    expectBothWays(base, edited(base, LEFT), edited(base, RIGHT), edited(base, LEFT, RIGHT));
  });

  test('two newer Tileds do not clash', () => {
    const [ours, theirs] = [edited(CAVE, LEFT, ['1.10.2', '1.11.0']), edited(CAVE, ['1.10.2', '1.11.2'])];
    expect(mergeTexts(CAVE, ours, theirs)).toMatchObject({ text: ours, conflicts: [] });
  });

  test('unknown data follows a layer into a group', () => {
    const grouped = [/ <objectgroup.*<\/objectgroup>/s, ' <group id="4" name="All">\n$&\n </group>'];
    const [ours, theirs] = [edited(CAVE, grouped), edited(CAVE, ['y="16">', 'y="16" mood="sad">'])];
    for (const { text } of [mergeTexts(CAVE, ours, theirs), mergeTexts(CAVE, theirs, ours)])
      expect(text).toMatch(/<group.*mood="sad"/s);
  });

  test("an unchanged side gives the other's bytes", () => {
    const odd = edited(CAVE, LEFT, ['<map ', "<map   odd='&#65;' "]);
    expectBothWays(CAVE, CAVE, odd, odd);
  });
});

test('tilesets that both sides added get room, though their sizes are unknown', () => {
  const adding = (name, cell) =>
    edited(CAVE, [' <layer', ` <tileset firstgid="25" source="${name}.tsx"/>\n <layer`], cell);
  const { text } = mergeTexts(CAVE, adding('ice', ['5,6', '26,6']), adding('lava', ['7,8', '7,27']));
  expect(text).toMatch(/firstgid="25" source="ice.tsx".*firstgid="10025" source="lava.tsx".*26,6,7,10027/s);
});

describe('unknown data that both sides changed', () => {
  const fog = (depth) => edited(CAVE, [' <tileset', ` <fog depth="${depth}"/>\n <tileset`]);

  test.each([
    ['an element', fog, /^Map: fog.depth, .*"2" → "3"/],
    ['a text', (n) => edited(CAVE, [' <tileset', ` <fog>&lt;${n}</fog>\n <tileset`]), /fog, .*"<2" → "<3"/],
    ['an object', (n) => edited(CAVE, ['y="16">', `y="16" mood="${n}">`]), /^object 1: mood/],
    ['a tile', (n) => edited(ROCK, ['"wall"', `"wall" mood="${n}"`]), /^rock, tile 5: mood/],
    ['a removal', (n) => (n === 3 ? CAVE : fog(n)), /"2" → nothing/],
    ['JSON', (n) => JSON.stringify({ ...JSON.parse(asJson(CAVE)), fog: [null, { n }] }), /^Map: fog/],
  ])('is a conflict in %s', (_, version, words) => {
    const [base, ours, theirs] = [1, 2, 3].map(version);
    for (const common of [base, '']) {
      const { text, conflicts } = mergeTexts(common, ours, theirs);
      expect(conflicts).toEqual([expect.stringMatching(words)]);
      expect([settledText(text, 'ours'), settledText(text, 'theirs')]).toEqual([ours, theirs]);
      expect(mergeTexts(common, ours, theirs, 'theirs')).toMatchObject({ text: theirs, conflicts: [] });
    }
  });

  test('comes back where we removed it', () => {
    expect(settledText(mergeTexts(fog(1), CAVE, fog(3)).text, 'theirs')).toContain('<fog depth="3"/>');
  });

  test('is not dropped when its place is gone', () => {
    const text = edited(mergeTexts(fog(1), fog(2), fog(3)).text, ['<fog depth="2"/>', '']);
    expect(() => settledText(text, 'theirs')).toThrow(/Theirs cannot be taken/);
  });
});

describe('a sheet that goes from four columns to six', () => {
  const wider = (gid) => gid + 2 * ((gid - 1) >> 2);
  const map = (cells, objects = []) =>
    edited(
      CAVE,
      NO_MOSS,
      [/(?<="csv">)[^<]*/, [...cells, ...Array(12).fill(0)].slice(0, 12).join()],
      [
        ' </objectgroup>',
        `${objects.map((gid, at) => `<object id="${at + 3}" gid="${gid}" x="0" y="0"/>`).join('')}</objectgroup>`,
      ],
      ['objectid="3"', 'objectid="20"'],
    );
  const versions = (cells, objects = []) => [
    map(cells, objects),
    map(cells.map(wider), objects.map(wider)),
    map([...cells, 14], objects),
  ];

  test('is told from tile objects too', () => {
    const objects = [4, 5, 8, 9, 12];
    expectBothWays(...versions([1], objects), map([1, wider(14)], objects.map(wider)));
  });

  test.each([
    ['that it did', [1, 5, 5, 6]],
    ['how many it had', [1, 9, 10, 17, 18]],
  ])('is a conflict where the map does not tell %s', (_, cells) => {
    const [base, widened, painted] = versions(cells);
    for (const sides of [
      [widened, painted],
      [painted, widened],
    ]) {
      const words = [expect.stringMatching(/“rock” may have got other columns/)];
      expect(mergeTexts(base, ...sides).conflicts).toEqual(words);
      expect(mergeTexts(base, ...sides, 'ours').notes).toEqual(expect.arrayContaining(words));
    }
  });

  test('is no conflict for tiles of the first row', () => {
    expectBothWays(map([4, 5, 5]), map([4, 7, 7]), map([4, 5, 5, 2]), map([4, 7, 7, 2]));
  });
});

describe('overriding a template with the usual value', () => {
  const bat = (attributes) => edited(CAVE, ['y="16"/>', `y="16" ${attributes}/>`]);

  test.each([
    ['another value', CAVE, bat('rotation="0"'), bat('rotation="90"')],
    ['a reset', bat('visible="1"'), CAVE, bat('visible="0"')],
    ['a deletion', CAVE, bat('rotation="0"'), edited(CAVE, [/ {2}<object id="2".*\n/, ''])],
  ])('clashes with %s', (_, base, one, other) => {
    for (const [ours, theirs] of [
      [one, other],
      [other, one],
    ]) {
      const { text, conflicts } = mergeTexts(base, ours, theirs);
      expect(conflicts).toHaveLength(1);
      expect(settledText(text, 'ours')).toBe(ours);
      sameMeaning(settledText(text, 'theirs'), theirs);
    }
  });
});

describe('which layer is which', () => {
  const layer = (attributes) =>
    ` <layer ${attributes} width="4" height="3"><data encoding="csv">${'0,'.repeat(11)}2</data></layer>\n`;

  test('is told by id, though a new layer has taken the name', () => {
    const renamed = edited(
      CAVE,
      ['"Ground"', '"Old"'],
      LEFT,
      ['</map>', `${layer('id="4" name="Ground"')}</map>`],
      ['layerid="4"', 'layerid="5"'],
    );
    expectBothWays(CAVE, renamed, edited(CAVE, RIGHT), edited(renamed, RIGHT));
  });

  test('is told by name in a file without ids', () => {
    const old = edited(CAVE, [/(?<=<(layer|objectgroup)) id="\d"| nextlayerid="4"/g, '']);
    const added = edited(old, [' <layer', `${layer('name="Sky"')} <layer`]);
    const { text, conflicts } = mergeTexts(old, added, edited(old, RIGHT));
    expect(conflicts).toEqual([]);
    sameMeaning(text, edited(added, RIGHT));
  });
});

describe('kept conflicts', () => {
  test.each([
    ['a property', [coins(4)], [coins(5)], 'chest 1: coins 4 → 5 [ours → theirs]'],
    ['a cell', [LEFT], [['5,6', '2147483663,6']], /^Ground: 1 cell at 0,1/],
    [
      'a colour',
      [['infinite="0"', 'infinite="0" backgroundcolor="#111111"']],
      [['infinite="0"', 'infinite="0" backgroundcolor="#222222"']],
      /#111111 → #222222/,
    ],
    ['a layer that we deleted', [NO_MOSS], [['0,20', '21,20']], /^Moss: .*removed on our side/],
    ['a layer that they deleted', [['0,20', '21,20']], [NO_MOSS], /^Moss: .*removed on their side/],
    [
      'an instance that we deleted',
      [[/ {2}<object id="2".*\n/, '']],
      [['x="32"', 'x="48"']],
      /removed .* on our side/,
    ],
    ['an awkward text', [['"chest"', '"box"']], [['"chest"', '"&lt;&quot;&#10;\\ ]]&gt;\u00a0é"']], /box/],
  ])('%s can be settled either way, and leaves no trace', (_, ourEdits, theirEdits, words) => {
    const [ours, theirs] = [edited(CAVE, ...ourEdits), edited(CAVE, ...theirEdits)];
    const { text, conflicts } = mergeTexts(CAVE, ours, theirs);
    expect(conflicts).toEqual([typeof words === 'string' ? words : expect.stringMatching(words)]);
    expect(settledText(text, 'ours')).toBe(ours);
    expect(settledText(text, 'theirs')).toBe(theirs);
    sameMeaning(settledText(asJson(text), 'theirs'), theirs);
    expect(mergeTexts(CAVE, ours, theirs, 'ours')).toMatchObject({ text: ours, conflicts: [] });
    expect(mergeTexts(CAVE, ours, theirs, 'theirs')).toMatchObject({ text: theirs, conflicts: [] });
  });

  const clash = () => mergeTexts(CAVE, edited(CAVE, LEFT), edited(CAVE, ['5,6', '15,6'])).text;

  test('the first version of their form is still read', () => {
    const note = `Moss: removed
{"version":1,"kind":"layer","layer":{"id":2,"name":"Moss"},"place":{"below":1,"above":3,"between":[2]},
"theirs":{"kind":"tiles","id":2,"name":"Moss","className":"","properties":[],"visible":true,"locked":false,"opacity":1,
"blendMode":"normal","offset":{"x":0,"y":0},"parallax":{"x":1,"y":1},"cells":{"0,0":"0*33 120 0*990"}},
"tilesets":{"before":[{"firstGid":101,"tileset":{"path":"../art/rock.tsx"}}],"after":[]}}`;
    const property = `<properties><property name="mergeConflict1">${note}</property></properties>`;
    expect(settledText(edited(CAVE, NO_MOSS, ['<tileset', `${property}\n <tileset`]), 'theirs')).toBe(CAVE);
  });

  test('outlast other tile numbers', () => {
    const renumbered = (text) =>
      edited(
        text,
        [' <tileset firstgid="1"', ' <tileset firstgid="1" source="ice.tsx"/>\n <tileset firstgid="101"'],
        [/(?<="csv">)[^<]*/g, (csv) => csv.replace(/[1-9]\d*/g, (gid) => Number(gid) + 100)],
      );
    expect(settledText(renumbered(clash()), 'theirs')).toBe(renumbered(edited(CAVE, ['5,6', '15,6'])));
  });

  const widened = (text) =>
    edited(text, [/(?<!tile)width="4"/g, 'width="7"'], [/^(\d+,\d+,\d+,\d+)(,?)$/gm, '0,0,$1,0$2']);

  test('outlast a resize', () => {
    expect(settledText(widened(clash()), 'theirs')).toBe(widened(edited(CAVE, ['5,6', '15,6'])));
  });

  test('stay when they cannot be read or placed', () => {
    const blank = edited(widened(clash()), [/(?<="csv">)[^<]*/g, (csv) => csv.replace(/\d+/g, '1')]);
    for (const text of [
      blank,
      edited(clash(), [/version(&quot;|"): 1/, 'version$1: 2']),
      edited(clash(), ['{', '']),
    ]) {
      const level = levelIn(text);
      expect(conflictsIn(level)).toEqual([]);
      expect(withConflicts(level, [])).toBe(level);
    }
  });

  test('of both sides outlast a further merge', () => {
    const other = mergeTexts(CAVE, edited(CAVE, coins(4)), edited(CAVE, coins(5))).text;
    const { text, conflicts } = mergeTexts(CAVE, clash(), other);
    expect(conflicts).toHaveLength(2);
    expect(settledText(text, 'theirs')).toBe(edited(CAVE, ['5,6', '15,6'], coins(5)));
  });

  test('that one side has settled are gone', () => {
    const base = clash();
    const text = edited(CAVE, ['5,6', '15,6'], RIGHT);
    expectBothWays(base, edited(base, RIGHT), settledText(base, 'theirs'), text);
  });

  test('that the sides settled differently are conflicts again', () => {
    const base = clash();
    const sides = [settledText(base, 'ours'), settledText(base, 'theirs')];
    for (const [ours, theirs] of [sides, sides.toReversed()]) {
      const { text, conflicts } = mergeTexts(base, ours, theirs);
      expect(conflicts).toHaveLength(1);
      expect([settledText(text, 'ours'), settledText(text, 'theirs')]).toEqual([ours, theirs]);
    }
  });

  test('are all that differs where both sides added the file', () => {
    const theirs = edited(CAVE, NO_MOSS, coins(4));
    const { text, conflicts } = mergeTexts('', CAVE, theirs);
    expect(conflicts).toHaveLength(2);
    expect([settledText(text, 'ours'), settledText(text, 'theirs')]).toEqual([CAVE, theirs]);
    expect(mergeTexts('', CAVE, packed(CAVE))).toMatchObject({ text: CAVE, conflicts: [] });
  });
});
