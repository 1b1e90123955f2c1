import { expect, test, vi } from 'vitest';
import { croppedRgba } from '../../src/level/pixels/rgba';
import { hash } from '../../src/level/random';
import { KeptPixels } from '../../src/storage/background/keptPixels';

test('kept pixels come to take little room, and any rectangle has its exact values', async () => {
  const [width, height] = [300, 250];
  const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) => hash(at % 997) & 255);
  const image = { width, height, rgba };
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const kept = new KeptPixels(image);
  vi.runAllTimers();
  vi.useRealTimers();
  function expectExact() {
    for (let turn = 0; turn < 100; turn++) {
      const [x, y, across, down] = [0, 1, 2, 3].map((at) => (hash(turn, at) >>> 0) % 400);
      const rect = { x: x - 80, y: y - 130, width: across + 1, height: down + 1 };
      expect(Buffer.from(kept.read(rect).rgba).equals(croppedRgba(image, rect).rgba)).toBe(true);
    }
  }
  expectExact();
  await expect.poll(() => kept.size, { timeout: 10_000 }).toBeLessThan(rgba.length / 10);
  expectExact();
});
