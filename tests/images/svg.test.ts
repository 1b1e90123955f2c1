import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fileKind } from '../../src/formats/fileKind';
import { headOf, imageFormat, imageSize, readImage } from '../../src/formats/image';
import { decodeImage } from '../../src/formats/images/decode';
import { leftOutOf } from '../../src/formats/images/leftOut';
import { swatches } from '../support/images';

const BLUE_DOT = '<rect width="1" height="1" fill="#00f"/>';
const [BLUE, CLEAR] = [
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const svg = (body, size = 'width="2" height="1"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
const pixelsOf = async (file) => [...(await decodeImage(Buffer.from(file))).rgba];
const picture = (address) => `<image x="1" width="1" height="1" href="${address}"/>`;
const embedded = (file, type = 'png') =>
  picture(`data:image/${type};base64,${Buffer.from(file).toString('base64')}`);

// As tmxrasterizer draws them.
test.each([
  ['width="32.7px" height="1.6e1"', 32, 16],
  ['viewBox="0 0 32.6 16.4"', 33, 16],
  ['width="10mm" height="1in" viewBox="0 0 32 16"', 35, 90],
  ['width="32pt" height="1cm"', 32, 35],
  ['width="100%" height="50%" viewBox="0 0 32 16"', 32, 8],
  ["width = '64' viewBox='0,0,32,16'", 32, 16],
  ['width="3em" height="2em" viewBox="0 0 32 16"', 32, 16],
])('%s is %i by %i pixels', async (size, width, height) => {
  const file = Buffer.from(svg('', size));
  expect(imageSize(file)).toEqual({ width, height });
  expect(await decodeImage(file)).toMatchObject({ width, height });
});

test('one that states no size is told to', () => {
  expect(() => readImage('a.svg', Buffer.from(svg(BLUE_DOT, '')))).toThrow(/a.svg: it states no size/);
});

test('a drawing is stretched to its size, and is not premultiplied', async () => {
  const file = svg(
    '<rect width="1" height="1" fill="#f00" opacity="0.2"/>',
    'width="2" height="1" viewBox="0 0 1 1"',
  );
  expect(await pixelsOf(file)).toEqual([255, 0, 0, 51, 255, 0, 0, 51]);
});

const PLAIN = svg(BLUE_DOT);
const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\r\n`;

test.each([
  ['a byte-order mark', `\ufeff${declared('UTF-8')}${PLAIN}`],
  ['UTF-16', Buffer.from(`\ufeff${declared('UTF-16')}${PLAIN}`, 'utf16le')],
  ['Latin-1', Buffer.from(declared('ISO-8859-1') + svg(`<title>é</title>${BLUE_DOT}`), 'latin1')],
  ['a long comment that looks like a map', `\n<!-- <map width="9"> ${'licence '.repeat(999)} -->${PLAIN}`],
  ['no namespace', `<svg width="2" height="1">${BLUE_DOT}</svg>`],
  [
    'a prefix',
    '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="2" height="1"><s:path d="M0 0h1v1H0" fill="blue"/></s:svg>',
  ],
  [
    'a style sheet',
    svg('<style><![CDATA[g > rect { fill: blue }]]></style><g><rect width="1" height="1"/></g>'),
  ],
  ['text in a comment', svg(`<!-- <text>a</text> -->${BLUE_DOT}`)],
  ['a script', svg(`<script>document.querySelector('rect').remove()</script>${BLUE_DOT}`)],
  [
    "Inkscape's own parts",
    svg(
      `<sodipodi:namedview width="9"/><g inkscape:label="a > b">${BLUE_DOT}</g>`,
      'inkscape:width="7"\n stroke-width="5" width="2" height="1" xmlns:inkscape="urn:a" xmlns:sodipodi="urn:b"',
    ),
  ],
  [
    "Illustrator's entities",
    `<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [\n<!ENTITY ns_svg "http://www.w3.org/2000/svg">\n<!ENTITY x "a>">]>
    <svg xmlns="&ns_svg;" xmlns:x="&x;" width="2" height="1">${BLUE_DOT}</svg>`,
  ],
])('a file with %s is drawn whole', async (_, content) => {
  const file = Buffer.from(content);
  expect(await pixelsOf(file)).toEqual([...BLUE, ...CLEAR]);
  expect(imageSize(headOf(file))).toEqual({ width: 2, height: 1 });
  expect([fileKind('a.svg', file), await leftOutOf(file)]).toEqual(['image', undefined]);
});

test('a map that holds an SVG is none', () => {
  expect(imageFormat(Buffer.from(`<!-- ${PLAIN} --><map>${PLAIN}</map>`))).toBeUndefined();
});

test('an embedded image is drawn, unless it is past the limits', async () => {
  const png = swatches(['blue'], { width: 1 });
  expect(await pixelsOf(svg(embedded(png)))).toEqual([...CLEAR, ...BLUE]);
  await expect(pixelsOf(svg(embedded(png.fill(1, 17, 18))))).rejects.toThrow(/pixels a side/);
});

test('a broken file is refused, and the next is drawn', async () => {
  await expect(pixelsOf(svg('<g>'))).rejects.toThrow();
  expect(await pixelsOf(PLAIN)).toEqual([...BLUE, ...CLEAR]);
});

test('text is left out, and named', async () => {
  const file = Buffer.from(svg(`${BLUE_DOT}<text y="9" font-size="40">█</text>`));
  expect(await pixelsOf(file)).toEqual([...BLUE, ...CLEAR]);
  expect(await leftOutOf(file)).toMatch(/without text.*turn text into paths/);
});

test('nothing is loaded from a server or a file, and no entity is expanded', async () => {
  const [red, asked] = [swatches(['red']), []];
  const server = createServer((request, response) => asked.push(request.url) && response.end(red));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'tilewalk-svg-'));
  onTestFinished(() => void (server.close(), rmSync(folder, { recursive: true })));
  const [png, part, shape] = [
    join(folder, 'red.png'),
    join(folder, 'part.xml'),
    '<rect width="2" height="1"/>',
  ];
  writeFileSync(png, red);
  writeFileSync(part, shape);
  const site = `http://127.0.0.1:${server.address().port}`;
  const entities = `<!ENTITY a '${shape}'><!ENTITY b SYSTEM "${pathToFileURL(part)}"><!ENTITY c SYSTEM "${site}/c">`;
  const body = [
    `<style>@import url(${site}/a.css);</style><use href="${site}/a.svg#a"/>&a;&b;&c;`,
    ...[`${site}/red.png`, png, pathToFileURL(png)].map(picture),
    embedded(svg(shape), 'svg+xml'),
    embedded(svg(shape)),
  ];
  const file = Buffer.from(
    `<!DOCTYPE svg SYSTEM "${site}/a.dtd" [${entities}]>${svg(BLUE_DOT + body.join(''))}`,
  );
  expect(await pixelsOf(file)).toEqual([...BLUE, ...CLEAR]);
  expect(await leftOutOf(file)).toMatch(/without linked images and XML entities/);
  expect(asked).toEqual([]);
});
