// Retakes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from './find-browser.js';

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(server.resolvedUrls.local[0]);
await page.getByRole('button', { name: 'Dismiss the hint' }).click();
await page.mouse.move(885, 460);
await page.getByText('Walkable').waitFor();
await page.getByLabel('Verdict', { exact: true }).filter({ hasNotText: 'Checking' }).waitFor();
await page.screenshot({ path: 'docs/screenshot.png', animations: 'disabled' });
await browser.close();
await server.close();
