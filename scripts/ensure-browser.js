// Makes sure that the journeys have a Chromium. It fails rather than let them be skipped.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

const isDebian =
  existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findBrowser()) {
  if (isDebian && process.getuid?.() === 0)
    run('apt-get update && apt-get install -y --no-install-recommends chromium');
  else run('npx playwright install chromium');
}
