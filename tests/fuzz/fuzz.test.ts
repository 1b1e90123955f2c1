import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { dice } from './mutations';
import { READERS } from './readers';

/** For each reader. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
/** The number of the first file. A file depends on its number alone. */
const FIRST = Number(process.env.FUZZ_FIRST ?? 0);
const KEPT = 'test-results/fuzz';

test.each(Object.keys(READERS))(
  '%s: a changed sample opens and can be used, or is refused in one line',
  async (name) => {
    const { make, open } = READERS[name];
    const faults = [];
    let accepted = 0;
    for (let number = FIRST; number < FIRST + RUNS; number++) {
      const file = make(dice(number));
      try {
        if (await open(file)) accepted++;
      } catch (error) {
        mkdirSync(KEPT, { recursive: true });
        const kept = join(KEPT, `${number}-${basename(file.path)}`);
        writeFileSync(kept, file.bytes);
        const place = /src\/.*/.exec(error.stack)?.[0] ?? '';
        faults.push(`${kept}: ${error.stage ?? ''}: ${error.message.slice(0, 200)} ${place}`);
      }
      // Canvases are freed only between turns of the event loop.
      await setImmediate();
    }
    expect(faults).toEqual([]);
    // Changes that are all refused, or all harmless, would try little.
    if (RUNS >= 100) expect(Math.abs(accepted / RUNS - 0.5)).toBeLessThan(0.45);
  },
  60_000 + RUNS * 2000,
);
