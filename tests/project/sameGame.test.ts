import { expect, test } from 'vitest';
import { newProject } from '../../src/project/project';
import { isSameGame } from '../../src/project/sameGame';
import { pngOf, RED } from '../pixels/support';
import { bmpOf } from '../support/images';

const project = newProject('Game', new Map([['sheet.png', pngOf(1, 1, () => 0)]]));
const withFile = (bytes, path = 'sheet.png') => ({ ...project, changes: new Map([[path, bytes]]) });

test('only new pixels in a PNG of the same size leave a game the same', () => {
  const [drawn, grown] = [pngOf(1, 1, () => RED), pngOf(1, 2, () => RED)];
  expect(isSameGame(project, withFile(drawn))).toBe(true);
  expect(isSameGame(withFile(drawn), project)).toBe(true);
  expect(isSameGame(project, withFile(grown))).toBe(false);
  expect(isSameGame(project, withFile(drawn, 'other.png'))).toBe(false);
  expect(isSameGame(withFile(bmpOf([1, 2, 3])), withFile(bmpOf([3, 2, 1])))).toBe(false);
});
