import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, nextZoom, openingView, panned, worldAt, zoomedAbout } from '../../src/render/view';
import { asciiLevel } from '../support/levels';

const square = (side, settings) => ({ ...asciiLevel(['@'], settings), width: side, height: side });
const number = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: number(-5000, 5000), y: number(-5000, 5000) });
const view = fc.record({ x: number(-1e6, 1e6), y: number(-1e6, 1e6), zoom: number(0.1, 30) });
const near = ({ x, y }) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });

test('a drag keeps the same world point under the pointer', () => {
  const property = fc.property(view, point, point, (before, from, by) => {
    expect(worldAt(panned(before, by), { x: from.x + by.x, y: from.y + by.y })).toEqual(
      near(worldAt(before, from)),
    );
  });
  fc.assert(property, { seed: 6 });
});

test('so does a zoom, even one that meets a limit', () => {
  const property = fc.property(view, point, number(0.0001, 1000), (before, about, zoom) => {
    expect(worldAt(zoomedAbout(square(40), before, about, zoom), about)).toEqual(
      near(worldAt(before, about)),
    );
  });
  fc.assert(property, { seed: 7 });
});

test('fitting centres the map, and enlarges by round steps', () => {
  expect(fitted(square(22), { width: 400, height: 400 })).toEqual({ x: -24, y: -24, zoom: 1 });
  expect(fitted(square(22), { width: 940, height: 820 }).zoom).toBe(2);
  expect(fitted(square(8192), { width: 940, height: 820 }).zoom).toBeCloseTo(772 / 131072);
});

test('a map too large to make out opens close up', () => {
  expect(openingView(square(4096), { width: 900, height: 900 })).toEqual({ x: -142, y: -142, zoom: 3 });
});

test('stepping the zoom goes to the next round value', () => {
  expect([nextZoom(1, 1), nextZoom(1.3, -1), nextZoom(32, 1)]).toEqual([1.5, 1, 32]);
});
