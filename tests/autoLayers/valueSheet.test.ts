import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { decodePng } from '../../src/level/pixels/png/decodePng';
import { valueTileset, withSwatch } from '../../src/level/rules/valueSheet';

const SHEET = valueTileset('a', 'a.tsj', [{ value: 1, name: '', colour: '#ff0000' }], {
  width: 1,
  height: 1,
});
const holding = (bytes) => ({ ...SHEET, image: { ...SHEET.image, bytes } });

test('a grey sheet takes a coloured square', () => {
  const grey = encode({ width: 1, height: 1, channels: 1, data: Uint8Array.of(9) });
  const { bytes } = withSwatch(holding(grey), 1, '#0000ff');
  expect([...decodePng(bytes).rgba]).toEqual([9, 9, 9, 255, 0, 0, 255, 255]);
});

test('a damaged sheet takes none', () => {
  expect(withSwatch(holding(SHEET.image.bytes.slice(0, 45)), 1, '#0000ff')).toBeUndefined();
});
