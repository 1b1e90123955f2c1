import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

const port = process.env.TEST_PORT ?? '4179';
const site = process.env.TEST_SITE ?? 'dist/site';
const firefox = process.env.FIREFOX_PATH;
// The journeys run under a sub-path, as the site may be hosted.
const base = '/some/folder/';
const baseURL = `http://127.0.0.1:${port}${base}`;

const inFirefox = (name, testMatch, firefoxUserPrefs) => ({
  name,
  testMatch,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: firefox,
      firefoxUserPrefs,
      downloadsPath: `test-results/${port}/downloads`,
    },
  },
});

export default defineConfig({
  testDir: 'tests/journeys',
  outputDir: `test-results/${port}`,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    // Only the journeys about working offline pay for storing the site.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'chromium', use: { launchOptions: { executablePath: findBrowser(), args: ['--disable-quic'] } } },
    // Only on request, as few machines have a Firefox that Playwright can drive.
    ...(firefox
      ? [
          inFirefox('firefox', ['smoke.spec.ts', 'imageKinds.spec.ts']),
          // This setting makes every canvas give back noise.
          inFirefox('firefox-private', 'exactArt.spec.ts', { 'privacy.resistFingerprinting': true }),
        ]
      : []),
  ],
  webServer: {
    command: `node tests/support/serveSite.js ${site} ${port} ${base}`,
    url: baseURL,
  },
});
