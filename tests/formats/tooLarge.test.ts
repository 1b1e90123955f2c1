import { expect, test, vi } from 'vitest';
import { writeLevel } from '../../src/formats';
import { asciiLevel } from '../support/levels';
import { cellsOf, openText, textOf } from './support';

// At the real limit this would take gigabytes.
vi.mock('../../src/level/limits', async (original) => ({
  LIMITS: { ...(await original()).LIMITS, fileBytes: 2 ** 20 },
}));

test('a map that is too large as CSV is saved compressed, and the user is told', () => {
  const level = asciiLevel(Array(800).fill('.#'.repeat(400)));
  const { bytes, notes } = writeLevel(level, 'a.tmx');
  expect(textOf(bytes)).toContain('compression="zlib"');
  expect(notes).toEqual(['The map would be over 1 MB as it was, so its cells were compressed.']);
  expect(cellsOf(openText(bytes)).join()).toBe(cellsOf(level).join());
});

test('a map that is too large even so is refused', () => {
  expect(() => writeLevel(asciiLevel(['.'], { story: 'a'.repeat(2 ** 20) }), 'a.tmx')).toThrow(
    'limit of 1 MB',
  );
});
