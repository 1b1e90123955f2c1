import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

/** Builds the command into `folder`, once, and gives the words that start it. */
export async function builtCommand(folder) {
  const outDir = join(folder, 'cli');
  if (!existsSync(outDir)) {
    await build({ configFile: 'vite.cli.config.ts', logLevel: 'error', build: { outDir } });
    cpSync('public', join(folder, 'site'), { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  }
  return [process.execPath, join(outDir, 'tilewalk.js')];
}

/** Runs a command under GNU time, and gives its seconds and peak megabytes, or nothing if it ends otherwise than expected. */
export function measured(folder, command, expectedStatus = 0) {
  const report = join(folder, 'time.txt');
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: folder };
  const settings = { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stderr } = spawnSync('time', ['-q', '-o', report, '-f', '%e %M', ...command], settings);
  if (status !== expectedStatus) return undefined;
  const [seconds, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { time: seconds, memory: kilobytes / 1024, stderr };
}
