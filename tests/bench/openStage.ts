import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Without these a page's clock ticks in tenths of a millisecond, which is about the floor's whole frame. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** A fresh page that holds the editor's store and painter beside the other contenders. See `stage/main.ts`. */
export async function openStage({ browser, siteUrl, folder }) {
  const outDir = join(folder, 'site', 'stage');
  if (!existsSync(outDir)) {
    const options = { outDir, emptyOutDir: true };
    await build({
      configFile: false,
      root: 'tests/bench/stage',
      base: './',
      logLevel: 'error',
      build: options,
    });
  }
  const page = await browser.newPage();
  const address = `${siteUrl}stage/index.html`;
  await page.route(address, (route) =>
    route.fulfill({ path: join(outDir, 'index.html'), headers: ISOLATED }),
  );
  await page.goto(address);
  await page.waitForFunction(() => window.stage);
  const session = await page.context().newCDPSession(page);
  const call = (name, ...values) =>
    page.evaluate(([name, values]) => window.stage[name](...values), [name, values]);
  return {
    call,
    /** Live objects, typed arrays and canvas pixels. */
    async megabytes() {
      // Array buffers are freed a collection after their owners.
      for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize + (await call('canvasBytes'))) / 2 ** 20;
    },
    close: () => page.close(),
  };
}
