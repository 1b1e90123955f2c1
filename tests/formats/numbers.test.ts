import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumbers } from '../../src/formats/cells/numbers';

const fail = (cause) => {
  throw new Error(cause);
};
function parse(text, count, width = 1) {
  const cells = [];
  const sink = (top, rows, band) => cells.splice(top * width, 0, ...band.subarray(0, rows * width));
  parseNumbers(new TextEncoder().encode(text), { width, height: count / width }, sink, fail);
  return cells;
}

test('numbers of any length come out as they went in, however they are spaced', () => {
  const number = fc.oneof(fc.nat(9), fc.nat(1200), fc.integer({ min: 0, max: 0xffffffff }));
  const entry = fc.tuple(number, fc.constantFrom(',', ',', ', ', ',\r\n', ' ,  '));
  const property = fc.property(fc.array(entry, { minLength: 1, maxLength: 100, size: 'max' }), (entries) => {
    const text = entries.flat().slice(0, -1).join('');
    expect(parse(text, entries.length)).toEqual(entries.map(([value]) => value));
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test.each(['1,2,,4,5,6', '1,2,3é,4,5,6', '1,2,-3,4,5,6', '1,2,3:,4,5,6'])('%s is refused', (text) => {
  expect(() => parse(text, 6)).toThrow('is not a tile number');
});

test.each([98, 100, 200])('%i numbers do not make 33 rows of 3', (count) => {
  expect(() => parse(Array(count).fill(7).join(), 99, 3)).toThrow(String(count));
});
