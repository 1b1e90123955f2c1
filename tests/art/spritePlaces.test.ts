import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import atlas from '../../src/render/spriteAtlas.json';

// A project's own copy of the sheet is cut by this atlas.
test('the released sprites keep their places', () => {
  const released = Object.entries(atlas).slice(0, 71);
  expect(createHash('sha1').update(released.join()).digest('hex').slice(0, 12)).toBe('4a23e0413db8');
});

// Such a copy is given the rows that it lacks. Add the count and the height here with each release that adds sprites.
test('later sprites lie in rows of their own, below the released ones', () => {
  const sheet = readFileSync('public/sprites.png');
  expect(sheet.readUInt32BE(16)).toBe(137);
  for (const [count, height] of [[71, 297]]) {
    const later = Object.values(atlas).slice(count).flat();
    expect(later.filter(([, y]) => y < height)).toEqual([]);
  }
});
