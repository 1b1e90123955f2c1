import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview, runnerImport } from 'vite';
import { findBrowser } from '../../scripts/find-browser.js';
import { tableOf } from './table';

/** Each is a file beside this one that exports `run`, which resolves to its rows. */
const SECTIONS = [
  'tiles',
  'cliffs',
  'convert',
  'background',
  'crowds',
  'fills',
  'rules',
  'pixels',
  'game',
  'platformers',
  'rooms',
];
/** Too long to run unasked. */
const ALL_SECTIONS = [...SECTIONS, 'limits', 'soak'];

const asked = process.argv.slice(3);
const unknown = asked.find((name) => !ALL_SECTIONS.includes(name));
if (unknown) throw new Error(`There is no section "${unknown}". Choose from ${ALL_SECTIONS.join(', ')}.`);

// Loading this file through Vite has set the mode, which would build the site with React's slow checks.
process.env.NODE_ENV = 'production';

const folder = mkdtempSync(join(tmpdir(), 'tilewalk-bench-'));
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-quic'] });
let server;
try {
  const site = { logLevel: 'error', build: { outDir: join(folder, 'site'), emptyOutDir: true } };
  await build(site);
  server = await preview({
    ...site,
    preview: { host: '127.0.0.1', port: Number(process.env.TEST_PORT ?? 0) },
  });
  const [siteUrl] = server.resolvedUrls.local;
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, ${memory} GB, Chromium ${browser.version()}, Node ${process.versions.node}`,
  );
  for (const name of asked.length ? asked : SECTIONS) {
    const { module } = await runnerImport(`./tests/bench/${name}.ts`);
    console.log(`\n### ${name[0].toUpperCase()}${name.slice(1)}\n`);
    console.log(tableOf(await module.run({ browser, siteUrl, folder })));
  }
} finally {
  await browser.close();
  await server?.close();
  rmSync(folder, { recursive: true, force: true });
}
