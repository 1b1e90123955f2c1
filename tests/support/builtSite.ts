import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from '../../scripts/find-browser.js';
import { App } from '../journeys/app';

/** For scripts that work the built site as the journeys do. */
export async function withBuiltSite(work) {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const [baseURL] = server.resolvedUrls.local;
    const viewport = { width: 1440, height: 900 };
    await work(new App(await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' })));
  } finally {
    await browser.close();
    await server.close();
  }
}
