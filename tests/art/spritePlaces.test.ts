import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import atlas from '../../src/render/spriteAtlas.json';

// A project's own copy of the sheet is cut by this atlas.
test('the released sprites keep their places', () => {
  const released = Object.entries(atlas).slice(0, 71);
  expect(createHash('sha1').update(released.join()).digest('hex').slice(0, 12)).toBe('4a23e0413db8');
});
