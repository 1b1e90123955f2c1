import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** Some systems have a stub by the browser's name. On Windows `--version` opens a window, so there it is trusted. */
const runs = (path) => process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;

/** The Chrome or Chromium that CHROME_PATH names or that is installed, if any. */
export function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_FOLDERS.map((name) => join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe')),
  ].find((path) => existsSync(path) && runs(path));
}
